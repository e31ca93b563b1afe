// Which web pages may call the Worker, and the CORS headers that let them.

import { problem } from './problems.js';

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST, DELETE',
  'access-control-allow-headers': 'authorization, content-type, last-event-id, mcp-method, mcp-name, mcp-protocol-version, mcp-session-id',
  'access-control-max-age': '600',
};

/**
 * Sandboxed frames and files all have the origin `null`, so it cannot be listed.
 * @param {string} list
 */
const originsIn = (list) => list.split(/[\s,]+/).filter((entry) => /^[\w+.-]+:\/\/./.test(entry)).map((entry) => entry.toLowerCase().replace(/\/$/, ''));

/** @type {(request: Request, listed: string | undefined, serve: () => Promise<Response>) => Promise<Response>} */
export async function checkOrigin(request, listed, serve) {
  const origin = request.headers.get('origin');
  if (origin === null || origin === new URL(request.url).origin) return serve();
  if (!originsIn(listed ?? '').includes(origin)) return problem(403, "This Origin is not allowed. Add it to the Worker's variable ALLOWED_ORIGINS.");

  // A browser sends no token with a preflight.
  const answer = request.method === 'OPTIONS' ? new Response(null, { status: 204, headers: PREFLIGHT }) : await serve();
  const response = new Response(answer.body, answer);
  response.headers.set('access-control-allow-origin', origin);
  response.headers.set('access-control-expose-headers', 'mcp-session-id, www-authenticate');
  response.headers.append('vary', 'origin');
  return response;
}
