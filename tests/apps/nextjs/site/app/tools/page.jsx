import Link from 'next/link';
import { read } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';
import { removeTool } from './actions.js';
import { AddForm, FindForm } from './forms.jsx';

export default async function Tools() {
  await requireUser();
  return (
    <>
      <h1>Tools</h1>
      <FindForm />
      <ul>
        {read().tools.map(({ id, name, shelf }) => (
          <li key={id}>
            <Link href={`/tools/${id}`}>{name}</Link> on {shelf}{' '}
            <form action={removeTool.bind(null, id)}>
              <button>Remove</button>
            </form>
          </li>
        ))}
      </ul>
      <AddForm />
    </>
  );
}
