// Small rule components, for the tests of the npm package.

import { parse } from '@bytecodealliance/jco-transpile/wasm-tools';
import { tempFile } from '../support/index.js';

const escaped = (bytes) => [...Buffer.from(bytes)].map((byte) => `\\${byte.toString(16).padStart(2, '0')}`).join('');
const ALLOW = '{"allow":true}';

/** A rule that allows all but questions that hold `when`. For those it runs `body`, and then gives `answer`. */
export function rule({ when = '', body = '', answer = ALLOW, start = '', more = '' }) {
  const results = Buffer.from(new Uint32Array([100, ALLOW.length, 300, Buffer.from(answer).length]).buffer);
  return parse(`(component ${more}
    (core module $store (memory (export "heap") 2))
    (core instance $store (instantiate $store))
    (alias core export $store "heap" (core memory $memory))
    (core module $code
      (import "env" "memory" (memory 2))
      (global $free (mut i32) (i32.const 1024))
      (global $count (mut i32) (i32.const 0))
      (data (i32.const 0) "${escaped(results)}")
      (data (i32.const 100) "${escaped(ALLOW)}")
      (data (i32.const 200) "${escaped(when)}")
      (data (i32.const 300) "${escaped(answer)}")
      (func $start ${start})
      (start $start)
      (func (export "take") (param i32 i32 i32 i32) (result i32)
        (global.get $free) (global.set $free (i32.add (global.get $free) (local.get 3))))
      (func (export "free") (param i32) (global.set $free (i32.const 1024)))
      (func $matches (param $at i32) (result i32) (local $i i32)
        (loop $next
          (if (i32.eq (local.get $i) (i32.const ${when.length})) (then (return (i32.const 1))))
          (i32.eq (i32.load8_u offset=200 (local.get $i)) (i32.load8_u (i32.add (local.get $at) (local.get $i))))
          (local.set $i (i32.add (local.get $i) (i32.const 1)))
          (br_if $next))
        (i32.const 0))
      (func (export "run") (param i32 i32) (param $at i32) (param $left i32) (result i32)
        (loop $next
          (if (call $matches (local.get $at)) (then ${body} (return (i32.const 8))))
          (local.set $at (i32.add (local.get $at) (i32.const 1)))
          (br_if $next (i32.ge_s (local.tee $left (i32.sub (local.get $left) (i32.const 1))) (i32.const ${when.length}))))
        (i32.const 0)))
    (core instance $core (instantiate $code (with "env" (instance (export "memory" (memory $memory))))))
    (alias core export $core "take" (core func $take))
    (alias core export $core "free" (core func $free))
    (alias core export $core "run" (core func $run))
    (func $validate (param "policy" string) (param "overrides" string) (result (result string (error string)))
      (canon lift (core func $run) (memory $memory) (realloc $take)))
    (func $decide (param "policy" string) (param "question" string) (result string)
      (canon lift (core func $run) (memory $memory) (realloc $take) (post-return $free)))
    (instance $decisions (export "validate" (func $validate)) (export "decide" (func $decide)))
    (export "tabwarden:core/decisions@0.1.0" (instance $decisions)))`);
}

/** The text of a policy that names these components. */
export function policyWith(...components) {
  return `version = 1\nrule_components = ${JSON.stringify(components.map((bytes) => tempFile('own.wasm', bytes)))}`;
}
