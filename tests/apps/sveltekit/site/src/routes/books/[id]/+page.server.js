import { error, fail } from '@sveltejs/kit';
import { memberFieldsOf } from '#server/forms.js';
import { all, run } from '#server/store.js';

export function load({ params }) {
  const [book] = all('SELECT * FROM books WHERE id = ?', params.id);
  if (!book) error(404, 'There is no such book.');
  return { book, remarks: all('SELECT text FROM remarks WHERE book = ?', params.id) };
}

export const actions = {
  async summarise(event) {
    const { summary, version } = await memberFieldsOf(event);
    const query = 'UPDATE books SET summary = ?, version = version + 1 WHERE id = ? AND version = ?';
    if (!run(query, summary, event.params.id, version)) return fail(409, { reason: 'Another member has changed the summary.' });
  },
  async remark(event) {
    const { text } = await memberFieldsOf(event);
    run('INSERT INTO remarks VALUES (?, ?)', event.params.id, text);
  },
};
