// Settings pages, which redirect to the same form whether or not the value was taken.

import { END_SESSIONS, logIn, logInInGerman } from './steps.js';

const save = (agent) => agent.click('#submit');

async function draftPageLength(agent) {
  await logIn(agent, 'options-reading.php');
  await agent.fill({ '#posts_per_page': '25' });
}

export function settingsCases({ sql, has }) {
  const isSet = (name, value) => has(`wp_options WHERE option_name = '${name}' AND option_value = '${value}'`);

  return [
    {
      name: 'settings: save the tagline, in German',
      async prepare(agent) {
        await logInInGerman(agent, 'options-general.php');
        await agent.fill({ '#blogdescription': 'Neues vom Hafen' });
      },
      write: save,
      stored: () => isSet('blogdescription', 'Neues vom Hafen'),
      verify: { text: 'Neues vom Hafen' },
    },
    {
      name: 'settings: an invalid email address, in German',
      refusal: 'invalid value',
      async prepare(agent) {
        await logInInGerman(agent, 'options-general.php');
        await agent.fill({ '#new_admin_email': 'office@harbour' });
      },
      write: save,
      stored: () => isSet('new_admin_email', 'office@harbour'),
      verify: { text: 'office@harbour' },
    },
    {
      name: 'settings: session expired, then log in again',
      refusal: 'lost log-in',
      async prepare(agent) {
        await draftPageLength(agent);
        sql(END_SESSIONS);
      },
      write: save,
      stored: () => isSet('posts_per_page', '25'),
      mend: draftPageLength,
    },
  ];
}
