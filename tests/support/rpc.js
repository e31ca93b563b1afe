// MCP by hand, for what the official client cannot send: the stateless revision and broken messages.

import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { binary } from './binary.js';
import { lineReader, start, until } from './process.js';

const STATELESS = '2026-07-28';

/** Adds the `_meta` that every request of the stateless revision carries. */
export const stateless = (params = {}, capabilities = {}) => ({
  ...params,
  _meta: {
    'io.modelcontextprotocol/protocolVersion': STATELESS,
    'io.modelcontextprotocol/clientCapabilities': capabilities,
    ...params._meta,
  },
});

export const INITIALIZE = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'raw', version: '1' } };

/** A call's result as `{ text, outcome, result }`. */
export const answerOf = (result) => ({
  text: result.content.flatMap((part) => part.text ?? []).join('\n'),
  outcome: result._meta['tabwarden/outcome'],
  result,
});

/** Starts `tabwarden mcp FLAGS`. `send` returns the request's id, and `next` the server's next message. */
export function startRpc(flags = [], { program = [binary], ...options } = {}) {
  const running = start(program[0], [...program.slice(1), 'mcp', ...flags], options);
  const nextLine = lineReader(running);
  let lastId = 0;
  const rpc = {
    ...running,
    write: (line) => running.child.stdin.write(`${line}\n`),
    next: async () => JSON.parse(await nextLine()),
    send(method, params) {
      rpc.write(JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method, params }));
      return lastId;
    },
    ask(method, params) {
      rpc.send(method, params);
      return rpc.next();
    },
    close() {
      running.child.stdin.end();
      return running.ended;
    },
  };
  return rpc;
}

/** Starts `tabwarden mcp --http` on a free loopback port. */
export async function startHttp(flags = [], options = {}) {
  const running = start(binary, ['mcp', '--http', '0', ...flags], options);
  const [url] = await until(() => {
    if (running.child.exitCode !== null) throw new Error(`The server did not start:\n${running.stderr()}`);
    return /http:\S+\/mcp/.exec(running.stderr());
  });
  let lastId = 0;
  const server = {
    url,
    /** Sends one stateless request. Resolves to `{ status, body, messages }`. */
    async post(method, params = {}, { id = ++lastId, headers, signal, capabilities } = {}) {
      const all = {
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        'mcp-protocol-version': STATELESS,
        'mcp-method': method,
        ...(params.name && { 'mcp-name': params.name }),
        ...headers,
      };
      const response = await new Promise((resolve, reject) => {
        const sent = httpRequest(url, { method: 'POST', headers: all, signal, agent: false }, resolve);
        sent.on('error', reject).end(JSON.stringify({ jsonrpc: '2.0', id, method, params: stateless(params, capabilities) }));
      });
      const body = await text(response);
      const messages = [...body.matchAll(/^(?:data: ?)?(\{.*)$/gm)].map((line) => JSON.parse(line[1]));
      return { status: response.statusCode, body, messages };
    },
    async call(name, input = {}, options = {}) {
      const { messages, body } = await server.post('tools/call', { name, arguments: input }, options);
      if (!messages.at(-1)?.result) throw new Error(body);
      return answerOf(messages.at(-1).result);
    },
    /** Opens a stateless session. */
    async open() {
      const { session } = (await server.call('open_session')).outcome;
      return {
        handle: session,
        call: (name, input, options) => server.call(name, { ...input, session }, options),
        close: () => server.call('close_session', { session }),
      };
    },
    /** Connects the official client, which opens with `initialize`. */
    async connect(capabilities = {}) {
      const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
      const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/sdk/client/streamableHttp.js');
      const client = new Client({ name: 'tabwarden-tests', version: '1.0.0' }, { capabilities });
      const transport = new StreamableHTTPClientTransport(new URL(url));
      await client.connect(transport);
      return {
        client,
        call: async (name, input = {}, options = {}) =>
          answerOf(await client.callTool({ name, arguments: input }, undefined, options)),
        close: () => transport.terminateSession().then(() => client.close()),
      };
    },
    sessions: async () => (await (await fetch(new URL('/health', url))).json()).sessions,
    close() {
      running.child.kill();
      return running.ended;
    },
  };
  return server;
}
