import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const LOG_IN = 'button "Login"';
const CREATE = 'button "Create"';
const SAVE = 'button "Save"';
const CONTACTS = '/?_task=addressbook';
const DRAFTS = '/?_task=mail&_mbox=Drafts';
const settings = (page) => `/?_task=settings&_action=${page}`;

const save = (agent) => agent.click(SAVE);
const fillLogIn = (agent, user, secret) => agent.fill({ '[name=_user]': user, '[name=_pass]': `{{secret:${secret}}}` });

async function openLogIn(agent, user, secret) {
  await agent.open('/');
  await fillLogIn(agent, user, secret);
}

/** The first log-in makes the account, so each case names one of its own. */
async function logIn(agent, user) {
  await openLogIn(agent, user, 'PASSWORD');
  await agent.click(LOG_IN);
  await agent.waitFor('Inbox');
}

async function fillNew(agent, user, path, label, values) {
  await logIn(agent, user);
  await agent.open(path);
  await agent.click(CREATE);
  await agent.waitFor(label);
  await agent.fill(values);
}

const fillContact = (agent, user, name, email) => fillNew(agent, user, CONTACTS, 'Address Book', { '[name=_firstname]': name, 'textbox "Email"': email });
const fillFolder = (agent, user, name) => fillNew(agent, user, settings('folders'), 'Parent folder', { '[name=_name]': name });
const fillIdentity = (agent, user, values) => fillNew(agent, user, settings('identities'), 'Reply-To', values);
const fillResponse = (agent, user, name) => fillNew(agent, user, settings('responses'), 'Response Text', { '[name=_name]': name, '[name=_text]': 'Noted.' });

async function fillGroup(agent, user, name) {
  await logIn(agent, user);
  await agent.open(CONTACTS);
  await agent.click('button "Addressbook/group options"');
  await agent.click('#groupoptions-menu a.create');
  await agent.fill({ '.ui-dialog input': name });
}

async function fillDraft(agent, user, subject) {
  await logIn(agent, user);
  await agent.click('button "Compose"');
  await agent.waitFor('Subject');
  await agent.fill({ '[name=_subject]': subject, '[name=_message]': 'To be finished tomorrow.' });
}

