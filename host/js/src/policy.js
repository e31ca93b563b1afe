// The `tabwarden/policy` entry: the policy component, which needs neither a browser nor JSPI.

import { coreModule, instantiate } from '#policy';
import { checkOptions, messageOf, witError } from './errors.js';
import { POLICY_OPTIONS } from './options.js';

export { gatherFacts } from '#facts';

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

/** @type {typeof import('../types/policy.js').loadPolicy} */
export function loadPolicy(options = {}) {
  checkOptions(options, POLICY_OPTIONS);
  const { policy = '', guards, allowPrivateHosts, allowHosts } = options;
  if (typeof policy !== 'string') throw new TypeError("The option policy must be a policy file's text.");
  const overrides = JSON.stringify({ guards, allow_private_hosts: allowPrivateHosts, allow_hosts: allowHosts });
  const effective = enter((decisions) => decisions.validate(policy, overrides));
  if (JSON.parse(effective).rule_components.length > 0) {
    throw new Error('This host cannot run rule_components. Use the tabwarden binary, or take them out of the policy.');
  }
  return {
    effective,
    decide(question) {
      try {
        const text = JSON.stringify(question) ?? '';
        return JSON.parse(enter((decisions) => decisions.decide(effective, text)));
      } catch (thrown) {
        return { allow: false, rules: ['policy.failed'], reasons: [`The policy could not decide. ${messageOf(thrown)}`] };
      }
    },
  };
}
