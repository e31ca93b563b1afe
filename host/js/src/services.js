// The `services` import, served by the operator's hooks or their defaults. It does not know why the guest asks.
// jco takes a thrown string for a WIT error, which is text for the model; a hook's own error goes to the log.

import { artifactFolder, readSecret } from '#files';
import { messageOf } from './errors.js';
import { within } from './waiting.js';

const HOOK_MS = 10_000;

/**
 * A name that no other artifact has, in characters that mean nothing to a file system, a URL or a shell.
 * @param {string} wish
 */
const artifactName = (wish) => `${crypto.randomUUID().slice(-12)}-${wish.replace(/[^\w.-]/g, '_').slice(-100)}`;

/**
 * @param {import('../types/index.js').SessionOptions} options
 * @param {{ secrets?: Record<string, { env?: string, file?: string }>, verifier?: { url: string } }} policy
 * @param {((question: string) => object)[]} rules
 * @param {(request: string) => string} [packFiles] Serves the recorder, in a session that writes audit packs.
 */
export function createServices(options, policy, rules, packFiles) {
  const { writeArtifact = artifactFolder(), secret = readSecret } = options;
  let state = options.savedState;
  /** @type {string[]} Longest first, so that masking one that is part of another leaves nothing of either. */
  let secrets = [];

  /** @param {string} value */
  function markSecret(value) {
    if (value && !secrets.includes(value)) secrets = [...secrets, value].sort((a, b) => b.length - a.length);
  }

  /** @param {string} message */
  function log(message) {
    const masked = secrets.reduce((text, value) => text.replaceAll(value, '[secret]'), message).replace(/\p{Cc}/gu, ' ');
    try {
      if (options.log) options.log(masked);
      else console.error(`tabwarden: ${masked}`);
    } catch {
      // There is nowhere left to report it.
    }
  }

  /** @type {<T>(failure: string, work: (signal: AbortSignal) => T | Promise<T>) => Promise<T>} */
  const hook = (failure, work) =>
    within(HOOK_MS, work).catch((error) => {
      log(`${failure} (${messageOf(error)})`);
      throw failure;
    });

  const imports = {
    log,
    markSecret,

    /** @type {(name: string, content: Uint8Array) => Promise<string>} */
    async writeArtifact(name, content) {
      if (!writeArtifact) throw 'This host has nowhere to keep files. The operator can give the option writeArtifact.';
      return String(await hook('The file could not be saved.', () => writeArtifact(artifactName(name), content)));
    },

    /** @param {string} path */
    async resolveUpload(path) {
      if (!options.resolveUpload) throw 'Uploads are off. The operator can allow them with the option resolveUpload.';
      const refusal = `${JSON.stringify(path)} is not a file that may be uploaded.`;
      const resolved = await hook(refusal, () => options.resolveUpload?.(path));
      if (typeof resolved !== 'string' || !resolved) throw refusal;
      return resolved;
    },

    /** @param {string} name */
    async secret(name) {
      if (!policy.secrets || !Object.hasOwn(policy.secrets, name)) return undefined;
      const { env, file } = policy.secrets[name];
      const value = await hook(`The secret ${name} has no value.`, () => secret(name, { env, file })).catch(() => {});
      if (typeof value !== 'string') return undefined;
      markSecret(value);
      return value;
    },

    async askVerifier() {
      const url = policy.verifier?.url;
      if (!url) throw 'The policy names no verifier.';
      const { status, body } = await hook('The verifier gave no answer that could be read.', async (signal) => {
        const response = await (options.verifier ? options.verifier(url) : fetch(url, { signal, redirect: 'manual' }));
        return { status: response.status, body: await response.text() };
      });
      if (status >= 200 && status < 300) return body;
      throw `The verifier answered ${status}.`;
    },

    /** @param {string} text */
    async saveState(text) {
      state = text;
      await hook("The session's state could not be saved.", () => options.saveState?.(text));
    },

    /** @type {(kind: string, json: string) => Promise<void>} */
    async record(kind, json) {
      await hook('The audit record could not be written.', () => options.record?.(kind, JSON.parse(json)));
    },

    /** @param {string} question */
    askRules: (question) => rules.map((ask) => JSON.stringify(ask(question))),

    /** @type {(name: string, request: string) => string} */
    extension(name, request) {
      if (name === 'audit-files' && packFiles) return packFiles(request);
      throw 'unsupported';
    },
  };
  return { imports, log, savedState: () => state };
}