export function cases({ sql, mail, url }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  const hasUser = (user) => has('users WHERE username = ?', user);
  const hasContact = (name) => has('contacts WHERE name = ? AND NOT del', name);
  const hasGroup = (name) => has('contactgroups WHERE name = ?', name);
  const hasIdentity = (name) => has('identities WHERE name = ?', name);
  const hasResponse = (name) => has('responses WHERE name = ?', name);
  const folder = (user, name) => join(mail, user, `.${name}`);
  const filesIn = (path) => (existsSync(path) ? readdirSync(path).map((name) => join(path, name)) : []);
  const hasDraft = (user, subject) =>
    ['cur', 'new'].flatMap((part) => filesIn(join(folder(user, 'Drafts'), part))).some((file) => readFileSync(file, 'utf8').includes(subject));

  return [
    {
      name: 'log in',
      prepare: (agent) => openLogIn(agent, 'office', 'PASSWORD'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasUser('office'),
    },
    {
      name: 'add a contact',
      prepare: (agent) => fillContact(agent, 'buyer', 'Timber yard', 'timber@example.test'),
      write: save,
      stored: () => hasContact('Timber yard'),
      verify: { text: 'Timber yard' },
    },
    {
      name: 'delete a contact',
      async prepare(agent) {
        await logIn(agent, 'clerk');
        sql("INSERT INTO contacts (user_id, name, email) SELECT user_id, 'Old bakery', 'bakery@example.test' FROM users WHERE username = 'clerk'");
        await agent.open(CONTACTS);
        await agent.click('Old bakery');
      },
      async write(agent) {
        await agent.click('button "Delete"');
        await agent.click('.ui-dialog button.mainaction');
      },
      stored: () => !hasContact('Old bakery'),
      verify: { absent: 'Old bakery' },
    },
    {
      name: 'add a group',
      prepare: (agent) => fillGroup(agent, 'planner', 'Carriers'),
      write: save,
      stored: () => hasGroup('Carriers'),
      verify: { text: 'Carriers' },
    },
    {
      name: 'add a folder',
      prepare: (agent) => fillFolder(agent, 'archive', 'Minutes'),
      write: save,
      stored: () => existsSync(folder('archive', 'Minutes')),
      verify: { text: 'Minutes' },
    },
    {
      name: 'change a preference',
      async prepare(agent) {
        await logIn(agent, 'reader');
        await agent.open(settings('preferences'));
        await agent.click('Mailbox View');
        await agent.waitFor('Rows per page');
        await agent.fill({ '[name=_mail_pagesize]': '35' });
      },
      write: save,
      stored: () => has('users WHERE instr(preferences, ?)', '"mail_pagesize";i:35'),
    },
    {
      name: 'save a draft',
      prepare: (agent) => fillDraft(agent, 'writer', 'Spring stocktaking'),
      write: save,
      stored: () => hasDraft('writer', 'Spring stocktaking'),
      verify: { text: 'Spring stocktaking', url: url(DRAFTS) },
    },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      prepare: (agent) => openLogIn(agent, 'porter', 'WRONG'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasUser('porter'),
      mend: (agent) => fillLogIn(agent, 'porter', 'PASSWORD'),
    },
    {
      name: 'add a contact with a bad address',
      refusal: 'invalid value',
      prepare: (agent) => fillContact(agent, 'stores', 'Rope works', 'rope.example.test'),
      write: save,
      stored: () => hasContact('Rope works'),
      mend: (agent) => agent.fill({ 'textbox "Email"': 'rope@example.test' }),
      verify: { text: 'Rope works' },
    },
    {
      name: 'add an identity with a bad reply address',
      refusal: 'invalid value',
      prepare: (agent) => fillIdentity(agent, 'desk', { '[name=_name]': 'Front desk', '[name=_email]': 'front@example.test', '[name=_reply-to]': 'front@@example' }),
      write: save,
      stored: () => hasIdentity('Front desk'),
      verify: { text: 'Front desk' },
    },
    {
      name: 'add a folder that is there already',
      refusal: 'duplicate',
      async prepare(agent) {
        await fillFolder(agent, 'filing', 'Permits');
        // Made as another mail program might, with no subscription. Roundcube subscribes to a folder that it makes.
        const { uid, gid } = statSync(mail);
        for (const part of ['', 'tmp', 'new', 'cur']) {
          const path = join(folder('filing', 'Permits'), part);
          mkdirSync(path);
          chownSync(path, uid, gid);
        }
      },
      write: save,
      stored: () => filesIn(join(mail, 'filing')).some((file) => file.endsWith('subscriptions') && readFileSync(file, 'utf8').includes('Permits')),
    },
    {
      name: 'add a group after the session has ended',
      refusal: 'lost log-in',
      async prepare(agent) {
        await fillGroup(agent, 'nightshift', 'Electricians');
        sql('DELETE FROM session');
      },
      write: save,
      stored: () => hasGroup('Electricians'),
      mend: (agent) => fillGroup(agent, 'nightshift', 'Electricians'),
      verify: { text: 'Electricians' },
    },
    {
      name: 'import contacts from a file that is cut short',
      refusal: 'bad upload',
      async prepare(agent) {
        await logIn(agent, 'intake');
        await agent.open(CONTACTS);
        await agent.click('button "Import"');
        await agent.waitFor('Choose files');
        await agent.upload('[name="_file[]"]', 'suppliers.vcf', 'BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Glass merchant\r\nEMA');
        // A file with no whole card is taken for CSV, and the first click only asks about its columns.
        await agent.click('.ui-dialog button.mainaction');
        await agent.waitFor('field mapping');
      },
      write: (agent) => agent.click('.ui-dialog button.mainaction'),
      stored: () => has("contacts JOIN users USING (user_id) WHERE username = 'intake'"),
      verify: { text: 'Glass merchant' },
    },
    {
      name: 'add a response into a database fault',
      refusal: 'server fault',
      async prepare(agent) {
        await fillResponse(agent, 'support', 'Holiday closing');
        sql('CREATE TRIGGER fault BEFORE INSERT ON responses BEGIN DELETE FROM audit; END');
      },
      write: save,
      stored: () => hasResponse('Holiday closing'),
      verify: { text: 'Holiday closing' },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
    {
      name: 'save a draft into a read-only folder',
      refusal: 'no permission',
      async prepare(agent) {
        await fillDraft(agent, 'trainee', 'Autumn rota');
        for (const part of ['tmp', 'new', 'cur']) chmodSync(join(folder('trainee', 'Drafts'), part), 0o500);
      },
      write: save,
      stored: () => hasDraft('trainee', 'Autumn rota'),
      verify: { text: 'Autumn rota', url: url(DRAFTS) },
    },
    {
      name: 'search the contacts by field',
      harmless: true,
      async prepare(agent) {
        await logIn(agent, 'finder');
        await agent.open(CONTACTS);
        await agent.click('button "Search"');
        await agent.waitFor('Display Name');
        await agent.fill({ '[name=_search_name]': 'Quarry' });
      },
      write: (agent) => agent.click('.ui-dialog button.mainaction'),
      stored: () => hasContact('Quarry'),
    },
  ];
}
