// Recognises a call that a stateless client sends again because it never got the answer, so that it acts once.
// Only the latest call counts, since some clients give every request the same id.

import { describe } from './steps.js';

/** @import { Call } from './calls.js' */
/** @import { Step } from './steps.js' */

const KEPT_MS = 300_000;
const NOTE = 'This call had already run, so it was not run again; below is its answer. Look at the page, and call once more only if you mean to repeat it.';

export class Resends {
  #toolset;
  /** @type {{ key: string, at: number, step: Promise<Step | undefined> } | undefined} */
  #latest;

  /** @param {() => Promise<import('tabwarden').Session>} toolset */
  constructor(toolset) {
    this.#toolset = toolset;
  }

  /**
   * `request` tells one request from another with the same call.
   * @type {(call: Call, request: unknown[], run: () => Promise<Step> | undefined) => Promise<Step | undefined>}
   */
  async once(call, request, run) {
    const key = JSON.stringify([describe(call), request]);
    const latest = this.#latest;
    if (latest?.key === key && Date.now() - latest.at < KEPT_MS) {
      const first = await latest.step.catch(() => undefined);
      if (first && 'answer' in first && !(await this.#onlyReads(call))) return { answer: { ...first.answer, text: `${NOTE}\n${first.answer.text}` } };
    }
    this.#latest = { key, at: Date.now(), step: Promise.resolve(run()) };
    return this.#latest.step;
  }

  /** @param {Call} call */
  async #onlyReads({ name }) {
    const tools = await (await this.#toolset()).tools();
    return tools.some((tool) => tool.name === name && tool.annotations?.readOnlyHint);
  }
}
