import { read } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';
import { BorrowButton } from './button.jsx';

export default async function Loans() {
  await requireUser();
  return (
    <>
      <h1>Loans</h1>
      <ul>
        {read().tools.map((tool) => (
          <li key={tool.id}>
            {`${tool.name} is ${tool.borrower ? `with ${tool.borrower}` : 'in'}`} <BorrowButton tool={tool} />
          </li>
        ))}
      </ul>
    </>
  );
}
