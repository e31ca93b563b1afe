// @ts-nocheck
// The rules that model APIs hold a request to, from their documentation.

import assert from 'node:assert/strict';

export const HALTED = 'Not executed: an earlier action in this turn failed.';
const TAB_MEMBERS = ['new_tab', 'list_tabs', 'switch_tab', 'close_tab'];
const CHANGE_FIELDS = {
  tab_opened: ['tab_id'],
  download_started: ['download_id', 'url'],
  download_completed: ['download_id', 'url', 'path', 'size_bytes'],
  download_failed: ['download_id', 'url', 'error'],
};

export const onlyKeys = (object, allowed) =>
  assert.deepEqual(Object.keys(object).filter((key) => !allowed.includes(key)), []);

export const textOf = (result) =>
  result.content.filter((block) => block.type === 'text').map((block) => block.text).join('\n');

export const stateOf = (result) => result.content.find((block) => block.type === 'browser_state');

/** The width and height of a PNG in base64. */
export function pngSize(base64) {
  const bytes = Buffer.from(base64, 'base64');
  assert.equal(bytes.toString('latin1', 1, 4), 'PNG');
  return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
}

function checkState(state) {
  onlyKeys(state, ['type', 'tabs', 'state_changes']);
  const ids = state.tabs.map((tab) => tab.tab_id);
  assert.ok(ids.length <= 100 && new Set(ids).size === ids.length && ids.every(Boolean));
  assert.equal(state.tabs.filter((tab) => tab.active).length, Math.min(ids.length, 1), 'one tab is active');
  for (const tab of state.tabs) {
    onlyKeys(tab, ['tab_id', 'title', 'url', 'active']);
    for (const text of [tab.title, tab.url]) assert.match(text, /^[^\p{Cc}\u2028\u2029]{0,4096}$/u);
  }
  assert.notDeepEqual(state.state_changes, []);
  for (const change of state.state_changes ?? []) {
    onlyKeys(change, ['type', ...CHANGE_FIELDS[change.type]]);
    assert.ok(change.type === 'tab_opened' ? ids.includes(change.tab_id) : change.download_id && change.url);
  }
}

function checkResult(call, result) {
  onlyKeys(result, ['type', 'tool_use_id', 'toolset_name', 'content', 'is_error']);
  assert.deepEqual([result.type, result.tool_use_id, result.toolset_name], ['tool_result', call.id, call.toolset_name]);
  const kinds = result.content.map((block) => block.type).join(' ');
  const isTabMember = call.toolset_name && TAB_MEMBERS.includes(call.name);
  if (result.is_error) assert.equal(kinds, 'text');
  else if (isTabMember) assert.equal(kinds, 'browser_state');
  else assert.match(kinds, call.toolset_name ? /^(text|image|text image) browser_state$/ : /^text( image)?$/);

  for (const block of result.content) {
    if (block.type === 'text') assert.match(block.text, /\S/);
    if (block.type === 'browser_state') checkState(block);
    if (block.type === 'image') assert.ok(Math.max(...pngSize(block.source.data)) <= 2000);
  }
  if (isTabMember && call.name === 'new_tab' && !result.is_error) {
    const { tabs, state_changes } = stateOf(result);
    const opened = state_changes.filter((change) => change.type === 'tab_opened').map((change) => change.tab_id);
    assert.deepEqual(opened, [tabs.find((tab) => tab.active).tab_id]);
  }
}

/** Checks the `tool_result` blocks that answer these `tool_use` blocks. */
export function checkResults(calls, results) {
  assert.equal(results.length, calls.length, JSON.stringify(results));
  calls.forEach((call, nth) => checkResult(call, results[nth]));
}

/** Adds `members(['left_click', input], ...)`: a turn of the browser toolset, whose results are checked. */
export function withMembers(session) {
  let issued = 0;
  session.members = async (...calls) => {
    const block = ([name, input = {}]) => ({ type: 'tool_use', id: `toolu_${++issued}`, toolset_name: 'browser', name, input });
    const blocks = calls.map(block);
    const results = await session.turn(blocks);
    checkResults(blocks, results);
    return results;
  };
  return session;
}
