//! Builds a [`Config`] in one expression. It checks nothing; loading the policy does.

use std::path::PathBuf;
use std::sync::Arc;

use crate::{ChromeOptions, Config, Limits};

/// Each method sets the [`Config`] field of its name, or adds to it.
#[derive(Clone, Default)]
#[must_use]
pub struct ConfigBuilder(Config);

impl Config {
    /// Starts from the defaults.
    pub fn builder() -> ConfigBuilder {
        ConfigBuilder::default()
    }
}

impl ConfigBuilder {
    /// The vocabulary: `browser`, `direct`, `anthropic`, `openai-computer` or `gemini-computer`.
    pub fn tools(self, vocabulary: impl Into<String>) -> Self {
        Self(Config { tools: Some(vocabulary.into()), ..self.0 })
    }

    /// Tool groups to list beside the core, or `["all"]`.
    pub fn groups(self, groups: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(Config { groups: groups.into_iter().map(Into::into).collect(), ..self.0 })
    }

    /// A TOML policy's text.
    pub fn policy(self, text: impl Into<String>) -> Self {
        Self(Config { policy: Some(text.into()), ..self.0 })
    }

    /// A file that holds a TOML policy.
    pub fn policy_file(self, file: impl Into<PathBuf>) -> Self {
        Self(Config { policy_file: Some(file.into()), ..self.0 })
    }

    /// Guard names, `["all"]` or `["off"]`, in place of the policy's.
    pub fn guards(self, guards: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(Config { guards: Some(guards.into_iter().map(Into::into).collect()), ..self.0 })
    }

    /// Whether the browser may reach loopback and private addresses.
    pub fn allow_private_hosts(self, allow_private_hosts: bool) -> Self {
        Self(Config { allow_private_hosts, ..self.0 })
    }

    /// Lets one more private host through: `HOST` or `HOST:PORT`.
    pub fn allow_host(mut self, host: impl Into<String>) -> Self {
        self.0.allow_hosts.push(host.into());
        self
    }

    /// Lets the files of one more folder be uploaded.
    pub fn upload_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.0.upload_folders.push(folder.into());
        self
    }

    /// Where each session makes its artifact folder.
    pub fn artifacts(self, folder: impl Into<PathBuf>) -> Self {
        Self(Config { artifacts: Some(folder.into()), ..self.0 })
    }

    /// Where each session writes an audit pack.
    pub fn audit(self, folder: impl Into<PathBuf>) -> Self {
        Self(Config { audit: Some(folder.into()), ..self.0 })
    }

    /// The Ed25519 private key, as a PEM file, that signs each audit pack.
    pub fn audit_key(self, file: impl Into<PathBuf>) -> Self {
        Self(Config { audit_key: Some(file.into()), ..self.0 })
    }

    /// Whether answers hold their screenshots.
    pub fn inline_images(self, inline_images: bool) -> Self {
        Self(Config { inline_images, ..self.0 })
    }

    /// Which Chrome to use, and how.
    pub fn chrome(self, chrome: ChromeOptions) -> Self {
        Self(Config { chrome, ..self.0 })
    }

    /// Uses a running Chrome, by its debugging address. Call it after [`chrome`](Self::chrome).
    pub fn attach(mut self, address: impl Into<String>) -> Self {
        self.0.chrome.attach = Some(address.into());
        self
    }

    /// Puts a rule's question to a person, and returns whether they said yes. It may block.
    pub fn approver(self, approver: impl Fn(&str) -> bool + Send + Sync + 'static) -> Self {
        Self(Config { approver: Some(Arc::new(approver)), ..self.0 })
    }

    /// What one session may use.
    pub fn limits(self, limits: Limits) -> Self {
        Self(Config { limits, ..self.0 })
    }

    /// The settings, for a runtime or a policy.
    pub fn build(self) -> Config {
        self.0
    }
}
