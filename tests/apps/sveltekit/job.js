// The secretary imports the spring reading list, swaps one book for another, introduces it and calls a meeting.

const [SUMMARY, REMARK] = ['A town, a marriage and a will.', 'Read the first two parts by March.'];

export function job({ sql }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  return {
    name: 'Set up a reading list and its first meeting',
    async play(agent) {
      await agent.open('/');
      await agent.click('link "Members"');
      await agent.fill([['textbox "Name"', 'secretary'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Log in"');
      await agent.click('link "Import"');
      await agent.upload('file "One title a line"', 'spring.txt', 'Cranford\nKidnapped\nPersuasion\n');
      await agent.click('button "Upload"');
      await agent.read('Titles read: 3');

      await agent.click('link "Books"');
      await agent.deleting(() => agent.click({ line: 'button "Remove"', after: '"Kidnapped"' }));
      await agent.type('textbox "Title"', 'Middlemarch', { submit: true });
      await agent.click('link "Middlemarch"');
      await agent.type('textbox "New summary"', SUMMARY);
      await agent.click('button "Save"');
      await agent.type('textbox "Your remark"', REMARK, { submit: true });
      // The answer can come before the page that this plain form loads.
      await agent.read(REMARK);

      await agent.click('link "Meetings"');
      await agent.fill([['textbox "Place"', 'Library annexe'], ['textbox "Seats"', '12']]);
      await agent.click('button "Add meeting"');
      await agent.read('Library annexe, 12 seats');
    },
    stored: {
      'the list': () => sql('SELECT title FROM books ORDER BY title').join() === 'Cranford,Middlemarch,Persuasion',
      'the summary': () => has("books WHERE title = 'Middlemarch' AND summary = ?", SUMMARY),
      'the remark': () => has("remarks JOIN books ON books.id = book WHERE title = 'Middlemarch' AND text = ?", REMARK),
      'the meeting': () => has("meetings WHERE place = 'Library annexe' AND seats = 12"),
    },
  };
}
