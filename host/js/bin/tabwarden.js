#!/usr/bin/env node
// The `tabwarden` command: runs the binary that this system's optional package carries.

import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { constants } from 'node:os';

const isWindows = process.platform === 'win32';
// Windows on Arm runs x64 programs.
const system = isWindows ? 'windows-x64' : `${process.platform.replace('darwin', 'macos')}-${process.arch}`;
const OTHERWISE = 'There are binaries for Linux with glibc, macOS and Windows. Elsewhere, build one as docs/install.md in the source describes.';

/** @type {(message: string) => never} */
function fail(message) {
  console.error(`tabwarden: ${message}\n${OTHERWISE}`);
  process.exit(1);
}

function findBinary() {
  try {
    return createRequire(import.meta.url).resolve(`@tabwarden/${system}/tabwarden${isWindows ? '.exe' : ''}`);
  } catch {
    return fail(`@tabwarden/${system}, which carries the binary, is not installed. Run \`npm install --include=optional tabwarden\` on this machine.`);
  }
}

const binary = findBinary();

// These listen before the child starts, so that no signal can leave it behind.
// A Windows console signals the child too, and `kill` would there give it no time to clean up.
for (const signal of /** @type {const} */ (['SIGHUP', 'SIGINT', 'SIGTERM'])) {
  process.on(signal, () => isWindows || child.kill(signal));
}

const child = spawn(binary, process.argv.slice(2), { stdio: 'inherit' });
child.on('error', (error) => fail(`Cannot start ${binary}: ${error.message}. Install the package again.`));
child.on('exit', (code, signal) => {
  if (!signal) process.exit(code);
  // The code is for a signal that Node ignores.
  process.exitCode = 128 + constants.signals[signal];
  process.removeAllListeners(signal).kill(process.pid, signal);
});
