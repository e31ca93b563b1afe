//! Any text as a policy file: it is rejected, or its effective form reads back unchanged.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tabwarden_policy::validate;

fuzz_target!(|text: &str| {
    if let Ok(effective) = validate(text, "{}") {
        assert_eq!(validate(&effective, "{}").ok(), Some(effective.clone()));
    }
});
