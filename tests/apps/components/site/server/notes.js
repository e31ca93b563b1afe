import { initTRPC, TRPCError } from '@trpc/server';
import { z } from 'zod';
import { find, insert, read, remove, update } from './db.js';

const { router, procedure } = initTRPC.create();
const byId = z.object({ id: z.number() });
const withText = z.object({ text: z.string().min(1).max(200) });

function requireUnlocked(id) {
  const note = find('notes', id);
  if (!note) throw new TRPCError({ code: 'NOT_FOUND', message: 'This note no longer exists' });
  if (note.locked) throw new TRPCError({ code: 'CONFLICT', message: 'This note is locked' });
}

export const notes = router({
  note: {
    list: procedure.query(() => read().notes),
    add: procedure.input(withText).mutation(({ input }) => insert('notes', { text: input.text, locked: false })),
    setLocked: procedure
      .input(byId.extend({ locked: z.boolean() }))
      .mutation(({ input }) => update('notes', input.id, { locked: input.locked })),
    edit: procedure.input(byId.extend(withText.shape)).mutation(({ input }) => {
      requireUnlocked(input.id);
      return update('notes', input.id, { text: input.text });
    }),
    archive: procedure.input(byId).mutation(({ input }) => {
      requireUnlocked(input.id);
      remove('notes', input.id);
    }),
  },
  activity: {
    touch: procedure.mutation(() => insert('activity', { at: new Date().toISOString() })),
  },
});
