// What both eras of MCP say alike: the server, a tool's result, and the form that asks for an approval.

import { ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';

/** @import { CallToolResult, ClientCapabilities, ElicitRequestFormParams } from '@modelcontextprotocol/server' */

export const createServer = () => new Server({ name: 'tabwarden', version: '0.2.0' }, { capabilities: { tools: {} } });

/** @type {(answer: Pick<import('tabwarden').Answer, 'text' | 'images'> & { outcome: Record<string, unknown> }) => CallToolResult} */
export function toResult({ text, outcome, images }) {
  if (outcome.code === 'unknown_tool') throw new ProtocolError(ProtocolErrorCode.InvalidParams, text);
  const pictures = images.map(({ mimeType, base64 }) => /** @type {const} */ ({ type: 'image', mimeType, data: base64 }));
  // Not `structuredContent`, which some hosts show in place of the text.
  return { content: [{ type: 'text', text }, ...pictures], isError: outcome.status === 'error', _meta: { 'tabwarden/outcome': outcome } };
}

/**
 * An empty capability means forms.
 * @param {ClientCapabilities} [capabilities]
 */
export const showsForms = ({ elicitation } = {}) => Boolean(elicitation && (elicitation.form || !elicitation.url));

/**
 * It has a field because some clients accept an empty form without showing it.
 * @type {(message: string) => ElicitRequestFormParams}
 */
export const approvalForm = (message) => ({
  mode: 'form',
  message,
  requestedSchema: {
    type: 'object',
    properties: { approve: { type: 'boolean', title: 'Allow this once', default: false } },
    required: ['approve'],
  },
});

/** @param {any} filledIn What the client made of the form. */
export const isYes = (filledIn) => filledIn?.action === 'accept' && filledIn.content?.approve === true;
