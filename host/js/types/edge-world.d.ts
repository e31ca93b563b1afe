// The `edge` world as jco generates it. A WIT error is thrown, and any export may return a promise.

export interface WireAnswer {
  text: string;
  outcome: string;
  images: { mimeType: string; base64: string }[];
  approval?: { token: string; question: string };
}

export interface Edge {
  session: {
    open(config: string, savedState: string | undefined): Promise<void>;
    listTools(format: string): Promise<string>;
    call(tool: string, input: string): Promise<WireAnswer>;
    runTurn(blocks: string): Promise<WireAnswer>;
    redeem(token: string): Promise<WireAnswer>;
    pump(): Promise<void>;
  };
  helpers: {
    pruneScreenshots(history: string, options: string): Promise<string>;
    formatResult(format: string, tool: string, callId: string, answer: WireAnswer): Promise<string>;
  };
  /** Only `recording` has it, which is otherwise the same. */
  sealing?: { seal(): Promise<void> };
}

export function coreModule(file: string): object;
export function instantiate(load: typeof coreModule, imports: Record<string, object>): Promise<Edge>;
