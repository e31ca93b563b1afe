// @ts-nocheck
// One agent session over `tabwarden run`.

import assert from 'node:assert/strict';
import { binary } from './binary.js';
import { lineReader, start } from './process.js';

/** Adds `ok`, a call that must succeed, to anything that has `call`. */
export function withOk(session) {
  session.ok = async (name, input) => {
    const answer = await session.call(name, input);
    assert.equal(answer.outcome.status, 'ok', `${name} ${JSON.stringify(input)}: ${answer.text}`);
    return answer;
  };
  return session;
}

/** Starts `tabwarden run FLAGS`. Options: `env`, `cwd`, and `program`, the words that stand for `tabwarden`. */
export function startSession(flags = [], options = {}) {
  const { program = [binary] } = options;
  const running = start(program[0], [...program.slice(1), 'run', ...flags], options);
  const nextLine = lineReader(running);
  const send = async (line) => {
    running.child.stdin.write(`${line}\n`);
    return JSON.parse(await nextLine());
  };
  return withOk({
    /** Resolves to `{ text, outcome }`. */
    call: (name, input = {}) => send(JSON.stringify({ name, input })),
    /** Takes `tool_use` blocks and resolves to `tool_result` blocks. */
    turn: (blocks) => send(JSON.stringify(blocks)),
    /** Sends a line as it is. */
    send,
    child: running.child,
    stderr: running.stderr,
    /** Ends the input and resolves to the exit code, or the signal's name. */
    close() {
      running.child.stdin.end();
      return running.ended;
    },
  });
}
