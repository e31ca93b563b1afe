// Stops code that does not return, which only `node:vm` can do on the calling thread.

import { Script, createContext } from 'node:vm';

/** @type {{ script: Script, context: import('node:vm').Context } | undefined} */
let runner;

/** @type {<T>(ms: number, work: () => T) => T} */
export function withTimeLimit(ms, work) {
  runner ??= { script: new Script('work()'), context: createContext() };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: ms });
  } finally {
    runner.context.work = undefined;
  }
}
