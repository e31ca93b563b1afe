'use client';

import { useActionState } from 'react';
import { logIn } from './actions.js';

export default function LogIn() {
  const [problem, action, isPending] = useActionState(logIn, undefined);
  return (
    <form action={action}>
      <h1>Members</h1>
      <label>
        Username <input name="username" required />
      </label>
      <label>
        Password <input name="password" type="password" required />
      </label>
      <button disabled={isPending}>Log in</button>
      <div aria-live="polite">{problem && <p className="text-red-500">{problem}</p>}</div>
    </form>
  );
}
