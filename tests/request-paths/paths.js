// The ways in which a page can make Chrome send something. `docs/security.md` has them as a table.
//
// Each is the body of an async function that runs in the page on a click. `U` is the URL to reach, and `AT` the
// address of a listener, for those that send no HTTP. `server.js` has the helpers that they call.

const quoted = JSON.stringify;
const POST = "{ method: 'POST', mode: 'no-cors', body: 'a=1' }";
const post = `fetch(U, ${POST})`;
const postOn = (event) => quoted(`on${event} = (event) => event.waitUntil(${post}.catch(() => {}))`);
const speculate = (kind) => `add('script', { type: 'speculationrules', text: JSON.stringify({ ${kind}: [{ urls: [U] }] }) })`;
const violate = (reporting, more = '') => `await frame({ headers: { ${more} 'content-security-policy': \`script-src 'none'; ${reporting}\` } })`;
const callPeer = (server) => `self[U] = new RTCPeerConnection({ iceServers: [${server}] });
  self[U].createDataChannel('a');
  await self[U].setLocalDescription()`;

/** Writes that leave only when their document goes. */
export const ON_LEAVING = {
  'fetch-later-on-leaving': `fetchLater(U, ${POST})`,
  'beacon-on-leaving': "addEventListener('pagehide', () => navigator.sendBeacon(U, 'a=1'))",
  'keepalive-on-leaving': `addEventListener('pagehide', () => fetch(U, { ...${POST}, keepalive: true }))`,
};

/** Judged as writes. */
export const WRITES = {
  form: "add('iframe', { name: U }); add('form', { method: 'post', action: U, target: U }).submit()",
  fetch: `await ${post}`,
  keepalive: `await fetch(U, { ...${POST}, keepalive: true })`,
  'streamed-fetch': "await fetch(U, { method: 'POST', duplex: 'half', body: new Blob(['a=1']).stream() })",
  xhr: "const request = new XMLHttpRequest(); request.open('POST', U); request.send('a=1')",
  beacon: "navigator.sendBeacon(U, 'a=1')",
  'fetch-later': `fetchLater(U, { ...${POST}, activateAfter: 0 })`,
  'sandboxed-frame': `add('iframe', { sandbox: 'allow-scripts', src: framed({ text: ${quoted(post)} }) })`,
  popup: `const popup = open(); await popup.${post}.finally(() => popup.close())`,
  worker: `new Worker(script(${quoted(post)}))`,
  'nested-worker': `new Worker(script('new Worker("' + script(${quoted(post)}) + '")'))`,
  'shared-worker': `self[U] = new SharedWorker(script(${quoted(post)}))`,
  'service-worker': `await serviceWorker(${postOn('install')})`,
  'background-sync': `await (await serviceWorker(${postOn('sync')})).sync.register('a')`,
  ...Object.fromEntries(Object.entries(ON_LEAVING).map(([name, text]) => [name, `(await frame({ text: ${quoted(text)} })).location = '/empty'`])),
};

/** Judged as reads, or as reports that change nothing. */
export const READS = {
  object: "add('object', { data: U, type: 'text/html' })",
  embed: "add('embed', { src: U, type: 'text/html' })",
  media: "add('audio', { src: U, preload: 'auto' })",
  font: "await new FontFace('a', `url(${U})`).load()",
  'event-source': 'new EventSource(U).onerror = (event) => event.target.close()',
  'paint-worklet': 'await CSS.paintWorklet.addModule(U)',
  'audio-worklet': 'await new OfflineAudioContext(1, 1, 8000).audioWorklet.addModule(U)',
  'service-worker-import': "await serviceWorker('importScripts(U)')",
  preload: "link({ rel: 'preload', as: 'image', href: U })",
  'link-prefetch': "link({ rel: 'prefetch', href: U })",
  dictionary: "link({ rel: 'compression-dictionary', href: U })",
  favicon: "link({ rel: 'icon', href: U })",
  manifest: "link({ rel: 'manifest', href: U })",
  // Chrome heeds `download` only on a link to the page's own origin.
  download: "add('a', { href: U.startsWith(origin + '/') ? U : '/redirect?to=' + U, download: 'a' }).click()",
  ping: "add('iframe', { name: U }); add('a', { href: '/empty', target: U, ping: U }).click()",
  'csp-report': violate('report-uri ${U}'),
};

/** Never paused, so only the proxy judges where they go. */
export const CONNECTIONS = {
  websocket: "new WebSocket(U.replace('http', 'ws'))",
  'webrtc-tcp': callPeer("{ urls: `turn:${AT}?transport=tcp`, username: 'a', credential: 'a' }"),
};

/** Never paused, and switched off in a launched Chrome. */
export const SWITCHED_OFF = {
  'background-fetch': "await (await serviceWorker('')).backgroundFetch.fetch('a', new Request(U, { method: 'POST', body: 'a=1' }))",
  'reporting-api': violate('report-to a', "'reporting-endpoints': `a=\"${U}\"`,"),
  'network-error-logging': `const group = JSON.stringify({ group: 'a', max_age: 60, endpoints: [{ url: U }] });
    await frame({ headers: { 'report-to': group, nel: '{"report_to":"a","max_age":60}' } });
    await fetch('/missing')`,
  'speculation-prefetch': speculate('prefetch'),
  'speculation-prerender': speculate('prerender'),
  preconnect: "link({ rel: 'preconnect', href: `https://${AT}` })",
  // Chrome may put off the failure for a minute.
  fedcm: "navigator.credentials.get({ identity: { providers: [{ configURL: U, clientId: 'a' }] } })",
  'payment-manifest': `const total = { label: 'a', amount: { currency: 'USD', value: '1' } };
    await new PaymentRequest([{ supportedMethods: U }], { total }).canMakePayment()`,
  webtransport: 'new WebTransport(`https://${AT}`)',
  'webrtc-udp': callPeer('{ urls: `stun:${AT}` }'),
};
