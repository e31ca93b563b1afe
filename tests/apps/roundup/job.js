// The caretaker reports a repair with a new keyword and a file, then finds an old one and closes it.

export const job = ({ has }) => ({
  name: 'Report a repair, and close another',
  async play(agent) {
    await agent.open('/');
    await agent.fill([['textbox hint="__login_name"', 'caretaker'], ['textbox hint="__login_password"', '{{secret:PASSWORD}}']]);
    await agent.click('button "Login"');
    await agent.click({ line: 'link "Create New"', after: '"Keywords"' });
    await agent.type('textbox hint="Keyword"', 'drainage');
    await agent.click('button "Submit New Entry"');

    await agent.click({ line: 'link "Create New"', after: '"Issues"' });
    await agent.fill([
      ['textbox hint="Title"', 'Yard floods after rain'],
      ['combobox hint="Priority"', 'urgent'],
      ['textbox hint="Keywords"', 'drainage'],
      ['textbox hint="Change Note"', 'Water stands by the bins.\nThe grate may be blocked.'],
    ]);
    await agent.upload('file hint="File"', 'yard.txt', 'Ten centimetres deep.');
    await agent.click('button "Submit New Entry"');
    await agent.read('issue 10 created');

    await agent.type('textbox hint="@search_text"', 'bell\n');
    await agent.click('link "Bell does not ring"');
    await agent.select('combobox hint="Status"', 'resolved');
    await agent.type('textbox hint="Change Note"', 'A new battery did it.');
    await agent.click('button "Submit Changes"');
    await agent.click('link "Show All"');
    await agent.read('Yard floods after rain');
  },
  stored: {
    'the new issue, with its keyword': () => has("_issue JOIN issue_keyword ON nodeid = _issue.id JOIN _keyword ON _keyword.id = linkid WHERE _title = 'Yard floods after rain' AND _name = 'drainage' AND _priority = 2"),
    'its file': () => has("_file WHERE _name = 'yard.txt'"),
    'the closed issue': () => has("_issue JOIN _status ON _status.id = _status WHERE _title = 'Bell does not ring' AND _name = 'resolved'"),
    'its note': () => has("_msg WHERE _summary = 'A new battery did it.'"),
  },
});
