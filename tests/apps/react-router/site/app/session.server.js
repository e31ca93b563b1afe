import { createCookieSessionStorage, redirect } from 'react-router';
import { all } from './store.server.js';

const storage = createCookieSessionStorage({ cookie: { name: 'visit', httpOnly: true, sameSite: 'lax', secrets: [crypto.randomUUID()] } });

export const sessionOf = (request) => storage.getSession(request.headers.get('Cookie'));

/** The options of a response that keeps the session's changes. */
export const keeping = async (session) => ({ headers: { 'Set-Cookie': await storage.commitSession(session) } });

export const memberOf = (session) => all('SELECT username FROM sessions WHERE token = ?', session.get('token') ?? '')[0]?.username;

export async function requireMember(request) {
  const member = memberOf(await sessionOf(request));
  if (!member) throw redirect('/login');
  return member;
}
