// The binary's public surface, kept as `surface.json`: its tools' schemas, its commands, and the published JSON schemas.

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { binary, root } from '../support/binary.js';

const VOCABULARIES = ['browser', 'direct', 'anthropic', 'openai-computer', 'gemini-computer'];
const HELPS_AT_ONCE = 4;

const output = async (...args) => (await promisify(execFile)(binary, args)).stdout;
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

/** A schema as lines such as `browser_type.text string required`. */
function facts(path, schema, required = false) {
  const own = [`${path} ${schema.type ?? 'any'}${required ? ' required' : ''}`, ...(schema.enum ?? []).map((value) => `${path} = ${value}`)];
  const members = Object.entries(schema.properties ?? {}).flatMap(([name, member]) => facts(`${path}.${name}`, member, schema.required?.includes(name)));
  return [...own, ...members, ...(schema.items ? facts(`${path}[]`, schema.items) : [])];
}

async function tools(...flags) {
  const lists = VOCABULARIES.map(async (vocabulary) => {
    const list = JSON.parse(await output('tools', '--format', 'mcp', '--tools', vocabulary, ...flags));
    return list.map(({ name, inputSchema }) => [`${vocabulary}:${name}`, inputSchema]);
  });
  return (await Promise.all(lists)).flat();
}

/** Each command at any depth, such as `audit verify`, with its help. */
async function helps() {
  const [found, unread] = [[], [[]]];
  while (unread.length > 0) {
    const read = await Promise.all(unread.splice(0, HELPS_AT_ONCE).map(async (words) => [words, await output(...words, '--help')]));
    for (const [words, help] of read) {
      const below = captured(/^Commands:\n((?: .*\n)+)/m.exec(help)?.[1] ?? '', /^ {2}([a-z][\w-]*)/gm);
      unread.push(...below.filter((name) => name !== 'help').map((name) => [...words, name]));
      found.push([words.join(' ') || 'tabwarden', help]);
    }
  }
  return found;
}

/** The flags and positional arguments in a help, each with the text that describes it. */
function entries(help) {
  const texts = help.split(/^(?= {2}(?:-\w, | {4})--[a-z]| {2}[<[][A-Z])/m).slice(1);
  return texts.map((text) => [/--[a-z\d-]+|[A-Z]+/.exec(text.replace(/^ +-\w,/, ''))[0], text]);
}

function valuesIn(text) {
  const inLine = captured(text, /\[possible values: ([^\]]+)\]/g).flatMap((list) => list.split(/,\s+/));
  return [...inLine, ...captured(text, /^ +- ([\w-]+):/gm)];
}

/** The members and words of a published schema, as lines such as `outcome:Write.by` and `outcome:By = page`. */
function published(name) {
  const names = (path, schema) => [
    ...(schema.enum ?? ('const' in schema ? [schema.const] : [])).map((value) => `${path} = ${value}`),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, member]) => [`${path}.${key}`, ...names(`${path}.${key}`, member)]),
    ...(schema.oneOf ?? []).flatMap((choice) => names(path, choice)),
  ];
  const whole = JSON.parse(readFileSync(join(root, `docs/${name}.schema.json`), 'utf8'));
  return [...new Set([[whole.title, whole], ...Object.entries(whole.definitions)].flatMap(([type, schema]) => names(`${name}:${type}`, schema)))];
}

export async function surface() {
  const commands = await helps();
  const all = commands.flatMap(([command, help]) => entries(help).map(([name, text]) => ({ command, name, text })));
  const flags = all.filter(({ name }) => name.startsWith('--'));
  return {
    listedByDefault: (await tools()).map(([name]) => name),
    schemas: (await tools('--groups', 'all')).flatMap(([name, schema]) => facts(name, schema)),
    commands: commands.map(([command]) => command),
    flags: flags.flatMap(({ command, name, text }) => [name, ...captured(text, /\[alias(?:es)?: (--[a-z-]+)/g)].map((flag) => `${command} ${flag}`)),
    // A positional argument's name in the help is no part of the surface.
    values: all.flatMap(({ command, name, text }) => valuesIn(text).map((value) => `${command}${name.startsWith('--') ? ` ${name}` : ''} ${value}`)),
    variables: [...new Set(flags.flatMap(({ name, text }) => captured(text, /\[env: (\w+)/g).map((variable) => `${name} ${variable}`)))],
    published: ['outcome', 'question'].flatMap(published),
  };
}
