// @ts-nocheck
// The components as files, and what it takes to run `command`: a WASI host and a served browser.

import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { binary, root } from './binary.js';
import { lineReader, start } from './process.js';
import { tempDir } from './temp.js';

export const NETWORK = ['-S', 'inherit-network'];
const files = {};
let host;

export function componentFile(world) {
  if (!files[world]) {
    files[world] = join(tempDir(), `${world}.wasm`);
    execFileSync(binary, ['component', '--world', world, '--out', files[world]]);
  }
  return files[world];
}

/** The real wasmtime if TABWARDEN_WASMTIME names it, or else the example that takes the same flags. */
function wasiHost() {
  if (process.env.TABWARDEN_WASMTIME) return [process.env.TABWARDEN_WASMTIME, 'run'];
  const profile = dirname(binary).endsWith('release') ? ['--release'] : [];
  execFileSync('cargo', ['build', '-q', '--workspace', '--locked', ...profile, '--examples'], { cwd: root });
  return [join(dirname(binary), 'examples/wasi')];
}

/** The `program` that runs `command` with these flags of the host. */
export function command(grants = NETWORK) {
  if (!host) {
    host = wasiHost();
    // The first start compiles the component, which can take longer than a client waits for its server.
    execFileSync(host[0], [...host.slice(1), componentFile('command'), 'tools']);
  }
  return [...host, ...grants, componentFile('command')];
}

/** Starts `tabwarden browser serve` on a free port. `attach` is the flags that use it. */
export async function serveBrowser(flags = [], options = {}) {
  const running = start(binary, ['browser', 'serve', '--port', '0', ...flags], options);
  const address = await lineReader(running)();
  return { ...running, address, attach: ['--attach', address], close: () => running.child.kill() && running.ended };
}

/** Both servers of MCP over stdio, each with its `program` and the flags that give it a browser. */
export async function stdioServers(site, folders) {
  const browser = await serveBrowser(site.allow);
  const program = command([...NETWORK, ...folders.flatMap((folder) => ['--dir', folder])]);
  const servers = [
    { name: 'the binary', program: [binary], flags: site.allow },
    { name: 'the command component', program, flags: [...site.allow, ...browser.attach] },
  ];
  return { servers, close: browser.close };
}
