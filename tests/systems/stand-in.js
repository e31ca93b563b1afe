// The other end of chrome.c: joins each stand-in to a real Chromium, started with the flags that Tabwarden gave.

import { once } from 'node:events';
import { createServer } from 'node:net';
import { chromium, tempDir } from '../support/index.js';
import { start } from '../support/process.js';

function joinToChromium(socket, flags) {
  const portable = flags.filter((flag) => !/^--(remote-debugging-io-pipes|user-data-dir)=/.test(flag));
  const own = [`--user-data-dir=${tempDir()}`, ...(process.getuid() === 0 ? ['--no-sandbox'] : [])];
  const { child, ended } = start(chromium(), [...own, ...portable], { stdio: ['pipe', 'ignore', 'pipe', 'pipe', 'pipe'] });
  const [commands, answers] = child.stdio.slice(3).map((pipe) => pipe.on('error', () => {}));
  socket.pipe(commands);
  answers.pipe(socket);
  socket.on('close', () => commands.destroy());
  return ended;
}

/** `processes` has each stand-in and each child of one, as `{ program, flags, isRunning }`. */
export async function serveStandIns() {
  const [processes, sockets, browsers] = [[], [], []];
  const server = createServer({ noDelay: true }, async (socket) => {
    sockets.push(socket.on('error', () => {}));
    let received = Buffer.alloc(0);
    while (!received.includes('\n')) {
      await once(socket, 'readable');
      received = Buffer.concat([received, socket.read()]);
    }
    const end = received.indexOf('\n');
    socket.unshift(received.subarray(end + 1));
    const [program, ...flags] = received.toString('utf8', 0, end).split('\t');
    const process = { program, flags, isRunning: true };
    processes.push(process);
    socket.on('close', () => (process.isRunning = false));
    if (flags.includes('--type=child')) socket.resume();
    else browsers.push(joinToChromium(socket, flags));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: { STAND_IN_PORT: server.address().port },
    processes,
    close() {
      server.close();
      sockets.forEach((socket) => socket.destroy());
      return Promise.all(browsers);
    },
  };
}
