// `tabwarden setup`, in scratch homes.

import assert from 'node:assert/strict';
import { chmodSync, chownSync, existsSync, lstatSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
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
  const { stdout } = await scratch({ 'policy.toml': 'version = 1' }).setup('pi', '--', '--policy', 'policy.toml', '--audit=runs');
  assert.match(JSON.parse(stdout).mcpServers.tabwarden.args.slice(-3).join(' '), /^--policy \/.*policy.toml --audit=\/.*runs$/);
});

const PI = '.pi/agent/mcp.json';
const withEntry = (entry) => scratch({ [PI]: JSON.stringify({ mcpServers: { tabwarden: entry } }), 'policy.toml': 'version = 1' });

test('an earlier entry keeps its settings and its flags, and new flags join them', async () => {
  const kept = ['--policy', 'policy.toml', '--audit', '${workspaceFolder}/runs', '--allow-host', 'a.test'];
  const entry = { command: '/old/tabwarden', args: ['mcp', '--guards=submit', ...kept], env: { A: 'b' }, exposure: 'codemode' };
  const { setup, read } = withEntry(entry);
  const written = () => JSON.parse(read(PI)).mcpServers.tabwarden;
  await setup('pi', '--write');
  assert.deepEqual(written(), { ...entry, command: realpathSync(binary) });
  const { stderr } = await setup('pi', '--write', '--', '--allow-host', 'b.test', '--allow-host=a.test', '--guards', 'strict');
  assert.deepEqual(written().args, ['mcp', ...kept, '--allow-host', 'b.test', '--guards', 'strict']);
  assert.match(stderr, /Replaced `--guards=submit`/);
});

test('an entry that starts through another program goes on doing so', async () => {
  const { setup, read } = withEntry({ command: 'xvfb-run', args: ['tabwarden', 'mcp'] });
  await setup('pi', '--write', '--', '--headed');
  const { command, args } = JSON.parse(read(PI)).mcpServers.tabwarden;
  assert.deepEqual([command, ...args], ['xvfb-run', 'tabwarden', 'mcp', '--headed']);
});

test('a wrapper script stays, also if the paths that it is given are not on this machine', async () => {
  const entry = { command: '/opt/corp/in-container.sh', args: ['mcp', '--policy', '/etc/inside.toml'] };
  const { setup, read } = withEntry(entry);
  const { code, stderr } = await setup('pi', '--write');
  assert.match(stderr, /sees other files.*inside\.toml/);
  const { command, args } = JSON.parse(read(PI)).mcpServers.tabwarden;
  assert.deepEqual([code, { command, args }], [0, entry]);
});

test('a new token takes the place of the old one, which is not printed', async () => {
  const attach = ['--attach', '${CDP_URL}', '--attach-header', 'X-Team: a'];
  const { setup, read } = withEntry({ command: 'tabwarden', args: ['mcp', ...attach, '--attach-header', 'Authorization: Bearer OLD'] });
  const { stderr } = await setup('pi', '--write', '--', '--attach-header', 'authorization: Bearer NEW');
  assert.deepEqual(JSON.parse(read(PI)).mcpServers.tabwarden.args, ['mcp', ...attach, '--attach-header', 'authorization: Bearer NEW']);
  assert.match(stderr, /Replaced `--attach-header=•••/);
});

test('a file that has its list of servers twice is left alone', async () => {
  const { code, stderr } = await scratch({ [PI]: '{"mcpServers": {}, "mcpServers": {}}' }).setup('pi', '--write');
  assert.match(stderr, /`mcpServers` twice/);
  assert.equal(code, 1);
});

test('nothing is written if the server would not start, or if the entry is another kind', async () => {
  const own = { command: '/old/tabwarden', args: ['mcp'] };
  for (const [entry, flags, cause] of [
    [own, ['--guards', 'al'], /did you mean `all`/],
    [own, ['--policy', 'missing.toml'], /missing\.toml/],
    [own, ['--groups', 'netwrk'], /netwrk/],
    [own, ['--proxy', 'ftp://a.test'], /--proxy takes/],
    [own, ['--storage-state', 'policy.toml'], /--storage-state/],
    [{ url: 'http://a.test/mcp' }, [], /has a `url`/],
    [{ command: '/opt/corp/strict.sh' }, [], /runs another program/],
    [{ command: 'other', args: ['serve'] }, [], /does not run `mcp`/],
  ]) {
    const { setup, read } = withEntry(entry);
    const before = read(PI);
    const { code, stderr } = await setup('pi', '--write', '--', ...flags);
    assert.deepEqual([code, read(PI)], [1, before]);
    assert.match(stderr, cause);
  }
});

test('half a surrogate pair elsewhere in the file stays as it is', async () => {
  const before = String.raw`{"history": ["cut \ud83d", "\\ud83d \uD83D\uDE00"], "\udc00": 1}`;
  const { setup, read } = scratch({ '.claude.json': before });
  assert.equal((await setup('claude-code', '--write')).code, 0);
  const { mcpServers, ...rest } = JSON.parse(read('.claude.json'));
  assert.deepEqual([rest, mcpServers.tabwarden.args], [JSON.parse(before), GUARDED]);
});

test('Codex is told to pass on the variables that Chrome and the secrets need', async () => {
  const { setup, read } = scratch({
    '.codex/config.toml': '[mcp_servers.tabwarden]\nenv_vars = ["MINE"]\n',
    'policy.toml': 'version = 1\n[secrets.pw]\nenv = "APP_PASSWORD"\norigins = ["a.test"]',
  });
  await setup('codex', '--write', '--', '--policy', 'policy.toml');
  const listed = JSON.parse(/env_vars = (.*)/.exec(read('.codex/config.toml'))[1]);
  for (const name of ['MINE', 'DISPLAY', 'TABWARDEN_CHROME', 'APP_PASSWORD']) assert.ok(listed.includes(name), name);
});

test('a file keeps its owner, and a new one has that of its folder', async () => {
  const { home, setup } = scratch({ '.claude.json': '{}' });
  // Only root can give a file away.
  const owner = process.getuid() || 65534;
  for (const path of [home, join(home, '.claude.json')]) chownSync(path, owner, process.getgid());
  await setup('claude-code', '--write');
  await setup('pi', '--write');
  for (const path of ['.claude.json', '.pi', '.pi/agent', PI]) assert.equal(statSync(join(home, path)).uid, owner, path);
});

test('an edited skill is left alone', async () => {
  const file = '.agents/skills/tabwarden/SKILL.md';
  const { setup, read } = scratch({ [file]: 'My own words' });
  const { code, stderr } = await setup('pi', '--skill', '--write');
  assert.deepEqual([code, read(file)], [1, 'My own words']);
  assert.match(stderr, /has been edited/);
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
