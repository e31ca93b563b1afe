// What the benchmark asks of a browser tool, and the parts that the tools share. It knows no page.

import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

/**
 * Each step makes the fewest calls that do it. Every call's answer is added to `read`.
 * @typedef {object} Driver
 * @property {string[]} read
 * @property {(url: string) => Promise<unknown>} open
 * @property {(withText?: boolean) => Promise<unknown>} look Shows the page after a step, unless that step already did. Without `withText` the controls are enough
 * @property {(whole?: boolean) => Promise<string>} snapshot
 * @property {boolean} [hasBudget] Whether a snapshot is cut unless the whole is asked for
 * @property {boolean} [showsChanges] Whether an action answers with what changed, and not with the page
 * @property {() => string} [lastPage] For a tool whose look may be a patch: the page with every patch applied
 * @property {(role: string, name?: string) => string} ref The last such element that an answer showed
 * @property {(ref: string, text: string) => Promise<unknown>} enter Types, and presses Enter
 * @property {(ref: string) => Promise<unknown>} click
 * @property {(ref: string) => Promise<unknown>} clickAndLook
 * @property {() => number} [pid] The process that stays between calls
 * @property {() => Promise<unknown>} close
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} [version]
 * @property {() => Promise<Driver>} start
 * @property {() => Promise<Mcp>} [serve] Starts its MCP server alone
 */

/** @typedef {Awaited<ReturnType<typeof startMcp>>} Mcp */

/** @type {(read: string[], pattern: RegExp) => string} */
export function lastMatch(read, pattern) {
  const found = [...read.join('\n').matchAll(new RegExp(pattern, 'g'))].at(-1);
  if (!found) throw new Error(`No answer showed ${pattern}:\n${read.join('\n').slice(-2000)}`);
  return found[1];
}

/** The start of a snapshot's line, as a pattern. @type {(role: string, name?: string) => string} */
export const line = (role, name) => (name ? `${role} "${name}"` : role);

/** @param {import('@modelcontextprotocol/sdk/client/stdio.js').StdioServerParameters} server */
export async function startMcp(server) {
  const client = new Client({ name: 'tabwarden-bench', version: '1.0.0' });
  const transport = new StdioClientTransport({ stderr: 'ignore', ...server });
  await client.connect(transport);
  /** @type {string[]} */
  const read = [];
  return {
    read,
    pid: () => Number(transport.pid),
    close: () => client.close(),
    /** The tool list as a model is given it. */
    async list() {
      const { tools } = await client.listTools();
      return JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })));
    },
    /** @type {(name: string, input?: Record<string, unknown>) => Promise<string>} */
    async call(name, input = {}) {
      const result = await client.callTool({ name, arguments: input }, undefined, { timeout: 180_000 });
      const text = /** @type {{ text?: string }[]} */ (result.content).map((part) => part.text ?? '').join('\n');
      if (result.isError) throw new Error(`${name} failed: ${text}`);
      read.push(text);
      return text;
    },
  };
}
