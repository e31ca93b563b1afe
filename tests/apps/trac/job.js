// The potter prepares for a fair: a milestone, a ticket with a file, two old tickets moved to it, and a line in the wiki.

const START_PAGE = 'Notes of the pottery. See milestone:"Spring fair" for what is left to do.';

export const job = ({ sql, has }) => ({
  name: 'Plan a milestone, and gather its tickets',
  async play(agent) {
    await agent.open('/');
    await agent.click('link "Roadmap"');
    await agent.click('button "Add new milestone"');
    await agent.fill([['textbox "Name:"', 'Spring fair'], ['checkbox "Due:"', 'true'], [{ line: 'textbox "Format:', after: '"Due:"' }, '04/12/31 09:00:00']]);
    await agent.click('button "Add milestone"');

    await agent.click('link "New Ticket"');
    await agent.fill([
      ['textbox "Summary:"', 'Glaze forty mugs'],
      ['textbox "Description:', "Use the '''celadon'''."],
      ['combobox "Type:"', 'task'],
      ['combobox "Milestone:"', 'Spring fair'],
      ['checkbox "I have files to attach to this ticket"', 'true'],
    ]);
    await agent.click('button "Create ticket"');
    await agent.upload('file "File', 'celadon.txt', 'Feldspar, silica and a little iron.');
    await agent.click('button "Add attachment"');

    await agent.click('link "View Tickets"');
    await agent.click({ line: 'link "New Custom Query"', after: '"Available Reports"' });
    await agent.fill([['checkbox "Select ticket #1 for modification"', 'true'], ['checkbox "Select ticket #4 for modification"', 'true']]);
    await agent.click('link "Batch Modify"');
    await agent.select('combobox "Change:"', 'Milestone');
    await agent.fill([['combobox "Milestone', 'Spring fair'], ['textbox "Comment:', 'Needed before the last firing.']]);
    await agent.click('button "Change tickets"');

    await agent.click('link "Wiki"');
    await agent.click('button "Edit this page"');
    await agent.fill([['textbox value="Notes of the pottery."', START_PAGE]]);
    await agent.click('button "Submit changes"');
    await agent.read('for what is left to do');
  },
  stored: {
    'the milestone': () => has("milestone WHERE name = 'Spring fair' AND datetime(due / 1000000, 'unixepoch', 'localtime') = '2031-04-12 09:00:00'"),
    'the ticket': () => sql('SELECT summary, description, type, milestone FROM ticket WHERE id = 5').join() === "Glaze forty mugs,Use the '''celadon'''.,task,Spring fair",
    'its file': () => has("attachment WHERE type = 'ticket' AND id = '5' AND filename = 'celadon.txt' AND size = 35"),
    'the moved tickets': () => sql("SELECT id FROM ticket WHERE milestone = 'Spring fair' ORDER BY id").join() === '1,4,5',
    'their comment': () => sql("SELECT ticket FROM ticket_change WHERE newvalue = 'Needed before the last firing.' ORDER BY ticket").join() === '1,4',
    'the wiki page': () => has(`wiki WHERE name = 'WikiStart' AND text = '${START_PAGE}'`),
  },
});
