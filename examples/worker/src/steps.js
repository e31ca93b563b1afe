// A call in steps, for a client that cannot be asked while it waits: a step ends with the answer or with a question.
// The call itself stays paused in between, so a yes lets through just what the person was shown.

/** @import { Call, Calls, Question } from './calls.js' */
/** @typedef {{ answer: import('tabwarden').Answer } | { question: Question }} Step */

/** @type {(key: string, value: any) => unknown} */
const sortKeys = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/**
 * The same text for the same tool and input, whatever the order of its keys.
 * @param {Call} call
 */
export const describe = ({ name, input }) => JSON.stringify([name, JSON.parse(input)], sortKeys);

export class Steps {
  #calls;
  /** @type {{ call: Call, questionId: string, next: Promise<Step> } | undefined} */
  #paused;

  /** @param {Calls} calls */
  constructor(calls) {
    this.#calls = calls;
  }

  /** @type {(call: Call, canAsk: boolean) => Promise<Step>} */
  start(call, canAsk) {
    // The client may never come back to its question, which would hold up this call.
    if (this.#paused) this.#calls.reply(this.#paused.questionId, false);
    /** @type {PromiseWithResolvers<Step>} */
    let step = Promise.withResolvers();
    const pause = (/** @type {Question} */ question) => {
      step.resolve({ question });
      step = Promise.withResolvers();
      this.#paused = { call, questionId: question.id, next: step.promise };
    };
    this.#calls.run(call, canAsk ? pause : undefined).then((answer) => step.resolve({ answer }), (error) => step.reject(error));
    return step.promise;
  }

  /**
   * Gives the next step once, and only to a repeat of the call that was paused.
   * @type {(repeat: Call, questionId: string, yes: boolean) => Promise<Step> | undefined}
   */
  resume(repeat, questionId, yes) {
    const paused = this.#paused;
    if (paused?.questionId !== questionId || describe(paused.call) !== describe(repeat)) return undefined;
    if (!this.#calls.reply(questionId, yes)) return undefined;
    // From now on it is the repeat that can be cancelled.
    paused.call.id = repeat.id;
    return paused.next;
  }
}
