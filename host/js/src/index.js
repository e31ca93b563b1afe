// The `tabwarden` entry: sessions, and the component's pure helpers.

export { formatResult, pruneScreenshots } from './helpers.js';
export { openSession } from './session.js';
