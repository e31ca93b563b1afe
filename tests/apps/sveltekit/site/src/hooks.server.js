import { all } from '#server/store.js';

export function handle({ event, resolve }) {
  const [session] = all('SELECT username FROM sessions WHERE token = ?', event.cookies.get('session') ?? '');
  event.locals.user = session?.username;
  return resolve(event);
}
