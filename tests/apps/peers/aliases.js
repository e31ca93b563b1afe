// How the peers show the targets that a job names by Tabwarden's own hints, or by a role or name that only Tabwarden gives.
// A list holds the ways of different peers.

const after = (text, line, skip) => ({ line, after: text, skip });

export const ALIASES = {
  trac: {
    'textbox "Format: after "Due:"': { ...after('"Due:"', 'textbox'), kind: 'date picker' },
    'file "File': 'button "File',
    'textbox value="Notes of the pottery."': after('"Editing WikiStart"', 'textbox'),
  },
  roundup: {
    'link "Create New" after "Issues"': after('navigation "Main"', 'link "Create New"'),
    'link "Create New" after "Keywords"': after('"Show issue:"', 'link "Create New"'),
    'textbox hint="__login_name"': after('"Show issue:"', 'textbox', 1),
    'textbox hint="__login_password"': after('"Show issue:"', 'textbox', 2),
    'textbox hint="Keyword"': after('"Keyword"', 'textbox'),
    'textbox hint="Title"': after('"Title"', 'textbox'),
    'combobox hint="Priority"': after('"Priority"', 'combobox'),
    'combobox hint="Status"': after('"Status"', 'combobox'),
    'textbox hint="Keywords"': after('"Assigned To"', 'textbox'),
    'textbox hint="Change Note"': after('"Change Note"', 'textbox'),
    'file hint="File"': after('"File"', 'button'),
    'textbox hint="@search_text"': after('heading "', 'textbox'),
  },
  oscar: {
    // With this button's ref from an earlier page, agent-browser reports a click but the menu stays shut.
    'button "Catalog"': { line: 'button "Catalog"', needsLook: true },
    'textbox "Rich Text Area"': ['textbox "Rich Text Area"', 'generic "Rich Text Area"', { line: 'iframe "Rich Text Area"', kind: 'editor frame' }],
    // Playwright MCP alone shows the real list that Select2 hides.
    'combobox "---------"': [after('table "', 'combobox [aria-hidden]'), { line: 'combobox "---------"', kind: 'drawn list' }],
    'file hint="images-0-original"': after('"Upload Image"', 'button', 1),
    'textbox hint="stockrecords-0-partner_sku"': after('"Price"', 'textbox', 1),
    'spinbutton hint="stockrecords-0-num_in_stock"': after('"Price"', 'spinbutton'),
    'spinbutton hint="stockrecords-0-price"': after('"Price"', 'spinbutton', 2),
  },
  nextjs: { 'file "Manual"': 'button "Manual"' },
  'react-router': {},
};
