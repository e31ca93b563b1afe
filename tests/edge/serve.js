// Lets a test drive the npm package inside another runtime, one JSON message at a time.

import { openSession } from 'tabwarden';
import { loadPolicy } from 'tabwarden/policy';

export function createServer() {
  let session;
  const operations = {
    async open(options) {
      session = await openSession(options);
    },
    run: (name, input) => session.run(name, input),
    runTurn: (blocks) => session.runTurn(blocks),
    tools: (format) => session.tools(format),
    close: () => session.close(),
    decide: (cases) => cases.map(({ policy, question }) => loadPolicy({ policy }).decide(question)),
  };
  return async ([operation, ...values]) => {
    try {
      return { value: await operations[operation](...values) };
    } catch (error) {
      return { error: error.stack };
    }
  };
}
