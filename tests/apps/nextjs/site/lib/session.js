import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { read } from './db.js';

export async function requireUser() {
  const token = (await cookies()).get('session')?.value;
  return read().sessions.find((session) => session.token === token)?.user ?? redirect('/login');
}
