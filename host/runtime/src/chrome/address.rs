//! Decides which debugging addresses may be attached to. It opens nothing.

use tabwarden_common::net::{Debugger, is_loopback};
use tabwarden_primitives::browser::BrowserError;
use url::Url;

use crate::network::Network;
use crate::{Config, Error};

/// Finds at start-up what would otherwise fail only when the browser is first needed.
pub fn check_options(config: &Config) -> Result<(), Error> {
    let options = &config.chrome;
    Network::load(options)?;
    let fault = match &options.attach {
        Some(_) if options.user_agent.is_some() || !options.client_certs.is_empty() => {
            "--user-agent and --client-cert need a Chrome that Tabwarden launches. Leave them out, or --attach."
        }
        Some(address)
            if !config.file_folders.is_empty() && !Url::parse(address).is_ok_and(|url| is_loopback(&url)) =>
        {
            "--allow-files needs a Chrome on this machine. Leave it out, or --attach."
        }
        None if !options.attach_headers.is_empty() => "--attach-header needs --attach URL.",
        Some(address) if !options.attach_headers.is_empty() => {
            return Debugger::new(address, &options.attach_headers)
                .map(drop)
                .map_err(|fault| Error::Invalid(fault.into()));
        }
        _ => return Ok(()),
    };
    Err(Error::Invalid(fault.into()))
}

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
    pub fn requested(text: &str, operators: &[&str]) -> Result<Self, BrowserError> {
        let address = Self::configured(text)?;
        if operators.iter().any(|known| Self::configured(known).as_ref() == Ok(&address)) {
            return Ok(address);
        }
        if !is_local_debugger(&address.url) {
            return Err(BrowserError::AttachFailed(
                "Only Chrome's own debugging address on this machine, such as http://127.0.0.1:9222, can be attached to. \
                 The operator can allow another with --attach URL, or in the policy's `attach`."
                    .into(),
            ));
        }
        Ok(Self { trusted: false, ..address })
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
        let configured = &["wss://browser.example/cdp?token=1"];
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
