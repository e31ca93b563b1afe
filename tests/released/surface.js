// The binary's public surface: its tools' schemas and its commands' flags.
// `node tests/released/surface.js` prints it, to be kept as `surface.json` in a release's folder.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { binary } from '../support/binary.js';

const COMMANDS = ['mcp', 'run', 'tools', 'check', 'component', 'setup', 'demo', 'doctor', 'providers', 'fixture'].concat(
  ['verify', 'summary', 'report', 'replay'].map((verb) => `audit ${verb}`),
);

const output = (...args) => execFileSync(binary, args, { encoding: 'utf8' });

/** A schema as lines such as `browser_type.text string required`. */
function facts(path, schema, required = false) {
  const own = [`${path} ${schema.type ?? 'any'}${required ? ' required' : ''}`, ...(schema.enum ?? []).map((value) => `${path} = ${value}`)];
  const members = Object.entries(schema.properties ?? {}).flatMap(([name, member]) => facts(`${path}.${name}`, member, schema.required?.includes(name)));
  return [...own, ...members, ...(schema.items ? facts(`${path}[]`, schema.items) : [])];
}

export function surface() {
  const tools = (vocabulary, groups) => JSON.parse(output('tools', '--format', 'mcp', '--tools', vocabulary, ...groups));
  const vocabularies = ['browser', 'direct', 'anthropic'];
  return {
    listedByDefault: vocabularies.flatMap((vocabulary) => tools(vocabulary, []).map(({ name }) => `${vocabulary}:${name}`)),
    schemas: vocabularies.flatMap((vocabulary) => tools(vocabulary, ['--groups', 'all']).flatMap(({ name, inputSchema }) => facts(`${vocabulary}:${name}`, inputSchema))),
    flags: COMMANDS.flatMap((command) => [...output(...command.split(' '), '--help').matchAll(/^ +(?:-\w, )?(--[a-z-]+)/gm)].map(([, flag]) => `${command} ${flag}`)),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(surface(), null, 1));
