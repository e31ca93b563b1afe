import { data, Form, Link, redirect, useNavigation } from 'react-router';
import { requireMember } from '../session.server.js';
import { all, run } from '../store.server.js';

export const loader = () => ({ plots: all('SELECT id, name FROM plots') });

export async function action({ request }) {
  await requireMember(request);
  const { name, area } = Object.fromEntries(await request.formData());
  if (!(area >= 10 && area <= 250)) return data({ errors: { area: 'A plot has 10 to 250 square metres.' } }, { status: 400 });
  return redirect(`/plots/${run('INSERT INTO plots (name, area) VALUES (?, ?)', name, area).lastInsertRowid}`);
}

export default function Plots({ loaderData: { plots }, actionData }) {
  const isBusy = useNavigation().state === 'submitting';
  return (
    <>
      <h1>Plots</h1>
      <ul>{plots.map(({ id, name }) => <li key={id}><Link to={`/plots/${id}`}>{name}</Link></li>)}</ul>
      <Form method="post">
        <label>Name <input name="name" required /></label>
        <label>Area <input name="area" inputMode="numeric" /></label>
        {actionData?.errors.area && <em>{actionData.errors.area}</em>}
        <button disabled={isBusy}>{isBusy ? 'Adding…' : 'Add plot'}</button>
      </Form>
    </>
  );
}
