// MCP's stateless revision, 2026-07-28: a tool opens the session, and every call names it in an argument.

import { CLIENT_CAPABILITIES_META_KEY, createMcpHandler, inputRequired, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { waitUntil } from 'cloudflare:workers';
import { approvalForm, createServer, isYes, showsForms, toResult } from './mcp.js';
import { createSession, findSession } from './session.js';
import { listTools } from './toolset.js';

/** @import { CallToolRequestParams, ServerContext, Tool } from '@modelcontextprotocol/server' */
/** @import { Env } from './session.js' */

const NO_ARGUMENTS = /** @type {const} */ ({ type: 'object', properties: {} });
const OPEN = { name: 'open_session', description: 'Call this first. Opens a browser of your own and returns its handle.', inputSchema: NO_ARGUMENTS };
const CLOSE = { name: 'close_session', description: 'Closes the session, with its tabs and cookies.', inputSchema: NO_ARGUMENTS };
const UNKNOWN = 'Error (unknown_session): `session` is missing, wrong or expired. Call open_session and pass the handle that it gives.';
const SPENT = 'This requestState is spent, has lapsed, or belongs to another call. Send the call without it.';

/** @type {(request: Request, message: unknown, env: Env) => Promise<Response>} */
export function serveStateless(request, message, env) {
  const server = createServer();
  server.setRequestHandler('tools/list', async () => ({ tools: [OPEN, ...[...(await listTools(env)), CLOSE].map(withHandle)] }));
  server.setRequestHandler('tools/call', ({ params }, context) => callTool(env, params, context));
  // A client cancels by hanging up, which workerd notices only when it next writes.
  const handler = createMcpHandler(() => server, { legacy: 'reject', responseMode: 'sse', keepAliveMs: 500 });
  return handler.fetch(request, { parsedBody: message });
}

/** @type {(tool: Tool) => Tool} */
function withHandle(tool) {
  const { properties, required = [] } = tool.inputSchema;
  const session = { type: 'string', description: 'From open_session' };
  return { ...tool, inputSchema: { ...tool.inputSchema, properties: { ...properties, session }, required: [...required, 'session'] } };
}

/** @type {(text: string, outcome: Record<string, string>) => ReturnType<toResult>} */
const say = (text, outcome) => toResult({ text, outcome, images: [] });

/**
 * @param {Env} env
 * @param {CallToolRequestParams} params
 * @param {ServerContext} context
 */
async function callTool(env, { name, arguments: { session: handle, ...input } = {} }, { mcpReq }) {
  if (name === OPEN.name) {
    const session = await createSession(env);
    return say(`Pass session: "${session}" in every call.`, { status: 'ok', session });
  }
  const session = findSession(env, handle);
  if (!session || !(await session.touch())) return say(UNKNOWN, { status: 'error', code: 'unknown_session' });
  if (name === CLOSE.name) return session.end().then(() => say('The session is closed.', { status: 'ok' }));

  // Clients that share a handle may use the same JSON-RPC ids.
  const call = { id: crypto.randomUUID(), name, input: JSON.stringify(input) };
  const cancel = () => waitUntil(session.cancel(call.id));
  mcpReq.signal.throwIfAborted();
  mcpReq.signal.addEventListener('abort', cancel);
  const questionId = mcpReq.requestState();
  const canAsk = showsForms(Reflect.get(mcpReq.envelope ?? {}, CLIENT_CAPABILITIES_META_KEY));
  const step = await (typeof questionId === 'string'
    ? session.resume(call, mcpReq.id, questionId, isYes(mcpReq.inputResponses?.approval))
    : session.start(call, mcpReq.id, canAsk));
  // The signal also aborts once the response is out, and a paused call must outlast that.
  mcpReq.signal.removeEventListener('abort', cancel);
  if (!step) throw new ProtocolError(ProtocolErrorCode.InvalidParams, SPENT);
  if ('answer' in step) return toResult(step.answer);
  return inputRequired({ inputRequests: { approval: inputRequired.elicit(approvalForm(step.question.text)) }, requestState: step.question.id });
}
