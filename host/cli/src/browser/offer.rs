//! Asks where the current Chrome for Testing is, and fetches it. It touches no file.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use ureq::Agent;
use ureq::tls::TlsConfig;
use url::Url;

const INDEX: &str = "last-known-good-versions-with-downloads.json";
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Offer {
    pub version: String,
    pub source: Url,
    pub bytes: u64,
    agent: Agent,
}

fn platform() -> Result<&'static str> {
    Ok(match (std::env::consts::OS, std::env::consts::ARCH) {
        ("linux", "x86_64") => "linux64",
        ("linux", "aarch64") => "linux-arm64",
        ("macos", "aarch64") => "mac-arm64",
        ("macos", "x86_64") => "mac-x64",
        ("windows", _) => "win64",
        (os, arch) => bail!("There is no Chrome for Testing for {os} on {arch}"),
    })
}

impl Offer {
    /// The stable release for this machine, from the index in the folder `mirror`.
    pub fn fetch(mirror: &Url) -> Result<Self> {
        #[allow(deprecated, reason = "ring is the one provider that this crate builds")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let agent: Agent = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .https_only(mirror.scheme() == "https")
            .timeout_connect(Some(PATIENCE))
            .timeout_recv_response(Some(PATIENCE))
            .build()
            .into();
        let index_url = Url::parse(&format!("{}/{INDEX}", mirror.as_str().trim_end_matches('/')))?;
        let read_index = || -> Result<Value> {
            Ok(serde_json::from_str(&agent.get(index_url.as_str()).call()?.body_mut().read_to_string()?)?)
        };
        let index = read_index().with_context(|| format!("Cannot read {index_url}"))?;

        let stable = &index["channels"]["Stable"];
        let version = stable["version"].as_str().unwrap_or_default();
        // The version becomes a folder's name.
        let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        ensure!(version.split('.').all(is_number), "{index_url} names no stable version");
        let platform = platform()?;
        let downloads = stable["downloads"]["chrome"].as_array().into_iter().flatten();
        let link = downloads
            .filter(|download| download["platform"] == platform)
            .find_map(|found| found["url"].as_str());
        let source =
            index_url.join(link.with_context(|| format!("{index_url} has no download for {platform}"))?)?;

        let head = agent.head(source.as_str()).call().with_context(|| format!("Cannot reach {source}"))?;
        let length =
            head.headers().get("content-length").and_then(|length| length.to_str().ok()?.parse().ok());
        let bytes = length.with_context(|| format!("{source} does not say its size"))?;
        Ok(Self { version: version.to_owned(), source, bytes, agent })
    }

    /// The archive, cut off just past the size that was shown.
    pub fn open(&self) -> Result<impl Read> {
        Ok(self.agent.get(self.source.as_str()).call()?.into_body().into_reader().take(self.bytes + 1))
    }
}
