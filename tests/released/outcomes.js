// The shape of each tool's outcome, and of each failure that a call can provoke, kept as `outcomes.json`.

import { dirname } from 'node:path';
import { json, redirect, startSession, startSite, tempFile } from '../support/index.js';

const post = (path) => `fetch('${path}', { method: 'POST', body: 'a=1' })`;
const PAGE = `<title>Desk</title><label>Name <input id=name></label><select id=size><option>S<option>L</select>
  <input type=file id=file><details><summary>More</summary><p>Inside</p></details><button disabled>Off</button>
  <button onclick="${post('/ok')}">Keep</button><button onclick="${post('/down')}">Fail</button>
  <button onclick="${post('/soft')}">Soft</button><button onclick="${post('/gateway')}">Gateway</button>
  <form method=post action=/form><button>Send</button></form><button>Place order</button><button>Twin</button><button>Twin</button>
  <button onclick="alert('Hello')">Alert</button><button onclick="window.open('/thanks')">Pop</button>
  <a href=/file.bin download>Get</a>
  <button onclick="console.error('Broken'); out.append('Blink'); setTimeout(() => out.replaceChildren(), 100)">Noise</button>
  <button onclick="fetch('http://denied.test/')">Stray</button><button onclick="box.showModal()">Box</button>
  <dialog id=box><button onclick="box.close()">Close</button></dialog><p id=out></p>`;

const MORE = `<title>More</title><p style="color:#eee">Faint</p>
  <table><tr><th>Port<th>Tide<tr><td>Hull<td>High<tr><td>Leith<td>Low</table>
  <form method=post action=/kept><label>Title <input name=title id=title required></label><button>File</button></form>
  <button onclick="getSelection().selectAllChildren(this); document.execCommand('copy')">Copy</button><button onclick="fetch('/lost')">Look</button>
  <button onclick="${post('/queue')}">Queue</button><button onclick="socket.send('save')">Tell</button><p id=out></p>
  <script>
    const socket = new WebSocket(origin.replace('http', 'ws') + '/socket');
    socket.onopen = () => out.append('Connected');
    document.modelContext.registerTool({
      name: 'add_note', description: 'Adds a note', inputSchema: { type: 'object' },
      execute: () => ${post('/kept')}.then(() => ({ content: [{ type: 'text', text: 'Added' }] })),
    });
  </script>`;

/**
 * Each is a tool and its input, or a function from the previous outcome to its input.
 * Its place in the list is part of its name, so add only at the end.
 */
const calls = (site, upload) => [
  ['connect', {}],
  ['navigate', { url: site.url('/') }],
  ['snapshot', {}],
  ['find', { query: 'Keep' }],
  ['type', { ref: '#name', text: 'Ada' }],
  ['fill_form', { fields: [{ ref: '#name', value: 'Bea' }] }],
  ['select', { ref: '#size', values: ['L'] }],
  ['upload', { ref: '#file', file_path: upload }],
  ...['Keep', 'Keep', 'Fail', 'Fail', 'Soft', 'Gateway', 'Place order', 'Noise', 'Stray', 'Twin', 'Off', 'Nowhere', 'e9999'].map((ref) => ['click', { ref }]),
  ['click', { x: 9000, y: 9000 }],
  ['click', { ref: 'Alert' }],
  ['snapshot', {}],
  ['dialog', { accept: true }],
  ['dialog', { accept: true }],
  ['tabs', { action: 'list' }],
  ['tabs', { action: 'select', tab_id: 'tab-9' }],
  ['click', { ref: 'Get' }],
  ['download', {}],
  ['download', { timeout_ms: 0 }],
  ['click', { ref: 'Box' }],
  ['dismiss', {}],
  ['batch', { steps: [{ name: 'click', input: { ref: 'Nowhere' } }, { name: 'snapshot' }] }],
  ['console', {}],
  ['network', {}],
  ['export_har', {}],
  ['text', {}],
  ['dom', { selector: '#size' }],
  ['accessibility', {}],
  ['extract', { selector: 'option' }],
  ['extract', { selector: '((' }],
  ['collect', { selector: 'summary', read_selector: 'details p' }],
  ['form', { ref: '#size' }],
  ['evaluate', { expression: '1 + 1' }],
  ['evaluate', { expression: 'null.x' }],
  ['screenshot', {}],
  ['pdf', {}],
  ['pdf', { format: 'Napkin' }],
  ['storage', { store: 'localStorage', op: 'get' }],
  ['storage', { store: 'localStorage', op: 'set' }],
  ['storage', { store: 'cookies', op: 'set', key: 'a', value: 'b', cookie_attrs: { domain: 'other.test' } }],
  ['storage_state_save', {}],
  ['storage_state_restore', { state_json: '{"cookies":[],"origins":[]}' }],
  ['storage_state_restore', { state_json: '[' }],
  ['route', { rules: [] }],
  ['route', {}],
  ['emulate_device', { width: 1280, height: 720 }],
  ['emulate_device', { preset: 'Abacus' }],
  ['emulate', { color_scheme: 'dark' }],
  ['emulate', { cpu_throttling_rate: 99 }],
  ['geolocation', { latitude: 1, longitude: 2 }],
  ['geolocation', { latitude: 100, longitude: 2 }],
  ['permissions', { permissions: ['geolocation'] }],
  ['permissions', { permissions: ['flight'] }],
  ['performance_stop_trace', {}],
  ['screencast_stop', {}],
  ['providers', { tools: ['Read'] }],
  ['wait_for_text', { text: 'Never', timeout_ms: 0 }],
  ['wait', { selector: '#never', timeout_ms: 0 }],
  ['wait', { strategy: 'selector' }],
  ['connect', { mode: 'attach' }],
  ['connect', { executable_path: 'x' }],
  ['connect', { browser_url: 'x' }],
  ['connect', { ws_endpoint: 'x' }],
  ['navigate', { url: 'not a url' }],
  ['navigate', {}],
  ['levitate', {}],
  ['click', { ref: 'Send' }],
  ['click', { ref: 'e1' }],
  ['verify', { text: 'Thanks' }],
  ['navigate', { url: 'forward' }],
  ['navigate', { url: site.url('/') }],
  ['click', { ref: 'Pop' }],
  // Since 0.2.0.
  ['tabs', { action: 'new', url: site.url('/more') }],
  ['wait_for_text', { text: 'Connected' }],
  ['check_page', {}],
  ['inspect', { ref: '#title', styles: ['display'] }],
  ['screenshot', { ref: 'table' }],
  ['screenshot', { refs: true }],
  ['screenshot', {}],
  ['screenshot', ({ artifact }) => ({ compare_to: artifact })],
  ['extract', {}],
  ['extract', { ref: 'table', format: 'csv' }],
  ['collect', { ref: 'table' }],
  ['page_tools', {}],
  ['call_page_tool', { name: 'add_note', input: {} }],
  ['call_page_tool', { name: 'levitate' }],
  ...['File', 'Copy', 'Look'].map((ref) => ['click', { ref }]),
  ['network', { filter: '404 fetch' }],
  ['network', ({ requests }) => ({ id: requests[0].id })],
  ...['Queue', 'Tell'].map((ref) => ['click', { ref }]),
  ['snapshot', { tab_id: 'tab-1' }],
  ['snapshot', { tab_id: 'tab-9' }],
  ['snapshot', { url: site.url('/') }],
  ['type', { ref: '#title', text: 'Tides', submit: true }],
  ['navigate', { url: 'reload' }],
  ['navigate', { url: site.url('/short') }],
  ['type', { ref: '#code', text: 'Tides' }],
];

