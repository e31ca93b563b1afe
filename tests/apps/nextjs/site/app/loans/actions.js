'use server';

import { writeFileSync } from 'node:fs';
import { revalidatePath } from 'next/cache';
import { inStorage, read, save } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';

export async function borrow(id) {
  const user = await requireUser();
  const data = read();
  const tool = data.tools.find((each) => each.id === id);
  writeFileSync(inStorage(`slips/${id}.txt`), `${tool.name}: ${user}\n`);
  tool.borrower = user;
  save(data);
  revalidatePath('/loans');
  return { success: true, message: 'Yours for a week' };
}
