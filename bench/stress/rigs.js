// What some faults need beside a session: a link that can be cut, and a disk that is full.

import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { startChromium } from '../../tests/support/chromium.js';
import { tempDir, tempFile } from '../../tests/support/temp.js';

const DISK_BYTES = 256 << 10;

/** @typedef {{ flags: string[], strike?: () => void, close?: () => unknown }} Rig */

/** A Chromium to attach to, through a relay whose connections `strike` cuts. @type {() => Promise<Rig>} */
export async function cuttableLink() {
  const chrome = await startChromium(['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']);
  const address = new URL(chrome.wsEndpoint);
  /** @type {import('node:net').Socket[]} */
  const sockets = [];
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(address.port), host: address.hostname, noDelay: true });
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (relay.address());
  const strike = () => sockets.splice(0).forEach((socket) => socket.destroy());
  return {
    flags: ['--attach', `ws://127.0.0.1:${port}${address.pathname}`],
    strike,
    close() {
      strike();
      relay.close();
      return chrome.close();
    },
  };
}

/** A small tmpfs, filled, where one may be mounted; otherwise a folder that cannot be written. @type {() => Promise<Rig>} */
export async function fullDisk() {
  const folder = join(tempDir(), 'disk');
  mkdirSync(folder);
  if (process.getuid?.() !== 0) {
    chmodSync(folder, 0o500);
    return { flags: ['--artifacts', folder] };
  }
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_BYTES}`, 'tmpfs', folder]).status !== 0) {
    // Modes do not stop root, but a file in the folder's place does.
    return { flags: ['--artifacts', tempFile('disk', '')] };
  }
  writeFileSync(join(folder, 'filling'), Buffer.alloc(DISK_BYTES));
  function close() {
    process.off('exit', close);
    execFileSync('umount', ['--lazy', folder]);
    rmSync(folder, { recursive: true });
  }
  process.prependListener('exit', close);
  return { flags: ['--artifacts', folder], close };
}
