import { notFound } from 'next/navigation';
import { read } from '../../../lib/db.js';
import { requireUser } from '../../../lib/session.js';
import { RenameForm } from '../forms.jsx';

export default async function Tool({ params }) {
  await requireUser();
  const { id } = await params;
  const tool = read().tools.find((each) => each.id === Number(id)) ?? notFound();
  return (
    <>
      <h1>{tool.name}</h1>
      <RenameForm tool={tool} />
    </>
  );
}
