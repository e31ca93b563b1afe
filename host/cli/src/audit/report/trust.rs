//! Answers "Can this record be trusted?".

use anyhow::Result;
use tabwarden_runtime::audit::{Pack, PublicKey};

use super::wording::{capital, toned_badge};
use crate::audit::checks::{self, Component, Grade};
use crate::audit::html::Html;

/// Each check's tone, state and explanation.
pub struct Trust(Vec<(&'static str, &'static str, String)>);

impl Trust {
    pub fn of(pack: &Pack, key: Option<&PublicKey>, component: &Component) -> Result<Self> {
        if !pack.faults.is_empty() {
            return Ok(Self(
                checks::listed_faults(pack).into_iter().map(|fault| ("bad", "damaged", fault)).collect(),
            ));
        }
        let hashes = match pack.sealed {
            true => ("good", "intact", "every record and picture has its hash".into()),
            false => (
                "warn",
                "cut off",
                "the pack was never closed. The session may have done more than is shown".into(),
            ),
        };
        let replay = match component.replay(pack)? {
            (Grade::Failed, text) => ("bad", "altered", text),
            (Grade::Unreplayable, text) => ("warn", "not replayed", format!("it {text}")),
            (Grade::Sound, text) if pack.sealed => ("good", "replayed", text),
            (_, text) => ("warn", "partly replayed", text),
        };
        let signature = match checks::signature(pack, key) {
            (Grade::Failed, text) => ("bad", "not your signature", text),
            (_, text) if pack.signer().is_some() => {
                (if key.is_some() { "good" } else { "warn" }, "signed", text)
            }
            _ => (
                "warn",
                "unsigned",
                "whoever could write this folder could have made a whole new pack".into(),
            ),
        };
        Ok(Self(vec![hashes, replay, signature]))
    }

    pub fn has_failed(&self) -> bool {
        self.0.iter().any(|(tone, ..)| *tone == "bad")
    }

    /// Whether the replay or the operator's own key vouches for all of the pack.
    pub fn is_whole(&self) -> bool {
        !self.has_failed() && self.0.iter().any(|(tone, state, _)| *tone == "good" && *state != "intact")
    }

    pub fn add(&self, html: &mut Html) {
        html.add(r#"<div class="card trust"><h2>Can this record be trusted?</h2><ul class="entries">"#, &[]);
        for (tone, state, text) in &self.0 {
            html.add("<li><div>", &[]);
            toned_badge(html, tone, state);
            html.add("{}.</div>", &[capital(text).trim_end_matches('.')]);
        }
        html.add("</ul></div>", &[]);
    }
}
