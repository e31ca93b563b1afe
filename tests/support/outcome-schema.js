// @ts-nocheck
// Holds an outcome against the published schema.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';

const schema = JSON.parse(readFileSync(new URL('../../docs/outcome.schema.json', import.meta.url), 'utf8'));
const fits = new Ajv({ validateFormats: false }).compile(schema);

export function assertFitsSchema(outcome) {
  assert.ok(fits(outcome), `${JSON.stringify(fits.errors)} in ${JSON.stringify(outcome)}`);
}
