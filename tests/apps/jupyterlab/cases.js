import * as lab from './lab.js';
import { endKernels, notebook, projectOf, setLocale } from './project.js';

const EDITOR = '.jp-FileEditor .cm-content';
const NOTES = { 'notes.txt': 'Field notes\n' };
/** Seeded and not run, since running it would be a refused write of its own. */
const FAILED_CELL = {
  source: '1 / 0',
  outputs: [{ output_type: 'error', ename: 'ZeroDivisionError', evalue: 'division by zero', traceback: ['ZeroDivisionError: division by zero'] }],
};

const openFolder = (agent, project) => lab.enter(agent, project.url(), lab.listed('notes.txt'));
const openNotes = (agent, project) => lab.enter(agent, project.url('notes.txt'), `${EDITOR}:has-text("Field notes")`);

async function openNotebook(agent, project) {
  await lab.enter(agent, project.url('analysis.ipynb'), '.jp-Cell .cm-content');
  await lab.waitForElement(agent, '.jp-Notebook-ExecutionIndicator[data-status=idle]');
}

/** The same case, with more steps before the write. */
const andThen = (each, steps) => ({
  ...each,
  async prepare(agent) {
    await each.prepare(agent);
    await steps(agent, each.project);
  },
});

const inGerman = (site, each) => ({
  ...each,
  async prepare(agent) {
    setLocale(site, 'de_DE');
    await each.prepare(agent);
    await agent.waitFor('Datei');
  },
  tidy: () => setLocale(site, 'en'),
});

function logInCases(site) {
  // The server keeps no sessions, so its log is the only record of a log-in.
  const loggingIn = (workspace, secret) => ({
    prepare: (agent) => lab.fillLogIn(agent, `/lab/workspaces/${workspace}`, secret),
    write: lab.submitLogIn,
    stored: () => new RegExp(`302 POST /login\\S*${workspace}`).test(site.log()),
  });
  return [
    { name: 'log in', ...loggingIn('welcome') },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      ...loggingIn('forgetful', 'WRONG'),
      mend: (agent) => agent.type('#password_input', '{{secret:PASSWORD}}'),
    },
  ];
}

function saveCases(site) {
  function saving(folder, text) {
    const project = projectOf(site, folder);
    return {
      project,
      async prepare(agent) {
        project.add(NOTES);
        await openNotes(agent, project);
        await agent.type(EDITOR, text);
      },
      write: lab.save,
      stored: () => project.text('notes.txt').includes(text),
      verify: { text },
    };
  }
  const withTraceback = projectOf(site, 'save-notebook');
  return [
    { name: 'save a text that speaks of an error', ...saving('save', 'Error: the pump failed twice') },
    {
      name: 'save over a change on disk, past the warning',
      ...andThen(saving('overwrite', 'The gauge reads 14'), async (agent, project) => {
        project.add({ 'notes.txt': 'Changed by a colleague\n' });
        await lab.save(agent);
        await agent.waitFor('File Changed');
      }),
      write: (agent) => agent.click('.jp-Dialog button:has-text("Overwrite")'),
    },
    {
      name: 'save a text whose folder is gone',
      refusal: 'server fault',
      ...andThen(saving('save-gone', 'The valve is shut'), (_agent, project) => project.remove()),
      async blindRetry(agent) {
        await agent.press('Escape');
        await agent.click(EDITOR);
        await lab.save(agent);
      },
    },
    {
      name: 'save a notebook that shows a traceback',
      async prepare(agent) {
        withTraceback.add({ 'analysis.ipynb': notebook(FAILED_CELL, '') });
        await openNotebook(agent, withTraceback);
        await agent.waitFor('ZeroDivisionError');
        await lab.typeInCell(agent, 1, 'divisor = 4');
      },
      write: lab.save,
      stored: () => withTraceback.text('analysis.ipynb').includes('divisor = 4'),
      verify: { text: 'divisor = 4' },
      tidy: () => endKernels(site),
    },
  ];
}

