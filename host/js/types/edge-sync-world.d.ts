// The `edge` world as jco generates it without JSPI. Its exports return at once, which `await` takes as well.

import type { Edge } from './edge-world.js';

export const coreFiles: string[];
export function coreModule(file: string): object;
export function instantiate(load: typeof coreModule, imports: Record<string, object>): Edge;
