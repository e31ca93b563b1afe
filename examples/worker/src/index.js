// The Worker: lets in only requests that have the token and an allowed origin, and sends each to the code for its era of MCP.

import { isLegacyRequest } from '@modelcontextprotocol/server';
import { serveConnected } from './connected.js';
import { hasToken, readMessage } from './http.js';
import { checkOrigin } from './origins.js';
import { conform, problem } from './problems.js';
import { findSession } from './session.js';
import { serveStateless } from './stateless.js';

export { BrowserSession } from './session.js';

/** @import { Env } from './session.js' */

/** @type {(env: Env, path: string) => Promise<Response>} */
async function serveArtifact(env, path) {
  const content = await findSession(env, path.split('/')[2])?.artifact(path);
  const headers = { 'content-type': 'application/octet-stream', 'x-content-type-options': 'nosniff' };
  return content ? new Response(content, { headers }) : problem(404, 'There is no such artifact. They last until their session ends.');
}

/** @type {(request: Request, env: Env) => Promise<Response>} */
async function route(request, env) {
  if (!env.TOKEN) return problem(500, 'Set the secret TOKEN with `wrangler secret put`.');
  if (!env.BROWSER) return problem(500, 'Bind a browser as BROWSER in wrangler.json, or set that secret to a debugging address.');
  if (!(await hasToken(request, env.TOKEN))) {
    return problem(401, 'Send the header Authorization: Bearer TOKEN.', { headers: { 'www-authenticate': 'Bearer' } });
  }
  const { pathname } = new URL(request.url);
  if (pathname.startsWith('/artifacts/')) return serveArtifact(env, pathname);
  if (pathname !== '/mcp') return problem(404, 'The MCP endpoint is /mcp.');

  const message = request.method === 'POST' ? await readMessage(request) : undefined;
  if (message instanceof Response) return message;
  const serve = (await isLegacyRequest(request, message)) ? serveConnected : serveStateless;
  return conform(await serve(request, message, env), message);
}

/** @type {ExportedHandler<Env>} */
export default {
  fetch: (request, env) => checkOrigin(request, env.ALLOWED_ORIGINS, () => route(request, env)),
};
