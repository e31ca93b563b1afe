import { useFetcher } from 'react-router';
import { requireMember } from '../session.server.js';
import { all, run } from '../store.server.js';

export const loader = () => ({ seeds: all('SELECT * FROM seeds') });

export async function action({ request }) {
  const { intent, words, variety, packets } = Object.fromEntries(await request.formData());
  if (intent === 'search') return { matches: all('SELECT variety FROM seeds WHERE instr(variety, ?)', words).map((row) => row.variety) };
  await requireMember(request);
  const errors = {};
  if (!(packets >= 1)) errors.packets = 'Offer one packet or more.';
  if (!errors.packets) run('INSERT INTO seeds (variety, packets) VALUES (?, ?)', variety, packets);
  return { errors };
}

export default function Seeds({ loaderData: { seeds } }) {
  const offer = useFetcher();
  const search = useFetcher();
  const problem = offer.data?.errors.packets;
  return (
    <>
      <h1>Seed swap</h1>
      <search.Form method="post">
        <label>Looking for <input name="words" /></label>
        <button name="intent" value="search">Search</button>
      </search.Form>
      {search.data && <p>{search.data.matches.join(', ') || 'No seeds found.'}</p>}
      <ul>{seeds.map(({ id, variety, packets }) => <li key={id}>{variety} × {packets}</li>)}</ul>
      <offer.Form method="post">
        <label>Variety <input name="variety" required /></label>
        <label>Packets <input name="packets" aria-invalid={Boolean(problem)} aria-describedby="packets-problem" /></label>
        <span id="packets-problem">{problem}</span>
        <button name="intent" value="offer">Offer</button>
      </offer.Form>
    </>
  );
}
