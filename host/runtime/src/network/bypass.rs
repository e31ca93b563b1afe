//! The hosts that are reached without the company's proxy. It resolves no name.

use std::net::IpAddr;

use ipnet::IpNet;
use wildmatch::WildMatch;

#[derive(Default)]
pub struct Bypass(Vec<Entry>);

enum Entry {
    /// Names without a dot.
    Local,
    Range(IpNet),
    /// A name stands for those below it too, as in `NO_PROXY`.
    Name(WildMatch, Option<u16>),
}

impl Bypass {
    /// Each text is a list, with commas, semicolons or spaces.
    pub fn parse<'a>(lists: impl Iterator<Item = &'a String>) -> Result<Self, String> {
        let written = lists.flat_map(|list| list.split([',', ';', ' ']));
        let entries = written.filter(|entry| !matches!(*entry, "" | "<-loopback>")).map(|entry| {
            Entry::parse(&entry.to_lowercase()).ok_or_else(|| {
                format!("--proxy-bypass cannot read {entry:?}. Write it like example.com, *.example.com, host:8080 or 10.0.0.0/8.")
            })
        });
        entries.collect::<Result<_, _>>().map(Self)
    }

    pub fn covers(&self, host: &str, port: u16) -> bool {
        let host = host.trim_end_matches('.');
        self.0.iter().any(|entry| match entry {
            Entry::Local => !host.contains(['.', ':']),
            Entry::Range(range) => host.parse::<IpAddr>().is_ok_and(|address| range.contains(&address)),
            Entry::Name(name, only) => {
                let parents = host.match_indices('.').map(|(dot, _)| &host[dot + 1..]);
                only.is_none_or(|only| only == port) && parents.chain([host]).any(|own| name.matches(own))
            }
        })
    }
}

impl Entry {
    fn parse(written: &str) -> Option<Self> {
        if written == "<local>" {
            return Some(Self::Local);
        }
        if let Ok(range) = written.parse().or_else(|_| written.parse::<IpAddr>().map(IpNet::from)) {
            return Some(Self::Range(range));
        }
        let written = written.split_once("://").map_or(written, |(_, rest)| rest).trim_end_matches('/');
        let (name, port) = match written.rsplit_once(':').filter(|_| !written.ends_with(']')) {
            Some((name, port)) => (name, Some(port.parse().ok()?)),
            None => (written, None),
        };
        let name = name.trim_matches(['[', ']', '.']);
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "*.-_:".contains(letter);
        (!name.is_empty() && name.chars().all(is_plain)).then(|| Self::Name(WildMatch::new(name), port))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_spelling_covers_its_hosts_and_no_others() {
        for (list, covered, other) in [
            ("corp.test", "wiki.corp.test", "notcorp.test"),
            (".Corp.test", "corp.test", "corp.test.other.test"),
            ("a.test; *.corp.test", "a.b.corp.test", "corp.test"),
            ("192.0.2.0/24", "192.0.2.7", "192.0.3.7"),
            ("[::1]:80,http://a.test:81/", "::1", "a.test"),
            ("<local>", "wiki", "wiki.test"),
        ] {
            let bypass = Bypass::parse([list.to_owned()].iter()).unwrap();
            assert_eq!((bypass.covers(covered, 80), bypass.covers(other, 80)), (true, false), "{list}");
        }
        assert!(Bypass::parse(["a.test/path".to_owned()].iter()).is_err());
    }
}
