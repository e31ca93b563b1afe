//! Decides which debugging addresses may be attached to. It opens nothing.

use tabwarden_primitives::browser::BrowserError;
use url::{Host, Url};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub url: Url,
    /// The operator gave it, so it may lead anywhere.
    pub trusted: bool,
}

impl Address {
    pub fn configured(text: &str) -> Result<Self, BrowserError> {
        let url = Url::parse(text.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https" | "ws" | "wss"));
        let wrong = "That is no debugging address. Give one like http://127.0.0.1:9222 or ws://127.0.0.1:9222/devtools/browser/ID.";
        url.map(|url| Self { url, trusted: true }).ok_or_else(|| BrowserError::AttachFailed(wrong.into()))
    }

    /// An address from the model, which must not become a way to send requests where the browser may not.
    pub fn requested(text: &str, configured: Option<&str>) -> Result<Self, BrowserError> {
        let address = Self::configured(text)?;
        if configured.is_some_and(|configured| Self::configured(configured).as_ref() == Ok(&address)) {
            return Ok(address);
        }
        if !is_local_debugger(&address.url) {
            return Err(BrowserError::AttachFailed(
                "Only Chrome's own debugging address on this machine, such as http://127.0.0.1:9222, can be attached to. \
                 The operator can allow another with --attach URL."
                    .into(),
            ));
        }
        Ok(Self { trusted: false, ..address })
    }

    /// The host and port alone, since the rest may hold a token.
    pub fn shown(&self) -> String {
        format!(
            "{}:{}",
            self.url.host_str().unwrap_or_default(),
            self.url.port_or_known_default().unwrap_or(0)
        )
    }
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// Whether a URL is on this machine and has a path that Chrome would give.
pub fn is_local_debugger(url: &Url) -> bool {
    let is_id = |id: &str| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let has_known_path = matches!(url.path(), "/" | "/json/version" | "/devtools/browser")
        || url.path().strip_prefix("/devtools/browser/").is_some_and(is_id);
    is_loopback(url) && has_known_path && url.query().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_model_may_name_only_a_local_debugger_or_the_operators() {
        let configured = Some("wss://browser.example/cdp?token=1");
        let allowed = |text| Address::requested(text, configured).is_ok();
        for text in [
            "http://127.0.0.1:9222",
            "ws://[::1]:1/devtools/browser/a-1",
            "wss://browser.example/cdp?token=1",
        ] {
            assert!(allowed(text), "{text}");
        }
        let refused = [
            "wss://browser.example/cdp?token=2",
            "http://10.0.0.1:9222",
            "http://127.0.0.1@browser.example",
            "http://localhost.example",
            "ws://127.0.0.1:9222/admin/reset",
            "ws://127.0.0.1:9222/devtools/browser/..%2freset",
            "http://127.0.0.1:9222/?reset",
            "file:///etc/passwd",
            "",
        ];
        for text in refused {
            assert!(!allowed(text), "{text}");
        }
    }
}
