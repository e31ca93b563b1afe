//! The policy as data, and how it is read. Knows nothing of how questions are decided.

mod access;
mod error;
mod policy;
mod read;
mod source;
mod values;

pub use error::PolicyError;
pub(crate) use policy::{Exception, Switch};
pub use policy::{Guard, Policy, Verifier};
pub(crate) use read::METHODS;

impl Policy {
    /// Reads a policy file's TOML, or the JSON that [`validate`] returns. Empty text is the default policy.
    pub fn parse(text: &str) -> Result<Self, PolicyError> {
        if matches!(text.trim(), "" | "{}") {
            return Ok(Self::default());
        }
        read::policy(&source::parse(text)?)
    }
}

/// Checks a policy, applies the JSON `overrides` to it, and returns the effective policy as JSON.
///
/// `guards` and `allow_private_hosts` replace the policy's own; `allow_hosts` adds to them.
pub fn validate(policy: &str, overrides: &str) -> Result<String, PolicyError> {
    let mut policy = Policy::parse(policy)?;
    read::overrides(&mut policy, &source::parse(overrides)?)?;
    serde_json::to_string(&policy).map_err(|error| PolicyError { line: None, message: error.to_string() })
}
