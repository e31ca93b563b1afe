import { memberFieldsOf } from '#server/forms.js';
import { run } from '#server/store.js';

export const actions = {
  // Many applications return a refusal as plain data and never call `fail`.
  async default(event) {
    const { list } = await memberFieldsOf(event);
    if (!list.name.endsWith('.txt')) return { success: false, message: 'The list has to be a text file.' };
    const titles = (await list.text()).split('\n').filter(Boolean);
    for (const title of titles) run('INSERT OR IGNORE INTO books (title) VALUES (?)', title);
    return { success: true, message: `Titles read: ${titles.length}` };
  },
};
