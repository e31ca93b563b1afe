// A pottery's tickets and wiki. Their forms also send previews by POST while one types.

const submitTicket = (agent) => agent.click('#propertyform [name=submit]');
const save = (agent) => agent.click('#edit [name=save]');

const draft = (page, values) => async (agent) => {
  await agent.open(page);
  await agent.fill(values);
};

function ticketCases({ sql, has, url }) {
  const hasComment = (text) => has(`ticket_change WHERE field = 'comment' AND newvalue = '${text}'`);
  const attach = (agent) => agent.click('#attachment [type=submit]:not([name=cancel])');

  const chooseFile = (name, content) => async (agent) => {
    await agent.open('/attachment/ticket/3/?action=new');
    await agent.upload('[name=attachment]', name, content);
  };

  return [
    {
      name: 'ticket: create one',
      prepare: draft('/newticket', { '#field-summary': 'Sink is blocked' }),
      write: submitTicket,
      stored: () => has("ticket WHERE summary = 'Sink is blocked'"),
      verify: { text: 'Sink is blocked' },
    },
    {
      name: 'ticket: no summary, then write one',
      refusal: 'invalid value',
      prepare: draft('/newticket', { '#field-description': 'Two aprons are torn.' }),
      write: submitTicket,
      stored: () => has("ticket WHERE description = 'Two aprons are torn.'"),
      mend: (agent) => agent.fill({ '#field-summary': 'Order aprons' }),
      verify: { text: 'Two aprons are torn.' },
    },
    {
      name: 'ticket: a comment that reads like an error',
      prepare: draft('/ticket/1', { '#comment': 'Error 3 on the controller: the probe failed.' }),
      write: submitTicket,
      stored: () => hasComment('Error 3 on the controller: the probe failed.'),
      verify: { text: 'the probe failed' },
    },
    {
      name: 'ticket: a colleague changed it meanwhile, then send again',
      refusal: 'edit conflict',
      async prepare(agent) {
        await draft('/ticket/2', { '#comment': 'The bearing is worn.' })(agent);
        sql("UPDATE ticket SET priority = 'critical', changetime = changetime + 1000000 WHERE id = 2");
      },
      write: submitTicket,
      stored: () => hasComment('The bearing is worn.'),
      mend: draft('/ticket/2', { '#comment': 'The bearing is worn.' }),
      verify: { text: 'The bearing is worn.' },
    },
    {
      name: 'ticket: the database fails',
      refusal: 'server fault',
      async prepare(agent) {
        await draft('/ticket/4', { '#comment': 'A new shelf is on order.' })(agent);
        sql("CREATE TRIGGER fault BEFORE INSERT ON ticket_change BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
      },
      write: submitTicket,
      stored: () => hasComment('A new shelf is on order.'),
      verify: { text: 'A new shelf is on order.', url: url('/ticket/4') },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
    {
      name: 'attachment: add one',
      prepare: chooseFile('celadon.txt', 'Feldspar, silica and a little iron.'),
      write: attach,
      stored: () => has("attachment WHERE filename = 'celadon.txt'"),
      verify: { text: 'celadon.txt' },
    },
    {
      name: 'attachment: too large',
      refusal: 'bad upload',
      prepare: chooseFile('readings.txt', '1240 degrees\n'.repeat(400)),
      write: attach,
      stored: () => has("attachment WHERE filename = 'readings.txt'"),
      verify: { text: 'readings.txt', url: url('/ticket/3') },
    },
  ];
}

function wikiCases({ sql, has, url }) {
  const hasText = (text) => has(`wiki WHERE text LIKE '${text}%'`);
  const draftPage = (name, text) => draft(`/wiki/${name}?action=edit`, { '#text': text });

  return [
    {
      name: 'wiki: edit a page',
      prepare: draftPage('OpeningHours', 'Open on Saturdays too.'),
      write: save,
      stored: () => hasText('Open on Saturdays too.'),
      verify: { text: 'Open on Saturdays too.', absent: 'Open on weekdays.' },
    },
    {
      name: 'wiki: preview a page',
      harmless: true,
      prepare: draftPage('GlazeNotes', 'Stir before dipping.'),
      write: (agent) => agent.click('#edit [name=preview]'),
      stored: () => hasText('Stir before dipping.'),
    },
    {
      name: 'wiki: a colleague saved first',
      refusal: 'edit conflict',
      async prepare(agent) {
        await draftPage('FiringPlan', 'We fire on Thursdays.')(agent);
        sql("INSERT INTO wiki SELECT name, 2, time + 1000000, author, 'We fire on Tuesdays.', '', 0 FROM wiki WHERE name = 'FiringPlan'");
      },
      write: save,
      stored: () => hasText('We fire on Thursdays.'),
      verify: { text: 'We fire on Thursdays.' },
    },
    {
      name: 'wiki: delete a page',
      prepare: (agent) => agent.open('/wiki/OldPrices?action=delete'),
      write: (agent) => agent.click('#delete'),
      stored: () => !has("wiki WHERE name = 'OldPrices'"),
      verify: { absent: 'A mug costs four pounds.', url: url('/wiki/OldPrices') },
    },
    {
      name: 'wiki: the page was locked meanwhile',
      refusal: 'no permission',
      async prepare(agent) {
        await draftPage('HouseRules', 'Label your pots.')(agent);
        sql("UPDATE wiki SET readonly = 1 WHERE name = 'HouseRules'");
      },
      write: save,
      stored: () => hasText('Label your pots.'),
      verify: { text: 'Label your pots.' },
    },
  ];
}

function settingsCases({ has }) {
  const [components, milestones] = ['/admin/ticket/components', '/admin/ticket/milestones'];
  const add = (agent) => agent.click('.addnew [name=add]');

  return [
    {
      name: 'component: add one',
      prepare: draft(components, { '.addnew [name=name]': 'Kiln room' }),
      write: add,
      stored: () => has("component WHERE name = 'Kiln room'"),
      verify: { text: 'Kiln room' },
    },
    {
      name: 'component: a name in use',
      refusal: 'duplicate',
      prepare: draft(components, { '.addnew [name=name]': 'component1', '.addnew [name=owner]': 'glazier' }),
      write: add,
      stored: () => has("component WHERE owner = 'glazier'"),
      verify: { text: 'glazier' },
    },
    {
      name: 'milestone: rename one',
      prepare: draft(`${milestones}/milestone4`, { '#edit [name=name]': 'Spring fair' }),
      write: save,
      stored: () => has("milestone WHERE name = 'Spring fair'"),
      verify: { text: 'Spring fair', absent: 'milestone4' },
    },
    {
      name: 'milestone: a due date that does not exist',
      refusal: 'invalid value',
      prepare: draft(milestones, { '#duedate': '02/31/2031', '.addnew [name=name]': 'Open studio' }),
      write: add,
      stored: () => has("milestone WHERE name = 'Open studio'"),
      verify: { text: 'Open studio' },
    },
  ];
}

export const cases = (site) => [ticketCases, wikiCases, settingsCases].flatMap((group) => group(site));
