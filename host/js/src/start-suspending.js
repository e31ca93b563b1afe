// Starts the component on a runtime with JSPI, where an import that waits suspends it.

import { coreModule, instantiate } from '#edge';
import { CLOCKS } from './clocks.js';

/** @type {import('./instance.js').Start} */
export const startEdge = async (imports) => ({ edge: await instantiate(coreModule, { ...CLOCKS, ...imports }) });
