// Plays a case's steps through a peer, with the methods of `harness/agent.js`.
// Cases aim by selectors, which not every peer takes. So a script in the page finds targets and fills fields, and the peer clicks.

import { until } from '../../support/process.js';
import { act } from './in-page.js';
import { revealed } from './secrets.js';

const FINDING_MS = 20_000;

export function selectorAgent(peer, site) {
  // A script fails if the page is replaced under it.
  const inPage = (...args) => peer.evaluate(`(${act})(...${JSON.stringify(args)})`).catch(() => false);
  const onceThere = (action, target, value) => until(() => inPage(action, target, value), target, FINDING_MS);
  const set = (target, value) => onceThere('set', target, revealed(value));
  async function refOf(target) {
    await onceThere('mark', target);
    return peer.refOfSelector('[data-aim]');
  }

  return {
    calls: peer.calls,
    close: peer.close,
    readPage: peer.readPage,
    pageShows: (text) => inPage('shows', text),
    open: (path) => peer.open(site.url(path)),
    click: async (target) => peer.click(await refOf(target)),
    type: set,
    select: set,
    async fill(values) {
      for (const [target, value] of Object.entries(values)) await set(target, value);
    },
    upload: (target, name, content) => onceThere('attach', target, { name, bytes: [...Buffer.from(content)] }),
    waitFor: (text) => onceThere('shows', text),
    /** Plays the judged step, and resolves to the calls of its clicks alone. */
    async write(step) {
      const answers = [];
      await step({
        async click(target) {
          await peer.submit(await refOf(target));
          answers.push(peer.calls.at(-1));
        },
      });
      return answers;
    },
  };
}
