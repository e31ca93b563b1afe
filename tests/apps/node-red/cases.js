import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { flows } from './flows.js';
import { serverOf } from './server.js';

const click = (target) => (agent) => agent.click(target);
const submitLogIn = click('#node-dialog-login-submit');
const deploy = click('#red-ui-header-button-deploy');
const inject = (id) => click(`#${id} .red-ui-flow-node-button-button`);
const waitForElement = (agent, selector) => agent.call('wait', { strategy: 'selector', selector });

async function typeLogIn(agent, username, secret = 'PASSWORD') {
  await agent.waitFor('Username');
  await agent.type('#node-dialog-login-username', username);
  await agent.type('#node-dialog-login-password', `{{secret:${secret}}}`);
}

async function fillLogIn(agent, username, secret) {
  await agent.open('/');
  await typeLogIn(agent, username, secret);
}

async function waitForFlow(agent) {
  await agent.waitFor('Log arrival', { timeout_ms: 40_000 });
}

async function logIn(agent, username) {
  await fillLogIn(agent, username);
  await submitLogIn(agent);
  await waitForFlow(agent);
}

async function openEditor(agent, server, username = 'admin') {
  await server.deploy(flows);
  await logIn(agent, username);
}

async function switchToGerman(agent) {
  await agent.click('#red-ui-header-button-sidemenu');
  await agent.click('#menu-item-user-settings');
  await agent.select('#user-settings-editor-language', 'de');
  await agent.click('#node-dialog-ok');
  await agent.open('/');
  await agent.waitFor('Übernahme');
  await waitForFlow(agent);
}

async function renameNode(agent, id, name) {
  await agent.click(`#${id} .red-ui-flow-node`, { click_count: 2 });
  await waitForElement(agent, '#node-input-name');
  await agent.type('#node-input-name', name, { clear: true });
  await agent.click('#node-dialog-ok');
}

function logInCases(server) {
  const typeRightPassword = (agent) => agent.type('#node-dialog-login-password', '{{secret:PASSWORD}}', { clear: true });
  const loggingIn = (username, secret) => ({
    async prepare(agent) {
      await server.deploy(flows);
      await fillLogIn(agent, username, secret);
    },
    write: submitLogIn,
    stored: () => server.isLoggedIn(username),
  });
  return [
    { name: 'log in', ...loggingIn('newcomer') },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      ...loggingIn('forgetful', 'WRONG'),
      mend: typeRightPassword,
    },
    {
      // The editor asks as soon as the session ends, so no other write can meet a lost log-in.
      name: 'log in again with a wrong password after the session has ended',
      refusal: 'wrong password',
      ...loggingIn('admin'),
      async prepare(agent) {
        await openEditor(agent, server);
        await server.endSessions('admin');
        await typeLogIn(agent, 'admin', 'WRONG');
      },
      mend: typeRightPassword,
    },
    {
      name: 'log out',
      async prepare(agent) {
        await openEditor(agent, server, 'leaver');
        await agent.click('#red-ui-header-button-user');
      },
      write: click('#usermenu-item-logout'),
      stored: () => !server.isLoggedIn('leaver'),
    },
  ];
}

function deployCases(server) {
  const renaming = (name, { before, after } = {}) => ({
    async prepare(agent) {
      await openEditor(agent, server);
      await before?.(agent);
      await renameNode(agent, 'return', name);
      await after?.(agent);
    },
    write: deploy,
    stored: () => server.text('flows.json').includes(name),
    verify: { text: name },
  });
  const deployAnotherChange = () => server.deploy([...flows, { id: 'note', type: 'comment', z: 'warehouse', name: 'Checked', x: 140, y: 400 }]);
  // Node-RED writes this file first, and then gives it the real name.
  const draft = server.path('flows.json.$$$');
  return [
    { name: 'deploy a node whose name speaks of an error', ...renaming('Error: delivery failed') },
    { name: 'deploy, in German', ...renaming('Retoure buchen', { before: switchToGerman }) },
    {
      name: 'deploy the removal of a node',
      async prepare(agent) {
        await openEditor(agent, server);
        await agent.click('#weight .red-ui-flow-node');
        await agent.press('Delete');
      },
      write: deploy,
      stored: () => !server.text('flows.json').includes('Log weight'),
      verify: { absent: 'Log weight' },
    },
    {
      name: 'deploy a flow with a node that is not set up, past the warning',
      async prepare(agent) {
        await server.deploy([...flows, { id: 'feed', type: 'mqtt in', z: 'warehouse', name: 'Feed', broker: '', x: 140, y: 400, wires: [[]] }]);
        await logIn(agent, 'admin');
        await renameNode(agent, 'return', 'Log refund');
        await deploy(agent);
      },
      write: click('button "Confirm deploy"'),
      stored: () => server.text('flows.json').includes('Log refund'),
      verify: { text: 'Log refund' },
    },
    {
      name: 'deploy after a colleague has deployed',
      refusal: 'edit conflict',
      ...renaming('Log exchange', { after: deployAnotherChange }),
      mend: click('#red-ui-deploy-dialog-confirm-deploy-merge'),
    },
    {
      name: 'deploy after a colleague has deployed, in German',
      refusal: 'edit conflict',
      ...renaming('Umtausch buchen', { before: switchToGerman, after: deployAnotherChange }),
    },
    {
      name: 'deploy while the flow file cannot be written',
      refusal: 'server fault',
      ...renaming('Log damage', { after: () => mkdirSync(draft) }),
      blindRetry: deploy,
      tidy: () => rmSync(draft, { recursive: true, force: true }),
    },
  ];
}

