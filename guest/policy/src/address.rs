//! Which hosts are off the public internet, by address or by name. Resolves nothing.

use std::net::{Ipv4Addr, Ipv6Addr};

use url::Host;

/// Blocks that IANA does not mark globally reachable, and multicast.
const PRIVATE_V4: &[([u8; 4], u32)] = &[
    ([0, 0, 0, 0], 8),
    ([10, 0, 0, 0], 8),
    ([100, 64, 0, 0], 10),
    ([127, 0, 0, 0], 8),
    ([168, 63, 129, 16], 32), // Azure's host services, which only look public.
    ([169, 254, 0, 0], 16),
    ([172, 16, 0, 0], 12),
    ([192, 0, 0, 0], 24),
    ([192, 0, 2, 0], 24),
    ([192, 88, 99, 0], 24),
    ([192, 168, 0, 0], 16),
    ([198, 18, 0, 0], 15),
    ([198, 51, 100, 0], 24),
    ([203, 0, 113, 0], 24),
    ([224, 0, 0, 0], 3),
];

const PRIVATE_SUFFIXES: &[&str] =
    &["localhost", "local", "localdomain", "internal", "intranet", "home.arpa", "home", "lan", "corp", "svc"];

/// Parses a host as a URL would, with or without the brackets of an IPv6 address.
pub(crate) fn parse_host(text: &str) -> Option<Host> {
    let without_zone = text.split_once('%').map_or(text, |(address, _)| address);
    match without_zone.parse() {
        Ok(address) => Some(Host::Ipv6(address)),
        Err(_) => Host::parse(text).ok(),
    }
    .map(canonical)
}

/// One spelling for each host: no final dot, and an IPv4-mapped address as IPv4.
pub(crate) fn canonical(host: Host) -> Host {
    match host {
        Host::Domain(name) => Host::Domain(name.trim_end_matches('.').to_owned()),
        Host::Ipv6(address) => address.to_ipv4_mapped().map_or(host, Host::Ipv4),
        Host::Ipv4(_) => host,
    }
}

/// Whether `name` is `domain` or lies under it.
pub(crate) fn is_within(name: &str, domain: &str) -> bool {
    name.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

pub(crate) fn is_private(host: &Host) -> bool {
    match host {
        // A name without a dot is completed by the local network's search domains.
        Host::Domain(name) => !name.contains('.') || PRIVATE_SUFFIXES.iter().any(|end| is_within(name, end)),
        Host::Ipv4(address) => is_private_v4(*address),
        Host::Ipv6(address) => is_private_v6(*address),
    }
}

/// Whether a connection to the host stays on this machine.
pub(crate) fn is_loopback(host: &Host) -> bool {
    match host {
        Host::Domain(name) => is_within(name, "localhost") || name == "localhost.localdomain",
        Host::Ipv4(address) => address.is_loopback() || address.is_unspecified(),
        Host::Ipv6(address) => address.is_loopback() || address.is_unspecified(),
    }
}

fn is_private_v4(address: Ipv4Addr) -> bool {
    let is_anycast_service = matches!(address.octets(), [192, 0, 0, 9 | 10]);
    !is_anycast_service
        && PRIVATE_V4
            .iter()
            .any(|(block, bits)| (address.to_bits() ^ u32::from_be_bytes(*block)) >> (32 - bits) == 0)
}

fn is_private_v6(address: Ipv6Addr) -> bool {
    let embedded =
        |high: u16, low: u16| is_private_v4(Ipv4Addr::from_bits(u32::from(high) << 16 | u32::from(low)));
    match address.segments() {
        // NAT64 and 6to4 lead to the IPv4 address inside them.
        [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => embedded(high, low),
        // The reachable parts of the IETF's block.
        [0x2001, 1, 0, 0, 0, 0, 0, 1..=3] | [0x2001, 3 | 0x20..=0x3f, ..] | [0x2001, 4, 0x112, ..] => false,
        [0x2001, 0..=0x1ff | 0xdb8, ..] | [0x3fff, 0..=0xfff, ..] => true,
        [first, ..] => !(0x2000..=0x3fff).contains(&first),
    }
}
