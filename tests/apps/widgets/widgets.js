// Each cell is one call on a fresh page, and what the server must then be sent by Save.

const CODE = 'def greet(name):\n    if name:\n        print("hi (" + name)\n    return [1, {"a": 2}]\n';
const OLD_CODE = Array.from({ length: 60 }, (_, index) => `x = ${index}`).join('\n');
const PROSE = 'Dear Ada,\n* two -- "quoted" things\nThe end';

const fill = (target, value) => (agent) => agent.fill({ [target]: value });
const select = (target, ...values) => (agent) => agent.select(target, ...values);
const drag = (ref, to_ref) => (agent) => agent.call('drag', { ref, to_ref });
const upload = (target) => (agent) => agent.upload(target, 'note.txt', 'Some words');

const menu = ['menu', select('Actions', 'Duplicate'), { menu: 'Duplicate' }];
const codeEditor = [
  ['code editor: set', fill('textbox "Code"', CODE), { code: CODE }],
  ['code editor: one line', fill('textbox "Code"', 'f("a", [1'), { code: 'f("a", [1' }],
  ['code editor: clear', fill('textbox "Code"', ''), { code: '' }],
  ['code editor: add', (agent) => agent.type('textbox "Code"', `\n${CODE}`), { code: `${OLD_CODE}\n${CODE}` }],
  ['code editor: read', async (agent) => (await agent.call('snapshot', { ref: 'textbox "Code"' })).text.includes(JSON.stringify(OLD_CODE))],
];

