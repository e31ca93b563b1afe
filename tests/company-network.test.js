// A company's proxy behind the policy's, its authorities, client certificates, the user agent and extra headers.

import assert from 'node:assert/strict';
import { X509Certificate } from 'node:crypto';
import { after, beforeEach, test } from 'node:test';
import { authority, certificate, shortLived } from './support/certificate.js';
import { redirect, startSession, startSite, tabwarden, tempDir, tempFile, until } from './support/index.js';
import { assertKeptFrom } from './support/packs.js';
import { startHttpProxy, startSocksProxy } from './support/proxies.js';
import { brief, button, go, policy, post } from './support/writes.js';

const [company, staff] = [authority(), authority()];
const { key, cert } = company.issue('DNS:app.test,DNS:localhost');
const routes = {
  '/': button(`await ${post('/save', "'x'.repeat(300000)")}; new WebSocket(location.origin.replace('http', 'ws') + '/live')`),
  '/save': { status: 201 },
  '/who': (_, response) => `Hello ${response.socket.getPeerCertificate().subject?.CN}`,
};
const [site, secure, mutual, other] = await Promise.all([
  startSite(routes),
  startSite(routes, { tls: { key, cert } }),
  startSite(routes, { tls: { key, cert, ca: staff.cert, requestCert: true, rejectUnauthorized: true } }),
  startSite(routes, { tls: { key, cert, ca: staff.cert, requestCert: true, rejectUnauthorized: false } }),
]);
const sites = [site, secure, mutual, other];
after(() => Promise.all(sites.map((each) => each.close())));
beforeEach(() => sites.forEach((each) => each.clear()));

const [PLAIN, SECURE] = [`app.test:${site.port}`, `app.test:${secure.port}`];
const TRUST = ['--ca-cert', company.file];
const LOCAL = ['--allow-host', 'localhost'];
const LOGIN = ['ann:p@ss/1', 'ann:p%40ss%2F1'];

function open(t, flags, options) {
  const session = startSession(flags, options);
  t.after(session.close);
  return Object.assign(session, { visit: (url) => session.call('browser_navigate', { url }) });
}

async function savesOn(session, url, server) {
  await session.ok('browser_navigate', { url });
  assert.deepEqual(brief(await go(session)), ['POST /save 201 accepted']);
  assert.equal(server.writes()[0].body.length, 300000);
  await until(() => server.hits('/live').length);
  assert.ok(server.requests.every(({ headers }) => !headers['proxy-authorization']));
}

test('an HTTP proxy with a log-in gets plain requests whole, and tunnels the rest', async (t) => {
  const proxy = await startHttpProxy(t, { plain: [site.port], tunnelled: [secure.port, site.port], login: LOGIN[0] });
  const session = open(t, TRUST, { env: { TABWARDEN_PROXY: proxy.url(LOGIN[1]) } });
  await savesOn(session, `http://${PLAIN}/`, site);
  await savesOn(session, `https://${SECURE}/`, secure);
  for (const line of [`POST http://${PLAIN}/save`, `CONNECT ${SECURE}`]) assert.ok(proxy.asked.includes(line), line);
});

test('a SOCKS proxy with a log-in resolves the names', async (t) => {
  const proxy = await startSocksProxy(t, { ports: [site.port], login: LOGIN[0] });
  await savesOn(open(t, ['--proxy', proxy.url(LOGIN[1])]), `http://${PLAIN}/`, site);
  assert.deepEqual([...new Set(proxy.asked)], [PLAIN]);
  assert.match((await open(t, ['--proxy', proxy.url('ann:wrong')]).visit(`http://${PLAIN}/`)).text, /proxy wants a log-in/);
});

