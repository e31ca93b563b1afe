// As start-suspending.js, for a session that writes audit packs. It is apart so that it reaches no Worker's bundle.

import { coreModule, instantiate } from '#recording';
import { CLOCKS } from './clocks.js';

/** @type {import('./instance.js').Start} */
export const startEdge = async (imports) => ({ edge: await instantiate(coreModule, { ...CLOCKS, ...imports }) });
