// What works but is in no tool list, kept as `unlisted.json`: error codes, and parameters that are left out to save tokens.
// The parameters come from the tables of `docs/tools.md`, which are generated from the source.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/binary.js';
import { byAge, releases, sampleOf } from './releases.js';

const manual = readFileSync(join(root, 'docs/tools.md'), 'utf8');

/** The manual describes these once, above its tables. */
const OF_AN_ELEMENT = '`match_text`† string, `nth`† integer, `visible`† boolean, `pierce`† boolean';
const WITHOUT_A_TAB = ['browser_connect', 'browser_providers', 'browser_route', 'browser_export_har'];

function errorCodes(version) {
  const documented = /^## Error codes[^]*?^(\|[^]*?)^## /m.exec(manual)[1].match(/(?<=`)[a-z_]+(?=`)/g);
  // Some of the hosts' own codes are in no table.
  const earlier = releases.filter((release) => byAge(release, version) < 0).flatMap((release) => sampleOf(release, 'unlisted.json').errorCodes);
  return [...new Set([...documented, ...earlier])].sort();
}

/** The marked parameters in a row's last cell, as lines such as `fields[].nth integer`. */
function marked(cell) {
  return cell.replaceAll('[element](#targets)', OF_AN_ELEMENT).split('<br>').flatMap((parameter) => {
    const list = /^\W*(\w+)\W* list of \{/.exec(parameter)?.[1];
    return [...parameter.matchAll(/`(\w+)`† (\w+)( \/)?/g)].map(([, name, type, isChoice]) => `${list ? `${list}[].` : ''}${name} ${isChoice ? 'string' : type}`);
  });
}

function unlistedParameters() {
  return manual.split(/^## `--tools /m).slice(1).flatMap((section) => {
    const vocabulary = section.slice(0, section.indexOf('`'));
    return [...section.matchAll(/^\| `(\w+)`<br>.* \| (.*)\|$/gm)].flatMap(([, tool, cell]) => {
      const takesTab = vocabulary === 'browser' && !WITHOUT_A_TAB.includes(tool) && !cell.includes('`tab_id`');
      return [...marked(cell), ...(takesTab ? ['tab_id string'] : [])].map((parameter) => `${vocabulary}:${tool}.${parameter}`);
    });
  });
}

export const unlisted = (version) => ({ errorCodes: errorCodes(version), unlistedParameters: unlistedParameters() });
