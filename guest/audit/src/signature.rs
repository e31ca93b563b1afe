//! Ed25519 signatures of a pack's manifest, in the forms that OpenSSL reads and writes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ed25519_dalek::pkcs8::{DecodePrivateKey, DecodePublicKey, EncodePublicKey};
use ed25519_dalek::{Signature, Signer as _, SigningKey, VerifyingKey};

pub const SIGNATURE: &str = "manifest.sig";

/// An operator's private key.
pub struct Signer(SigningKey);

impl Signer {
    /// None unless the text is such a key in PKCS #8, with no password.
    pub fn from_pem(pem: &str) -> Option<Self> {
        SigningKey::from_pkcs8_der(&der_in(pem)?).ok().map(Self)
    }

    pub fn public_key(&self) -> Option<String> {
        written(&self.0.verifying_key())
    }

    pub fn sign(&self, manifest: &[u8]) -> [u8; 64] {
        self.0.sign(manifest).to_bytes()
    }
}

/// The public key in a PEM file of either kind, as a pack's header has it: the middle line of the public file.
pub fn public_key_in(pem: &str) -> Option<String> {
    let public = || written(&VerifyingKey::from_public_key_der(&der_in(pem)?).ok()?);
    public().or_else(|| Signer::from_pem(pem)?.public_key())
}

pub fn is_signed(manifest: &[u8], signature: &[u8], public_key: &str) -> bool {
    let key = STANDARD.decode(public_key).ok().and_then(|der| VerifyingKey::from_public_key_der(&der).ok());
    key.zip(Signature::from_slice(signature).ok())
        .is_some_and(|(key, signature)| key.verify_strict(manifest, &signature).is_ok())
}

fn written(key: &VerifyingKey) -> Option<String> {
    Some(STANDARD.encode(key.to_public_key_der().ok()?.as_bytes()))
}

fn der_in(pem: &str) -> Option<Vec<u8>> {
    pem::parse(pem).ok().map(pem::Pem::into_contents)
}
