// The Python package, for a test that must stand at the other end of its connection or compare it with the binary.

import { join } from 'node:path';
import { programIn } from '../edge/packages.js';
import { root } from '../support/index.js';
import { lineReader, start } from '../support/process.js';

/** Returns `ask(operation, ...values)`, which has the operations of serve.py, and `ask.log()`. */
export function startPython(t, env) {
  const options = { env: { PYTHONPATH: join(root, 'host/python'), ...env } };
  const running = start(programIn('TABWARDEN_PYTHON'), [join(root, 'tests/edge/serve.py')], options);
  t.after(() => running.child.stdin.end() && running.ended);
  const nextLine = lineReader(running);
  async function ask(...message) {
    running.child.stdin.write(`${JSON.stringify(message)}\n`);
    const { value, error } = JSON.parse(await nextLine());
    if (error) throw new Error(error);
    return value;
  }
  return Object.assign(ask, { log: running.stderr });
}
