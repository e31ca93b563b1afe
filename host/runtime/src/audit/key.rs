//! The public half of the key that signs packs.

use std::fmt;
use std::path::Path;

use tabwarden_common::{Native, text};

use crate::Error;

/// An Ed25519 public key. It is displayed as the middle line of its PEM file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicKey(pub(super) String);

impl PublicKey {
    /// Reads a PEM file with the public key, or with the private one.
    pub fn from_file(file: &Path) -> Result<Self, Error> {
        let pem = text::read_file(&Native, file).map_err(|error| Error::file(file, error))?;
        let advice = "it is not an Ed25519 key in PEM form. `openssl pkey -in PRIVATE -pubout` writes one.";
        tabwarden_audit::public_key_in(&pem).map(Self).ok_or_else(|| Error::file(file, advice))
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
