// @ts-nocheck
// Scripted stand-ins for model APIs, on loopback, and a way to run the examples against them.

import assert from 'node:assert/strict';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { binary, root } from './binary.js';
import { start } from './process.js';
import { json, startSite } from './site.js';
import { tempDir } from './temp.js';

/** Serves `reply(request, nth, headers)` at `path`. What it throws is a 400, and is kept in `faults`. */
export async function startModel(path, reply) {
  const faults = [];
  const server = await startSite({
    [`POST ${path}`]({ body, headers }) {
      try {
        return reply(JSON.parse(body), server.requests.length, headers);
      } catch (fault) {
        faults.push(fault);
        return json({ error: { message: fault.message } }, 400);
      }
    },
  });
  return { ...server, faults };
}

export function claudeMessage(...content) {
  const stop_reason = content.at(-1).type === 'tool_use' ? 'tool_use' : 'end_turn';
  return { id: `msg_${content.at(-1).id}`, type: 'message', role: 'assistant', model: 'scripted', content, stop_reason, usage: { input_tokens: 1, output_tokens: 1 } };
}

/**
 * Runs an example against `model`, which it then closes, with no key or setting of this machine's.
 * `typed` is what the person at the terminal types.
 */
export async function runExample(file, model, args, typed = '') {
  const kept = /^(PATH|TMPDIR|TABWARDEN_.*)$/;
  const env = {
    ...Object.fromEntries(Object.keys(process.env).filter((key) => !kept.test(key)).map((key) => [key, undefined])),
    HOME: tempDir(),
    XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
    TABWARDEN_BIN: binary,
    ANTHROPIC_API_KEY: 'none',
    ANTHROPIC_BASE_URL: model.url(''),
    OPENAI_API_KEY: 'none',
    OPENAI_BASE_URL: model.url('/v1'),
    GEMINI_API_KEY: 'none',
    GOOGLE_GEMINI_BASE_URL: model.url(''),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  const { child, ended, stderr } = start(process.execPath, [join(root, 'examples/models', file), ...args], { env, cwd: env.HOME });
  child.stdin.end(typed);
  const [printed, code] = await Promise.all([text(child.stdout), ended]);
  await model.close();
  assert.ifError(model.faults[0]);
  assert.equal(code, 0, stderr());
  return { printed: printed.trim(), asked: stderr() };
}
