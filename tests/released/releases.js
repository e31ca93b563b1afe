// The releases that are frozen, and the samples that each has kept.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/binary.js';

export const folderOf = (release) => join(root, 'tests/released', release);

/** Orders versions such as 0.9.0 and 0.10.0, the oldest first. */
export const byAge = new Intl.Collator('en', { numeric: true }).compare;

export const releasesIn = (folder) => readdirSync(join(root, folder)).filter((name) => /^\d/.test(name)).sort(byAge);
export const releases = releasesIn('tests/released');

/** 0.1.0 was frozen with fewer kinds of sample. Every later release must have them all. */
export const FIRST = '0.1.0';
export const laterReleases = releases.filter((release) => release !== FIRST);

/** Reads a JSON sample. What 0.1.0 expects of its samples was written down later, so it lies outside its folder. */
export function sampleOf(release, name) {
  const path = join(folderOf(release), name);
  const isOutside = release === FIRST && !existsSync(path);
  return JSON.parse(readFileSync(isOutside ? join(root, 'tests/released/expected-of-0.1.0', name) : path, 'utf8'));
}
