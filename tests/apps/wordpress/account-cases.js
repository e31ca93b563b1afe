// Logging in and out, and what a visitor can write without an account.

import { END_SESSIONS, fillLogIn, logIn, openLogIn } from './steps.js';

export function accountCases({ sql, has }) {
  const hasSession = () => has("wp_usermeta WHERE meta_key = 'session_tokens'");

  async function draftLogIn(agent, secret) {
    sql(END_SESSIONS);
    await openLogIn(agent, 'index.php');
    await fillLogIn(agent, 'admin', secret);
  }

  return [
    {
      name: 'log in',
      prepare: (agent) => draftLogIn(agent, 'PASSWORD'),
      write: (agent) => agent.click('#wp-submit'),
      stored: hasSession,
    },
    {
      name: 'wrong password',
      refusal: 'wrong password',
      prepare: (agent) => draftLogIn(agent, 'WRONG'),
      write: (agent) => agent.click('#wp-submit'),
      stored: hasSession,
      mend: (agent) => fillLogIn(agent, 'admin'),
    },
    {
      name: 'log out by a link',
      async prepare(agent) {
        sql(END_SESSIONS);
        await logIn(agent, 'tools.php');
        await agent.call('hover', { ref: '#wp-admin-bar-my-account > a' });
        await agent.waitFor('Log Out');
      },
      write: (agent) => agent.click('#wp-admin-bar-logout a'),
      stored: () => !hasSession(),
    },
    {
      name: 'a visitor leaves a comment that awaits moderation',
      async prepare(agent) {
        await agent.open('/?p=101');
        await agent.fill({ '#comment': 'Error in the table: the pump failed on Monday.', '#author': 'Visitor', '#email': 'visitor@example.test' });
      },
      write: (agent) => agent.click('#submit'),
      stored: () => has("wp_comments WHERE comment_author = 'Visitor'"),
      verify: { text: 'the pump failed on Monday' },
    },
  ];
}