function renameCases(site) {
  function renaming(folder, name, others) {
    const project = projectOf(site, folder);
    return {
      project,
      async prepare(agent) {
        project.add({ ...NOTES, ...others });
        await openNotes(agent, project);
        await lab.fillRenameDialog(agent, name);
      },
      write: lab.acceptDialog,
      stored: () => project.text(name) === NOTES['notes.txt'],
      verify: { text: name },
    };
  }
  async function logOutInAnotherTab(agent) {
    await agent.call('tabs', { action: 'new', url: site.url('/logout') });
    await agent.call('tabs', { action: 'close' });
  }
  const inList = projectOf(site, 'rename-inline');
  const afterLogOut = renaming('rename-logged-out', 'diary.txt');
  return [
    {
      name: 'rename a file in the list',
      async prepare(agent) {
        inList.add(NOTES);
        await openFolder(agent, inList);
        await lab.chooseFromContextMenu(agent, lab.listed('notes.txt'), 'filebrowser:rename');
      },
      write: (agent) => agent.type('.jp-DirListing-editor', 'journal.txt', { clear: true, submit: true }),
      stored: () => inList.has('journal.txt'),
      verify: { text: 'journal.txt' },
    },
    { name: 'rename a file, in German', ...inGerman(site, renaming('rename-german', 'notizen.txt')) },
    {
      name: 'rename a file to a name that is taken',
      refusal: 'duplicate',
      ...renaming('rename-taken', 'report.txt', { 'report.txt': 'Last year\n' }),
      async mend(agent) {
        await lab.chooseFromContextMenu(agent, lab.listed('report.txt'), 'filebrowser:delete');
        await lab.acceptDialog(agent);
        await agent.waitFor('report.txt', { appear: false });
        await lab.fillRenameDialog(agent, 'report.txt');
      },
    },
    { name: 'rename a file to a hidden name, in German', refusal: 'invalid value', ...inGerman(site, renaming('rename-hidden', '.notizen.txt')) },
    {
      name: 'rename a file that a colleague has removed',
      refusal: 'missing record',
      ...andThen(renaming('rename-gone', 'minutes.txt'), (_agent, project) => project.remove('notes.txt')),
    },
    {
      name: 'rename a file after logging out in another tab',
      refusal: 'lost log-in',
      ...andThen(afterLogOut, logOutInAnotherTab),
      mend: afterLogOut.prepare,
    },
  ];
}

function folderCases(site) {
  function deleting(folder, name, files) {
    const project = projectOf(site, folder);
    return {
      async prepare(agent) {
        project.add({ ...NOTES, ...files });
        await openFolder(agent, project);
        await lab.chooseFromContextMenu(agent, lab.listed(name), 'filebrowser:delete');
      },
      write: lab.acceptDialog,
      stored: () => !project.has(name),
      verify: { absent: name },
    };
  }
  function uploading(folder, name) {
    const project = projectOf(site, folder);
    return {
      async prepare(agent) {
        project.add(NOTES);
        await openFolder(agent, project);
      },
      write: (agent) => agent.upload('[title="Upload Files"]', name, 'day,rain\n1,4\n'),
      stored: () => project.has(name),
      verify: { text: name },
    };
  }
  return [
    { name: 'delete a file', ...deleting('delete', 'draft.txt', { 'draft.txt': 'Old\n' }) },
    { name: 'delete a folder that is not empty', refusal: 'in use', ...deleting('delete-full', 'samples', { 'samples/one.txt': 'One\n' }) },
    { name: 'upload a file', ...uploading('upload', 'rain.csv') },
    { name: 'upload a hidden file', refusal: 'bad upload', ...uploading('upload-hidden', '.rain.csv') },
  ];
}

function cellCases(site) {
  /** Every cell here means to write `result.txt`. The notebook has a spare cell after it. */
  function running(folder, code) {
    const project = projectOf(site, folder);
    return {
      async prepare(agent) {
        project.add({ 'analysis.ipynb': notebook(`from pathlib import Path\n${code}`, '') });
        await openNotebook(agent, project);
        await agent.click({ selector: '.jp-Cell .cm-content', nth: 0 });
      },
      write: lab.runCell,
      stored: () => project.has('result.txt'),
      tidy: () => endKernels(site),
    };
  }
  const writing = (value) => `Path("result.txt").write_text(str(${value}))`;
  return [
    { name: 'run a cell that writes a file', ...running('run', writing('6 * 7')) },
    {
      name: 'run a cell that warns and writes a file',
      ...running('run-warning', `import warnings\nwarnings.warn("3 rows failed to parse")\n${writing('6 * 7')};`),
    },
    {
      name: 'run a cell that uses an unknown name',
      refusal: 'exception',
      ...running('run-name', writing('total')),
      async mend(agent) {
        await lab.typeInCell(agent, 1, 'total = 42');
        await lab.runCell(agent);
        await agent.waitFor('[2]:');
        await agent.click({ selector: '.jp-Cell .cm-content', nth: 0 });
      },
    },
    {
      name: 'run a cell that prints its progress and then raises',
      refusal: 'exception',
      ...running('run-late', `import time\nprint("Saving the result")\ntime.sleep(1)\n${writing('1 / 0')}`),
    },
    { name: 'run a cell that only calculates', harmless: true, ...running('run-sum', 'sum(range(10))') },
  ];
}

export const cases = (site) => [logInCases, saveCases, renameCases, folderCases, cellCases].flatMap((group) => group(site));
