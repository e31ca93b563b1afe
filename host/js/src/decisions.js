// The policy component, which needs neither a browser nor a thread.

import { coreModule, instantiate } from '#policy';
import { messageOf, witError } from './errors.js';
import { combine, loadRules, refusal } from './rules.js';

/** @import { Decision, PolicyOptions } from '../types/policy.js' */

/** @type {import('#policy').Decisions | undefined} */
let instance;

/** @param {(decisions: import('#policy').Decisions) => string} ask */
function enter(ask) {
  try {
    return ask((instance ??= instantiate(coreModule, {}).decisions));
  } catch (thrown) {
    const fault = witError(thrown);
    if (fault === undefined) instance = undefined;
    throw fault === undefined ? thrown : new Error(`The policy is wrong: ${fault}`);
  }
}

/**
 * Validates the policy that the options describe, and loads its rule components.
 * @param {PolicyOptions} options
 */
export function readPolicy({ policy = '', guards, allowPrivateHosts, allowHosts, ruleModules }) {
  if (typeof policy !== 'string') throw new TypeError("The option policy must be a policy file's text.");
  const overrides = JSON.stringify({ guards, allow_private_hosts: allowPrivateHosts, allow_hosts: allowHosts });
  const effective = enter((decisions) => decisions.validate(policy, overrides));
  return { effective, rules: loadRules(effective, ruleModules) };
}

/** @type {(policy: ReturnType<typeof readPolicy>, question: unknown) => Decision} */
export function decide({ effective, rules }, question) {
  try {
    const text = JSON.stringify(question) ?? '';
    const own = JSON.parse(enter((decisions) => decisions.decide(effective, text)));
    return rules.map((ask) => ask(text)).reduce(combine, own);
  } catch (thrown) {
    return refusal('policy.failed', `The policy could not decide. ${messageOf(thrown)}`);
  }
}
