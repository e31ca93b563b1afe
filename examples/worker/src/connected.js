// MCP for clients that open with `initialize`: the header Mcp-Session-Id names the session.
// Each request gets a server of its own, so what concerns an earlier request goes through the session.

import { isInitializeRequest, isJSONRPCResponse, isSpecType, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { approvalForm, createServer, isYes, showsForms, toResult } from './mcp.js';
import { problem } from './problems.js';
import { createSession, findSession } from './session.js';
import { listTools } from './toolset.js';

/** @import { Env, SessionStub } from './session.js' */

/** @type {(request: Request, message: unknown, env: Env) => Promise<Response>} */
export async function serveConnected(request, message, env) {
  const handle = request.headers.get('mcp-session-id');
  if (handle === null && request.method === 'POST') return initialize(request, message, env);
  if (!['POST', 'DELETE'].includes(request.method)) return problem(405, 'Use POST or DELETE.', { headers: { allow: 'POST, DELETE' } });
  const session = findSession(env, handle);
  const client = await session?.touch();
  if (!session || !client) return problem(404, 'This session has ended, or never began. Initialize a new one.');
  if (request.method === 'DELETE') return session.end().then(() => new Response(null, { status: 204 }));

  for (const one of [message].flat()) {
    if (isJSONRPCResponse(one)) await session.reply(String(one.id), 'result' in one && isYes(one.result));
    else if (isSpecType.CancelledNotification(one)) await session.cancel(one.params.requestId ?? '');
  }
  const transport = new WebStandardStreamableHTTPServerTransport();
  await toolServer(env, session, client.showsForms, transport).connect(transport);
  return transport.handleRequest(request, { parsedBody: message });
}

/** @type {typeof serveConnected} */
async function initialize(request, message, env) {
  if (!isInitializeRequest(message)) return problem(400, 'Send initialize first, then its Mcp-Session-Id.');
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await createServer().connect(transport);
  const response = await transport.handleRequest(request, { parsedBody: message });
  if (response.ok) response.headers.set('mcp-session-id', await createSession(env, { showsForms: showsForms(message.params.capabilities) }));
  return response;
}

/** @type {(env: Env, session: SessionStub, canAsk: boolean | undefined, transport: WebStandardStreamableHTTPServerTransport) => ReturnType<createServer>} */
function toolServer(env, session, canAsk, transport) {
  const server = createServer();
  server.setRequestHandler('tools/list', async () => ({ tools: await listTools(env) }));
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    // The SDK's `elicitInput` counts its ids from 0 on each server, so a late yes could pass for the answer to another question.
    const ask = (/** @type {import('./calls.js').Question} */ { id, text }) =>
      transport.send({ jsonrpc: '2.0', id, method: 'elicitation/create', params: approvalForm(text) }, { relatedRequestId: mcpReq.id });
    const call = { id: mcpReq.id, name: params.name, input: JSON.stringify(params.arguments ?? {}) };
    return toResult(await session.run(call, canAsk ? ask : undefined));
  });
  return server;
}
