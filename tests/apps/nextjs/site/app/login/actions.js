'use server';

import process from 'node:process';
import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { read, save } from '../../lib/db.js';

export async function logIn(_previous, form) {
  const [data, user, token] = [read(), form.get('username'), crypto.randomUUID()];
  if (!data.users.includes(user) || form.get('password') !== process.env.MEMBER_PASSWORD) return 'That name and password do not go together.';
  data.sessions.push({ user, token });
  save(data);
  (await cookies()).set('session', token, { httpOnly: true, sameSite: 'lax' });
  redirect('/');
}
