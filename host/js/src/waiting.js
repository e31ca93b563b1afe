// Taking turns, and waits that end.

/** Returns a function that runs jobs one at a time, in order of arrival. */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(job: () => T | Promise<T>) => Promise<T>} */
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

/**
 * Rejects once the signal aborts, whether or not the work heeds it.
 * @type {<T>(signal: AbortSignal, work: () => T | Promise<T>) => Promise<T>}
 */
export const unless = (signal, work) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    const done = () => signal.removeEventListener('abort', abort);
    Promise.resolve().then(work).then(resolve, reject).finally(done);
  });

/** @type {<T>(ms: number, work: (signal: AbortSignal) => T | Promise<T>, stop?: AbortSignal) => Promise<T>} */
export function within(ms, work, stop) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new Error(`no answer within ${ms / 1000} seconds`)), ms);
  const signal = stop ? AbortSignal.any([limit.signal, stop]) : limit.signal;
  return unless(signal, () => work(signal)).finally(() => clearTimeout(timer));
}
