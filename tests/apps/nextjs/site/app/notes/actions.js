'use server';

import { revalidatePath } from 'next/cache';
import { read, save } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';

export async function pinNote(text) {
  await requireUser();
  const data = read();
  data.notes.push(text);
  save(data);
  revalidatePath('/notes');
}
