// The Claude Agent SDK with Tabwarden as its only source of tools. Needs ANTHROPIC_API_KEY.

import { query } from '@anthropic-ai/claude-agent-sdk';
import { MAX_TURNS, binary, flags, task } from './tabwarden.js';

const agent = query({
  prompt: task,
  options: {
    model: process.env.MODEL,
    maxTurns: MAX_TURNS,
    mcpServers: { tabwarden: { command: binary, args: ['mcp', ...flags], alwaysLoad: true } },
    allowedTools: ['mcp__tabwarden'],
    // A shell, a fetch tool or another server would be a way round the guards.
    tools: [],
    strictMcpConfig: true,
    settingSources: [],
  },
});

for await (const message of agent) {
  if (message.type !== 'result') continue;
  if (message.subtype !== 'success') throw new Error(`The agent stopped: ${message.subtype}.`);
  console.log(message.result);
}
