// Records a signed audit pack, and reads from a pack what `pack.json` expects of it.

import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { json, redirect, startSession, startSite, tabwarden, tempDir, tempFile } from '../support/index.js';
import { audit, summary } from '../support/packs.js';
import { post } from '../support/writes.js';

const buttons = { Keep: '/keep', Rename: '/rename', Send: '/gateway', Forward: '/forward', 'Delete project': '/delete' };
const ROUTES = {
  '/': '<form method=post action=/login><label>Password <input type=password name=password id=password></label><button>Log in</button></form>',
  '/desk': Object.entries(buttons).map(([caption, path]) => `<button onclick="${post(path)}">${caption}</button>`).join(''),
  'POST /login': redirect('/desk', 303),
  'POST /keep': json({ id: 7 }),
  'POST /rename': json({ success: false, error: 'Name is reserved' }),
  'POST /gateway': { status: 504 },
};

/** Patterns that the text of the pack's report must match. */
const FINDINGS = [
  /intact/,
  /accepted POST \S+login → 303/,
  /accepted POST \S+keep → 200/,
  /rejected POST \S+rename → 200/,
  /Name is reserved/,
  /unknown POST \S+gateway → 504/,
  /\(repeat-write\)/,
  /\(request\.rule\)/,
  /\(destructive\.delete\)/,
  /not written/,
];

/** Puts a pack's questions to a policy. Each change is a line such as `73 was refused (repeat-write), now allowed`. */
export async function replayUnder(pack, policy) {
  const { code, stdout, stderr } = await audit('replay', pack, '--policy', tempFile('policy.toml', policy));
  const changes = [...stdout.matchAll(/record (\d+): .*: (was .*)/g)].map(([, record, change]) => `${record} ${change}`);
  return { code, changes, questions: Number(/\d+ of (\d+) questions/.exec(stdout)?.[1]), output: stdout + stderr };
}

async function run(site, flags) {
  const session = startSession([...site.allow, ...flags], { env: { PW: 'Tide-tables.1947' } });
  try {
    await session.ok('browser_navigate', { url: site.url('/') });
    await session.ok('browser_type', { ref: '#password', text: '{{secret:PW}}', submit: true });
    for (const ref of ['Keep', 'Rename', 'Send', 'Send', 'Forward', 'Delete project']) await session.call('browser_click', { ref });
    await session.call('browser_verify', { text: 'Renamed' });
  } finally {
    await Promise.all([session.close(), site.close()]);
  }
  assert.deepEqual(site.writes().map(({ path }) => path), ['/login', '/keep', '/rename', '/gateway']);
}

/** Writes `pack`, `pack.pub` and `toolset.wasm.gz` to a folder, and returns what is expected of the pack. */
export async function recordPack(folder) {
  const site = await startSite(ROUTES);
  const secret = `[secrets.PW]\norigins = ["${site.url('')}"]\nenv = "PW"`;
  const guarded = `guards = "strict"\nmax_writes = 20\nrequests = [{ url = "${site.url('/forward')}", decide = "refuse" }]`;
  const policies = [guarded, '', `${guarded}\nread_only = true`].map((settings) => `version = 1\n${settings}\n${secret}`);

  // The private key goes with the temporary folder, so nobody can sign a changed sample.
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const key = tempFile('key.pem', privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600 });
  const [pack, component] = [join(tempDir(), 'pack'), join(tempDir(), 'toolset.wasm')];
  await run(site, ['--policy', tempFile('policy.toml', policies[0]), '--audit', pack, '--audit-key', key]);
  await tabwarden(['component', '--out', component]);
  cpSync(pack, join(folder, 'pack'), { recursive: true });
  writeFileSync(join(folder, 'pack.pub'), publicKey.export({ type: 'spki', format: 'pem' }));
  writeFileSync(join(folder, 'toolset.wasm.gz'), gzipSync(readFileSync(component), { level: 9 }));

  const [{ run: _folder, ...row }] = await summary(pack);
  const replays = await Promise.all(policies.map((policy) => replayUnder(pack, policy)));
  assert.deepEqual(replays.map(({ code }) => code), [0, 1, 1], replays[0].output);
  return {
    summary: row,
    findings: FINDINGS.map(({ source }) => source),
    questions: replays[0].questions,
    policies: policies.map((policy, nth) => ({ policy, changes: replays[nth].changes })),
  };
}
