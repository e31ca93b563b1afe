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
  const world = isolatedWorld(cdp, WORLD);
  return {
    ...world,
    page,
    cdp,
    /** @param {string} url */
    async open(url) {
      await page.goto(url);
      await world.enter();
    },
    /** A second copy of the script in this document. It cannot reach the hook, and so keeps nothing from one walk to the next. */
    async forgetfulTwin() {
      const twin = isolatedWorld(cdp, 'twin');
      await twin.enter();
      await twin.evaluate(`dispatchEvent = () => {}; ${built('isolated.js')}`);
      return twin;
    },
    close: () => browser.close(),
  };
}

/**
 * @param {import('playwright-core').CDPSession} cdp
 * @param {string} worldName
 */
function isolatedWorld(cdp, worldName) {
  let contextId = 0;
  const handed = new Set();

  /** @param {string} expression */
  async function evaluate(expression) {
    const { result, exceptionDetails } = await cdp.send('Runtime.evaluate', { expression, contextId, awaitPromise: true });
    if (exceptionDetails) throw new Error(result.description);
    return result;
  }

  /** @type {(kind: string, backendNodeId: number, detail?: string) => Promise<void>} */
  async function hand(kind, backendNodeId, detail = '') {
    const find = `${contextId} ${kind} ${backendNodeId}`;
    if (handed.has(find)) return;
    handed.add(find);
    const { object } = await cdp.send('DOM.resolveNode', { backendNodeId, executionContextId: contextId });
    await cdp.send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: 'function (kind, detail) { tabwarden.reveal(kind, this, detail); }',
      arguments: [{ value: kind }, { value: detail }],
    });
  }

  return {
    evaluate,
    async enter() {
      handed.clear();
      const { frameTree } = await cdp.send('Page.getFrameTree');
      contextId = (await cdp.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id, worldName })).executionContextId;
    },
    /** @type {(method: string, args?: object) => Promise<any>} */
    async call(method, args = {}) {
      const { value } = await evaluate(`tabwarden.call(${JSON.stringify(method)}, ${JSON.stringify(args)})`);
      const reply = JSON.parse(value);
      return reply.gone ? 'gone' : reply.value;
    },
    /** Does the host's part: hands over closed roots, frames and listeners. */
    async reveal(/** @type {number | undefined} */ more = undefined) {
      const { objectId } = await evaluate(`tabwarden.scope(${more})`);
      const nodes = objectId ? [(await cdp.send('DOM.describeNode', { objectId, depth: -1, pierce: true })).node] : [];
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
  };
}
