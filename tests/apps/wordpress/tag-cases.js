// Tags, which admin-ajax.php answers with XML or with a bare number.

import { until } from '../../support/process.js';
import { logIn, logInInGerman } from './steps.js';

const TAGS = 'edit-tags.php?taxonomy=post_tag';

const addTag = (agent) => agent.click('#submit');
const pointAt = (agent, name) => agent.call('hover', { ref: `.row-title:has-text("${name}")` });

const deleteTag = (name) => async (agent) => {
  await agent.click(`.delete-tag[aria-label*="${name}"]`);
  await agent.call('dialog', { accept: true });
};

export function tagCases({ sql, has }) {
  const hasTag = (name) => has(`wp_terms WHERE name = '${name}'`);
  const setEditorRole = (role) => sql(`UPDATE wp_usermeta SET meta_value = 'a:1:{s:${role.length}:"${role}";b:1;}' WHERE user_id = 2 AND meta_key = 'wp_capabilities'`);

  return [
    {
      name: 'add a tag',
      async prepare(agent) {
        await logIn(agent, TAGS);
        await agent.fill({ '#tag-name': 'seabirds' });
      },
      write: addTag,
      stored: () => hasTag('seabirds'),
      verify: { text: 'seabirds' },
    },
    {
      name: 'duplicate tag, in German, then delete the old one',
      refusal: 'duplicate',
      async prepare(agent) {
        await logInInGerman(agent, TAGS);
        await agent.fill({ '#tag-name': 'boote', '#tag-description': 'Alles, was schwimmt' });
      },
      write: addTag,
      stored: () => has("wp_term_taxonomy WHERE description = 'Alles, was schwimmt'"),
      async mend(agent) {
        await pointAt(agent, 'boote');
        await deleteTag('boote')(agent);
        await until(() => !hasTag('boote'), 'the old tag to go');
      },
      verify: { text: 'Alles, was schwimmt' },
    },
    {
      name: 'delete a tag',
      async prepare(agent) {
        await logIn(agent, TAGS);
        await pointAt(agent, 'outdated');
      },
      write: deleteTag('outdated'),
      stored: () => !hasTag('outdated'),
      verify: { absent: 'outdated' },
    },
    {
      name: 'delete a tag after being demoted',
      refusal: 'no permission',
      async prepare(agent) {
        await logIn(agent, TAGS, 'editor');
        await pointAt(agent, 'weather');
        setEditorRole('author');
      },
      write: deleteTag('weather'),
      stored: () => !hasTag('weather'),
      verify: { absent: 'weather' },
      tidy: () => setEditorRole('editor'),
    },
  ];
}
