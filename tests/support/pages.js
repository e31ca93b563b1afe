// @ts-nocheck
// One session on one site of throwaway pages. A page calls `note(value)` to tell the server what happened to it.

import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { until } from './process.js';
import { startSession, withOk } from './session.js';
import { startSite } from './site.js';

const NOTE_SCRIPT = `{
  let count = 0;
  window.note = (value) => void fetch('/note?' + new URLSearchParams({ value, nth: count++ }));
}`;

/**
 * Starts a site and a session for the enclosing suite. Besides `call` and `ok`, the result has a method for each
 * tool that resolves to the text of an answer that must succeed. TABWARDEN_TRANSCRIPT names a file for all answers.
 */
export function usePages(flags = [], routes = {}) {
  let session;
  let added = 0;
  const agent = withOk({
    async call(name, input) {
      const answer = await session.call(name, input);
      const transcript = process.env.TABWARDEN_TRANSCRIPT;
      if (transcript) appendFileSync(transcript, `> ${name} ${JSON.stringify(input ?? {})}\n${answer.text}\n\n`);
      return answer;
    },
    /** Serves a page and returns its path. */
    add(html, headers) {
      const path = `/page-${++added}`;
      agent.site.routes[path] = { headers, body: `<!doctype html><script src="/note.js"></script>${html}` };
      return path;
    },
    /** Serves a page, opens it and resolves to its snapshot. */
    async open(html, headers) {
      const { text } = await agent.ok('browser_navigate', { url: agent.site.url(agent.add(html, headers)) });
      agent.site.clear();
      return text;
    },
    /** The text of an answer that must be this error. */
    async fails(code, tool, input) {
      const { text, outcome } = await agent.call(`browser_${tool}`, input);
      assert.equal(outcome.code, code, text);
      return text;
    },
    notes: () =>
      agent.site
        .hits('/note')
        .sort((a, b) => a.query.nth - b.query.nth)
        .map((request) => request.query.value),
    /** Asserts that the page has noted exactly these values. */
    async noted(...values) {
      await until(() => agent.notes().length >= values.length, 'notes', 5000).catch(() => {});
      assert.deepEqual(agent.notes(), values);
    },
  });
  const text = async (tool, input) => (await agent.ok(`browser_${tool}`, input)).text;
  Object.assign(agent, {
    text,
    click: (ref, more) => text('click', { ref, ...more }),
    type: (ref, typed, more) => text('type', { ref, text: typed, ...more }),
    fill: (ref, value) => text('fill_form', { fields: [{ ref, value }] }),
    select: (ref, ...values) => text('select', { ref, values }),
    press: (key, ref) => text('press_key', { key, ref }),
    snapshot: (input) => text('snapshot', input),
  });
  before(async () => {
    agent.site = await startSite({ '/note.js': NOTE_SCRIPT, '/note': '', ...routes });
    session = startSession([...agent.site.allow, ...flags]);
  });
  after(() => Promise.all([session.close(), agent.site.close()]));
  return agent;
}

/** Guards take a stricter road to every input, and must not break a harmless page. */
export const GUARD_SETTINGS = ['off', 'all'];
