import type { Outcome, TurnCall } from './outcome.js';
import type { PolicyOptions } from './policy.js';

export * from './outcome.js';

export type Format = 'mcp' | 'anthropic' | 'openai' | 'openai-responses' | 'gemini';
/** The vocabularies that execute a vendor's own computer-use calls. */
export type ComputerVocabulary = 'openai-computer' | 'gemini-computer';
export type Vocabulary = 'browser' | 'direct' | 'anthropic' | ComputerVocabulary;
type Awaitable<T> = T | Promise<T>;

/** The part of a WebSocket that is used. It may be open or still connecting. */
export interface Socket {
  readonly readyState: number;
  send(message: string): void;
  close(): void;
  addEventListener(type: 'open' | 'message' | 'close' | 'error', listener: (event: any) => void): void;
}

/** Cloudflare's browser binding, such as `env.BROWSER`. */
export interface BrowserBinding {
  fetch(url: string, init?: any): Promise<any>;
}

/** Puts a rule's question to a person. Only `true` lets the action through, once. */
export type Approver = (question: string) => Awaitable<boolean>;

/** Each hook but `approve` has ten seconds. What one throws goes to `log`, never to the model. */
export interface Hooks {
  approve?: Approver;
  /** Keeps the text for `savedState`. Input is not sent until this has succeeded. */
  saveState?(state: string): Awaitable<void>;
  /** Stores a file and says where it is. `name` is plain and unique. Default: a temporary folder; none on Workers. */
  writeArtifact?(name: string, content: Uint8Array): Awaitable<string>;
  /** The browser's own path to a file that the model may upload, or nothing. Default: no uploads. */
  resolveUpload?(path: string): Awaitable<string | undefined>;
  /** The value of a secret that the policy names. Default: the variable or file that the policy gives. */
  secret?(name: string, source: { env?: string; file?: string }): Awaitable<string | undefined>;
  /** Asks the policy's verifier. Default: a GET that follows no redirect. */
  verifier?(url: string): Awaitable<{ status: number; text(): Promise<string> }>;
  /** Keeps an audit record, in which secrets are masked. After a failure no input is sent. */
  record?(kind: string, content: unknown): Awaitable<void>;
  /** Takes diagnostics for the operator. Default: `console.error`. */
  log?(message: string): void;
}

export interface SessionOptions extends PolicyOptions, Hooks {
  /**
   * Chrome's `http(s)://` or `ws(s)://` debugging address, a browser binding, or a function that connects.
   * First used by the first call. A binding's browser is billed from then until `close`.
   */
  browser?: string | BrowserBinding | (() => Awaitable<Socket>);
  /** Sent to the address in `browser`, such as `{ authorization: 'Bearer TOKEN' }`. Pages never get them. */
  browserHeaders?: Readonly<Record<string, string>>;
  tools?: Vocabulary;
  /** Tool groups to list beside the core, or `'all'`. */
  groups?: string | readonly string[];
  /** Puts screenshots in answers as well as among the artifacts. */
  inlineImages?: boolean;
  /** What `saveState` got last, to take over from a session that is gone. */
  savedState?: string;
  /** A folder for an audit pack, which `close` seals. Not on Workers, and not with `record`. */
  audit?: string;
  /** The file of an Ed25519 private key in PKCS#8 PEM, which signs the pack. */
  auditKey?: string;
}

export interface CallOptions {
  /** Ends the call without more input. The answer says how far it got. */
  signal?: AbortSignal;
  /** Takes the place of the session's approver. */
  approve?: Approver;
}

export interface Answer {
  /** For the model. */
  text: string;
  /** The same facts for programs. */
  outcome: Outcome;
  images: { mimeType: string; base64: string }[];
}

export interface ToolResult {
  type: 'tool_result';
  tool_use_id: string;
  toolset_name?: string;
  content: any;
  is_error?: boolean;
}

/** One agent's session. Calls run one at a time, in the order in which they were made. */
export interface Session<Result = ToolResult> {
  /** The tool list, in the dialect `mcp` unless another is named. */
  tools(format?: Format): Promise<any[]>;
  /** Runs one tool. `input` is an object or its JSON text. Refusals and failures are answers too. */
  run(name: string, input?: object | string, options?: CallOptions): Promise<Answer>;
  /**
   * Runs Anthropic `tool_use` blocks in order, up to the first that fails or is refused. With `openai-computer` it takes
   * a response's `output`, and with `gemini-computer` a candidate's `parts`, and returns that API's items.
   */
  runTurn(blocks: readonly object[], options?: CallOptions): Promise<Result[]>;
  /** Cancels what is running or waiting and disconnects, which closes the session's tabs and seals its audit pack. */
  close(): Promise<void>;
}

export interface Turn<Result = ToolResult> {
  /** For the model: what `runTurn` returns. */
  results: Result[];
  /** Each call that ran, in order. It is empty if the component stopped, though some may have run. */
  calls: TurnCall[];
  /** The last call's, or why the turn as a whole failed. */
  outcome: Outcome;
}

/** What `openSession` gives. New methods go here, so that a program's own `Session`, such as a mock, stays one. */
export interface OpenedSession<Result = ToolResult> extends Session<Result> {
  /** As `runTurn`, with the outcome of each call beside the results. */
  runTurnWithOutcomes(blocks: readonly object[], options?: CallOptions): Promise<Turn<Result>>;
}

/** Rejects if an option or the policy is wrong. It does not touch the browser. */
export function openSession(options: SessionOptions & { tools: ComputerVocabulary }): Promise<OpenedSession<any>>;
export function openSession(options?: SessionOptions): Promise<OpenedSession>;

/** Shapes an answer as the items that a provider expects in reply to a tool call. */
export function formatResult(format: Format, call: { name: string; id: string }, answer: Answer): Promise<any[]>;

/** Returns an Anthropic, OpenAI or Gemini history in which old screenshots are replaced by a note. */
export function pruneScreenshots<Message>(history: readonly Message[], options?: PruneOptions): Promise<Message[]>;

export interface PruneOptions {
  /** How many of the newest screenshots stay. Default: 3. */
  keep?: number;
  /** Older ones go this many at a time, so that a cached prefix seldom changes. Default: 10. */
  batch?: number;
  /**
   * Pruning before one of Claude's signed thinking blocks makes it invalid. `keep`, the default, leaves none invalid.
   * `drop_block` prunes regardless, for a request that tells the API to drop such blocks.
   */
  thinking?: 'keep' | 'drop_block';
}
