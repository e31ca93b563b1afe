'use client';

import { useOptimistic } from 'react';
import { pinNote } from './actions.js';

export function Board({ notes }) {
  const [shown, showEarly] = useOptimistic(notes, (all, text) => [...all, text]);

  async function pin(form) {
    showEarly(form.get('text'));
    await pinNote(form.get('text'));
  }

  return (
    <form action={pin}>
      <ul>
        {shown.map((text, at) => (
          <li key={at} className={at < notes.length ? undefined : 'opacity-50'}>
            {text}
          </li>
        ))}
      </ul>
      <input name="text" aria-label="Note" required /> <button>Pin</button>
    </form>
  );
}
