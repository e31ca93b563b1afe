// The Worker: checks the bearer token, and hands each request to the Durable Object of its MCP session.

import { problem } from './session.js';

export { BrowserSession } from './session.js';

/** @import { Env } from './session.js' */

/** @param {string} text */
const digest = (text) => crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));

/** @type {(request: Request, token: string) => Promise<boolean>} */
async function hasToken(request, token) {
  const given = /^Bearer +(.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1] ?? '';
  return crypto.subtle.timingSafeEqual(await digest(given), await digest(token));
}

/** @type {(env: Env, id: string) => DurableObjectId | undefined} */
function sessionId(env, id) {
  try {
    return env.SESSIONS.idFromString(id);
  } catch {
    return undefined;
  }
}

/** @type {ExportedHandler<Env>} */
export default {
  async fetch(request, env) {
    if (!env.TOKEN || !env.BROWSER) return problem(500, 'Set the secrets TOKEN and BROWSER with `wrangler secret put`.');
    if (!(await hasToken(request, env.TOKEN))) {
      return problem(401, 'Send the header Authorization: Bearer TOKEN.', { 'www-authenticate': 'Bearer' });
    }
    const { pathname } = new URL(request.url);
    const artifactOwner = /^\/artifacts\/(\w+)\//.exec(pathname)?.[1];
    if (pathname !== '/mcp' && !artifactOwner) return problem(404, 'The MCP endpoint is /mcp.');
    const named = artifactOwner ?? request.headers.get('mcp-session-id');
    const id = named === null ? env.SESSIONS.newUniqueId() : sessionId(env, named);
    return id ? env.SESSIONS.get(id).fetch(request) : problem(404, 'There is no such session. Initialize a new one.');
  },
};
