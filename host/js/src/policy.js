// The `tabwarden/policy` entry: decisions with no browser.

import { decide, readPolicy } from './decisions.js';
import { checkOptions } from './errors.js';
import { POLICY_OPTIONS } from './options.js';

export { gatherFacts } from '#facts';

/** @type {typeof import('../types/policy.js').loadPolicy} */
export function loadPolicy(options = {}) {
  checkOptions(options, POLICY_OPTIONS);
  const policy = readPolicy(options);
  return { effective: policy.effective, decide: (question) => decide(policy, question) };
}
