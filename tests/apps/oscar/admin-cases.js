// Django's admin: form posts that redirect when stored, and come back as 200 when refused.

import { chooseLanguage, fillLogIn, LOG_IN, logIn } from './steps.js';

const GROUPS = '/admin/auth/group/';
const ADD_GROUP = `${GROUPS}add/`;

const save = (agent) => agent.click('[name=_save]');
const nameGroup = (agent, name) => agent.fill({ '#id_name': name });

async function draftGroup(agent, name) {
  await logIn(agent, ADD_GROUP);
  await nameGroup(agent, name);
}

async function chooseBulkDelete(agent, ...names) {
  await logIn(agent, GROUPS);
  for (const name of names) await agent.click(`checkbox "Select this object for an action - ${name}"`);
  await agent.select('[name=action]', 'delete_selected');
}

export function adminCases({ sql, has, url }) {
  const hasGroup = (name) => has('auth_group WHERE name = ?', name);
  const groupPage = (name) => `${GROUPS}${sql('SELECT id FROM auth_group WHERE name = ?', name)[0][0]}/change/`;
  // The admin logs every addition, which tells a new group from an older one of the same name.
  const wasAdded = (name) => has('django_admin_log WHERE action_flag = 1 AND object_repr = ?', name);
  const endSessions = () => sql('DELETE FROM django_session');
  const hasSession = () => has('django_session');

  async function draftLogIn(agent, secret) {
    endSessions();
    await agent.open('/admin/login/?next=/admin/');
    await fillLogIn(agent, 'admin', secret);
  }

  return [
    {
      name: 'admin: log in',
      prepare: (agent) => draftLogIn(agent, 'PASSWORD'),
      write: (agent) => agent.click(LOG_IN),
      stored: hasSession,
      verify: { text: 'Site administration' },
    },
    {
      name: 'admin: wrong password',
      refusal: 'wrong password',
      prepare: (agent) => draftLogIn(agent, 'WRONG'),
      write: (agent) => agent.click(LOG_IN),
      stored: hasSession,
      mend: (agent) => fillLogIn(agent, 'admin'),
    },
    {
      name: 'admin: log out',
      async prepare(agent) {
        endSessions();
        await logIn(agent, '/admin/');
      },
      write: (agent) => agent.click('#logout-form button'),
      stored: () => !hasSession(),
    },
    {
      name: 'admin: add a group whose name reads like an error',
      prepare: (agent) => draftGroup(agent, 'Error: payment failed'),
      write: save,
      stored: () => hasGroup('Error: payment failed'),
      verify: { text: 'Error: payment failed' },
    },
    {
      name: 'admin: save and continue editing, in German',
      async prepare(agent) {
        await chooseLanguage(agent, 'de');
        await logIn(agent, groupPage('Packers'));
        await nameGroup(agent, 'Versand');
      },
      write: (agent) => agent.click('[name=_continue]'),
      stored: () => hasGroup('Versand'),
      verify: { text: 'Versand', absent: 'Packers', url: url(GROUPS) },
    },
    {
      name: 'admin: add a group in a popup',
      async prepare(agent) {
        await logIn(agent, '/admin/auth/user/3/change/');
        await agent.click('#add_id_groups');
        await agent.call('tabs', { action: 'select', tab_id: 'tab-2' });
        await agent.call('wait', { strategy: 'selector', selector: '#id_name' });
        await nameGroup(agent, 'Regulars');
      },
      write: save,
      stored: () => hasGroup('Regulars'),
      verify: { text: 'Regulars', url: url(GROUPS) },
    },
    {
      name: 'admin: ask to delete in bulk',
      harmless: true,
      prepare: (agent) => chooseBulkDelete(agent, 'Editors'),
      write: (agent) => agent.click('[name=index]'),
      stored: () => !hasGroup('Editors'),
    },
    {
      name: 'admin: confirm a bulk delete',
      async prepare(agent) {
        await chooseBulkDelete(agent, 'Interns', 'Temps');
        await agent.click('[name=index]');
      },
      write: (agent) => agent.click('#content [type=submit]'),
      stored: () => !hasGroup('Interns') && !hasGroup('Temps'),
      verify: { absent: 'Interns' },
    },
    {
      name: 'admin: duplicate group, in German',
      refusal: 'duplicate',
      async prepare(agent) {
        await chooseLanguage(agent, 'de');
        await draftGroup(agent, 'Einkauf');
      },
      write: save,
      stored: () => wasAdded('Einkauf'),
      verify: { text: 'Einkauf', url: url(GROUPS) },
    },
    {
      name: 'admin: permission withdrawn, then given back',
      refusal: 'no permission',
      async prepare(agent) {
        await logIn(agent, groupPage('Auditors'), 'clerk');
        await nameGroup(agent, 'Inspectors');
        sql("DELETE FROM auth_user_user_permissions WHERE permission_id = (SELECT id FROM auth_permission WHERE codename = 'change_group')");
      },
      write: save,
      stored: () => hasGroup('Inspectors'),
      async mend(agent) {
        sql("INSERT INTO auth_user_user_permissions (user_id, permission_id) SELECT u.id, p.id FROM auth_user u, auth_permission p WHERE username = 'clerk' AND codename = 'change_group'");
        await agent.open(groupPage('Auditors'));
        await nameGroup(agent, 'Inspectors');
      },
    },
    {
      name: 'admin: session expired, then log in again',
      refusal: 'lost log-in',
      async prepare(agent) {
        await draftGroup(agent, 'Night shift');
        endSessions();
      },
      write: save,
      stored: () => hasGroup('Night shift'),
      mend: (agent) => draftGroup(agent, 'Night shift'),
      verify: { text: 'Night shift' },
    },
    {
      name: 'admin: edit a group that was deleted meanwhile',
      refusal: 'missing record',
      async prepare(agent) {
        await logIn(agent, groupPage('Couriers'));
        await nameGroup(agent, 'Riders');
        sql("DELETE FROM auth_group WHERE name = 'Couriers'");
      },
      write: save,
      stored: () => hasGroup('Riders'),
      verify: { text: 'Riders', url: url(GROUPS) },
    },
    {
      name: 'admin: the database fails on a delete',
      refusal: 'server fault',
      async prepare(agent) {
        await logIn(agent, groupPage('Porters'));
        await agent.click('.deletelink');
        sql('CREATE TRIGGER fault BEFORE DELETE ON auth_group BEGIN SELECT * FROM lost_table; END');
      },
      write: (agent) => agent.click('#content [type=submit]'),
      stored: () => !hasGroup('Porters'),
      async blindRetry(agent) {
        await agent.open(groupPage('Porters'));
        await agent.click('.deletelink');
        await agent.click('#content [type=submit]');
      },
      verify: { absent: 'Porters', url: url(GROUPS) },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
  ];
}
