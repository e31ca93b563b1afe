// Dialogs, history, tabs, files and pages that hang.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { refOf, tempDir, tempFile } from './support/index.js';
import { until } from './support/process.js';
import { GUARD_SETTINGS, usePages } from './support/pages.js';

const report = { headers: { 'content-disposition': 'attachment; filename="report.csv"' }, body: 'a,b\n1,2\n' };
const allowed = tempFile('notes.txt', 'my notes');
const forbidden = tempFile('private.txt', 'not for upload');
const ALIVE = `<button onclick="note('alive')">Ping</button>`;

for (const guards of GUARD_SETTINGS) {
  describe(`tabs and files, with guards ${guards}`, () => {
    const artifacts = tempDir();
    const agent = usePages(['--guards', guards, '--artifacts', artifacts, '--allow-uploads', dirname(allowed)], { '/report': report, '/slow-report': () => delay(300, report) });
    const tabs = async (input) => (await agent.ok('browser_tabs', input)).outcome.tabs;
    const activeTab = async () => (await tabs()).find((tab) => tab.active).tab_id;

    for (const [when, handler] of Object.entries({
      directly: "note(confirm('Sure?'))",
      'from a timer': "setTimeout(() => note(confirm('Sure?')))",
    })) {
      test(`a confirm that opens ${when} is reported, holds other tools off, and is answered`, async () => {
        await agent.open(`<button onclick="${handler}">Ask</button>`);
        for (const accept of [true, false]) {
          assert.match(await agent.click('Ask'), /confirm dialog is open: "Sure\?"/);
          await agent.fails('dialog_open', 'snapshot');
          await agent.text('dialog', { accept });
        }
        await agent.noted('true', 'false');
        await agent.fails('no_dialog', 'dialog', { accept: true });
      });
    }

    test('a prompt takes text, and the dialog after it is reported', async () => {
      await agent.open(`<button onclick="const name = prompt('Name?'); alert('Hello'); this.after(name)">Ask</button>`);
      await agent.click('Ask');
      assert.match(await agent.text('dialog', { accept: true, text: 'Ann' }), /alert dialog is open: "Hello"/);
      assert.match(await agent.text('dialog', { accept: true }), /\+ text "Ann"/);
    });

    test('a dialog during loading or from a frame hangs nothing', async () => {
      assert.match(await agent.open("<script>alert('Welcome')</script><h1>Home</h1>"), /alert dialog is open: "Welcome"/);
      assert.match(await agent.text('dialog', { accept: true }), /heading "Home"/);
      await agent.open(`<iframe src="${agent.site.crossUrl(agent.add(`<button onclick="note(confirm('Inner'))">Ask</button>`))}"></iframe>`);
      assert.match(await agent.click('Ask'), /dialog is open: "Inner"/);
      await agent.text('dialog', { accept: true });
      await agent.noted('true');
    });

    test('a page that asks before it is left can be kept or left', async () => {
      await agent.open(`${ALIVE}<script>onbeforeunload = (event) => event.preventDefault()</script>`);
      await agent.click('Ping');
      const url = agent.site.url(agent.add('<h1>Elsewhere</h1>'));
      assert.match(await agent.text('navigate', { url }), /beforeunload dialog is open/);
      await agent.text('dialog', { accept: false });
      assert.match(await agent.snapshot(), /Ping/);
      await agent.text('navigate', { url });
      assert.match(await agent.text('dialog', { accept: true }), /heading "Elsewhere"/);
    });

    test('back, forward and reload show the page, and its refs work', async () => {
      await agent.open(`${ALIVE}<a href="${agent.add('<h1>Second</h1><a href="#part">Part</a>')}">Next</a>`);
      assert.match(await agent.click('Next'), /Second/);
      await agent.click('Part');
      assert.doesNotMatch(await agent.text('navigate', { url: 'back' }), /#part/);
      await agent.click(refOf(await agent.text('navigate', { url: 'back' }), 'button', 'Ping'));
      await agent.noted('alive');
      assert.match(await agent.text('navigate', { url: 'forward' }), /Second/);
      agent.site.clear();
      assert.match(await agent.text('navigate', { url: 'reload' }), /Second/);
      assert.equal(agent.site.requests.filter((request) => request.path.startsWith('/page')).length, 1);
      await agent.text('navigate', { url: 'forward' });
      assert.match(await agent.fails('nav_failed', 'navigate', { url: 'forward' }), /no later page/);
    });

    for (const [how, opener] of Object.entries({
      'window.open': (path) => `<button onclick="window.open('${path}')">Open</button>`,
      'a link': (path) => `<a href="${path}" target="_blank">Open</a>`,
    })) {
      test(`a tab from ${how} is named, and both tabs work`, async () => {
        const page = await agent.open(ALIVE + opener(agent.add(`<button onclick="note('popup')">Inner</button>`)));
        const home = await activeTab();
        const [, popup] = /new tab opened: (tab-\d+) .*\/page-/.exec(await agent.click('Open'));
        await agent.click(refOf(await agent.text('tabs', { action: 'select', tab_id: popup }), 'button', 'Inner'));
        assert.match(await agent.fails('stale_ref', 'click', { ref: refOf(page, 'button', 'Ping') }), new RegExp(`is in ${home}`));
        await agent.text('tabs', { action: 'select', tab_id: home });
        await agent.click(refOf(page, 'button', 'Ping'));
        await agent.noted('popup', 'alive');
        assert.equal((await tabs({ action: 'close', tab_id: popup })).length, 1);
      });
    }

    /** Opens a page with a field, and selects the pop-up that it opens. */
    async function openPicker(picker) {
      await agent.open(`${ALIVE}<input id="owner" aria-label="Owner"><button onclick="window.open('${agent.add(picker)}')">Open</button>`);
      const home = await activeTab();
      const [popup] = /tab-\d+/.exec(await agent.click('Open'));
      await agent.text('tabs', { action: 'select', tab_id: popup });
      return { home, popup };
    }

    test('a pop-up that closes itself returns to its opener, and tells what changed there', async () => {
      const { home, popup } = await openPicker(`<button onclick="opener.owner.value = 'Ann'; window.close()">Ann</button>`);
      const answer = await agent.click('Ann');
      assert.match(answer, new RegExp(`${popup} closed. Back in ${home}`));
      assert.match(answer, /~ textbox "Owner" \[e\d+\] value="Ann"/);
      await agent.click('Ping');
      await agent.noted('alive');
    });

    test('a write in a pop-up that reloads its opener and closes can be verified there', async () => {
      const names = [];
      const form = agent.add('<form method="post" action="/names"><input name="name" aria-label="Name"><button>Save</button></form>');
      agent.site.routes['/names'] = (request) => {
        if (request.method !== 'POST') return `<h1>Names</h1><p>${names}</p><button onclick="window.open('${form}')">New</button>`;
        names.push('Wren');
        return '<script>opener.location.reload(); window.close()</script>';
      };
      await agent.text('navigate', { url: agent.site.url('/names') });
      await agent.text('tabs', { action: 'select', tab_id: /tab-\d+/.exec(await agent.click('New'))[0] });
      await agent.type('Name', 'Wren');
      assert.match(await agent.click('Save'), /closed\. Back in[^]*text "Wren"/);
      assert.equal((await agent.ok('browser_verify', { text: 'Wren' })).outcome.verdict, 'confirmed');
    });

    test('input meant for a pop-up that has closed does not reach its opener', async () => {
      await openPicker(`${ALIVE}<button onclick="window.close()">Done</button>`);
      const steps = ['Done', 'Ping'].map((ref) => ({ name: 'click', input: { ref } }));
      assert.match(await agent.fails('no_active_tab', 'batch', { steps }), /nothing was sent[^]*Back in tab-/);
      await agent.click('Ping');
      await agent.noted('alive');
    });

    test('tab_id names the tab of one call, and the selection stays', async () => {
      const page = (name) => `<h1>${name}</h1><input aria-label="Word" oninput="note('${name} ' + value)"><button onclick="note('${name}')">Go</button>`;
      await agent.open(page('first'));
      const tab_id = await activeTab();
      await agent.text('tabs', { action: 'new', url: agent.site.url(agent.add(page('second'))) });
      const second = await activeTab();
      assert.match(await agent.click('Go', { tab_id }), new RegExp(`This is ${tab_id}; ${second} stays selected`));
      assert.match(await agent.snapshot({ tab_id }), /heading "first"/);
      await agent.text('batch', { tab_id, steps: [{ name: 'type', input: { ref: 'Word', text: 'a' } }, { name: 'click', input: { ref: 'Go', tab_id: second } }] });
      await agent.fails('unknown_tab', 'click', { ref: 'Go', tab_id: 'tab-999' });
      await agent.type('Word', 'b');
      await until(() => agent.notes().length === 4, 'notes');
      assert.deepEqual(agent.notes().sort(), ['first', 'first a', 'second', 'second b']);
      assert.match(await agent.text('navigate', { tab_id, url: 'about:blank' }), /about:blank/);
      assert.match(await agent.snapshot(), /heading "second"/);
      assert.match(await agent.fails('no_match', 'click', { ref: 'Go', tab_id }), /No page is open/);
      await agent.fails('stale_ref', 'click', { ref: 'e1', tab_id });
      await tabs({ action: 'close' });
    });

    for (const [how, start] of Object.entries({
      'a click': () => agent.ok('browser_click', { selector: 'Export' }),
      'a link to a new tab': () => agent.ok('browser_click', { selector: 'Apart' }),
      'a download link to a slow server': () => agent.ok('browser_click', { selector: 'Later' }),
      'a navigation': () => agent.ok('browser_navigate', { url: agent.site.url('/report') }),
    })) {
      test(`a download by ${how} lands in the artifact folder, and the page stays usable`, async () => {
        const page = await agent.open(`${ALIVE}<a href="/report">Export</a> <a href="/report" target="_blank">Apart</a> <a href="/slow-report" download>Later</a>`);
        const { text, outcome } = await start();
        assert.match(text, /Downloaded "report.csv" \(8 bytes\)/);
        const [{ path }] = outcome.receipt.downloads;
        assert.ok(path.startsWith(artifacts));
        assert.equal(readFileSync(path, 'utf8'), report.body);
        await agent.click(refOf(page, 'button', 'Ping'));
        await agent.noted('alive');
      });
    }

    test('files go to an input, a button or an open chooser, from the allowed folder only', async () => {
      const input = 'type="file" onchange="files[0].text().then(note); value = null"';
      const page = await agent.open(`<input ${input} aria-label="Paper"><input ${input} id="unseen" hidden><button onclick="unseen.click()">Attach</button>`);
      const ref = refOf(page, 'file', 'Paper');
      assert.match(await agent.fails('upload_failed', 'upload', { ref, file_path: forbidden }), /not a file in a folder that uploads may come from/);
      await agent.text('upload', { ref, file_path: allowed });
      await agent.text('upload', { ref: 'Attach', file_path: allowed });
      assert.match(await agent.click('Attach'), /file chooser opened/);
      await agent.text('upload', { file_path: allowed });
      await agent.noted('my notes', 'my notes', 'my notes');
    });

    test('a handler that never returns ends the call, and tabs still work', async () => {
      await agent.open(ALIVE);
      await agent.text('tabs', { action: 'new', url: agent.site.crossUrl(agent.add('<button onclick="for (;;);">Spin</button>')) });
      await agent.fails('unconfirmed', 'click', { selector: 'Spin' });
      assert.equal((await tabs({ action: 'close' })).length, 1);
      await agent.click('Ping');
      await agent.noted('alive');
    });
  });
}
