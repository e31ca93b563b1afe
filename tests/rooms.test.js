// The check on imports, run on small crates with a fault planted in each.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root, tempDir } from './support/index.js';

const manifest = (name, dependencies = '') => `[package]\nname = "${name}"\nedition = "2024"\n[dependencies]\n${dependencies}`;

function check(files) {
  const cwd = tempDir();
  for (const [path, text] of Object.entries({ 'Cargo.toml': manifest('planted'), ...files })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const { status, stderr } = spawnSync(process.execPath, [join(root, '.ci/rooms.js'), '.'], { cwd, encoding: 'utf8' });
  return { status, stderr };
}

/** `a.rs` uses `b/inner.rs`, so any use of `A` there closes a circle. */
const withInner = (code) => ({
  'src/lib.rs': 'mod a; mod b; pub use a::{A, A as Renamed};',
  'src/a.rs': 'pub struct A(crate::b::B);',
  'src/b/mod.rs': 'mod inner; pub use self::inner::*;',
  'src/b/inner.rs': `pub struct B;\n${code}`,
});

for (const code of [
  'use crate::a::A;',
  'use {std::fmt, crate::{b, Renamed,}};',
  'use crate::a::*;',
  'use crate::a::{self as other}; fn f(_: other::A) {}',
  `fn f<'a>(_: &'a str) { let _ = ('"', "//", super::super::A::new()); }`,
  '#[cfg(test)] mod tests; struct C { #[cfg(test)] x: u8, y: crate::A }',
]) {
  test(`a circle is closed by: ${code}`, () => {
    const { status, stderr } = check(withInner(code));
    assert.match(stderr, /src\/a\.rs uses crate::b::B, from src\/b\/inner\.rs\n {2}src\/b\/inner\.rs uses \S+, from src\/a\.rs/);
    assert.equal(status, 1);
  });
}

test('comments, strings and test code close no circle', () => {
  const code = `/// [crate::A]
    const TEXT: &str = r#"" crate::A "#;
    #[cfg(test)] fn f<T, U>(_: crate::A) {}
    #[cfg(all(test, unix))] mod tests { use crate::A; }`;
  assert.deepEqual(check(withInner(code)), { status: 0, stderr: '' });
});

test("the toolset's modules use only earlier ones, and each is on the list", () => {
  const { status, stderr } = check({
    'Cargo.toml': manifest('tabwarden-toolset'),
    'src/lib.rs': 'mod attic; mod gate; mod session; mod text;',
    'src/attic.rs': '',
    'src/gate.rs': 'use crate::{session::Session, text::Quoted};',
    'src/session.rs': 'pub struct Session;',
    'src/text.rs': 'pub struct Quoted;',
  });
  assert.match(stderr, /^src\/attic\.rs: add the module `attic`.*\nsrc\/gate\.rs .* `session` is above `gate`.*\n$/);
  assert.equal(status, 1);
});

test('a crate depends only on those below it', () => {
  const dependencies = 'tabwarden-secrets.path = "../secrets"\ntabwarden-receipts.path = "../receipts"';
  const { status, stderr } = check({ 'Cargo.toml': manifest('tabwarden-policy', dependencies), 'src/lib.rs': '' });
  assert.match(stderr, /^tabwarden-policy depends on tabwarden-receipts, which is not below it.*\n$/);
  assert.equal(status, 1);
});
