// The Python package, and the example that guards Playwright with it.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { generatePackages, programIn } from './edge/packages.js';
import { chromium, root, startSite } from './support/index.js';

generatePackages();

function python(script, ...args) {
  const env = { ...process.env, PYTHONPATH: join(root, 'host/python'), TABWARDEN_CHROME: chromium() };
  return promisify(execFile)(programIn('TABWARDEN_PYTHON'), [join(root, script), ...args], { env });
}

test("the package's own tests pass", async () => {
  assert.match((await python('tests/edge/python_tests.py')).stderr, /Ran [1-9].*OK/s);
});

test('the Playwright example clicks only what the policy allows', async (t) => {
  const form = (action, content) => `<form method=post action=${action}>${content}</form>`;
  const page = [
    form('/cart', '<button>Add to cart</button>'),
    form('/pay', '<label>Card number <input name=n></label><button>Continue</button>'),
    form('/trial', '<button>Start free trial</button>'),
  ].join('');
  const site = await startSite({ '/*': page });
  t.after(site.close);
  const { stdout } = await python('examples/playwright/guarded_clicks.py', site.url(), 'Add to cart', 'Continue', 'Start free trial');
  assert.equal(stdout, 'Add to cart: clicked\nContinue: refused by submit.payment\nStart free trial: refused by submit.trial\n');
  assert.deepEqual(site.writes().map((write) => write.path), ['/cart']);
});
