//! The services that only the native host has: the verifier's HTTP client, and downloaded files.

use std::sync::Arc;

use tabwarden_common::services::{Services, VERIFIER_BYTES, VERIFIER_TIME};
use tabwarden_primitives::browser::{Download, DownloadState, SavedFile};

/// Renames a downloaded file whose name holds a secret, since its path is shown.
pub(crate) fn hide_secret_name(services: &Services, download: &mut Download) {
    let DownloadState::Completed(SavedFile { path: Some(path), .. }) = &mut download.state else {
        return;
    };
    let masked = services.secrets.text(&download.name);
    if *masked != download.name
        && let Ok(other) = services.artifacts.write(&masked, &[])
        && std::fs::rename(&*path, &other).is_ok()
    {
        *path = other;
    }
}

/// The status of a URL, and its body if that status is a success.
pub(crate) fn get(url: &str) -> Result<(u16, String), ureq::Error> {
    #[allow(deprecated, reason = "ring is the one provider that this crate builds")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let agent: ureq::Agent = ureq::Agent::config_builder()
        .tls_config(ureq::tls::TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
        .timeout_global(Some(VERIFIER_TIME))
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None)
        .build()
        .into();
    let mut response = agent.get(url).call()?;
    let status = response.status();
    let body = response.body_mut().with_config().limit(VERIFIER_BYTES);
    Ok((status.as_u16(), if status.is_success() { body.read_to_string()? } else { String::new() }))
}
