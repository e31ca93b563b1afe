import { env } from 'node:process';
import { Form, redirect } from 'react-router';
import { keeping, sessionOf } from '../session.server.js';
import { run } from '../store.server.js';

export async function action({ request }) {
  const { username, password } = Object.fromEntries(await request.formData());
  if (password !== env.PASSWORD) return { error: 'That name and password do not match.' };
  const session = await sessionOf(request);
  session.set('token', crypto.randomUUID());
  run('INSERT INTO sessions VALUES (?, ?)', session.get('token'), username);
  return redirect('/', await keeping(session));
}

export default function LogIn({ actionData }) {
  return (
    <Form method="post">
      <h1>Members</h1>
      <label>Name <input name="username" /></label>
      <label>Password <input name="password" type="password" /></label>
      {actionData?.error && <p style={{ color: 'crimson' }}>{actionData.error}</p>}
      <button>Log in</button>
    </Form>
  );
}
