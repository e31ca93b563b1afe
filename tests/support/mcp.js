// @ts-nocheck
// The official MCP client, talking to `tabwarden mcp` over stdio.

import { binary } from './binary.js';
import { withOk } from './session.js';

/** Resolves to a session like `startSession`'s, with the SDK's own `client` beside `call`. */
export async function connectMcp(flags = [], { program = [binary], env, cwd, name = 'tabwarden-tests', capabilities = {} } = {}) {
  // Loaded here so that files which speak no MCP start quickly.
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
  const client = new Client({ name, version: '1.0.0' }, { capabilities });
  const transport = new StdioClientTransport({
    command: program[0],
    args: [...program.slice(1), 'mcp', ...flags],
    env: { ...process.env, ...env },
    cwd,
  });
  await client.connect(transport);
  return withOk({
    client,
    pid: transport.pid,
    /** Resolves to `{ text, outcome }` and the whole MCP `result`. */
    async call(tool, input = {}) {
      const result = await client.callTool({ name: tool, arguments: input });
      const texts = result.content.filter((part) => part.type === 'text').map((part) => part.text);
      return { text: texts.join('\n'), outcome: result._meta?.['tabwarden/outcome'], result };
    },
    close: () => client.close(),
  });
}
