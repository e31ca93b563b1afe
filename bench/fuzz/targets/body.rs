//! Any bytes as the body of a request or a response: they are unpacked and masked, and a known secret after them is masked too.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tabwarden_secrets::payload::Context;
use tabwarden_secrets::{Secrets, body_text};

const SECRET: &str = "marzipan-42";

fuzz_target!(|bytes: &[u8]| {
    let mut secrets = Secrets::default();
    secrets.learn(SECRET);
    let text = format!("{} {SECRET}", body_text(bytes));
    for is_refusal in [false, true] {
        assert!(!secrets.body(&text, Context { headers: &[], is_refusal }).contains(SECRET));
    }
    tabwarden_receipts::reason_in(&text);
});
