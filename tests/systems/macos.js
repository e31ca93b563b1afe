// For `./dev systems-check`: a macOS build cannot run here, so this reads what macOS would read before it starts one.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SYSTEMS } from '../../.ci/dist-systems.js';
import { allOf, built, objdump, system } from './built.js';

const headers = objdump('--macho', '--private-headers');

test(`${system} is a program for its processor, and for the macOS that its wheel names`, () => {
  assert.match(headers, RegExp(`MH_MAGIC_64 +${system === 'macos-arm64' ? 'ARM64' : 'X86_64'} .* EXECUTE `));
  assert.deepEqual(allOf(/minos (\d+\.\d+)/g, headers), [/\d+_\d+/.exec(SYSTEMS[system].wheel)[0].replace('_', '.')]);
});

test(`${system} loads only libraries that macOS has`, () => {
  const libraries = allOf(/name (\S+\.dylib|\S+\.framework\S*)/g, headers);
  assert.ok(libraries.includes('/usr/lib/libSystem.B.dylib'));
  assert.deepEqual(libraries.filter((path) => !path.startsWith('/usr/lib/')), []);
});

// Only Apple's own processors refuse a program without a signature.
if (system === 'macos-arm64') {
  test(`${system} is signed ad hoc, and each page matches its signature`, () => {
    const [CODE_DIRECTORY, AD_HOC] = [0xfade0c02, 2];
    const file = readFileSync(built);
    const signature = file.subarray(Number(/LC_CODE_SIGNATURE[^]*?dataoff (\d+)/.exec(headers)[1]));
    const directory = signature.subarray(signature.readUInt32BE(16));
    const [magic, flags, hashesAt, pages, signedLength] = [0, 12, 16, 28, 32].map((at) => directory.readUInt32BE(at));
    const pageSize = 2 ** directory[39];
    assert.deepEqual([magic, flags & AD_HOC, pages], [CODE_DIRECTORY, AD_HOC, Math.ceil((file.length - signature.length) / pageSize)]);
    for (let page = 0; page < pages; page++) {
      const bytes = file.subarray(page * pageSize, Math.min((page + 1) * pageSize, signedLength));
      assert.ok(createHash('sha256').update(bytes).digest().equals(directory.subarray(hashesAt + page * 32).subarray(0, 32)), `page ${page}`);
    }
  });
}
