// Repositories: mostly form posts, which come back as 200 or redirect to a message when refused.

import { signIn, signInInGerman } from './steps.js';

const NEW_MILESTONE = '/writer/almanac/milestones/new';

const nameRepository = (agent) => agent.fill({ '#repo_name': 'drafts', '#description': 'A fresh start' });

async function draftMilestone(agent) {
  await agent.open(NEW_MILESTONE);
  await agent.fill({ 'input[name=title]': 'Second edition' });
}

const createMilestone = (agent) => agent.click('button "Create Milestone"');

export function repositoryCases({ api, git, sql, has, url }) {
  return [
    {
      name: 'star a repository',
      prepare: (agent) => signIn(agent, '/writer/almanac'),
      write: (agent) => agent.click('button "Star"'),
      stored: () => has('star'),
      verify: { text: 'Unstar' },
    },
    {
      name: 'commit a file from the editor',
      async prepare(agent) {
        await signIn(agent, '/writer/almanac/_new/main/');
        await agent.call('wait', { strategy: 'selector', selector: '.monaco-editor .view-lines' });
        await agent.type('#file-name', 'errata.txt');
        await agent.click('.monaco-editor .view-lines');
        await agent.call('type', { text: 'Page 12 is upside down.' });
      },
      write: (agent) => agent.click('#commit-button'),
      stored: () => git('writer/almanac', 'ls-tree', '--name-only', 'main').includes('errata.txt'),
      verify: { text: 'Page 12 is upside down.' },
    },
    {
      name: 'duplicate repository, then delete the old one',
      refusal: 'duplicate',
      async prepare(agent) {
        await signIn(agent, '/repo/create');
        await nameRepository(agent);
      },
      write: (agent) => agent.click('button "Create Repository"'),
      stored: () => has("repository WHERE description = 'A fresh start'"),
      async mend(agent) {
        await api('DELETE', '/repos/writer/drafts');
        await agent.open('/repo/create');
        await nameRepository(agent);
      },
      verify: { text: 'A fresh start', url: url('/writer') },
    },
    {
      name: 'delete a repository with its name mistyped',
      refusal: 'invalid value',
      async prepare(agent) {
        await signIn(agent, '/writer/scratch/settings');
        await agent.click('[data-modal="#delete-repo-modal"]');
        await agent.type('#repo_name_to_delete', 'scrach');
      },
      write: (agent) => agent.click('#delete-repo-modal .red.button'),
      stored: () => !has("repository WHERE name = 'scratch'"),
      verify: { absent: 'scratch', url: url('/writer') },
    },
    {
      name: 'add a collaborator who does not exist, in German',
      refusal: 'missing record',
      async prepare(agent) {
        await signInInGerman(agent, '/autor/kalender/settings/collaboration');
        await agent.type('[name=collaborator]', 'lektorat');
      },
      write: (agent) => agent.click('#repo-collab-form .primary.button'),
      stored: () => has('collaboration'),
      verify: { text: 'lektorat' },
    },
    {
      name: 'the database fails on a new milestone',
      refusal: 'server fault',
      async prepare(agent) {
        await signIn(agent, '/writer/almanac/milestones');
        await draftMilestone(agent);
        sql('CREATE TRIGGER fault BEFORE INSERT ON milestone BEGIN SELECT * FROM lost_table; END');
      },
      write: createMilestone,
      stored: () => has('milestone'),
      async blindRetry(agent) {
        await draftMilestone(agent);
        await createMilestone(agent);
      },
      verify: { text: 'Second edition', url: url('/writer/almanac/milestones') },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
  ];
}
