use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use url::form_urlencoded::byte_serialize;

use crate::{Secrets, body_text};

fn knowing(value: &str) -> Secrets {
    let mut secrets = Secrets::default();
    secrets.learn_named(value);
    secrets
}

#[test]
fn a_secret_is_masked_in_every_spelling() {
    for spelling in [
        r#"p@ss "wörd"+1"#,
        "p%40ss+%22w%C3%B6rd%22%2B1",
        "p@ss%20%22w%c3%b6rd%22+1",
        "p%2540ss%2520%2522w%25C3%25B6rd%2522%252B1",
        "p%40ss+%22w%F6rd%22%2B1",
        r#"p@ss \"wörd\"+1"#,
        r#"p@ss \"w\u00f6rd\"+1"#,
        "p@ss &quot;wörd&quot;+1",
        "p@ss _wörd_+1",
        "cEBzcyAid8O2cmQiKzE",
    ] {
        assert_eq!(*knowing(r#"p@ss "wörd"+1"#).text(format!("a={spelling}&b")), "a=•••&b", "{spelling}");
    }
}

#[test]
fn ordinary_text_stays() {
    for (secret, text, masked) in [
        ("test", "latest test", "latest •••"),
        ("password123", "Your password, please", "Your password, please"),
        ("https://hooks.test/T0/k9Zx1", "https://hooks.test/help", "https://hooks.test/help"),
        ("", "Card 4242&nbsp;4242&nbsp;4242&nbsp;4242, order 1234", "Card •••, order 1234"),
        ("", "See https://ann:pw@a.test/", "See https://ann:•••@a.test/"),
    ] {
        assert_eq!(*knowing(secret).text(text), masked);
    }
}

#[test]
fn a_named_secret_outlasts_any_number_of_others() {
    let mut secrets = knowing("Tr0ub4dor&3");
    assert!((0..3_000).all(|n| secrets.learn(&format!("other-{n}"))));
    assert_eq!(*secrets.text("Tr0ub4dor&3"), "•••");
}

#[test]
fn credentials_leave_a_url_and_the_rest_stays() {
    let written = "https://me:pw@a.test/p?q=a%20b&jwt=k&signature=s&n=4242+4242+4242+4242#access_token=t";
    let masked = "https://a.test/p?q=a%20b&jwt=•••&signature=•••&n=•••#access_token=•••";
    assert_eq!(*Secrets::default().url(written, false), masked);
}

#[test]
fn json_stays_json() {
    let masked =
        knowing("accepted").json_text(r#"{"ts":4242424242424242,"url":"http://a.test/?p=accepted"}"#);
    assert_eq!(*masked, r#"{"ts":4242424242424242,"url":"http://a.test/?p=%E2%80%A2%E2%80%A2%E2%80%A2"}"#);
    let outcome =
        knowing("accepted").record(serde_json::json!({"result": "accepted", "excerpt": "accepted"}));
    assert_eq!(*outcome.written(), r#"{"result":"accepted","excerpt":"•••"}"#);
}

#[test]
fn a_packed_body_is_read_up_to_the_limit() {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&[b"cc=4242", &[b'a'; 3 << 20][..]].concat()).unwrap();
    let text = body_text(&packer.finish().unwrap());
    assert_eq!((&text[..7], text.len()), ("cc=4242", 2 << 20));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(100) })]

    #[test]
    fn no_long_beginning_of_a_secret_survives(secret in "[g-z][g-z0-9ä😀 &\"<+%/]{12,30}[g-z]", around in "[ =&é]{0,3}") {
        let secrets = knowing(&secret);
        let encoded = |text: &str| byte_serialize(text.as_bytes()).collect::<String>();
        for cut in secret.char_indices().skip(12).map(|(at, _)| &secret[..at]).chain([&*secret]) {
            for spelling in [cut.to_owned(), encoded(cut), encoded(&encoded(cut))] {
                let masked = secrets.text(format!("{around}{spelling}{around}"));
                prop_assert!(!masked.contains(|c: char| c.is_ascii_alphanumeric()), "{spelling} became {}", *masked);
            }
        }
    }
}
