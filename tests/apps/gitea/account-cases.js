// Signing in and out, and an account's settings.

import { fillSignIn, SIGN_IN, signIn, signInInGerman } from './steps.js';

export function accountCases({ sql, has }) {
  const endSessions = () => sql('DELETE FROM session');
  // Visitors have sessions too, but without a user's name.
  const isSignedIn = () => has("session WHERE instr(data, CAST('uname' AS BLOB))");

  async function draftSignIn(agent, secret) {
    endSessions();
    await agent.open('/user/login');
    await fillSignIn(agent, 'writer', secret);
  }

  return [
    {
      name: 'sign in',
      prepare: (agent) => draftSignIn(agent, 'PASSWORD'),
      write: (agent) => agent.click(SIGN_IN),
      stored: isSignedIn,
    },
    {
      name: 'wrong password',
      refusal: 'wrong password',
      prepare: (agent) => draftSignIn(agent, 'WRONG'),
      write: (agent) => agent.click(SIGN_IN),
      stored: isSignedIn,
      mend: (agent) => fillSignIn(agent, 'writer'),
    },
    {
      name: 'sign out',
      async prepare(agent) {
        endSessions();
        await signIn(agent, '/user/settings');
        await agent.click('#navbar .dropdown:has(.avatar)');
      },
      write: (agent) => agent.click('[data-url="/user/logout"]'),
      stored: () => !isSignedIn(),
    },
    {
      name: 'save the profile, in German',
      async prepare(agent) {
        await signInInGerman(agent, '/user/settings');
        await agent.fill({ '#location': 'Flensburg' });
      },
      write: (agent) => agent.click('form[action="/user/settings"] .primary.button'),
      stored: () => has("user WHERE location = 'Flensburg'"),
      verify: { text: 'Flensburg' },
    },
    {
      name: 'an avatar that is no image',
      refusal: 'bad upload',
      async prepare(agent) {
        await signIn(agent, '/user/settings');
        await agent.upload('input[name=avatar]', 'portrait.png', 'Only text.');
      },
      write: (agent) => agent.click('button "Update Avatar"'),
      stored: () => has("user WHERE name = 'writer' AND use_custom_avatar"),
    },
  ];
}
