// The browser toolset for the Anthropic SDK's tool runner. The SDK queues each call and runs the caller's hooks;
// the session runs the call and words its result.

import { BetaAbstractBrowserToolset20260801, ToolError } from '@anthropic-ai/sdk/helpers/beta/toolsets';
import { openSession } from './session.js';

/** @import { BetaFilePolicy, BetaToolRunContext, BetaToolsetCallContext, BetaToolsetContent } from '@anthropic-ai/sdk/helpers/beta/toolsets' */
/** @import { BetaBrowserStateTabEntry, BetaToolUseBlock } from '@anthropic-ai/sdk/resources/beta' */
/** @import { ToolsetOptions } from '../types/anthropic.js' */
/** @import { OpenedSession, SessionOptions } from '../types/index.js' */

const TAB_MEMBERS = ['new_tab', 'list_tabs', 'switch_tab', 'close_tab'];
const NO_TAB = { tab_id: '', title: '', url: '' };
const TAB_CLOSED = 'Not executed: the active tab closed itself. Look at the tab that is active now before you act in it.';

/**
 * The session's `resolveUpload` decides, and without one nothing is uploaded.
 * @type {BetaFilePolicy}
 */
const LEFT_TO_THE_SESSION = {
  resolveUploadPaths: (_, paths) => paths,
  resolveUploadDocuments: (_, ids) => ids,
  isPathVisible: () => false,
};

export class TabwardenToolset extends BetaAbstractBrowserToolset20260801 {
  /** @type {BetaBrowserStateTabEntry[]} */
  #tabs = [];
  #hasLostActiveTab = false;
  /** @type {WeakMap<BetaToolsetCallContext, BetaToolsetContent>} */
  #results = new WeakMap();

  /**
   * @param {Omit<SessionOptions, 'tools'>} sessionOptions
   * @param {ToolsetOptions} [options]
   */
  static async open(sessionOptions, options = {}) {
    const session = await openSession({ ...sessionOptions, tools: 'anthropic' });
    try {
      const [entry] = await session.tools('anthropic');
      const configs = { ...entry.configs };
      for (const [member, config] of Object.entries(options.configs ?? {})) configs[member] = { ...configs[member], ...config };
      return new this(session, { ...options, configs });
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  /**
   * @param {OpenedSession} session
   * @param {ToolsetOptions} options
   */
  constructor(session, { filePolicy = LEFT_TO_THE_SESSION, ...options }) {
    super({ ...options, filePolicy, browserState: () => ({ tabs: this.#tabs }) });
    /** @readonly */
    this.session = session;
  }

  /**
   * Answers with the session's content. The SDK's own has no room for a receipt after `navigate` or `screenshot`,
   * and says "Clicked." ahead of a write that failed.
   * @param {BetaToolRunContext} context
   * @param {BetaToolUseBlock} toolUse
   */
  async run(context, toolUse) {
    // A copy, because it stands for this call and a caller may use one context for many.
    const call = { ...context };
    const rendered = await super.run(call, toolUse);
    return this.#results.get(call) ?? rendered;
  }

  /**
   * @protected
   * @param {BetaToolsetCallContext} call
   * @param {string} name
   * @param {object} input
   */
  async execute(call, name, input) {
    this.#checkTab(name, input);
    const block = { type: 'tool_use', id: call.toolUse?.id ?? name, toolset_name: 'browser', name, input };
    const { results, outcome } = await this.session.runTurnWithOutcomes([block], { signal: call.signal ?? undefined });
    /** @type {BetaToolsetContent} */
    const content = results[0].content;
    const state = content.find((part) => part.type === 'browser_state');
    if (state) this.#noteTabs(name, state.tabs);
    // A refusal is an error here, since only an error keeps the runner from the rest of the turn.
    if (outcome.status !== 'ok') throw new ToolError(content.filter((part) => part.type === 'text'));
    this.#results.set(call, content);
    // The SDK checks that a new tab is the active one. What it renders from this is not used.
    return this.#tabs.find((tab) => tab.active) ?? NO_TAB;
  }

  async close() {
    await super.close();
    await this.session.close();
  }

  /**
   * @param {string} member
   * @param {BetaBrowserStateTabEntry[]} tabs
   */
  #noteTabs(member, tabs) {
    const active = this.#tabs.find((tab) => tab.active);
    const isGone = active !== undefined && tabs.every((tab) => tab.tab_id !== active.tab_id);
    this.#hasLostActiveTab = !TAB_MEMBERS.includes(member) && (isGone || this.#hasLostActiveTab);
    this.#tabs = tabs;
  }

  /**
   * The runner does not say where a turn ends, so the next call may have been planned for a tab that is gone.
   * @param {string} member
   * @param {{ tab_id?: unknown }} input
   */
  #checkTab(member, input) {
    if (!this.#hasLostActiveTab || input.tab_id || TAB_MEMBERS.includes(member)) return;
    this.#hasLostActiveTab = false;
    throw new ToolError(TAB_CLOSED);
  }
}