/** These tell what kind of thing an outcome is, so their values belong to its shape. */
const WORDS = ['status', 'code', 'rules', 'result', 'repeats', 'verdict', 'by', 'cause_code'];

const ACCIDENTS = [
  // A download may or may not have ended by the time of its click's answer.
  /downloads\[\]\.(path|bytes)/,
  // Only the styles that were asked for are promised.
  /inspect\.styles\.(?!display )/,
];

function shapeOf(path, value) {
  if (Array.isArray(value)) return [`${path} array`, ...value.flatMap((item) => shapeOf(`${path}[]`, item))];
  if (value === null) return [];
  if (typeof value === 'object') return Object.entries(value).flatMap(([key, member]) => shapeOf(`${path}.${key}`, member));
  const isWord = typeof value === 'string' && WORDS.includes(path.split('.').at(-1).replace('[]', ''));
  return [`${path} ${isWord ? `= ${value}` : typeof value}`];
}

/** Resolves to lines such as `9 click.receipt.writes[].url string`. */
export async function outcomes() {
  const site = await startSite({
    '/': PAGE,
    '/thanks': 'Thanks',
    '/file.bin': { headers: { 'content-type': 'application/octet-stream' }, body: 'bytes' },
    'POST /ok': json({ ok: true }),
    'POST /down': { status: 503 },
    'POST /soft': json({ error: 'Taken' }),
    'POST /gateway': { status: 504 },
    'POST /form': redirect('/thanks', 303),
    '/more': MORE,
    '/short': '<input id=code aria-label=Code maxlength=2>',
    'POST /kept': 'Kept',
    'POST /queue': json({ status: 'queued' }, 202),
    'WS /socket': (socket) => socket.on('message', () => socket.send('{"success":false,"error":"No"}')),
  });
  const upload = tempFile('note.txt', 'Hello');
  const tools = ['evaluate', 'route', 'storage', 'storage_state_save', 'storage_state_restore'].map((name) => `browser_${name}`);
  const policy = `version = 1\nguards = "all"\nonly_hosts = ["127.0.0.1:${site.port}"]\nallow_tools = ${JSON.stringify(tools)}`;
  const session = startSession([...site.allow, '--groups', 'all', '--policy', tempFile('policy.toml', policy), '--allow-uploads', dirname(upload)]);
  const shapes = [];
  let outcome;
  try {
    for (const [nth, [tool, input]] of calls(site, upload).entries()) {
      ({ outcome } = await session.call(`browser_${tool}`, typeof input === 'function' ? input(outcome) : input));
      shapes.push(...shapeOf(`${nth} ${tool}`, outcome));
    }
  } finally {
    await Promise.all([session.close(), site.close()]);
  }
  return [...new Set(shapes)].filter((line) => !ACCIDENTS.some((pattern) => pattern.test(line)));
}
