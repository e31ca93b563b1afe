import { BetaAbstractBrowserToolset20260801, type BetaBrowserToolsetOptions } from '@anthropic-ai/sdk/helpers/beta/toolsets';
import type { OpenedSession, SessionOptions } from './index.js';

/**
 * The SDK's own options. Its hooks run before Tabwarden's gate, so they can only refuse more.
 * It requires `confirm` with the groups `upload` and `script`.
 */
export type ToolsetOptions = Omit<BetaBrowserToolsetOptions, 'browserState'>;

/** The browser toolset for the Anthropic SDK's tool runner. Put it in `tools`, and close it when you are done. */
export class TabwardenToolset extends BetaAbstractBrowserToolset20260801 {
  private constructor();
  /** Rejects if an option or the policy is wrong. It does not touch the browser. */
  static open(sessionOptions: Omit<SessionOptions, 'tools'>, options?: ToolsetOptions): Promise<TabwardenToolset>;
  /** For calls of your own, such as opening the first page. */
  readonly session: OpenedSession;
  /** Waits for the calls that were accepted, then closes the session and its tabs. */
  close(): Promise<void>;
}
