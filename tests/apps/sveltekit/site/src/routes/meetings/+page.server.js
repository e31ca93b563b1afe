import { fail, redirect } from '@sveltejs/kit';
import { memberFieldsOf } from '#server/forms.js';
import { all, run } from '#server/store.js';

export const load = () => ({ meetings: all('SELECT * FROM meetings') });

export const actions = {
  async default(event) {
    const { place, seats } = await memberFieldsOf(event);
    if (!(Number(seats) >= 3)) return fail(422, { place, seats, problem: 'A meeting needs at least three seats.' });
    run('INSERT INTO meetings VALUES (?, ?)', place, seats);
    redirect(303, '/meetings');
  },
};
