// Steps that the admin, the shop and the dashboard share.

export const LOG_IN = '#login-form [type=submit]';

export const fillLogIn = (agent, user, secret = 'PASSWORD') => agent.fill({ '#id_username': user, '#id_password': `{{secret:${secret}}}` });

/** Logs in at the admin's form, whose session also serves the dashboard, and arrives at `path`. */
export async function logIn(agent, path, user = 'admin') {
  await agent.open(`/admin/login/?next=${path}`);
  await fillLogIn(agent, user);
  await agent.click(LOG_IN);
}

/** The shop's choice of language also holds in the admin. */
export async function chooseLanguage(agent, code) {
  await agent.open('/catalogue/');
  await agent.select('#language_selector select', code);
  await agent.click('#language_selector button');
}
