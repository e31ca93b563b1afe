//! The rules on where the browser may connect. Knows nothing of what is sent there.

use url::{Host, Url};

use crate::address::{is_loopback, is_private, parse_host};
use crate::host_pattern::{HostPattern, endpoint};
use crate::rules::Rule;
use crate::{Decision, Policy};

fn refusal(rule: Rule) -> Decision {
    Decision::refuse(rule.id(), rule.reason())
}

impl Policy {
    pub(crate) fn judge_navigation(&self, url: &str) -> Decision {
        match Url::parse(url) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => self.judge_destination(&url),
            Ok(url) if url.as_str() == "about:blank" => Decision::allow(),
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
