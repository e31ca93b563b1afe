// Files that a tab opens, text that keeps its lines, the clipboard, logged objects and pictures of a part.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { startSession, startSite, tabwarden, tempDir } from './support/index.js';
import { usePages } from './support/pages.js';

/** A PDF with one line on each page. */
function pdfOf(...lines) {
  const pages = lines.flatMap((line, nth) => {
    const drawing = `BT /F 14 Tf 40 150 Td (${line}) Tj ET`;
    return [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 200]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * nth} 0 R>>`,
      `<</Length ${drawing.length}>>stream\n${drawing}\nendstream`,
    ];
  });
  const kids = lines.map((_, nth) => `${4 + 2 * nth} 0 R`).join(' ');
  const objects = ['<</Type/Catalog/Pages 2 0 R>>', `<</Type/Pages/Kids[${kids}]/Count ${lines.length}>>`, '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>', ...pages];
  const body = objects.map((object, nth) => `${nth + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n%\xe2\xe3\xcf\xd3\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`, 'latin1');
}

const served = (type, body, headers) => ({ headers: { 'content-type': type, ...headers }, body });
const savedBy = ({ text, outcome }) => readFileSync(outcome.receipt?.downloads?.[0].path ?? assert.fail(text));
const INVOICE = pdfOf('Invoice 42', 'Total 118.50');

describe('documents', () => {
  const agent = usePages(['--groups', 'all', '--guards', 'all'], { '/invoice': served('application/pdf', INVOICE) });
  const open = (reply) => {
    agent.site.routes['/file'] = reply;
    agent.site.clear();
    return agent.ok('browser_navigate', { url: agent.site.url('/file') });
  };

  test('a PDF gives its text and its file, from one request', async () => {
    const answer = await open(served('application/pdf', INVOICE));
    assert.match(answer.text, /text "Invoice 42"\n *text "Total 118.50"/);
    assert.doesNotMatch(answer.text, /Zoom/);
    assert.deepEqual(savedBy(answer), INVOICE);
    assert.match(await agent.text('text'), /"Invoice 42"\n"Total 118.50"/);
    assert.match(await agent.text('find', { query: 'total' }), /118\.50/);
    assert.deepEqual(readFileSync((await agent.ok('browser_download')).outcome.path), INVOICE);
    assert.equal(agent.site.hits('/file').length, 1);
  });

  test('a PDF that answers a form is not posted for again', async () => {
    await agent.open('<form method="post" action="/invoice"><button>Print</button></form>');
    const answer = await agent.ok('browser_click', { ref: 'Print' });
    assert.match(answer.text, /Total 118.50/);
    assert.deepEqual(savedBy(answer), INVOICE);
    assert.deepEqual(agent.site.hits('/invoice').map(({ method }) => method), ['POST']);
  });

  test('a PDF is read in a frame, and from a blob in a new tab', async () => {
    await agent.open(`<iframe src="/invoice"></iframe>
      <button onclick="fetch('/invoice').then((reply) => reply.blob()).then((blob) => window.open(window.URL.createObjectURL(blob)))">View</button>`);
    await agent.text('wait_for_text', { text: 'Total 118.50' });
    const [{ tab_id }] = (await agent.ok('browser_click', { ref: 'button "View"' })).outcome.receipt.opened_tabs;
    const answer = await agent.ok('browser_tabs', { action: 'select', tab_id });
    assert.match(answer.text, /Total 118.50/);
    assert.deepEqual(savedBy(answer), INVOICE);
  });

  test('a PDF without text, or one that is broken, says so', async () => {
    assert.match((await open(served('application/pdf', pdfOf('')))).text, /no text that can be copied/);
    assert.match((await open(served('application/pdf', 'no PDF'))).text, /could not open the PDF/);
  });

  test('a text keeps its lines, and its file its bytes, in any encoding', async () => {
    const csv = 'name,town\r\nZoë,"Köln"\r\n';
    const utf8 = Buffer.from(csv);
    const files = [
      ['text/plain; charset=utf-8', utf8],
      ['text/plain; charset=utf-8', Buffer.from(`\ufeff${csv}`)],
      ['text/plain', Buffer.from(csv, 'latin1')],
      ['text/plain; charset=utf-16le', Buffer.from(`\ufeff${csv}`, 'utf16le')],
    ];
    for (const [type, body] of files) {
      for (const headers of [{}, { 'content-length': body.length }]) {
        const answer = await open(served(type, body, headers));
        assert.match(answer.text, /text "name,town"\ntext "Zoë,\\"Köln\\""/, type);
        assert.deepEqual(savedBy(answer), body, type);
        assert.equal(agent.site.hits('/file').length, 1);
      }
    }
    assert.deepEqual(savedBy(await open(served('text/plain', gzipSync(utf8), { 'content-encoding': 'gzip' }))), utf8);
  });

  test('a file that broke off is not saved', async () => {
    for (const [type, body] of [['text/plain', 'a,b\n'.repeat(500)], ['application/pdf', INVOICE]]) {
      const { text, outcome } = await open((_, response) => {
        response.writeHead(200, { 'content-type': type, 'content-length': 9000 });
        response.write(body, () => response.socket.end());
      });
      assert.match(text, /broke off|could not be kept/);
      assert.equal(outcome.receipt.downloads, undefined);
    }
  });

  test('a CSV that the browser downloads is shown too', async () => {
    const answer = await open(served('text/csv', 'a,b\r\n1,2\r\n'));
    assert.match(answer.text, /"a,b"\n"1,2"/);
    assert.equal(savedBy(answer).toString(), 'a,b\r\n1,2\r\n');
  });

  test('large JSON gives its file, and a short reply none', async () => {
    const body = JSON.stringify(Array.from({ length: 20_000 }, (_, id) => ({ id, name: `é${id}` })));
    const answer = await open(served('application/json', body));
    assert.match(answer.text, /é7/);
    assert.equal(savedBy(answer).toString(), body);
    assert.equal((await open(served('application/json', '{"ok":true}'))).outcome.receipt.downloads, undefined);
  });

  test('preformatted text keeps its lines, and a table its rows', async () => {
    const page = await agent.open(`<pre><b>if</b> tide:\n  sail()</pre><p>one\ntwo</p>
      <table><tr><th>Rule<th>Note<tr><td>a | b<td>first<br>second<p>third</table>`);
    assert.match(page, /text "if tide:"\ntext " {2}sail\(\)"\ntext "one two"/);
    assert.match(await agent.text('text'), /^"Rule \| Note"\n"a \\\| b \| first second third"$/m);
  });
});

test('a known secret stays out of saved files and of the pack, which still replays', async (t) => {
  const secret = 'tr0ub4dor-and-3';
  const site = await startSite({
    '/': `<label>Password <input type="password"></label>
      <button onclick="navigator.clipboard.writeText('key ' + document.querySelector('input').value)">Copy</button>`,
    '/users': served('text/plain', `user,password\nada,${secret}\n`),
    '/letter': served('application/pdf', pdfOf(`Use ${secret}`)),
    '/invoice': served('application/pdf', INVOICE),
  });
  const [pack, artifacts] = [join(tempDir(), 'pack'), tempDir()];
  const session = startSession([...site.allow, '--audit', pack, '--artifacts', artifacts]);
  t.after(() => Promise.all([session.close(), site.close()]));
  const open = (path) => session.ok('browser_navigate', { url: site.url(path) });
  await open('/');
  await session.ok('browser_type', { ref: 'Password', text: secret });
  assert.equal((await session.ok('browser_click', { ref: 'Copy' })).outcome.receipt.copied, 'key •••');
  const users = await open('/users');
  assert.match(users.text, /saved copy is masked/);
  assert.equal(savedBy(users).toString(), 'user,password\nada,•••\n');
  assert.match((await open('/letter')).text, /file was not saved[^]*"Use •••"/);
  assert.deepEqual(savedBy(await open('/invoice')), INVOICE);
  await session.close();

  const files = [pack, artifacts].flatMap((top) => readdirSync(top, { recursive: true, withFileTypes: true }));
  const stored = files.filter((file) => file.isFile()).map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')).join();
  assert.ok(!stored.includes(secret) && !stored.includes(INVOICE.toString('base64')));
  const replayed = await tabwarden(['audit', 'replay', pack]);
  assert.equal(replayed.code, 0, replayed.stdout + replayed.stderr);
});

describe('what a page copies, logs and shows', () => {
  const agent = usePages();

  test('each way of copying is in the receipt, once', async () => {
    await agent.open(`<input value="by selection"><script>
      const ways = {
        Text: () => navigator.clipboard.writeText('https://tides.test/s/42'),
        Item: () => navigator.clipboard.write([new ClipboardItem({ 'text/plain': new Blob(['by item'], { type: 'text/plain' }) })]),
        Selection: () => (document.querySelector('input').select(), document.execCommand('copy')),
        Event() {
          document.addEventListener('copy', (event) => {
            event.clipboardData.setData('text/plain', 'by event');
            event.preventDefault();
            event.stopPropagation();
          }, { once: true });
          document.execCommand('copy');
        },
        Refused: () => navigator.clipboard.write([new ClipboardItem({ 'text/plain': Promise.reject() })]).catch(() => {}),
      };
      for (const [name, onclick] of Object.entries(ways)) document.body.append(Object.assign(document.createElement('button'), { textContent: name, onclick }));
    </script>`);
    assert.match(await agent.click('button "Text"'), /Copied to the clipboard: "https:\/\/tides.test\/s\/42"/);
    const copied = [];
    for (const name of ['Item', 'Selection', 'Event', 'Refused']) {
      copied.push((await agent.ok('browser_click', { ref: `button "${name}"` })).outcome.receipt.copied);
    }
    assert.deepEqual(copied, ['by item', 'by selection', 'by event', undefined]);
  });

  test('a logged object shows its values in order, and no getter runs', async () => {
    await agent.open(`<button>Log</button><script>
      let reads = 0;
      document.querySelector('button').onclick = () => {
        const cart = { owner: { name: 'wren', get age() { return ++reads; } }, lines: [{ tags: new Set(['new']) }], count: 1 };
        cart.owner.cart = cart;
        console.log('cart', cart);
        cart.count = 2;
        console.error({ a: 1, b: 2, c: 3, d: 4, e: 5, f: 6 });
        console.log('last');
      };
    </script><button onclick="note(reads)">Tell</button>`);
    await agent.text('console');
    assert.match(await agent.click('Log'), /Console error "\{a: 1, .* f: 6\}"/);
    const lines = (await agent.text('console')).split('\n');
    assert.equal(lines[0], 'log "cart {owner: {name: wren, age: (getter), cart: (circular)}, lines: [{tags: Set {new}}], count: 1}"');
    assert.equal(lines[2], 'log "last"');
    await agent.click('Tell');
    await agent.noted('0');
  });

  test('a picture of the whole page says what a pane hides', async () => {
    await agent.open('<body style="margin:0"><main style="height:100vh;overflow:auto"><div style="height:calc(100vh + 2000px)">Tides</div></main>');
    assert.match(await agent.text('screenshot', { full_page: true }), /Missing: 2000 px that scroll inside main \[e\d+\]/);
    assert.match(await agent.text('screenshot', { selector: 'main div' }), /It shows \d+ of the element's \d+ px/);
    await agent.open('<div style="height:2000px">Tides</div>');
    assert.doesNotMatch(await agent.text('screenshot', { full_page: true }), /Missing/);
  });

  test('a picture of an element is that element, wherever it is', async () => {
    const card = (id) => `<button id="${id}" style="display:block;margin-top:1500px;width:120px;height:40px;border:0;background:teal"></button>`;
    const frame = agent.site.crossUrl(agent.add(card('inner')));
    await agent.open(`${card('outer')}<iframe style="margin:900px 30px;border:7px solid" src="${frame}"></iframe><p hidden>Gone`);
    const pictures = [];
    for (const input of [{ selector: '#outer' }, { ref: '#inner' }]) {
      pictures.push(readFileSync((await agent.ok('browser_screenshot', input)).outcome.artifact));
    }
    assert.deepEqual([pictures[0].readUInt32BE(16), pictures[0].readUInt32BE(20)], [120, 40]);
    assert.deepEqual(pictures[1], pictures[0]);
    assert.match(await agent.fails('interaction_failed', 'screenshot', { selector: 'p' }), /not visible/);
  });
});
