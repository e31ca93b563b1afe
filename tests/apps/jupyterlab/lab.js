// A user's steps in JupyterLab.

const LOADING = { timeout_ms: 40_000 };

export const waitForElement = (agent, selector) => agent.call('wait', { strategy: 'selector', selector, ...LOADING });
/** The date in a file's row. Its name is redrawn as the row takes the focus, which breaks off a click. */
export const listed = (name) => `.jp-DirListing-item[title^="Name: ${name}"] .jp-DirListing-itemModified`;
export const submitLogIn = (agent) => agent.click('#login_submit');
export const acceptDialog = (agent) => agent.click('.jp-Dialog .jp-mod-accept');
export const save = (agent) => agent.press('Control+s');
export const runCell = (agent) => agent.press('Control+Enter');

export async function fillLogIn(agent, path, secret = 'PASSWORD') {
  await agent.open(`/login?next=${path}`);
  await agent.type('#password_input', `{{secret:${secret}}}`);
}

/** Logs in and waits for `selector` at `path`. */
export async function enter(agent, path, selector) {
  await fillLogIn(agent, path);
  await submitLogIn(agent);
  await waitForElement(agent, selector);
  await waitForElement(agent, 'body:not(:has(#jupyterlab-splash))');
}

export async function chooseFromContextMenu(agent, target, command) {
  // The menu opens as the button goes down, so the click may be reported as broken off. The next step needs the menu anyway.
  await agent.click(target, { button: 'right' }).catch((error) => {
    if (!error.message.includes('The button went down')) throw error;
  });
  await agent.click(`.lm-Menu-item[data-command="${command}"]`);
}

export async function fillRenameDialog(agent, name) {
  await chooseFromContextMenu(agent, '.lm-DockPanel-tabBar .jp-mod-current', 'docmanager:rename');
  await agent.type('.jp-Dialog input', name, { clear: true });
}

export async function typeInCell(agent, index, code) {
  await agent.type({ selector: '.jp-Cell .cm-content', nth: index }, code);
}
