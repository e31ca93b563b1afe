// The Anthropic SDK's tool runner with the npm package, on a Chrome that is already running. Needs ANTHROPIC_API_KEY.
//
//   node examples/models/anthropic-tool-runner.js "TASK" CHROME_URL [a private host to allow]...

import Anthropic from '@anthropic-ai/sdk';
import { TabwardenToolset } from 'tabwarden/anthropic';

const [task, browser, ...allowHosts] = process.argv.slice(2);
const toolset = await TabwardenToolset.open({ browser, allowHosts, guards: 'all' });
try {
  const { content } = await new Anthropic().beta.messages.toolRunner({
    model: process.env.MODEL ?? 'claude-sonnet-5',
    max_tokens: 8192,
    max_iterations: 100,
    tools: [toolset],
    messages: [{ role: 'user', content: task }],
  });
  for (const block of content) if (block.type === 'text') console.log(block.text);
} finally {
  await toolset.close();
}
