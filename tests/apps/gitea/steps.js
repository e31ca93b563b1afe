// Steps that several groups of cases share.

export const SIGN_IN = 'form[action^="/user/login"] .primary.button';

export const fillSignIn = (agent, user, secret = 'PASSWORD') => agent.fill({ '#user_name': user, '#password': `{{secret:${secret}}}` });

/** Arrives at `path`. An account keeps the language in which it first signed in. */
export async function signIn(agent, path, user = 'writer', language = 'en-US') {
  await agent.open(`/user/login?lang=${language}&redirect_to=${path}`);
  await fillSignIn(agent, user);
  await agent.click(SIGN_IN);
}

export const signInInGerman = (agent, path) => signIn(agent, path, 'autor', 'de-DE');
