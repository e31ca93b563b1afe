'use client';

import { useActionState } from 'react';
import { addTool, findShelves, renameTool } from './actions.js';

function Field({ label, name, state }) {
  return (
    <>
      <label>
        {label} <input name={name} defaultValue={state.values?.[name]} aria-describedby={`${name}-hint`} />
      </label>
      <p id={`${name}-hint`} className="text-red-500" aria-live="polite">
        {state.errors?.[name]?.join(' ')}
      </p>
    </>
  );
}

export function AddForm() {
  const [state, action, isPending] = useActionState(addTool, {});
  return (
    <form action={action}>
      <Field label="Name" name="name" state={state} />
      <Field label="Shelf" name="shelf" state={state} />
      <button disabled={isPending}>Add tool</button>
    </form>
  );
}

export function RenameForm({ tool }) {
  const [state, action, isPending] = useActionState(renameTool.bind(null, tool.id), { message: '' });
  return (
    <form action={action}>
      <input type="hidden" name="version" value={tool.version} />
      <label>
        Name <input name="name" defaultValue={tool.name} required />
      </label>
      <p aria-live="polite">{state.message}</p>
      <button disabled={isPending}>Save</button>
    </form>
  );
}

export function FindForm() {
  const [shelves, action] = useActionState(findShelves, null);
  return (
    <form action={action}>
      <input name="words" type="search" aria-label="Find a tool" /> <button>Find</button>
      {shelves && <p>{shelves.length ? `Look on ${shelves.join(', ')}` : 'No such tool was found.'}</p>}
    </form>
  );
}
