import { readdirSync } from 'node:fs';
import { inStorage } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';
import { ManualForm } from './form.jsx';

export default async function Manuals() {
  await requireUser();
  return (
    <>
      <h1>Manuals</h1>
      <ul>
        {readdirSync(inStorage('manuals')).map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
      <ManualForm />
    </>
  );
}
