import { useFetcher } from 'react-router';
import { requireMember } from '../session.server.js';
import { all, run } from '../store.server.js';

export const loader = () => ({ chores: all('SELECT * FROM chores') });

export async function action({ request }) {
  await requireMember(request);
  if (request.headers.get('Content-Type') === 'application/json') {
    run('DELETE FROM chores WHERE id = ?', (await request.json()).done);
    return null;
  }
  const { changes } = run('INSERT OR IGNORE INTO chores (text) VALUES (?)', (await request.formData()).get('chore'));
  return changes ? { ok: true } : { ok: false, reason: 'That chore is on the list already.' };
}

function Chore({ id, text }) {
  const fetcher = useFetcher();
  const finish = () => fetcher.submit({ done: id }, { method: 'post', encType: 'application/json' });
  return <li hidden={fetcher.state !== 'idle'}><span>{text}</span> <button onClick={finish}>Done</button></li>;
}

export default function Chores({ loaderData: { chores } }) {
  const fetcher = useFetcher();
  return (
    <>
      <h1>Chores</h1>
      <ul>
        {chores.map((chore) => <Chore key={chore.id} {...chore} />)}
        {fetcher.formData && <li><span>{fetcher.formData.get('chore')}</span></li>}
      </ul>
      <fetcher.Form method="post">
        <label>New chore <input name="chore" required /></label>
        <button>Add chore</button>
      </fetcher.Form>
      {fetcher.data?.reason && <p>{fetcher.data.reason}</p>}
    </>
  );
}
