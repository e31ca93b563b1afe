'use server';

import { revalidatePath } from 'next/cache';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import { read, save } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';

const Tool = z.object({ name: z.string().trim().min(1), shelf: z.string().regex(/^[A-D]\d$/, 'Use a letter from A to D and one digit.') });

export async function addTool(_previous, form) {
  await requireUser();
  const values = { name: form.get('name'), shelf: form.get('shelf') };
  const parsed = Tool.safeParse(values);
  if (!parsed.success) return { values, errors: z.flattenError(parsed.error).fieldErrors };
  const data = read();
  data.tools.push({ id: Math.max(...data.tools.map(({ id }) => id)) + 1, ...parsed.data, version: 1, borrower: null });
  save(data);
  revalidatePath('/tools');
  return {};
}

export async function renameTool(id, _previous, form) {
  await requireUser();
  const [data, name] = [read(), form.get('name')];
  const tool = data.tools.find((each) => each.id === id);
  if (tool.version !== Number(form.get('version'))) return { message: 'Somebody changed this tool after you opened it.' };
  Object.assign(tool, { name, version: tool.version + 1 });
  save(data);
  revalidatePath('/tools');
  redirect('/tools');
}

export async function removeTool(id) {
  await requireUser();
  const data = read();
  save({ ...data, tools: data.tools.filter((tool) => tool.id !== id) });
  revalidatePath('/tools');
}

export async function findShelves(_previous, form) {
  await requireUser();
  const words = form.get('words').toLowerCase();
  return read().tools.filter(({ name }) => name.toLowerCase().includes(words)).map(({ shelf }) => shelf);
}
