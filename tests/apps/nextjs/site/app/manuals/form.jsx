'use client';

import { useActionState } from 'react';
import { addManual } from './actions.js';

export function ManualForm() {
  const [result, action, isPending] = useActionState(addManual, null);
  return (
    <form action={action}>
      <input name="manual" type="file" aria-label="Manual" required />
      <button disabled={isPending}>{isPending ? 'Uploading…' : 'Upload'}</button>
      {result && <p style={{ color: result.success ? 'green' : 'crimson' }}>{result.message}</p>}
    </form>
  );
}
