// @ts-nocheck
// Chromium apart from Tabwarden: one to attach to, or one with extra flags for Tabwarden to launch.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { start, until } from './process.js';
import { tempDir, tempFile } from './temp.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The path of the browser that tests use. Throws if there is none. */
export function chromium() {
  const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = process.env.TABWARDEN_CHROME ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('No Chromium found. Run ./dev test, or set TABWARDEN_CHROME.');
  return found;
}

/** The path, for `--chrome`, of a script that starts Chromium with these flags as well. */
export function chromeWith(flags) {
  const words = [chromium(), ...flags].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  return tempFile('chrome', `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`, { mode: 0o755 });
}

/** Starts a headless Chromium with a debugging port, as a person's own browser would be. */
export async function startChromium(flags = []) {
  const running = start(chromium(), [
    '--headless',
    '--remote-debugging-port=0',
    `--user-data-dir=${tempDir()}`,
    '--no-first-run',
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // The address bar would start a renderer of its own.
    '--disable-features=WebUIOmniboxAimPopup,WebUIOmniboxPopup',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...flags,
    'about:blank',
  ]);
  running.child.stdout.resume();
  const [, wsEndpoint] = await until(() => {
    if (running.child.exitCode !== null) throw new Error(`Chromium did not start:\n${running.stderr()}`);
    return /DevTools listening on (\S+)\n/.exec(running.stderr());
  }, "Chromium's debugging port");
  const browserUrl = `http://${new URL(wsEndpoint).host}`;
  return {
    browserUrl,
    wsEndpoint,
    child: running.child,
    /** The open tabs, each with `id`, `url` and `title`. */
    async tabs() {
      const targets = await (await fetch(`${browserUrl}/json/list`)).json();
      return targets.filter((target) => target.type === 'page');
    },
    close() {
      running.child.kill();
      return running.ended;
    },
  };
}
