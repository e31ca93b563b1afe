// The shape of each tool's outcome, and of each failure that a call can provoke.
// `node tests/released/outcomes.js [FLAG...]` prints them, to be kept as `outcomes.json` in a release's folder.

import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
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

/** Each is a tool and its input. Its place in the list is part of its name, so add only at the end. */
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
];

/** These tell what kind of thing an outcome is, so their values belong to its shape. */
const WORDS = ['status', 'code', 'rules', 'result', 'repeats', 'verdict'];

function shapeOf(path, value) {
  if (Array.isArray(value)) return [`${path} array`, ...value.flatMap((item) => shapeOf(`${path}[]`, item))];
  if (value === null) return [];
  if (typeof value === 'object') return Object.entries(value).flatMap(([key, member]) => shapeOf(`${path}.${key}`, member));
  const isWord = typeof value === 'string' && WORDS.includes(path.split('.').at(-1).replace('[]', ''));
  return [`${path} ${isWord ? `= ${value}` : typeof value}`];
}

/** Resolves to the outcomes themselves, and to lines such as `9 click.receipt.writes[].url string`. */
export async function outcomes(flags = []) {
  const site = await startSite({
    '/': PAGE,
    '/thanks': 'Thanks',
    '/file.bin': { headers: { 'content-type': 'application/octet-stream' }, body: 'bytes' },
    'POST /ok': json({ ok: true }),
    'POST /down': { status: 503 },
    'POST /soft': json({ error: 'Taken' }),
    'POST /gateway': { status: 504 },
    'POST /form': redirect('/thanks', 303),
  });
  const upload = tempFile('note.txt', 'Hello');
  const tools = ['evaluate', 'route', 'storage', 'storage_state_save', 'storage_state_restore'].map((name) => `browser_${name}`);
  const policy = `version = 1\nguards = "all"\nonly_hosts = ["127.0.0.1:${site.port}"]\nallow_tools = ${JSON.stringify(tools)}`;
  const session = startSession([...site.allow, '--groups', 'all', '--policy', tempFile('policy.toml', policy), '--allow-uploads', dirname(upload), ...flags]);
  const [all, shapes] = [[], []];
  try {
    for (const [nth, [tool, input]] of calls(site, upload).entries()) {
      const { outcome } = await session.call(`browser_${tool}`, input);
      all.push(outcome);
      shapes.push(...shapeOf(`${nth} ${tool}`, outcome));
    }
  } finally {
    await Promise.all([session.close(), site.close()]);
  }
  // A download may or may not have ended by the time of its click's answer.
  return { all, shapes: [...new Set(shapes)].filter((line) => !/downloads\[\]\.(path|bytes)/.test(line)) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify((await outcomes(process.argv.slice(2))).shapes, null, 1));
