//! The services that only the native host has: the verifier's HTTP client, and downloaded files.

use std::io;

use tabwarden_common::Native;
use tabwarden_common::net::{self, Debugger, Trust};
use tabwarden_common::services::{Services, VERIFIER_TIME};
use tabwarden_primitives::browser::{Download, DownloadState, SavedFile};

use crate::ChromeOptions;
use crate::network::Network;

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

/// The status of a URL, and its body.
pub(crate) fn get(url: &str, options: &ChromeOptions) -> io::Result<(u16, String)> {
    // The verifier is never reached through a proxy.
    let mut network = Network::default();
    network.trust = Trust::read(&Native, &options.ca_certs).map_err(io::Error::other)?;
    let Debugger { url, headers } = Debugger::new(url, &[]).map_err(io::Error::other)?;
    net::get(network.connect(&url, VERIFIER_TIME)?, &url, &headers)
}
