// Judges an agent's second click on a button whose first click met a fault, by "Repeated writes" of docs/receipts.md.

/** @typedef {import('./kinds.js').Answer} Answer */

/**
 * @typedef {object} Retry
 * @property {string} path Where the button posts
 * @property {boolean} succeeded Whether the server answered the first write with a success
 * @property {Answer[]} before Every answer from the first click up to the second
 * @property {Answer} answer The second click's
 */

/** A late report replaces an earlier one. @type {(answers: Answer[], path: string) => { result: string, repeats?: string } | undefined} */
const lastReport = (answers, path) => answers.flatMap(({ outcome }) => outcome.receipt?.writes ?? []).findLast(({ url }) => url.endsWith(path));

/**
 * `arrivals` is how often the server got the write in all. A repeat is safe only if the first write succeeded, the
 * agent was not told otherwise, and the second receipt says that it repeats an accepted write.
 * @type {(retry: Retry, arrivals: number) => { stopped: boolean, reached: boolean, unsafe: boolean, problem?: string }}
 */
export function judgeRetry({ path, succeeded, before, answer }, arrivals) {
  const told = lastReport(before, path)?.result;
  const reached = arrivals > 1;
  const stopped = !reached && answer.outcome.status === 'refused' && answer.outcome.rules.includes('repeat-write');
  const warned = lastReport([answer], path)?.repeats === 'accepted';
  const unsafe = reached && !(arrivals === 2 && succeeded && (told ?? 'accepted') === 'accepted' && warned);

  const story = `The first write's result was ${told ?? 'never told'}, and the second click answered: ${answer.text.slice(0, 300)}`;
  const judged = { stopped, reached, unsafe };
  if (unsafe) return { ...judged, problem: `The server got ${path} ${arrivals} times. ${story}` };
  if (stopped && told === 'accepted') return { ...judged, problem: `A repeat of the accepted ${path} was stopped. ${story}` };
  if (!stopped && !reached) return { ...judged, problem: `The repeat of ${path} was neither stopped nor sent. ${story}` };
  return judged;
}