/** By page: the widget, the call, and part of what is stored. A call that only reads returns whether it read right. */
export const widgets = {
  mui: [
    ['select', fill('Role', 'Editor'), { role: 'Editor' }],
    ['select: several', select('Days', 'Monday', 'Tuesday', 'Friday'), { days: ['Monday', 'Tuesday', 'Friday'] }],
    ['searching select', fill('Pet', 'dog'), { pet: 'dog' }],
    ['searching select: several', select('Countries', 'China', 'Peru'), { lands: ['China', 'Peru'] }],
    ['date picker', fill('Start', '04/09/2031'), { start: '2031-04-09' }],
    ['slider', fill('Quota', '37'), { quota: 37 }],
    ['switch', fill('Active', 'true'), { active: true }],
    ['rating', fill('4 Stars', 'true'), { stars: 4 }],
    menu,
    ['grid cell', fill('gridcell "1002"', '7'), { cell: ['Bolt 2', '7'] }],
  ],
  antd: [
    ['select', fill('combobox "City"', 'City 3'), { city: 'city-3' }],
    ['virtual select', select('combobox "City"', 'City 250'), { city: 'city-250' }],
    ['searching select', fill('combobox "Owner"', 'Bo'), { owner: 'bo' }],
    ['searching select: several', select('combobox "Tags"', 'Red', 'Blue'), { tags: ['red', 'blue'] }],
    ['select: with descriptions', select('combobox "Kind"', 'bug'), { kind: 'bug' }],
    ['select: cascade', select('combobox "Place"', 'Norway', 'Oslo'), { place: ['no', 'oslo'] }],
    ['select: tree', select('combobox "Branch"', 'Lima'), { branch: 'lima' }],
    ['date picker', fill('Due', '2031-04-09'), { due: '2031-04-09' }],
    ['number', fill('Count', '12'), { count: 12 }],
    ['slider', fill('slider "Level"', '37'), { level: 37 }],
    ['switch', fill('Urgent', 'true'), { urgent: true }],
    ['code boxes', fill('OTP Input 1', '417208'), { code: '417208' }],
    menu,
    ['drop zone', upload('Drop the report here'), { file: 'Some words' }],
  ],
  radix: [
    ['select', fill('Fruit', 'Pear'), { fruit: 'Pear' }],
    ['long select', select('combobox "Floor"', 'Floor 71'), { floor: 'Floor 71' }],
    ['slider', fill('Volume', '65'), { volume: 65 }],
    ['switch', fill('Pinned', 'true'), { pinned: true }],
    ['code boxes', fill('Character 1 of 6', '417208'), { code: '417208' }],
    menu,
    ['context menu', (agent) => agent.click('Quarterly report', { button: 'right' }).then(() => agent.click('Archive')), { context: 'Archive' }],
  ],
  'ag-grid': [
    ['grid cell', fill('gridcell "1002"', '7'), { cell: ['Bolt 2', 7] }],
    ['grid cell: select', fill('gridcell "brass"', 'chrome'), { cell: ['Bolt 2', 'chrome'] }],
  ],
  shoelace: [
    ['text', fill('Nickname', 'Wren'), { nick: 'Wren' }],
    ['date picker', fill('Due', '2031-04-09'), { due: '2031-04-09' }],
    ['select', fill('Priority', 'High'), { priority: 'high' }],
    ['select: several', select('Colours', 'Red', 'Blue'), { colours: ['red', 'blue'] }],
    ['slider', fill('Volume', '37'), { volume: 37 }],
    ['rating', fill('Stars', '4'), { stars: 4 }],
    ['switch', fill('Notify', 'true'), { notify: true }],
    menu,
  ],
  'material-web': [
    ['text', fill('Nickname', 'Wren'), { nick: 'Wren' }],
    ['select', fill('Fruit', 'Pear'), { fruit: 'pear' }],
    ['slider', fill('Volume', '37'), { volume: 37 }],
    ['switch', fill('Notify', 'true'), { notify: true }],
    ['checkbox', fill('Keep a copy', 'true'), { archive: true }],
    ['radio', (agent) => agent.click('Dogs'), { pet: 'Dogs' }],
    menu,
  ],
  mantine: [
    ['select', fill('City', 'City 71'), { city: 'City 71' }],
    ['searching select', fill('Pet', 'dog'), { pet: 'dog' }],
    ['select: several', select('Colours', 'Red', 'Blue'), { colours: ['Red', 'Blue'] }],
    ['tags', fill('Tags', 'urgent'), { tags: ['urgent'] }],
    ['date picker', fill('Due', '2031-04-09'), { due: '2031-04-09' }],
    ['number', fill('Price', '1234.5'), { price: 1234.5 }],
    ['slider', fill('Volume', '37'), { volume: 37 }],
    ['switch', fill('Notify', 'true'), { notify: true }],
    ['rating', fill('4 stars', 'true'), { stars: 4 }],
    menu,
  ],
  primereact: [
    ['virtual select', select('City', 'City 250'), { city: 'City 250' }],
    ['select: with a filter', fill('Owner', 'Bo'), { owner: 'Bo' }],
    ['searching select', fill('Pet', 'dog'), { pet: 'dog' }],
    ['select: several', select('Colours', 'Red', 'Blue'), { colours: ['Red', 'Blue'] }],
    ['date picker', fill('Due', '2031-04-09'), { due: '2031-04-09' }],
    ['number', fill('Price', '1234.5'), { price: 1234.5 }],
    ['mask', fill('Phone', '5550104477'), { phone: '(555) 010-4477' }],
    ['slider', fill('Volume', '37'), { volume: 37 }],
    ['switch', fill('Notify', 'true'), { notify: true }],
  ],
  monaco: codeEditor,
  'codemirror-5': codeEditor,
  'codemirror-6': codeEditor,
  'rich-text': [
    ['rich text: Quill', fill('Note', PROSE), { note: PROSE }],
    ['rich text: Tiptap', fill('Story', PROSE), { story: PROSE }],
  ],
  masks: [
    ['mask: with blanks', fill('Phone', '5550104477'), { phone: '5550104477' }],
    ['mask: typed', (agent) => agent.type('Phone', '(555) 010-4477'), { phone: '5550104477' }],
    ['mask: letters', fill('Plate', 'ab123'), { plate: 'AB123' }],
    ['mask: number', fill('Amount', '1234.5'), { amount: '1234.5' }],
  ],
  drags: [
    ['drag: SortableJS', drag('Wren', 'Rook'), { birds: 'Lark Rook Wren' }],
    ['drag: Shopify Draggable', drag('Elm', 'Oak'), { trees: 'Fir Oak Elm' }],
    ['drag: dnd kit', drag('Cod', 'Pike'), { fish: 'Eel Pike Cod' }],
    ['drag: hello-pangea', drag('Dill', 'Sage'), { herbs: 'Mint Sage Dill' }],
    ['drop zone', upload('Drop the report here'), { report: 'Some words' }],
    ['drop zone: no input', upload('Drop the photo here'), { photo: 'Some words' }],
  ],
};
