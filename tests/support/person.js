// @ts-nocheck
// A person who is asked for approvals.

import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { connectMcp } from './index.js';

/** An MCP client whose person gives these answers in turn. It ends with the test. */
export async function withPerson(t, flags, answers, options) {
  const questions = [];
  const client = await connectMcp(flags, { capabilities: { elicitation: {} }, ...options });
  client.client.setRequestHandler(ElicitRequestSchema, ({ params }) => {
    questions.push(params.message);
    return { action: 'accept', content: { approve: answers.shift() } };
  });
  t.after(() => client.close());
  return { client, questions };
}
