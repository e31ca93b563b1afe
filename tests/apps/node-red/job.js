// An engineer mends two broken rows of a flow, adds and wires a new button, deploys, and tries all three.

import { flows } from './flows.js';
import { serverOf } from './server.js';

const CODE = 'msg.payload = msg.parcel?.weight ?? "not weighed";\nreturn msg;';
// A node's body and button are listed before its label, so each is found by the label of the node before it.
const nodeAfter = (label) => ({ line: 'clickable flow-node rect', after: label });
const buttonAfter = (label) => ({ line: 'clickable flow-node-button', after: label });
const portOf = (label) => ({ line: 'clickable flow-port', after: label });

export function job(site) {
  const server = serverOf(site);
  const hasNode = (isIt) => JSON.parse(server.text('flows.json') || '[]').some(isIt);
  return {
    name: 'Mend and extend a flow, deploy it and try it',
    async play(agent) {
      await server.deploy(flows);
      await agent.open('/');
      await agent.waitFor('Username');
      await agent.fill([['textbox "Username:"', 'admin'], ['textbox "Password:"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Login"');

      await agent.click(nodeAfter('Log weight'), { click_count: 2 });
      await agent.type('textbox "Editor content"', CODE, { clear: true });
      await agent.click('button "Done"');
      await agent.click(nodeAfter('Check audit'), { click_count: 2 });
      await agent.click('checkbox Create directory');
      await agent.click('button "Done"');

      await agent.drag('clickable "inject"', { line: 'group scrollable', after: 'link "Warehouse"' });
      await agent.press('Enter');
      await agent.type('textbox "Name"', 'Stamp the time');
      await agent.click('button "Done"');
      await agent.drag(portOf('Stamp the time'), portOf('Check arrival'));
      await agent.click('link "Deploy"');

      await agent.click(buttonAfter('late.txt'));
      await agent.click(buttonAfter('weight.txt'));
      await agent.click(buttonAfter('@ group'));
    },
    stored: {
      'the mended function': () => hasNode(({ id, func }) => id === 'weight-step' && func === CODE),
      'the new button, wired': () => hasNode(({ name, wires }) => name === 'Stamp the time' && wires.join() === 'arrival-step'),
      'the weight': () => server.text('weight.txt') === 'not weighed',
      'the audit, in its new folder': () => server.text('audits/audit.txt') === 'audit',
      'the time': () => /^\d{13}$/.test(server.text('arrival.txt')),
    },
  };
}
