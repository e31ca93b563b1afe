export type Guard = 'sensitive-input' | 'submit' | 'repeat-write' | 'destructive' | 'leak';

export interface PolicyOptions {
  /** A policy file's text. Without one, private hosts are refused and nothing else. */
  policy?: string;
  /** Replaces the file's guards. */
  guards?: 'all' | 'strict' | 'off' | readonly Guard[];
  /** Replaces the file's `allow_private_hosts`. */
  allowPrivateHosts?: boolean;
  /** Each `HOST` or `HOST:PORT` is added to the file's `allow_hosts`. */
  allowHosts?: readonly string[];
  /**
   * For Workers, which cannot read or compile a file: a `WebAssembly.Module` for each path in the policy's
   * `rule_components`. It is the rule's core module, which is what the compiler writes before it is made a component.
   */
  ruleModules?: Readonly<Record<string, object>>;
}

/** What `gatherFacts` learns about an element. */
export type Facts = Record<string, unknown>;

export type Question = { context?: Record<string, unknown> } & (
  | { action?: 'navigate'; url: string }
  | { action: 'click' | 'paste'; element: Facts }
  | { action: 'key'; element: Facts; key: string }
  | { action: 'type'; element: Facts; text: string; replaces?: boolean; earlier?: string | readonly string[] }
  | { action: 'connect' | 'request' | 'secret' | 'tool' | 'repeat'; [member: string]: unknown }
);

export interface Decision {
  allow: boolean;
  /** The ids of the rules that object. */
  rules: string[];
  /** One sentence for each rule. */
  reasons?: string[];
  /** Whether a person may lift the refusal. */
  ask?: boolean;
}

export interface Policy {
  /** The policy as JSON, with defaults and options applied. */
  readonly effective: string;
  /** Never throws: a question that cannot be read is refused. */
  decide(question: Question): Decision;
}

/** Throws if the policy or an option is wrong. */
export function loadPolicy(options?: PolicyOptions): Policy;

/** Runs in a page, not here: `await locator.evaluate(gatherFacts)`. */
export function gatherFacts(element: object): Facts;
