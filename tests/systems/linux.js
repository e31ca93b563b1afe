// For `./dev systems-check`: a Linux build asks for no new glibc, and runs, under qemu if it is for arm64.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SYSTEMS } from '../../.ci/dist-systems.js';
import { allOf, assertChecks, built, objdump, system } from './built.js';

const emulator = system === 'linux-arm64' ? ['qemu-aarch64-static', '-L', '/usr/aarch64-linux-gnu'] : [];

test(`${system} needs only the glibc that its wheel names`, () => {
  const headers = objdump('--private-headers');
  const [promised] = allOf(/manylinux_2_(\d+)/g, SYSTEMS[system].wheel);
  assert.equal(Math.max(...allOf(/GLIBC_2\.(\d+)/g, headers)), Number(promised));
  assert.deepEqual(allOf(/NEEDED +(\S+)/g, headers).filter((name) => !/^(lib(c|m|dl|pthread)\.so|ld-linux)/.test(name)), []);
});

test(`${system} answers \`check\``, () => assertChecks({ program: [...emulator, built] }));
