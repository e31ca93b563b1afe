// A session's calls in progress, and the question that one of them waits on.
// A question has an id of its own: the approval's token never leaves the `tabwarden` package.

/** @import { Answer, Session } from 'tabwarden' */
/** @typedef {{ id: string | number, name: string, input: string }} Call `input` is JSON. */
/** @typedef {{ id: string, text: string }} Question */
/** @typedef {(question: Question) => unknown} Ask Shows a question, whose answer then comes by `reply`. */

const APPROVAL_MS = 300_000;

export class Calls {
  #toolset;
  /** @type {Map<Call, AbortController>} */
  #running = new Map();
  /** @type {{ id: string, call: Call, settle: (yes: boolean) => void } | undefined} Calls take turns, so one is open at most. */
  #question;

  /** @param {() => Promise<Session>} toolset */
  constructor(toolset) {
    this.#toolset = toolset;
  }

  get isBusy() {
    return this.#running.size > 0;
  }

  /**
   * Runs a call to its end. Without `ask`, a rule that would ask refuses.
   * @type {(call: Call, ask?: Ask) => Promise<Answer>}
   */
  async run(call, ask) {
    const stop = new AbortController();
    this.#running.set(call, stop);
    try {
      const approve = ask && ((/** @type {string} */ text) => this.#approve(call, text, ask));
      return await (await this.#toolset()).run(call.name, call.input, { signal: stop.signal, approve });
    } finally {
      this.#running.delete(call);
      if (this.#question?.call === call) this.reply(this.#question.id, false);
    }
  }

  /** @param {Call['id']} id */
  cancel(id) {
    for (const [call, stop] of this.#running) if (call.id === id) stop.abort();
  }

  /**
   * Returns whether that question was still open.
   * @type {(id: string, yes: boolean) => boolean}
   */
  reply(id, yes) {
    if (this.#question?.id !== id) return false;
    this.#question.settle(yes);
    this.#question = undefined;
    return true;
  }

  /** @type {(call: Call, text: string, ask: Ask) => Promise<boolean>} */
  async #approve(call, text, ask) {
    const id = crypto.randomUUID();
    const verdict = new Promise((settle) => (this.#question = { id, call, settle }));
    const timer = setTimeout(() => this.reply(id, false), APPROVAL_MS);
    try {
      await ask({ id, text });
      return await verdict;
    } finally {
      clearTimeout(timer);
    }
  }
}
