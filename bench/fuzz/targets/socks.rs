//! Any bytes as a proxy client's opening: the reader asks for more only within its bound.

#![no_main]

use libfuzzer_sys::fuzz_target;

// The module is pure, and including it spares the fuzzer a build of wasmtime.
#[allow(dead_code)]
#[path = "../../../host/runtime/src/proxy/socks.rs"]
mod socks;

fn check<T>(parsed: socks::Parsed<T>, given: usize) {
    if let socks::Parsed::Needs(wanted) = parsed {
        assert!(given < wanted && wanted <= socks::LONGEST);
    }
}

fuzz_target!(|bytes: &[u8]| {
    check(socks::greeting(bytes), bytes.len());
    check(socks::request(bytes), bytes.len());
});
