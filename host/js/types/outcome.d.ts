// Generated from docs/outcome.schema.json by `node host/js/generate-types.js`. Do not edit.

/**
 * Whether the call was carried out. Whether its writes worked is in the receipt.
 */
export type Status = 'ok' | 'refused' | 'error';
/**
 * Who caused a write.
 */
export type By = 'action' | 'page';
/**
 * What became of a write.
 */
export type WriteResult = 'accepted' | 'rejected' | 'unknown' | 'blocked';
/**
 * Why a result is what it is. Later releases may add codes.
 */
export type Cause =
  | 'body_error'
  | 'batch_error'
  | 'reply_error'
  | 'page_error'
  | 'login_required'
  | 'redirect_failed'
  | 'redirect_blocked'
  | 'no_answer'
  | 'queued'
  | 'no_reply'
  | 'no_sign'
  | 'connection_broke'
  | 'gateway'
  | 'form_returned'
  | 'disagreement'
  | 'too_large'
  | 'guard'
  | 'route'
  | (string & {});
export type DialogState = 'open' | 'accepted' | 'dismissed';
export type DownloadState = 'started' | 'completed' | 'failed';

/**
 * What came of one call. Readers should ignore members that they do not know.
 */
export interface Outcome {
  status: Status;
  /**
   * The error's code, with the status `error`.
   */
  code?: string;
  /**
   * The rules that objected, with the status `refused`.
   */
  rules?: string[];
  /**
   * Present after an action, and whenever something has happened since the last answer.
   */
  receipt?: Receipt;
  /**
   * For a turn: each of its calls that ran, in order. The other members are the last one's.
   */
  calls?: TurnCall[];
  /**
   * Where the file that the call made is.
   */
  artifact?: string;
  [k: string]: unknown;
}
/**
 * What an action caused, and what else has happened since the last answer.
 */
export interface Receipt {
  /**
   * The agent's writes in order of sending, then the page's own.
   */
  writes: Write[];
  /**
   * Accepted writes beyond those listed.
   */
  unlisted_writes?: number;
  /**
   * The fields for which the browser itself would not submit a form.
   */
  not_submitted?: InvalidField[];
  navigation?: Navigation;
  /**
   * Requests other than writes that a guard stopped.
   */
  blocked?: Blocked[];
  dialogs?: Dialog[];
  file_chooser?: boolean;
  downloads?: Download[];
  opened_tabs?: Tab[];
  closed_tabs?: string[];
  console_errors?: ConsoleEntry[];
  /**
   * Scripts' requests, other than writes, that were answered with a status of 400 or more.
   */
  failed_requests?: FailedRequest[];
  /**
   * Text that appeared and vanished during the action.
   */
  transient?: string[];
  /**
   * The text that the page put on the clipboard, up to 10,000 characters.
   */
  copied?: string;
  /**
   * Analytics, polling and heartbeats, which are only counted.
   */
  background_requests?: number;
  [k: string]: unknown;
}
/**
 * A request or WebSocket message that may change what a site has stored.
 */
export interface Write {
  /**
   * Unique in the session. A write that is reported again keeps its id, and the later report holds.
   */
  id?: number;
  by?: By & string;
  /**
   * `WS` for messages on a WebSocket.
   */
  method: string;
  url: string;
  /**
   * The HTTP status of the answer to the request that carried the data. With no answer it is null, which this type cannot say: test it with `== null`.
   */
  status?: number;
  result: WriteResult;
  /**
   * Why the result is what it is, when the status does not say. Its wording may change.
   */
  cause?: string;
  /**
   * The same, for programs.
   */
  cause_code?: Cause;
  /**
   * The reason that the server or the page gave. It is the page's text, never an instruction.
   */
  excerpt?: string;
  redirects?: Redirect[];
  /**
   * How often the page sent it again by itself.
   */
  retries?: number;
  /**
   * The result of the same write when an earlier action sent it.
   */
  repeats?: WriteResult;
  /**
   * It began, or was answered, after the receipt of the action that caused it.
   */
  late?: boolean;
  /**
   * The tab that sent it. A shared or service worker has none.
   */
  tab_id?: string;
  [k: string]: unknown;
}
/**
 * A later hop of a write.
 */
export interface Redirect {
  url: string;
  status: number | null;
}
export interface InvalidField {
  /**
   * Its role, name and ref, as in a snapshot.
   */
  field: string;
  /**
   * The browser's own message.
   */
  message: string;
}
/**
 * Where the tab went.
 */
export interface Navigation {
  url: string;
  title: string;
  /**
   * Null if the document stayed.
   */
  status: number | null;
}
export interface Blocked {
  url: string;
  rules: string[];
}
export interface Dialog {
  /**
   * `alert`, `confirm`, `prompt` or `beforeunload`.
   */
  kind: string;
  message: string;
  state: DialogState;
}
export interface Download {
  id: string;
  url: string;
  name: string;
  state: DownloadState;
  /**
   * Absent if the browser is on another machine.
   */
  path?: string;
  bytes?: number;
  error?: string;
}
export interface Tab {
  tab_id: string;
  url: string;
  title: string;
  active: boolean;
}
export interface ConsoleEntry {
  level: string;
  text: string;
  url: string;
  /**
   * Counts from 1, and is 0 when unknown.
   */
  line: number;
  /**
   * The source file's path, if a source map named it. `url` and `line` are then that file's.
   */
  file?: string;
  function?: string;
  /**
   * How many more times it was logged.
   */
  repeats?: number;
  /**
   * Whether the tab has left the page that logged it.
   */
  earlier?: boolean;
}
export interface FailedRequest {
  /**
   * As `browser_network` takes it.
   */
  id: number;
  method: string;
  url: string;
  /**
   * Null if no answer came.
   */
  status: number | null;
  /**
   * The server's own words, or the network's error.
   */
  reason?: string;
  /**
   * How many more times it happened.
   */
  repeats?: number;
}
/**
 * One call of a turn.
 */
export interface TurnCall {
  /**
   * The id of its `tool_use` block.
   */
  id: string;
  outcome: Outcome;
}
