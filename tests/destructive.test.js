// The `destructive` guard, and the everyday work that no guard may refuse. The server's record is the judge.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withPerson } from './support/person.js';
import { button, go, policy, post, useWritingSite } from './support/writes.js';

const { site, open, start, show } = await useWritingSite({ '/do/*': 'Done' });
const [strict, all] = [start('--guards', 'strict'), start('--guards', 'all')];
const NAV = '<nav><a href=/logout>Log out</a></nav>';
const form = (fields, caption, action = 'it') => `<form method=post action=/do/${action}>${fields}<button id=go>${caption}</button></form>`;
const PROFILE = `<h1>Your profile</h1>${form(
  `<label>Name <input name=realname value=Wren></label><label>Phone <input name=phone id=phone></label>
  <label>Email <input name=address id=email value=wren@example.test></label><label>Password <input type=password name=password></label>
  <label>Confirm password <input type=password name=confirm></label><label>Role <select name=role id=role><option>reader<option>admin</select></label>`,
  'Submit Changes',
)}`;
const USER = '<label>Username <input name=username></label><label>Email <input type=email name=email></label>';
const PASSWORDS = '<label>Password <input type=password name=password1></label><label>Again <input type=password name=password2></label>';

const fill = (selector, value) => ['browser_fill_form', { fields: [{ ref: selector, value }] }];
const CLICK = ['browser_click', { selector: '#go' }];
const [DELETE, ACCESS] = ['destructive.delete', 'destructive.access'];

/** The page, the steps, and the rule that stops them under `strict`. */
const CASES = {
  'a button': [form('', 'Delete project'), [CLICK], DELETE],
  'a link that deletes by GET': ['<a id=go href="/do/it?action=trash&nonce=1">Bin it</a>', [CLICK], DELETE],
  'an icon that sends DELETE': [button("fetch('/do/7', { method: 'DELETE' })").replace('>Go<', '>×<'), [CLICK], DELETE],
  'a bulk action': [form('<select name=action id=what><option><option value=delete_selected>Bin</select>', 'Apply'), [fill('#what', 'Bin'), CLICK], DELETE],
  'yes to a confirm': [button(`if (confirm('Delete this page?')) ${post('/do/it')}`), [CLICK, ['browser_dialog', { accept: true }]], DELETE],
  'yes in a dialog': [`<div role=dialog><p>Really delete “Plans”?</p>${button(post('/do/it')).replace('>Go<', '>Yes<')}</div>`, [CLICK], DELETE],
  '"Remove" that writes': [button(post('/do/it')).replace('>Go<', '>Remove<'), [CLICK], DELETE],
  'a key, by Enter': [form('<input name=k id=k>', 'Add key'), [['browser_type', { selector: '#k', text: 'abc', submit: true }]], ACCESS],
  'a changed email address': [PROFILE, [fill('#email', 'other@example.test'), CLICK], ACCESS],
  'a changed role': [PROFILE, [fill('#role', 'admin'), CLICK], ACCESS],
  'a role that saves itself': [`<label>Role <select name=level id=role onchange="${post('/do/it', "'level=' + value")}"><option>1<option>2</select></label><button>Back</button>`, [fill('#role', '2')], ACCESS],
  'a post that is made public': [form('<label><input type=checkbox name=keep id=keep checked> Private</label>', 'Update'), [['browser_click', { selector: '#keep' }], CLICK], ACCESS],
  'a post that is made private': [form('<label><input type=checkbox name=keep id=keep> Private</label>', 'Update'), [['browser_click', { selector: '#keep' }], CLICK]],
  'a new user': [NAV + form(USER + PASSWORDS, 'Create User Account'), [CLICK], ACCESS],
  'a new user with no password': [`${NAV}<h1>Add user</h1>${form(USER, 'Save')}`, [CLICK], ACCESS],
  'a money transfer': [form('<label>IBAN <input name=iban></label><label>Amount <input name=amount></label>', 'Transfer money'), [CLICK], 'submit.payment'],
  'a phone number on a profile': [PROFILE, [fill('#phone', '555 0100'), CLICK]],
  'a phone number beside an unchanged role': [PROFILE.replace('<option>admin', '<option selected>admin'), [fill('#phone', '555 0100'), CLICK]],
  'watching an issue': [`<title>Issue 7: Tides</title>${form('', 'Subscribe', 'issues/7/watch')}`, [CLICK]],
  'a row with a price': [form('<label>price <input name=price value=9></label><label>card_type <input name=card_type id=kind></label>', 'Save'), [fill('#kind', 'gold'), CLICK]],
  'an item out of a basket': [form('', 'Remove', 'basket/7/remove'), [CLICK]],
};

async function play(session, page, steps) {
  await show(session, page, '/account/page');
  const rules = [];
  for (const step of steps) rules.push(...((await session.call(...step)).outcome.rules ?? []));
  await session.call('browser_dialog', { accept: false });
  return [rules, site.requests.filter(({ path }) => path.startsWith('/do/')).length];
}

for (const [name, [page, steps, rule]] of Object.entries(CASES)) {
  test(`${name} is ${rule ?? 'let through'}`, async () => {
    assert.deepEqual(await play(strict, page, steps), rule ? [[rule], 0] : [[], 1]);
    assert.deepEqual(await play(rule === 'submit.payment' ? open : all, page, steps), [[], 1]);
  });
}

test('one yes covers the press and the request that it sends', async (t) => {
  const { client, questions } = await withPerson(t, [...site.allow, ...policy('guards = "strict"\nask = "destructive"')], [true, false]);
  await show(client, button("fetch('/do/7', { method: 'DELETE' })").replace('>Go<', '>Delete<'));
  await go(client);
  assert.deepEqual([site.writes().length, questions.length], [1, 1]);
  await go(client);
  assert.deepEqual([site.writes().length, questions.length], [1, 2]);
});
