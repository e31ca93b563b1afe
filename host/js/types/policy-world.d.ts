// The `policy` world as jco generates it. A WIT error is thrown.

export interface Decisions {
  validate(policy: string, overrides: string): string;
  decide(policy: string, question: string): string;
}

export function coreModule(file: string): object;
export function instantiate(load: typeof coreModule, imports: object): { decisions: Decisions };
