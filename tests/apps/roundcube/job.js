// The buyer files a new supplier in a group of contacts, and drafts an order to it with a cutting list.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const BODY = 'Please quote for the attached list.\nWe can collect on Friday.';
const LIST = 'Twelve oak boards, two metres long.';

export function job({ sql, mail }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  // Roundcube makes its tables at the first request that needs them.
  const hasContact = (rows, ...values) => has("sqlite_master WHERE name = 'contacts'") && has(`contacts ${rows}`, ...values);
  const folders = ['cur', 'new'].map((part) => join(mail, 'buyer/.Drafts', part));
  const drafts = () => folders.filter(existsSync).flatMap((folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r', '')));
  const hasDraft = (...parts) => drafts().some((draft) => parts.every((part) => draft.includes(part)));
  return {
    name: 'File a supplier, and draft an order',
    async play(agent) {
      await agent.open('/');
      await agent.fill([['textbox "Username"', 'buyer'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Login"');
      await agent.click('button "Contacts"');
      await agent.click('button "Create"');
      await agent.select({ line: 'combobox value="Add field..."', after: '"Last Name"' }, 'Organization');
      await agent.fill([
        ['textbox "Organization"', 'Timber yard'],
        ['combobox "Email Type"', 'Work'],
        ['textbox "Email"', 'timber@example.test'],
        ['textbox "Phone"', '01632 960123'],
      ]);
      await agent.click('button "Save"');

      await agent.click('button "Addressbook/group options"');
      await agent.click('button "Add group"');
      await agent.type('textbox "Name"', 'Suppliers');
      await agent.click('button "Save"');
      await agent.drag('option "timber@example.test"', 'link "Suppliers"');

      // The contact is still selected, so the message is addressed to it.
      await agent.click('button "Compose"');
      await agent.fill([['textbox "Subject"', 'Oak boards'], ['textbox "Message Body"', BODY], ['combobox "Priority"', 'High']]);
      await agent.upload('button "Attach a file"', 'cutting-list.txt', LIST);
      await agent.click('button "Save"');
      await agent.read('Message saved to Drafts');
    },
    stored: {
      'the contact': () => hasContact("WHERE instr(vcard, 'ORG:Timber yard') AND instr(lower(vcard), 'work:timber@example.test') AND instr(vcard, ':01632 960123')"),
      'its place in the group': () => hasContact("JOIN contactgroupmembers USING (contact_id) JOIN contactgroups USING (contactgroup_id) WHERE contactgroups.name = 'Suppliers'"),
      'the draft': () => hasDraft('To: Timber yard <timber@example.test>\n', 'Subject: Oak boards\n', 'X-Priority: 2 (High)\n', BODY),
      'its file': () => hasDraft('filename=cutting-list.txt', btoa(LIST)),
    },
  };
}
