// The component's pure helpers, which need no session.

import { Channel } from './channel.js';
import { createInstance } from './instance.js';
import { createServices } from './services.js';

/**
 * An instance serves one use: Workers do not let requests share a queue, and a history's memory is freed with it.
 * @param {(helpers: import('#edge').Edge['helpers']) => Promise<string>} job
 */
async function help(job) {
  const services = createServices({}, {}, []);
  const channel = new Channel({}, () => {}, services.log);
  const { enter } = createInstance({ channel: channel.imports, services: services.imports, waits: false });
  return JSON.parse(await enter((edge) => job(edge.helpers)));
}

/** @type {typeof import('../types/index.js').formatResult} */
export const formatResult = (format, { name, id }, { text, outcome, images = [] }) =>
  help((helpers) => helpers.formatResult(format, name, id, { text, outcome: JSON.stringify(outcome), images }));

/** @type {typeof import('../types/index.js').pruneScreenshots} */
export const pruneScreenshots = (history, options = {}) =>
  help((helpers) => helpers.pruneScreenshots(JSON.stringify(history), JSON.stringify(options)));
