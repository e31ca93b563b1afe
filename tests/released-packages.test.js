// The npm and Python packages keep each release's names and open its session state, and its programs run unchanged.
// Those of 0.1.0 are in `released-programs.test.js`.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { generatePackages, programIn } from './edge/packages.js';
import { packageNames, pythonEnv } from './released/package-names.js';
import { folderOf, laterReleases, sampleOf } from './released/releases.js';
import { binary, startChromium, startSite, tempDir } from './support/index.js';

generatePackages();
const { runSession } = await import('./released/session-state.js');
const python = programIn('TABWARDEN_PYTHON');
const names = await packageNames(python);
const chrome = await startChromium();
after(chrome.close);

for (const release of laterReleases) {
  test(`${release}: no name of a package has gone`, () => {
    for (const [kind, kept] of Object.entries(sampleOf(release, 'packages.json'))) {
      assert.ok(kept.length > 0, kind);
      assert.deepEqual(kept.filter((name) => !names[kind].includes(name)), [], kind);
    }
  });

  test(`${release}: a session that resumes from its state remembers all that it did`, async () => {
    const { options, calls, writes } = sampleOf(release, 'session.json');
    assert.deepEqual(await runSession(options, calls), { results: calls.map(({ result }) => result), writes });
  });

  const { routes, writes } = sampleOf(release, 'programs/programs.json');
  for (const [name, expected] of Object.entries(writes)) {
    test(`${release}: ${name} runs, and the server gets its writes`, async (t) => {
      const site = await startSite(routes);
      t.after(site.close);
      const args = [join(folderOf(release), 'programs', name), binary, chrome.browserUrl, site.url(), tempDir()];
      await promisify(execFile)(name.endsWith('.py') ? python : process.execPath, args, { env: pythonEnv });
      assert.deepEqual(site.writes().map(({ path }) => path), expected);
    });
  }
}
