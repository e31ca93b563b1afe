// Writes `types/outcome.d.ts` from `docs/outcome.schema.json`.
// Usage: node host/js/generate-types.js [--check]

import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const SOURCE = new URL('../../docs/outcome.schema.json', import.meta.url);
const TARGET = new URL('types/outcome.d.ts', import.meta.url);

/**
 * The schema lets a reader accept null for a member that Tabwarden leaves out. These types are of what it writes.
 * @param {any} type
 */
function dropNulls({ properties = {}, required = [] }) {
  for (const [name, member] of Object.entries(properties)) {
    if (required.includes(name)) continue;
    if (Array.isArray(member.type)) member.type = member.type.filter((/** @type {string} */ type) => type !== 'null');
    if (member.anyOf) member.anyOf = member.anyOf.filter((/** @type {any} */ { type }) => type !== 'null');
  }
}

/**
 * Where the types of 0.1.0 were looser than the schema they stay so, since programs were compiled against them.
 * @param {any} schema
 */
function keepReleasedTypes(schema) {
  const { Write, Receipt, Cause } = schema.definitions;
  schema.properties.artifact ??= { description: 'Where the file that the call made is.', type: 'string' };
  Write.additionalProperties = Receipt.additionalProperties = true;
  Write.required = Write.required.filter((/** @type {string} */ name) => !['id', 'by', 'status'].includes(name));
  Write.properties.status.description += ' With no answer it is null, which this type cannot say: test it with `== null`.';
  // Any text, written so that an editor still offers the known codes.
  Cause.oneOf.push({ tsType: '(string & {})' });
}

const schema = JSON.parse(readFileSync(SOURCE, 'utf8'));
keepReleasedTypes(schema);
[schema, ...Object.values(schema.definitions)].forEach(dropNulls);
const types = await compile(schema, 'Outcome', {
  additionalProperties: false,
  bannerComment: '// Generated from docs/outcome.schema.json by `node host/js/generate-types.js`. Do not edit.',
  style: { singleQuote: true, printWidth: 120 },
});

if (!process.argv.includes('--check')) {
  writeFileSync(TARGET, types);
} else if (readFileSync(TARGET, 'utf8') !== types) {
  console.error('host/js/types/outcome.d.ts is stale. Run node host/js/generate-types.js.');
  process.exitCode = 1;
}