for (const flag of ['--proxy=', '--chrome-arg=--proxy-server=']) {
  test(`with ${flag} the rules on hosts come first, also for a socket, and Chrome asks for nothing of its own`, async (t) => {
    const proxy = await startHttpProxy(t, { plain: [site.port], tunnelled: [site.port, secure.port] });
    const session = open(t, [flag + proxy.address, ...policy('deny_hosts = ["denied.test"]')]);
    const sockets = [`denied.test:${site.port}`, `127.0.0.1:${site.port}`].map((host) => `'ws://${host}/live'`);
    site.routes['/sockets'] = `<textarea autofocus>Helo</textarea><script>Promise.all([${sockets}].map((url) => new Promise((end) => (new WebSocket(url).onclose = end))))
      .then(() => setTimeout(() => document.write('Closed'), 6000))</script>`;
    await session.ok('browser_navigate', { url: `http://${PLAIN}/sockets` });
    await session.ok('browser_wait_for_text', { text: 'Closed', timeout_ms: 30_000 });
    assert.deepEqual((await session.visit(site.url('/'))).outcome.rules, ['url.private-host']);
    assert.deepEqual(proxy.asked.filter((line) => !line.startsWith(`GET http://${PLAIN}/`)), []);
    assert.deepEqual(site.hits('/live'), []);
  });
}

test('a bypassed host is reached directly', async (t) => {
  const proxy = await startHttpProxy(t, { plain: [site.port] });
  const session = open(t, ['--proxy', proxy.url(), '--proxy-bypass', 'a.test,localhost', ...site.allow]);
  for (const url of [site.crossUrl('/'), site.url('/')]) await session.ok('browser_navigate', { url });
  assert.deepEqual([site.hits('/').length, proxy.asked.filter((line) => line.endsWith('/'))], [2, [`GET ${site.url('/')}`]]);
});

test("each of a proxy's refusals names its remedy, and never the password", async (t) => {
  const proxy = await startHttpProxy(t, { login: LOGIN[0] });
  const [stranger, member] = [open(t, ['--proxy', proxy.url('ann:hunter2')]), open(t, ['--proxy', proxy.url(LOGIN[1])])];
  const gone = await startSite();
  await gone.close();
  for (const [session, url, remedy] of [
    [stranger, `http://${PLAIN}/`, /proxy wants a log-in/],
    [stranger, `https://${SECURE}/`, /proxy wants a log-in/],
    [member, `https://${SECURE}/`, /--proxy-bypass/],
    [open(t, ['--proxy', gone.url('')]), `http://${PLAIN}/`, /proxy does not answer/],
  ]) {
    const { text } = await session.visit(url);
    assert.match(text, remedy);
    assert.doesNotMatch(text, /hunter2/);
  }
});

test('wrong network flags stop start-up with the cause', async () => {
  for (const [flags, cause] of [
    [['--proxy', 'https://ann:hunter2@a.test'], /--proxy takes http/],
    [['--chrome-arg=--proxy-pac-url=http://a.test/p'], /would replace the policy's proxy/],
    [['--ca-cert', company.keyFile], /certificates in PEM/],
    [['--ca-cert', tempFile('ca.der', Buffer.of(0x30, 0x82, 0xff))], /openssl x509/],
    [['--client-cert', company.file], /ORIGIN=FILE/],
    [['--client-cert', `a.test=${company.file}`], /holds no key/],
    [['--client-cert', `a.test=${company.file},${staff.keyFile}`], /cannot be used together/],
    [['--attach', 'http://127.0.0.1:1', '--user-agent', 'A'], /--user-agent/],
  ]) {
    const { code, stderr } = await tabwarden(['run', ...flags]);
    assert.equal(code, 1, stderr);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /hunter2/);
  }
});

test('--ca-cert trusts an authority for its own names, and for this run alone', async (t) => {
  const profile = ['--profile', tempDir(), ...LOCAL, '--allow-host', '127.0.0.1'];
  const trusting = open(t, [...profile, '--ca-cert', tempFile('ca.pem', `\ufeff${company.cert}`.replaceAll('\n', '\r\n'))]);
  await trusting.ok('browser_navigate', { url: secure.crossUrl('/') });
  assert.match((await trusting.visit(secure.url('/'))).text, /COMMON_NAME_INVALID/);
  await trusting.close();
  assert.match((await open(t, profile).visit(secure.crossUrl('/'))).text, /--ca-cert FILE/);
});

