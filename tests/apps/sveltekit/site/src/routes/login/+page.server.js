import { fail, redirect } from '@sveltejs/kit';
import { fieldsOf } from '#server/forms.js';
import { run } from '#server/store.js';

export const actions = {
  async default(event) {
    const { username, password } = await fieldsOf(event);
    if (password !== process.env.PASSWORD) return fail(400, { username, mismatch: true });
    const token = crypto.randomUUID();
    run('INSERT INTO sessions VALUES (?, ?)', token, username);
    event.cookies.set('session', token, { path: '/', secure: false });
    redirect(303, '/');
  },
};
