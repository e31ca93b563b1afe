// The policy's rule components, asked as the binary asks them. They can only add refusals.

import { readRule } from '#files';
import { componentLayout } from './component.js';
import { messageOf } from './errors.js';
import { createRule, moduleLayout } from './rule.js';

/** @import { Decision, PolicyOptions } from '../types/policy.js' */

/** @type {(rule: string, reason: string) => Decision} */
export const refusal = (rule, reason) => ({ allow: false, rules: [rule], reasons: [reason] });

/** @param {unknown} list */
const areStrings = (list) => Array.isArray(list) && list.every((item) => typeof item === 'string');

/** @type {(json: string) => Decision} */
function readDecision(json) {
  try {
    const { allow, rules = [], reasons = [], ask = false } = JSON.parse(json);
    // JSON.parse keeps the last of two, where the other hosts refuse.
    const isSaidOnce = json.match(/(?<!\\)"allow"\s*:/g)?.length === 1;
    if (isSaidOnce && typeof allow === 'boolean' && typeof ask === 'boolean' && [rules, reasons].every(areStrings)) return { allow, rules, reasons, ask };
  } catch {
    // It is not a JSON object, which is the same fault.
  }
  throw new Error('Its answer is not a decision.');
}

/**
 * A person may lift the result only if they may lift every refusal in it.
 * @type {(first: Decision, second: Decision) => Decision}
 */
export function combine(first, second) {
  if (second.allow) return first;
  const [rules, reasons] = [[...first.rules, ...second.rules], [...(first.reasons ?? []), ...(second.reasons ?? [])]];
  return { allow: false, rules, reasons, ...(second.ask && (first.allow || first.ask) && { ask: true }) };
}

/** @type {(path: string, modules: NonNullable<PolicyOptions['ruleModules']>) => import('./component.js').Layout} */
function layoutOf(path, modules) {
  const isGiven = Object.hasOwn(modules, path);
  if (isGiven && !(modules[path] instanceof WebAssembly.Module)) {
    throw new TypeError(`The option ruleModules must give a WebAssembly.Module for ${path}.`);
  }
  const bytes = isGiven ? undefined : readRule(path);
  try {
    return bytes ? componentLayout(bytes) : moduleLayout(modules[path]);
  } catch (error) {
    const advice = 'A rule must be of the `policy` world, with no imports.';
    throw new Error(`The rule ${path} cannot be loaded. ${messageOf(error)} ${advice}`, { cause: error });
  }
}

/**
 * Loads the rules that a policy names. Each takes a question's JSON, and never throws.
 * @type {(effective: string, modules: PolicyOptions['ruleModules']) => ((question: string) => Decision)[]}
 */
export function loadRules(effective, modules = {}) {
  /** @type {string[]} */
  const paths = JSON.parse(effective).rule_components;
  if (typeof modules !== 'object' || !modules) throw new TypeError('The option ruleModules must be an object with a module for each path.');
  const unused = Object.keys(modules).find((path) => !paths.includes(path));
  if (unused) throw new TypeError(`The option ruleModules has ${unused}, which would not be asked. Add it to the policy's rule_components.`);
  return paths.map((path) => {
    const decide = createRule(layoutOf(path, modules));
    const name = path.split(/[/\\]/).at(-1);
    return (question) => {
      try {
        return readDecision(decide(effective, question));
      } catch (error) {
        return refusal('rule.failed', `The operator's rule ${name} could not decide. ${messageOf(error)}`);
      }
    };
  });
}
