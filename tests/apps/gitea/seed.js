// Accounts, repositories and issues. The cases name the issues by their numbers.

import { PASSWORD } from '../harness/serve.js';

const ISSUES = [
  'Tide times are an hour out',
  'Add a chart of the estuary',
  'Drop the old ferry table',
  'Check the buoy list',
  'Index the harbours',
  'Proofread the preface',
  'Choose a cover',
];

export async function seed(api) {
  for (const username of ['writer', 'autor', 'guest']) {
    await api('POST', '/admin/users', { username, email: `${username}@example.test`, password: PASSWORD, must_change_password: false });
  }
  for (const name of ['almanac', 'scratch', 'drafts']) await api('POST', '/admin/users/writer/repos', { name, auto_init: true });
  await api('POST', '/admin/users/autor/repos', { name: 'kalender', auto_init: true });
  for (const title of ISSUES) await api('POST', '/repos/writer/almanac/issues', { title, body: 'Noted while reading the proofs.' });
  await api('POST', '/repos/writer/almanac/labels', { name: 'obsolete', color: '#336699' });
}
