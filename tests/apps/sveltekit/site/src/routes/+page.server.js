import { error, fail } from '@sveltejs/kit';
import { fieldsOf, memberFieldsOf } from '#server/forms.js';
import { all, run } from '#server/store.js';

export const load = () => ({ books: all('SELECT id, title FROM books ORDER BY title') });

export const actions = {
  async add(event) {
    const { title } = await memberFieldsOf(event);
    if (all('SELECT 1 FROM books WHERE title = ?', title).length) return fail(400, { title, taken: true });
    run('INSERT INTO books (title) VALUES (?)', title);
    return { added: true };
  },
  async remove(event) {
    const { id } = await memberFieldsOf(event);
    if (event.locals.user === 'newcomer') error(403, 'Only the committee takes books off the list.');
    run('DELETE FROM books WHERE id = ?', id);
  },
  async search(event) {
    const { words } = await fieldsOf(event);
    return { matches: all('SELECT title FROM books WHERE instr(title, ?)', words) };
  },
};
