// `tabwarden setup`, in scratch homes.

import assert from 'node:assert/strict';
import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { realpathSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { binary, tabwarden, tempDir } from './support/index.js';

const GUARDED = ['mcp', '--guards', 'all'];
const MOVERS = /^(XDG_CONFIG_HOME|(CLAUDE|CODEX|GEMINI|COPILOT|OPENCLAW|KIMI|PI)_.*)$/;
// The real one, so that the component is not compiled again for each home.
const XDG_CACHE_HOME = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');

function scratch(files = {}) {
  const home = tempDir();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const unset = Object.keys(process.env).filter((name) => MOVERS.test(name));
  const env = { ...Object.fromEntries(unset.map((name) => [name, undefined])), HOME: home, XDG_CACHE_HOME };
  return {
    home,
    setup: (...args) => tabwarden(['setup', ...args], { env, cwd: home }),
    read: (name) => readFileSync(join(home, name), 'utf8'),
  };
}

for (const [host, file, servers] of [
  ['claude-code', '.claude.json', (config) => config.mcpServers],
  ['gemini', '.gemini/settings.json', (config) => config.mcpServers],
  ['cursor', '.cursor/mcp.json', (config) => config.mcpServers],
  ['vscode', '.config/Code/User/mcp.json', (config) => config.servers],
  ['copilot-cli', '.copilot/mcp-config.json', (config) => config.mcpServers],
  ['openclaw', '.openclaw/openclaw.json', (config) => config.mcp.servers],
  ['kimi', '.kimi-code/mcp.json', (config) => config.mcpServers],
  ['pi', '.pi/agent/mcp.json', (config) => config.mcpServers],
]) {
  test(`${host}: prints a guarded server, and writes it only when told to`, async () => {
    const { home, setup, read } = scratch();
    const shown = await setup(host);
    const { command, args } = servers(JSON.parse(shown.stdout)).tabwarden;
    assert.deepEqual([command, args], [realpathSync(binary), GUARDED]);
    assert.match(shown.stderr, /To turn them off/);
    assert.deepEqual(readdirSync(home), []);
    assert.equal((await setup(host, '--write')).code, 0);
    assert.deepEqual(JSON.parse(read(file)), JSON.parse(shown.stdout));
  });
}

const keepsEveryLine = (before, after) => {
  const lines = after.split('\n');
  for (const line of before.split('\n')) assert.ok(lines.includes(line), `lost ${line} in:\n${after}`);
};

test('JSON keeps its comments, byte-order mark, line ends and other servers', async () => {
  const before = '\ufeff// mine\r\n{\r\n\t"servers": {\r\n\t\t/* work */ "db": { "command": "db" },\r\n\t},\r\n}\r\n';
  const { setup, read } = scratch({ '.vscode/mcp.json': before });
  await setup('vscode', '--project', '--write');
  const after = read('.vscode/mcp.json');
  keepsEveryLine(before, after);
  assert.match(after, /\r\n\t\t"tabwarden": \{\r\n/);
  await setup('vscode', '--project', '--write');
  assert.equal(read('.vscode/mcp.json'), after);
});

test('JSON5 stays as it was written', async () => {
  const before = "{\n  // the gateway\n  gateway: { port: 0x10, name: 'mine' },\n}\n";
  const { setup, read } = scratch({ '.openclaw/openclaw.json': before });
  await setup('openclaw', '--write');
  keepsEveryLine(before, read('.openclaw/openclaw.json'));
  assert.deepEqual(new Function(`return ${read('.openclaw/openclaw.json')}`)().mcp.servers.tabwarden.args, GUARDED);
});

test('TOML keeps its comments, whichever way its tables are written', async () => {
  const before = '# mine\r\nmodel = "m" # best\r\n\r\n[mcp_servers.db]\r\ncommand = "db"\r\n';
  const { setup, read } = scratch({ '.codex/config.toml': before });
  await setup('codex', '--write');
  keepsEveryLine(before, read('.codex/config.toml'));
  assert.match(read('.codex/config.toml'), /\[mcp_servers\.tabwarden\]\r\ncommand = ".+"\r\nargs = \["mcp", "--guards", "all"\]/);

  const inline = scratch({ '.codex/config.toml': 'mcp_servers = { db = { command = "db" } } # inline\n' });
  await inline.setup('codex', '--write');
  assert.match(inline.read('.codex/config.toml'), /^mcp_servers = \{ db = .*tabwarden = \{ command = .* # inline\n$/);
});

test("a path in the user's file does not depend on where the host starts", async () => {
  const { stdout } = await scratch({}).setup('pi', '--', '--policy', 'policy.toml', '--audit=runs');
  assert.match(JSON.parse(stdout).mcpServers.tabwarden.args.slice(-3).join(' '), /^--policy \/.*policy.toml --audit=\/.*runs$/);
});

test('an earlier entry keeps its own settings, and its replaced arguments are shown', async () => {
  const entry = { command: 'old', args: ['mcp', '--headed'], env: { A: 'b' }, exposure: 'codemode' };
  const { setup, read } = scratch({ '.pi/agent/mcp.json': JSON.stringify({ mcpServers: { tabwarden: entry } }) });
  const { stdout } = await setup('pi', '--write', '--', '--allow-host', 'localhost:3000');
  assert.match(stdout, /were \["mcp","--headed"\]/);
  assert.deepEqual(JSON.parse(read('.pi/agent/mcp.json')).mcpServers.tabwarden, {
    ...entry,
    command: realpathSync(binary),
    args: [...GUARDED, '--allow-host', 'localhost:3000'],
  });
});

test('a linked file stays linked and keeps its permissions', async () => {
  const { home, setup, read } = scratch({ 'dotfiles/claude.json': '{}' });
  chmodSync(join(home, 'dotfiles/claude.json'), 0o640);
  symlinkSync('dotfiles/claude.json', join(home, '.claude.json'));
  await setup('claude-code', '--write');
  assert.ok(lstatSync(join(home, '.claude.json')).isSymbolicLink());
  assert.equal(statSync(join(home, '.claude.json')).mode & 0o777, 0o640);
  assert.match(read('dotfiles/claude.json'), /tabwarden/);
});

test('a file that cannot be merged is named and left alone', async () => {
  for (const [host, file, text] of [
    ['cursor', '.cursor/mcp.json', '{"mcpServers": {'],
    ['cursor', '.cursor/mcp.json', '{"mcpServers": []}'],
    ['cursor', '.cursor/mcp.json', '[1]'],
    ['codex', '.codex/config.toml', 'mcp_servers = 3'],
    ['codex', '.codex/config.toml', '[[mcp_servers]]'],
    ['codex', '.codex/config.toml', 'model = '],
  ]) {
    const { setup, read } = scratch({ [file]: text });
    const { code, stderr } = await setup(host, '--write');
    assert.equal(code, 1, text);
    assert.ok(stderr.includes(`${file} as it was`), stderr);
    assert.equal(read(file), text);
  }
});

test('a flag that the server would refuse is not written', async () => {
  const { home, setup } = scratch();
  const { code, stderr } = await setup('cursor', '--write', '--', '--alow-host', 'a');
  assert.notEqual(code, 0);
  assert.match(stderr, /--allow-host/);
  assert.ok(!existsSync(join(home, '.cursor')));
});

test("the skill goes in the host's own folder", async () => {
  const { setup, read } = scratch();
  await setup('claude-code', '--skill', '--write');
  await setup('codex', '--skill', '--write', '--project');
  assert.match(read('.claude/skills/tabwarden/SKILL.md'), /^---\nname: tabwarden\ndescription: .+\n---\n/);
  assert.equal(read('.agents/skills/tabwarden/SKILL.md'), (await setup('pi', '--skill')).stdout);
});
