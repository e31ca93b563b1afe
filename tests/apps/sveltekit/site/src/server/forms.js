import { redirect } from '@sveltejs/kit';

export const fieldsOf = async ({ request }) => Object.fromEntries(await request.formData());

/** The fields of a form that only members may send. */
export function memberFieldsOf(event) {
  if (!event.locals.user) redirect(303, '/login');
  return fieldsOf(event);
}
