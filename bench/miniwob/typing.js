// Solvers for the tasks that are done by typing and choosing.

import { linesOf } from './agent.js';

/** @typedef {import('./agent.js').Agent} Agent */

/** @param {Agent} agent */
const enterQuoted = (agent) => agent.answer(agent.quoted[0]);

/** @type {(agent: Agent, key: string) => string} */
const tableValue = (agent, key) => agent.after(agent.all('cell', key)[0])[0].name;

/** @param {Agent} agent */
async function selectNamed(agent) {
  const values = agent.asked(/Select (.*) from the/)[0].split(', ');
  await agent.call('select', { ref: [...agent.all('combobox'), ...agent.all('listbox')][0].ref, values });
  await agent.submit();
}

/** @type {import('./agent.js').Solvers} */
export const TYPING = {
  'choose-list': selectNamed,
  'click-scroll-list': selectNamed,
  async 'copy-paste'(agent) {
    const [goal, source] = agent.all('textbox').sort((a, b) => a.value.length - b.value.length);
    await agent.press('Control+a', source);
    await agent.press('Control+c');
    await agent.press('Control+v', goal);
    await agent.submit();
  },
  'copy-paste-2': (agent) => agent.answer(agent.all('textbox')[Number(agent.asked(/(\d)/)[0]) - 1].value),
  'enter-date'(agent) {
    const [month, day, year] = agent.asked(/(\d+)\/(\d+)\/(\d+)/);
    return agent.answer(`${year}-${month}-${day}`);
  },
  async 'enter-password'(agent) {
    await agent.fill(agent.all('textbox'), [agent.quoted[0], agent.quoted[0]]);
    await agent.submit();
  },
  'enter-text': enterQuoted,
  'enter-text-2': (agent) => agent.answer(agent.quoted[0][/upper/.test(agent.instruction) ? 'toUpperCase' : 'toLowerCase']()),
  'enter-text-dynamic': enterQuoted,
  'enter-time'(agent) {
    const [hour, minute, half] = agent.asked(/(\d+):(\d+) ([AP])M/);
    return agent.answer(`${String((Number(hour) % 12) + (half === 'P' ? 12 : 0)).padStart(2, '0')}:${minute}`);
  },
  'find-word': (agent) => agent.answer(agent.lines[1].name.split(' ')[Number(agent.asked(/(\d+)/)[0]) - 1].replace(/\W/g, '')),
  async 'form-sequence-2'(agent) {
    const [radio, number, box] = agent.asked(/the (\d).*"(.*)" into the (\d)/);
    await agent.fill([agent.all('radio')[Number(radio) - 1], agent.all('textbox')[Number(box) - 1]], ['true', number]);
    await agent.submit();
  },
  async 'guess-number'(agent) {
    const [field] = agent.all('spinbutton');
    for (let guess = 0; guess < 10; guess++) {
      await agent.type(field, guess);
      if ((await agent.submit()).includes('START')) break;
    }
  },
  async 'login-user'(agent) {
    await agent.fill(agent.all('textbox'), agent.quoted);
    await agent.click('button "Login"');
  },
  async 'multi-orderings'(agent) {
    const [Genre, Director, Year] = agent.asked(/for (.*) movies directed by (.*) from year (\d+)/);
    await agent.call('fill_form', { fields: Object.entries({ Genre, Director, Year }).map(([ref, value]) => ({ ref, value })) });
    await agent.click('Submit');
  },
  'read-table': (agent) => agent.answer(tableValue(agent, agent.asked(/value of (.*) into/)[0])),
  async 'read-table-2'(agent) {
    const fields = agent.all('textbox');
    await agent.fill(fields, fields.map((field) => tableValue(agent, field.hint.slice(0, -1))));
    await agent.submit();
  },
  'scroll-text': (agent) => agent.answer(agent.all('textbox')[0].value.trim().split(' ').slice(-1)[0].replace(/\W/g, '')),
  async 'scroll-text-2'(agent) {
    await agent.call('scroll', { ref: agent.all('textbox')[0].ref, dy: /bottom/.test(agent.instruction) ? 9999 : -9999 });
    await agent.submit();
  },
  async 'search-engine'(agent) {
    const [perPage, nth] = [3, Number(agent.asked(/(\d+)\w\w search/)[0]) - 1];
    await agent.type(agent.all('textbox')[0], agent.quoted[0]);
    await agent.click('button "Search"');
    await agent.click(`link "${Math.floor(nth / perPage) + 1}"`);
    await agent.look();
    await agent.click(agent.all('link')[nth % perPage]);
  },
  async 'sign-agreement'(agent) {
    if (agent.quoted.length === 0) return agent.click('Cancel');
    const [terms, name] = agent.all('textbox');
    await agent.call('scroll', { ref: terms.ref, dy: 9999 });
    await agent.type(name, agent.quoted[0]);
    return agent.click(`button "${agent.quoted[1]}"`);
  },
  'simple-algebra'(agent) {
    const [left, sign, right, , total] = agent.lines[1].name.split(' ');
    const known = Number(left === 'x' ? right : left);
    return agent.answer(sign === '+' ? Number(total) - known : known + Number(total) * (left === 'x' ? 1 : -1));
  },
  'simple-arithmetic'(agent) {
    const [left, sign, right] = agent.lines[1].name.split(' ');
    return agent.answer(sign === 'x' ? Number(left) * Number(right) : Number(left) + Number(sign + right));
  },
  async terminal(agent) {
    const extension = /extension (\.\S+)/.exec(agent.instruction)?.[1] ?? '';
    const listing = await agent.call('type', { text: 'ls', submit: true });
    const names = linesOf(listing).flatMap((line) => (/\$|:/.test(line.name) ? [] : line.name.split(' ')));
    await agent.call('type', { text: `rm ${names.find((name) => name.replace(/^[^.]*/, '') === extension)}`, submit: true });
  },
  'text-transform': (agent) => agent.answer(agent.lines[1].name.replaceAll(' ', '')),
};
