'use server';

import { existsSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { revalidatePath } from 'next/cache';
import { inStorage } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';

export async function addManual(_previous, form) {
  await requireUser();
  const file = form.get('manual');
  const path = inStorage(`manuals/${basename(file.name)}`);
  if (existsSync(path)) return { success: false, message: 'We have a manual of that name.' };
  writeFileSync(path, new Uint8Array(await file.arrayBuffer()));
  revalidatePath('/manuals');
  return { success: true, message: 'Thank you for the manual.' };
}
