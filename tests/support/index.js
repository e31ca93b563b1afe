// @ts-nocheck
// The harness for journeys through the built binary and a real Chromium.
//
//   import { refOf, startSession, startSite } from './support/index.js';
//
//   const site = await startSite({ '/': '<button>Save</button>' });
//   const session = startSession(site.allow);            // `tabwarden run`, with these flags
//   after(() => Promise.all([session.close(), site.close()]));
//
//   const page = await session.call('browser_navigate', { url: site.url('/') });   // { text, outcome }
//   await session.call('browser_click', { ref: refOf(page.text, 'button', 'Save') });
//   assert.deepEqual(site.writes(), []);                 // the server's record is the judge
//
// Run a file with `./dev test tests/NAME.test.js`, or with `node --test` once the binary is built.
// TABWARDEN_BIN names another binary. Whatever has `close()` must be closed.

export { binary, root, tabwarden } from './binary.js';
export { chromeWith, chromium, startChromium } from './chromium.js';
export { startFixture } from './fixture.js';
export { connectMcp } from './mcp.js';
export { outside } from './outside.js';
export { until } from './process.js';
export { refOf, refsOf } from './refs.js';
export { startSession } from './session.js';
export { startShell } from './shell.js';
export { folder, json, redirect, startSite } from './site.js';
export { tempDir, tempFile } from './temp.js';
