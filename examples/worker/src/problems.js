// JSON-RPC errors that come with an HTTP error's status, in the form that MCP asks for.

import { ProtocolErrorCode } from '@modelcontextprotocol/server';

/** @param {number} status */
const codeFor = (status) => (status < 500 ? ProtocolErrorCode.InvalidRequest : ProtocolErrorCode.InternalError);

/** @param {number} code */
const isLegacy = (code) => code <= -32000 && code >= -32019;

/** @type {(status: number, message: string, more?: { code?: number, headers?: Record<string, string> }) => Response} */
export const problem = (status, message, { code = codeFor(status), headers } = {}) =>
  Response.json({ jsonrpc: '2.0', error: { code, message } }, { status, headers });

/**
 * Gives an error its request's id, or none, and a standard code. The SDK writes `id: null` and legacy codes.
 * @type {(response: Response, message: any) => Promise<Response>}
 */
export async function conform(response, message) {
  if (response.ok || !response.headers.get('content-type')?.startsWith('application/json')) return response;
  const { error } = /** @type {{ error: { code: number } }} */ (await response.json());
  const isRequest = typeof message?.method === 'string' && (typeof message.id === 'string' || Number.isInteger(message.id));
  const code = isLegacy(error.code) ? codeFor(response.status) : error.code;
  return Response.json({ jsonrpc: '2.0', id: isRequest ? message.id : undefined, error: { ...error, code } }, response);
}
