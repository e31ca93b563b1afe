// No client component here: the result comes back in the address.

import { revalidatePath } from 'next/cache';
import { redirect } from 'next/navigation';
import { read, save } from '../../lib/db.js';
import { requireUser } from '../../lib/session.js';

const NEWS = { enregistre: 'La consigne est à jour.', reserve: 'Seul le responsable peut changer la consigne.' };

async function saveNotice(form) {
  'use server';
  if ((await requireUser()) !== 'keeper') redirect('/rules?avis=reserve');
  save({ ...read(), rules: { notice: form.get('notice') } });
  revalidatePath('/rules');
  redirect('/rules?avis=enregistre');
}

export default async function Rules({ searchParams }) {
  await requireUser();
  const { avis } = await searchParams;
  return (
    <form action={saveNotice} lang="fr">
      <h1>Règlement</h1>
      {avis && <p role="status">{NEWS[avis]}</p>}
      <blockquote>{read().rules.notice}</blockquote>
      <label>
        Nouvelle consigne <input name="notice" required />
      </label>
      <button>Enregistrer</button>
    </form>
  );
}
