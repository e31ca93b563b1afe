// One MCP session. All that must outlive an eviction is in storage: that it is open, its saved state, its artifacts.

import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import * as mcp from '@modelcontextprotocol/sdk/types.js';
import { DurableObject } from 'cloudflare:workers';
import { openSession } from 'tabwarden';

/**
 * @typedef {object} Env
 * @property {DurableObjectNamespace} SESSIONS
 * @property {string} [TOKEN] What clients must send.
 * @property {string} [BROWSER] The CDP endpoint.
 * @property {string} POLICY A policy file's text.
 * @property {string} IDLE_SECONDS
 */

/** @type {(status: number, message: string, headers?: Record<string, string>) => Response} */
export const problem = (status, message, headers) =>
  Response.json({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }, { status, headers });

/** @extends {DurableObject<Env>} */
export class BrowserSession extends DurableObject {
  /** @type {Promise<import('tabwarden').Session> | undefined} */
  #session;
  /** @type {Map<unknown, AbortController>} The calls in progress, by request id. */
  #calls = new Map();

  /** @param {Request} request */
  async fetch(request) {
    const { storage, id } = this.ctx;
    const { pathname } = new URL(request.url);
    const isNew = pathname === '/mcp' && !request.headers.has('mcp-session-id');
    const body = request.method === 'POST' ? await request.json().catch(() => null) : null;
    if (isNew && !mcp.isInitializeRequest(body)) return problem(400, 'Send initialize first, then its Mcp-Session-Id.');
    if (isNew) storage.kv.put('version', 1);
    if (storage.kv.get('version') !== 1) return problem(404, 'This session has ended. Initialize a new one.');
    await storage.setAlarm(Date.now() + 1000 * Number(this.env.IDLE_SECONDS));

    if (pathname !== '/mcp') return this.#artifact(pathname);
    if (request.method === 'DELETE') return this.#end().then(() => new Response(null, { status: 204 }));
    if (request.method !== 'POST') return problem(405, 'Use POST or DELETE.', { allow: 'POST, DELETE' });
    if (body === null) return problem(400, 'The body must be a JSON-RPC message.');

    // A server for each request keeps nothing in memory that an eviction could lose.
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await this.#server().connect(transport);
    const response = await transport.handleRequest(request, { parsedBody: body });
    response.headers.set('mcp-session-id', id.toString());
    return response;
  }

  async alarm() {
    if (this.#calls.size === 0) await this.#end();
    else await this.ctx.storage.setAlarm(Date.now() + 1000 * Number(this.env.IDLE_SECONDS));
  }

  #open() {
    const { storage, id } = this.ctx;
    return (this.#session ??= openSession({
      browser: this.env.BROWSER,
      policy: this.env.POLICY,
      inlineImages: true,
      savedState: storage.kv.get('state'),
      async saveState(state) {
        storage.kv.put('state', state);
        await storage.sync();
      },
      writeArtifact(name, content) {
        const path = `/artifacts/${id}/${name}`;
        storage.kv.put(path, content);
        return path;
      },
      secret: (_name, { env }) => (env ? Reflect.get(this.env, env) : undefined),
    }));
  }

  #server() {
    const server = new Server({ name: 'tabwarden', version: '0.1.0' }, { capabilities: { tools: {} } });
    server.setRequestHandler(mcp.ListToolsRequestSchema, async () => ({ tools: await (await this.#open()).tools() }));
    server.setRequestHandler(mcp.CallToolRequestSchema, ({ params }, { requestId }) => this.#call(requestId, params));
    server.setNotificationHandler(mcp.CancelledNotificationSchema, ({ params }) => this.#calls.get(params.requestId)?.abort());
    return server;
  }

  /**
   * @param {mcp.RequestId} requestId
   * @param {mcp.CallToolRequest['params']} params
   * @returns {Promise<mcp.CallToolResult>}
   */
  async #call(requestId, params) {
    const call = new AbortController();
    this.#calls.set(requestId, call);
    try {
      const session = await this.#open();
      const { text, outcome, images } = await session.run(params.name, params.arguments, { signal: call.signal });
      if (outcome.code === 'unknown_tool') throw new mcp.McpError(mcp.ErrorCode.InvalidParams, text);
      const pictures = images.map(({ mimeType, base64 }) => /** @type {const} */ ({ type: 'image', mimeType, data: base64 }));
      return {
        content: [{ type: 'text', text }, ...pictures],
        isError: outcome.status === 'error',
        _meta: { 'tabwarden/outcome': outcome },
      };
    } finally {
      this.#calls.delete(requestId);
    }
  }

  /** @param {string} path */
  #artifact(path) {
    /** @type {Uint8Array | undefined} */
    const content = this.ctx.storage.kv.get(path);
    const headers = { 'content-type': 'application/octet-stream', 'x-content-type-options': 'nosniff' };
    return content ? new Response(content, { headers }) : problem(404, 'There is no such artifact.');
  }

  async #end() {
    const { storage } = this.ctx;
    storage.kv.delete('version');
    await this.#session?.then((session) => session.close(), () => {});
    await storage.deleteAlarm();
    await storage.deleteAll();
  }
}
