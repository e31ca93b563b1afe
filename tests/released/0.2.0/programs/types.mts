// Compiles against the types of 0.2.0. It is never run.

import { openSession, pruneScreenshots } from 'tabwarden';
import type { BrowserBinding, Cause, OpenedSession, PruneOptions, Receipt, Turn, Vocabulary } from 'tabwarden';
import { loadPolicy, type Guard } from 'tabwarden/policy';

const binding: BrowserBinding = { fetch };
const tools: Vocabulary = 'direct';
const session: OpenedSession = await openSession({ browser: binding, browserHeaders: { a: 'b' }, tools, guards: 'strict', ruleModules: {} });
const turn: Turn = await session.runTurnWithOutcomes([]);
const ids: string[] = [turn.calls[0].id, turn.results[0].tool_use_id];

const receipt: Receipt | undefined = turn.calls[0].outcome.receipt;
const cause: Cause | undefined = receipt?.writes[0].cause_code;
const texts: (string | undefined)[] = [
  receipt?.navigation?.title,
  receipt?.writes[0].excerpt,
  receipt?.not_submitted?.[0].message,
  receipt?.failed_requests?.[0].url,
  receipt?.dialogs?.[0].message,
  receipt?.copied,
];
const own = receipt?.writes.filter((write) => write.by !== 'page');

const computer = await openSession({ tools: 'openai-computer', audit: 'runs', auditKey: 'key.pem' });
const items: { type: 'computer_call_output' }[] = await computer.runTurn([]);
const pruning: PruneOptions = { keep: 1, batch: 1, thinking: 'drop_block' };
await pruneScreenshots(items, pruning);

const guards: Guard[] = ['destructive', 'leak'];
loadPolicy({ guards });