test('--ca-cert takes a self-signed certificate too', async (t) => {
  const own = await startSite(routes, { tls: true });
  t.after(own.close);
  await open(t, [...LOCAL, '--ca-cert', tempFile('own.pem', certificate().cert)]).ok('browser_navigate', { url: own.crossUrl('/') });
  assert.equal(own.hits('/').length, 1);
});

test('a client certificate goes to its origin alone, whose own certificate is still checked', async (t) => {
  const mine = staff.issue('email:ann@a.test');
  const given = ['--client-cert', `${mutual.crossUrl('')}=${mine.file},${mine.keyFile}`];
  const session = open(t, [...LOCAL, ...TRUST, ...given]);
  assert.match((await session.visit(mutual.crossUrl('/who'))).text, /Hello holder-1/);
  await savesOn(session, mutual.crossUrl('/'), mutual);
  assert.match((await session.visit(other.crossUrl('/who'))).text, /Hello undefined/);
  assert.match((await open(t, [...LOCAL, ...given]).visit(mutual.crossUrl('/who'))).text, /--ca-cert FILE/);
  assert.match((await open(t, [...LOCAL, ...TRUST]).visit(mutual.crossUrl('/who'))).text, /--client-cert/);
});

test('a self-signed certificate that has expired is not trusted', async (t) => {
  const [mine, old] = [staff.issue('email:ann@a.test'), shortLived()];
  const own = await startSite(routes, { tls: old });
  t.after(own.close);
  await until(() => Date.now() > Date.parse(new X509Certificate(old.cert).validTo) + 1_000);
  const given = ['--ca-cert', tempFile('old.pem', old.cert), '--client-cert', `${own.crossUrl('')}=${mine.file},${mine.keyFile}`];
  await open(t, [...LOCAL, ...given]).visit(own.crossUrl('/'));
  assert.deepEqual(own.hits('/'), []);
});

test('a client certificate works through the proxy', async (t) => {
  const [mine, proxy] = [staff.issue('email:ann@a.test'), await startHttpProxy(t, { tunnelled: [mutual.port] })];
  const given = `app.test:${mutual.port}=${tempFile('both.pem', `${mine.key}${mine.cert}`)}`;
  const session = open(t, [...TRUST, '--proxy', proxy.url(), '--client-cert', given]);
  assert.match((await session.visit(`https://app.test:${mutual.port}/who`)).text, /Hello holder/);
});

test("the user agent goes everywhere, and a header only to its origin, not after a redirect or into a pack", async (t) => {
  const [origins, pack] = [`origins = ["${site.url('')}"]`, tempDir()];
  const rules = policy(`[secrets.gate]\nenv = "GATE"\n${origins}\n[[headers]]\n${origins}\nname = "X-Gate"\nvalue = "Key {{secret:gate}}"`);
  const flags = [...site.allow, ...rules, '--user-agent', 'Robot/1', '--groups', 'all', '--audit', pack];
  const session = open(t, flags, { env: { GATE: 'open-sesame' } });
  Object.assign(site.routes, { '/away': redirect(site.crossUrl('/')), '/mixed': `${routes['/']}<img src="${site.crossUrl('/pixel')}">` });
  await session.ok('browser_navigate', { url: site.url('/mixed') });
  await go(session);
  assert.doesNotMatch((await session.ok('browser_network', { id: 1 })).text, /open-sesame/);
  await session.ok('browser_navigate', { url: site.url('/away') });
  await session.close();
  const sent = (path) => site.hits(path).map(({ headers }) => [headers['user-agent'], headers['x-gate']]);
  for (const path of ['/mixed', '/save', '/away']) assert.deepEqual(sent(path), [['Robot/1', 'Key open-sesame']], path);
  for (const path of ['/pixel', '/']) assert.deepEqual(sent(path), [['Robot/1', undefined]], path);
  await assertKeptFrom(pack, ['open-sesame']);
});