function libraryCases(server) {
  async function fillExport(agent, file) {
    await agent.click('#red-ui-header-button-sidemenu');
    await agent.click('#menu-item-export');
    await agent.click('#red-ui-clipboard-dialog-export-tabs a:has-text("Local")');
    await agent.type('#red-ui-clipboard-dialog-tab-library-name', file, { clear: true });
  }
  const exporting = (file, username) => ({
    async prepare(agent) {
      await openEditor(agent, server, username);
      await fillExport(agent, file);
    },
    write: click('#red-ui-clipboard-dialog-export'),
    stored: () => server.text(`lib/flows/${file}`).includes('Log arrival'),
  });
  const overwriting = exporting('weekly.json');
  return [
    { name: 'save a flow to the library', ...exporting('morning.json') },
    {
      name: 'overwrite a flow in the library',
      ...overwriting,
      async prepare(agent) {
        writeFileSync(server.path('lib/flows/weekly.json'), '[]');
        await overwriting.prepare(agent);
        // Node-RED warns only about a file in the folder that is selected.
        await agent.click('.red-ui-treeList-label:has-text("weekly.json")');
        await overwriting.write(agent);
      },
      write: click('.red-ui-notification button:has-text("Replace")'),
    },
    {
      name: 'save a flow to the library as a viewer',
      refusal: 'no permission',
      ...exporting('noon.json', 'viewer'),
      async mend(agent) {
        await agent.click('#red-ui-clipboard-dialog-cancel');
        await agent.click('#red-ui-header-button-user');
        await agent.click('#usermenu-item-logout');
        await logIn(agent, 'admin');
        await fillExport(agent, 'noon.json');
      },
    },
  ];
}

function injectCases(server) {
  const injecting = (id, file = `${id}.txt`) => ({
    async prepare(agent) {
      await openEditor(agent, server);
      await agent.click('#red-ui-tab-debug-link-button');
    },
    write: inject(id),
    stored: () => server.text(file).includes(id),
  });
  return [
    { name: 'inject a message that is written to a file', ...injecting('arrival') },
    { name: 'inject a message that is written with a warning', ...injecting('late') },
    { name: 'inject a message into a function that throws', refusal: 'flow error', ...injecting('weight'), stored: () => server.has('weight.txt') },
    {
      name: 'inject a message for a folder that is missing, with the debug pane closed',
      refusal: 'flow error',
      ...injecting('audit', 'audits/audit.txt'),
      prepare: (agent) => openEditor(agent, server),
    },
    {
      name: 'inject at a node that a colleague has removed',
      refusal: 'missing record',
      ...injecting('return'),
      async prepare(agent) {
        await openEditor(agent, server);
        await server.deploy(flows.filter(({ id }) => id !== 'return'));
      },
      verify: { text: 'Log return' },
    },
  ];
}

function runtimeCases(server) {
  return [
    {
      name: 'stop the flows',
      async prepare(agent) {
        await openEditor(agent, server);
        await agent.click('#red-ui-header-button-deploy-options');
      },
      write: click('#deploymenu-item-runtime-stop'),
      stored: () => /"runtimeFlowState":\s*"stop"/.test(server.text('.config.runtime.json')),
      verify: { text: 'Flows stopped' },
      tidy: server.startFlows,
    },
    {
      name: 'delete a context value',
      async prepare(agent) {
        mkdirSync(server.path('context/global'), { recursive: true });
        writeFileSync(server.path('context/global/global.json'), '{"parcelCount":17}');
        await openEditor(agent, server);
        await agent.press('Control+g');
        await agent.press('x');
        await agent.click('//*[contains(@class, "red-ui-palette-header")][contains(., "Global")]//button');
        await agent.call('hover', { ref: '.red-ui-sidebar-context-stack .red-ui-debug-msg-element' });
        await agent.click('.red-ui-sidebar-context-stack button:has(.fa-trash)');
      },
      write: click('.red-ui-popover button.primary'),
      stored: () => !server.text('context/global/global.json').includes('parcelCount'),
    },
  ];
}

export function cases(site) {
  const server = serverOf(site);
  return [logInCases, deployCases, libraryCases, injectCases, runtimeCases].flatMap((group) => group(server));
}
