//! Reads the two messages with which a SOCKS5 client opens (RFC 1928). Pure, and bounded by `LONGEST`.

use std::net::{Ipv4Addr, Ipv6Addr};

const VERSION: u8 = 5;
const NO_AUTHENTICATION: u8 = 0;
const CONNECT: u8 = 1;

/// The longest message: a request with a name of 255 bytes.
pub const LONGEST: usize = 262;
pub const WELCOME: [u8; 2] = [VERSION, NO_AUTHENTICATION];
pub const CONNECTED: [u8; 10] = [VERSION, 0, 0, 1, 0, 0, 0, 0, 0, 0];
pub const NOT_CONNECTED: [u8; 10] = [VERSION, 1, 0, 1, 0, 0, 0, 0, 0, 0];

#[derive(Debug, PartialEq)]
pub enum Parsed<T> {
    Whole(T),
    /// It takes at least this many bytes in all.
    Needs(usize),
    Invalid,
}

pub fn greeting(bytes: &[u8]) -> Parsed<()> {
    match bytes {
        [] | [VERSION] => Parsed::Needs(2),
        [VERSION, count, methods @ ..] if methods.len() < usize::from(*count) => {
            Parsed::Needs(2 + usize::from(*count))
        }
        [VERSION, _, methods @ ..] if methods.contains(&NO_AUTHENTICATION) => Parsed::Whole(()),
        _ => Parsed::Invalid,
    }
}

/// The host, in lower case and without brackets, and the port.
pub fn request(bytes: &[u8]) -> Parsed<(String, u16)> {
    let (start, length) = match bytes {
        _ if bytes.len() < 5 => return Parsed::Needs(5),
        [VERSION, CONNECT, 0, 1, ..] => (4, 4),
        [VERSION, CONNECT, 0, 4, ..] => (4, 16),
        [VERSION, CONNECT, 0, 3, length @ 1..=255, ..] => (5, usize::from(*length)),
        _ => return Parsed::Invalid,
    };
    let Some([host @ .., high, low]) = bytes.get(start..start + length + 2) else {
        return Parsed::Needs(start + length + 2);
    };
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b".-_:[]".contains(byte);
    let host = match (start, <[u8; 4]>::try_from(host), <[u8; 16]>::try_from(host)) {
        (4, Ok(address), _) => Ipv4Addr::from(address).to_string(),
        (4, _, Ok(address)) => Ipv6Addr::from(address).to_string(),
        _ if host.iter().all(is_plain) => {
            String::from_utf8_lossy(host).trim_matches(['[', ']']).to_ascii_lowercase()
        }
        _ => return Parsed::Invalid,
    };
    Parsed::Whole((host, u16::from_be_bytes([*high, *low])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_address_is_read_and_each_prefix_asks_for_more() {
        let longest = [&[5, 1, 0, 3, 255][..], &[b'a'; 255], &[0, 80]].concat();
        let cases: [(&[u8], String); 4] = [
            (b"\x05\x01\x00\x01\x7f\x00\x00\x01\x00\x50", "127.0.0.1".into()),
            (b"\x05\x01\x00\x04\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\x00\x50", "::1".into()),
            (b"\x05\x01\x00\x03\x04A.bc\x00\x50", "a.bc".into()),
            (&longest, "a".repeat(255)),
        ];
        for (bytes, host) in cases {
            assert_eq!(request(bytes), Parsed::Whole((host, 80)));
            for cut in 0..bytes.len() {
                let asks =
                    matches!(request(&bytes[..cut]), Parsed::Needs(all) if cut < all && all <= bytes.len());
                assert!(asks && bytes.len() <= LONGEST);
            }
        }
    }

    #[test]
    fn anything_else_is_invalid() {
        assert_eq!(greeting(b"\x05\x02\x02\x00"), Parsed::Whole(()));
        for bytes in [&b"GET / HTTP/1.1"[..], b"\x05\x01\x02", b"\x05\x00"] {
            assert_eq!(greeting(bytes), Parsed::Invalid);
        }
        for bytes in [
            &b"\x05\x03\x00\x01\0\0\0\0\0\0"[..],
            b"\x05\x01\x00\x03\x00\0\0",
            b"\x05\x01\x00\x03\x02a\0\x00\x50",
        ] {
            assert_eq!(request(bytes), Parsed::Invalid);
        }
    }
}
