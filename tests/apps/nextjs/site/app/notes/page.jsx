import { read } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';
import { Board } from './board.jsx';

export default async function Notes() {
  await requireUser();
  return (
    <>
      <h1>Notes</h1>
      <Board notes={read().notes} />
    </>
  );
}
