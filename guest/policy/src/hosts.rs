//! Host patterns, and the rules on where the browser may connect. Knows nothing of what is sent there.

use std::fmt;

use serde::{Serialize, Serializer};
use url::{Host, Url};

use crate::address::{canonical, is_loopback, is_private, parse_host};
use crate::rules::Rule;
use crate::{Decision, Policy};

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

    fn matches(&self, host: &Host, port: u16) -> bool {
        self.port.is_none_or(|own| own == port)
            && match (&self.host, host) {
                (Host::Domain(own), Host::Domain(name)) if self.subdomains => {
                    crate::address::is_within(name, own)
                }
                (own, host) => own == host,
            }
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

fn refusal(rule: Rule) -> Decision {
    Decision::refuse(rule.id(), rule.reason())
}

impl Policy {
    pub(crate) fn judge_navigation(&self, url: &str) -> Decision {
        match Url::parse(url) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => self.judge_destination(&url),
            Ok(_) => refusal(Rule::UrlScheme),
            Err(_) => refusal(Rule::UrlInvalid),
        }
    }

    /// Judges the URL of any request. Those that the browser answers by itself, such as `data:`, pass.
    pub(crate) fn judge_destination(&self, url: &Url) -> Decision {
        match endpoint(url) {
            Some((host, port)) => self.judge_endpoint(&host, port, &[]),
            None if url.scheme() == "file" => refusal(Rule::UrlScheme),
            None => Decision::allow(),
        }
    }

    pub(crate) fn judge_connection(&self, host: &str, port: u16, addresses: &[String]) -> Decision {
        let addresses: Option<Vec<Host>> = addresses.iter().map(|address| parse_host(address)).collect();
        match (parse_host(host), addresses) {
            (Some(host), Some(addresses)) => self.judge_endpoint(&host, port, &addresses),
            _ => Decision::refuse(Rule::UrlInvalid.id(), "The host, or one of its addresses, is not valid."),
        }
    }

    fn judge_endpoint(&self, host: &Host, port: u16, addresses: &[Host]) -> Decision {
        let names = |list: &[HostPattern], host| list.iter().any(|pattern| pattern.matches(host, port));
        let spellings = || std::iter::once(host).chain(addresses);
        let is_allowed = names(&self.allow_hosts, host);
        if spellings().any(|host| self.may_be_verifier(host, port, is_allowed)) {
            refusal(Rule::Verifier)
        } else if spellings().any(|host| names(&self.deny_hosts, host)) {
            refusal(Rule::DeniedHost)
        } else if is_allowed {
            Decision::allow()
        } else if !self.only_hosts.is_empty() && !names(&self.only_hosts, host) {
            refusal(Rule::UnlistedHost)
        } else if !self.allow_private_hosts && spellings().any(is_private) {
            let verb = if is_private(host) { "is" } else { "resolves to" };
            let reason = format!(
                "{host} {verb} a loopback, private or metadata address; to reach it, start Tabwarden with \
                 --allow-host {host}:{port}, or with --allow-private-hosts for all such hosts."
            );
            Decision::refuse(Rule::PrivateHost.id(), reason)
        } else {
            Decision::allow()
        }
    }

    fn may_be_verifier(&self, host: &Host, port: u16, is_allowed: bool) -> bool {
        let Some((own, own_port)) = self.verifier.as_ref().map(|verifier| &verifier.endpoint) else {
            return false;
        };
        // The verifier's other names are unknown here, so any private host may be one, unless the operator named it.
        let may_be_alias = !is_allowed && !matches!(port, 80 | 443) && is_private(host);
        *own_port == port && (own == host || is_loopback(own) && is_loopback(host) || may_be_alias)
    }
}
