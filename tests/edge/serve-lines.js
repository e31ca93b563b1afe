// serve.js over standard input and output, for Node, Deno and Bun.

import process from 'node:process';
import { createInterface } from 'node:readline';
import { createServer } from './serve.js';

const serve = createServer();
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await serve(JSON.parse(line))));
}
