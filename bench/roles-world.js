// Runs the page script in a real isolated world of Chromium, without the toolset around it.

import { readFileSync } from 'node:fs';
import { chromium as playwright } from 'playwright-core';
import { chromium } from '../tests/support/chromium.js';

const WORLD = 'tabwarden';
const PRESS = /^((dbl)?click|contextmenu|(mouse|pointer)down|touchstart)$/;

/** @type {(name: string) => string} */
const built = (name) => readFileSync(new URL(`../guest/toolset/page/built/${name}`, import.meta.url), 'utf8');

/** Opens a tab that has both scripts preloaded, in a browser that reaches nothing but loopback. */
export async function startWorld() {
  const browser = await playwright.launch({
    executablePath: chromium(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'],
  });
  const page = await browser.newPage();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Page.enable');
  await cdp.send('Page.addScriptToEvaluateOnNewDocument', { source: built('isolated.js'), worldName: WORLD });
  await cdp.send('Page.addScriptToEvaluateOnNewDocument', { source: built('main.js') });
  let contextId = 0;

  /** @param {string} expression */
  async function evaluate(expression) {
    const { result, exceptionDetails } = await cdp.send('Runtime.evaluate', { expression, contextId, awaitPromise: true });
    if (exceptionDetails) throw new Error(result.description);
    return result;
  }

  /** @type {(kind: string, backendNodeId: number, detail?: string) => Promise<void>} */
  async function hand(kind, backendNodeId, detail = '') {
    const { object } = await cdp.send('DOM.resolveNode', { backendNodeId, executionContextId: contextId });
    await cdp.send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: 'function (kind, detail) { tabwarden.reveal(kind, this, detail); }',
      arguments: [{ value: kind }, { value: detail }],
    });
  }

  return {
    page,
    cdp,
    evaluate,
    /** @param {string} url */
    async open(url) {
      await page.goto(url);
      const { frameTree } = await cdp.send('Page.getFrameTree');
      const world = await cdp.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id, worldName: WORLD });
      contextId = world.executionContextId;
    },
    /** @type {(method: string, args?: object) => Promise<any>} */
    async call(method, args = {}) {
      const { value } = await evaluate(`tabwarden.call(${JSON.stringify(method)}, ${JSON.stringify(args)})`);
      const reply = JSON.parse(value);
      return reply.gone ? 'gone' : reply.value;
    },
    /** Does the host's part: hands over closed roots, frames and listeners. */
    async reveal() {
      const objectId = (await evaluate('tabwarden.scope()')).objectId ?? '';
      const nodes = [(await cdp.send('DOM.describeNode', { objectId, depth: -1, pierce: true })).node];
      for (const node of nodes) {
        if (node.shadowRootType === 'closed') await hand('root', node.backendNodeId);
        if (node.localName === 'iframe') await hand('frame', node.backendNodeId, node.frameId);
        nodes.push(...(node.shadowRoots ?? []), ...(node.children ?? []));
      }
      // Asked through the isolated world, Chrome mixes up the two worlds' node wrappers.
      const { result } = await cdp.send('Runtime.evaluate', { expression: 'document' });
      const { listeners } = await cdp.send('DOMDebugger.getEventListeners', { objectId: result.objectId ?? '', depth: -1, pierce: true });
      for (const { type, backendNodeId } of listeners) {
        if (backendNodeId && PRESS.test(type)) await hand('listener', backendNodeId, type);
      }
    },
    close: () => browser.close(),
  };
}
