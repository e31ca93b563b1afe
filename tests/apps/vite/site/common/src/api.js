export async function get(path) {
  const response = await fetch(path);
  return response.ok ? response.json() : {};
}

export function remind(days) {
  const body = JSON.stringify({ days: days + 1 });
  return fetch('/api/reminders', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

export async function restoreDraft() {
  try {
    return JSON.parse(sessionStorage.draft ?? '{');
  } catch (cause) {
    throw new Error('The draft could not be restored', { cause });
  }
}
