// Tabwarden itself, set up from the Worker's bindings, with a Durable Object's storage for what must last.

import { openSession } from 'tabwarden';

/** @import { Env } from './session.js' */

/**
 * What decides the tools and their rules. Options such as `groups` go here.
 * @param {Env} env
 */
const settings = (env) => ({ policy: env.POLICY, inlineImages: true });

/** @param {Env} env */
export const listTools = async (env) => (await openSession(settings(env))).tools();

/** @param {string} lines */
function readHeaders(lines) {
  const headers = lines.split('\n').filter((line) => line.trim()).map((line) => /^([\w-]+):(.*)$/.exec(line.trim())?.slice(1));
  if (!headers.every((header) => header !== undefined)) throw new Error('Set the secret BROWSER_HEADERS to one NAME: VALUE a line.');
  return Object.fromEntries(headers);
}

/** @type {(env: Env, storage: DurableObjectStorage) => Promise<import('tabwarden').Session>} */
export const openToolset = (env, storage) =>
  openSession({
    ...settings(env),
    browser: env.BROWSER,
    browserHeaders: env.BROWSER_HEADERS ? readHeaders(env.BROWSER_HEADERS) : undefined,
    savedState: storage.kv.get('state'),
    async saveState(state) {
      storage.kv.put('state', state);
      await storage.sync();
    },
    writeArtifact(name, content) {
      const path = `/artifacts/${storage.kv.get('handle')}/${name}`;
      storage.kv.put(path, content);
      return path;
    },
    secret: (_name, source) => (source.env ? Reflect.get(env, source.env) : undefined),
  });
