// Steps that several groups of cases share.

export const END_SESSIONS = "DELETE FROM wp_usermeta WHERE meta_key = 'session_tokens'";

export const fillLogIn = (agent, user, secret = 'PASSWORD') => agent.fill({ '#user_login': user, '#user_pass': `{{secret:${secret}}}` });

export async function openLogIn(agent, page) {
  await agent.open(`/wp-login.php?redirect_to=${encodeURIComponent(`/wp-admin/${page}`)}`);
  // The page moves the focus by a timer, which would split what is being typed.
  await agent.call('wait', { strategy: 'selector', selector: '#loginform :focus' });
}

/** Arrives at `page`, under /wp-admin/. */
export async function logIn(agent, page, user = 'admin') {
  await openLogIn(agent, page);
  await fillLogIn(agent, user);
  await agent.click('#wp-submit');
}

/** This account's language is German. */
export const logInInGerman = (agent, page) => logIn(agent, page, 'verwalter');
