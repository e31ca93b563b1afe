// Real agent hosts read what `tabwarden setup --write` wrote. Run by `./dev hosts-check`, outside CI.
// Each runs in a scratch home, with no account, and with its telemetry and update checks off.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { binary, tempDir } from '../support/index.js';

const packages = process.env.TABWARDEN_AGENT_HOSTS;

const HOSTS = {
  'claude-code': {
    list: ['node', join(packages, '@anthropic-ai/claude-code/cli-wrapper.cjs'), 'mcp', 'list'],
    env: { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_TELEMETRY: '1', DISABLE_AUTOUPDATER: '1' },
    shows: /tabwarden: .*Connected$/m,
  },
  codex: {
    files: { '.codex/config.toml': '# quiet\ncheck_for_update_on_startup = false\n\n[analytics]\nenabled = false\n' },
    list: ['codex', 'mcp', 'list'],
    shows: /tabwarden .*mcp --guards all.*enabled/,
  },
  gemini: {
    files: {
      '.gemini/settings.json': `{
  // quiet
  "privacy": { "usageStatisticsEnabled": false },
  "general": { "enableAutoUpdate": false, "enableAutoUpdateNotification": false }
}`,
    },
    list: ['gemini', 'mcp', 'list'],
    env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    shows: /tabwarden: .*- Connected/,
  },
  'copilot-cli': {
    list: ['copilot', 'mcp', 'list'],
    env: { COPILOT_AUTO_UPDATE: 'false', COPILOT_OFFLINE: 'true' },
    shows: /tabwarden \(/,
  },
  openclaw: {
    files: { '.openclaw/openclaw.json': '{\n  // quiet\n  update: { checkOnStart: false },\n}\n' },
    list: ['openclaw', 'mcp', 'probe', 'tabwarden'],
    env: { OPENCLAW_NO_AUTO_UPDATE: '1' },
    shows: /tabwarden: \d+ tools/,
  },
  pi: {
    list: ['pi', 'mcp', 'list'],
    env: { PI_OFFLINE: '1', PI_SKIP_VERSION_CHECK: '1', PI_TELEMETRY: '0' },
    shows: /tabwarden\b.*\bconnected/,
  },
};

for (const [host, { files = {}, list, env, shows }] of Object.entries(HOSTS)) {
  test(host, (t) => {
    const HOME = tempDir();
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(HOME, name)), { recursive: true });
      writeFileSync(join(HOME, name), text);
    }
    const PATH = [dirname(process.env.TABWARDEN_NODE_JSPI), join(packages, '.bin'), '/usr/bin', '/bin'].join(':');
    const run = (program, ...args) => {
      const options = { cwd: HOME, env: { HOME, PATH, DO_NOT_TRACK: '1', NO_COLOR: '1', ...env }, timeout: 180_000 };
      const { status, stdout, stderr } = spawnSync(program, args, options);
      assert.equal(status, 0, `${stdout}${stderr}`);
      return `${stdout}${stderr}`;
    };
    run(binary, 'setup', host, '--write');
    const listed = run(...list);
    t.diagnostic(listed.trim());
    assert.match(listed, shows);
  });
}
