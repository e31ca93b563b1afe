// The librarian imports a list of donations, tidies its columns, and shelves the largest gift as a packet.

const LIST = 'variety,seeds,giver\nSalsify,60,allotments\nChervil,150,school\nSkirret,35,school\n';
const NOTE = 'The chervil is shelved. Salsify and skirret are still in the box.';
const handleAfter = (after) => ({ line: 'clickable hint="handle"', after });

export const job = ({ sql, has }) => ({
  name: 'Import donations, and shelve the largest',
  async play(agent) {
    await agent.open('/-/login');
    await agent.fill([['textbox "Username"', 'root'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
    await agent.click('button "Log in"');
    await agent.click('button "Menu"');
    await agent.click('link "Upload CSVs"');
    await agent.upload('file "Select a file', 'donations.csv', LIST);
    await agent.click('button "Upload file"');
    // The import runs in the background.
    await agent.waitFor('Salsify');

    await agent.click('button "Table actions"');
    await agent.click('link "Edit table schema"');
    await agent.fill([['textbox hint="name.giver"', 'donor']]);
    await agent.drag(handleAfter('"60, 150, 35"'), handleAfter('"Change existing columns"'));
    await agent.click('button "Apply changes"');

    await agent.click('link "library"');
    await agent.fill([['textbox value="select ', 'select variety, seeds from donations order by seeds desc limit 1']]);
    await agent.click('button "Run SQL"');
    await agent.read('Chervil');
    await agent.click('link "library"');
    await agent.click('link "Add a packet"');
    await agent.fill([['textbox "code"', 'P-5'], ['textbox "variety"', 'Chervil'], ['textbox "seeds"', '150']]);
    await agent.click('button "Run SQL"');
    await agent.click('link "library"');
    await agent.click('link "Leave a note"');
    await agent.type('textbox "body"', NOTE);
    await agent.click('button "Run SQL"');
  },
  stored: {
    'the columns': () => sql("SELECT name FROM pragma_table_info('donations')").join() === 'donor,variety,seeds',
    'the donations': () => has("sqlite_master WHERE name = 'donations'") && sql('SELECT * FROM donations').join(' ') === 'allotments,Salsify,60 school,Chervil,150 school,Skirret,35',
    'the packet': () => has("packets WHERE code = 'P-5' AND variety = 'Chervil' AND seeds = 150"),
    'the note': () => has(`notes WHERE author = 'root' AND body = '${NOTE}'`),
  },
});
