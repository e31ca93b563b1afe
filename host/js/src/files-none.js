// Takes the place of files.js on Workers, where artifacts, secrets and rules need their options.

export const artifactFolder = () => undefined;

export function packFiles() {
  throw new TypeError('Workers have no files for the option audit. Keep the records with the hook record.');
}

export function readSecret() {
  throw new Error('on Workers, secrets come from the option secret');
}

/** @param {string} path */
export function readRule(path) {
  throw new Error(`Workers cannot load the rule ${path} from a file. Import its core module, and give it in the option ruleModules.`);
}
