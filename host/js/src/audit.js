// The options that make a session write audit packs.

import { packFiles } from '#files';

/** @typedef {{ folder: string, key?: string, serve: (request: string) => string }} PackFiles */

/**
 * `settings` is the member `pack` of the component's config.
 * @param {import('../types/index.js').SessionOptions} options
 */
export function readAudit({ audit, auditKey, record, allowHosts, allowPrivateHosts }) {
  if (audit === undefined) {
    if (auditKey !== undefined) throw new TypeError('The option auditKey signs audit packs. Give their folder in the option audit.');
    return undefined;
  }
  if (typeof audit !== 'string' || !audit) throw new TypeError("The option audit must be a folder's path.");
  if (auditKey !== undefined && (typeof auditKey !== 'string' || !auditKey || auditKey.includes('-----BEGIN'))) {
    throw new TypeError("The option auditKey must be the path of a key's PEM file.");
  }
  if (record) throw new TypeError('With the option audit, records go into the pack and not to the hook record. Give one of the two.');
  const { serve, ...paths } = packFiles(audit, auditKey);
  return { serve, settings: { ...paths, allowHosts: allowHosts ?? [], allowPrivateHosts: allowPrivateHosts === true } };
}
