//! How a policy names hosts and origins, and which ones a name covers.

use std::fmt;

use serde::{Serialize, Serializer};
use url::{Host, Url};

use crate::address::{canonical, is_loopback, is_within, parse_host};

/// `[SCHEME://][*.]HOST[:PORT]`. With a scheme and no port, the port is the scheme's own.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct HostPattern {
    scheme: Option<String>,
    subdomains: bool,
    host: Host,
    port: Option<u16>,
}

impl HostPattern {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let (scheme, rest) = text.split_once("://").map_or((None, &*text), |(s, rest)| (Some(s), rest));
        let default_port = match scheme {
            None => None,
            Some("http") => Some(80),
            Some("https") => Some(443),
            Some(_) => return None,
        };
        let rest = rest.strip_suffix('/').unwrap_or(rest);
        let (subdomains, rest) = rest.strip_prefix("*.").map_or((false, rest), |rest| (true, rest));
        let (host, port) = match parse_host(rest) {
            Some(host) => (host, default_port),
            None => {
                let (host, port) = rest.rsplit_once(':')?;
                (parse_host(host)?, Some(port.parse().ok()?))
            }
        };
        let is_sound = match &host {
            Host::Domain(name) => {
                !name.starts_with('.') && !name.is_empty() && !name.contains(['*', ',', ';'])
            }
            _ => !subdomains,
        };
        is_sound.then(|| Self { scheme: scheme.map(str::to_owned), subdomains, host, port })
    }

    /// Makes a bare host mean its HTTPS origin, unless it is on this machine.
    pub(crate) fn into_origin(mut self) -> Self {
        if self.scheme.is_none() && !is_loopback(&self.host) {
            self.scheme = Some("https".into());
            self.port = self.port.or(Some(443));
        }
        self
    }

    pub(crate) fn matches(&self, host: &Host, port: u16) -> bool {
        self.port.is_none_or(|own| own == port)
            && match (&self.host, host) {
                (Host::Domain(own), Host::Domain(name)) if self.subdomains => is_within(name, own),
                (own, host) => own == host,
            }
    }

    /// Whether this covers all that `other` does.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let has_host = self.matches(&other.host, other.port.unwrap_or_default());
        self == other
            || has_host
                && self.subdomains >= other.subdomains
                && (self.scheme.is_none() || self.scheme == other.scheme)
    }

    pub(crate) fn matches_url(&self, url: &str) -> bool {
        let Ok(url) = Url::parse(url) else { return false };
        self.scheme.as_ref().is_none_or(|scheme| scheme == url.scheme())
            && endpoint(&url).is_some_and(|(host, port)| self.matches(&host, port))
    }
}

impl fmt::Display for HostPattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(scheme) = &self.scheme {
            write!(out, "{scheme}://")?;
        }
        write!(out, "{}{}", if self.subdomains { "*." } else { "" }, self.host)?;
        match (self.scheme.as_deref(), self.port) {
            (_, None) | (Some("http"), Some(80)) | (Some("https"), Some(443)) => Ok(()),
            (_, Some(port)) => write!(out, ":{port}"),
        }
    }
}

impl Serialize for HostPattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub(crate) fn endpoint(url: &Url) -> Option<(Host, u16)> {
    Some((canonical(url.host()?.to_owned()), url.port_or_known_default()?))
}
