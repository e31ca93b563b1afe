//! What a new instance needs after a trap, so that old refs are stale, a failed write is not repeated, and
//! what was private stays so.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tabwarden_receipts::{Ledger, SavedLedger, hash};

use crate::env::Env;
use crate::error::{Result, ToolError};
use crate::exposure::Exposure;

const VERSION: u32 = 1;
/// Refs are reserved in blocks, so that state need not be saved for each new one.
const REF_BLOCK: u32 = 1_000;

#[derive(Serialize, Deserialize)]
struct SavedState {
    version: u32,
    refs: u32,
    tabs: u32,
    #[serde(default, skip_serializing_if = "Exposure::is_empty")]
    exposure: Exposure,
    #[serde(flatten)]
    ledger: SavedLedger,
}

#[derive(Default)]
pub struct Checkpoint {
    /// How many refs and tab names have been given out.
    pub refs: u32,
    pub tabs: u32,
    /// A hash of the state that the host has.
    saved: u64,
}

impl Checkpoint {
    pub fn load(saved: &str) -> Result<(Self, Ledger, Exposure), String> {
        let state = serde_json::from_str::<SavedState>(saved).ok().filter(|state| state.version == VERSION);
        let state = state
            .ok_or("The saved state is damaged or from a later release. Open the session without it.")?;
        Ok((
            Self { refs: state.refs, tabs: state.tabs, saved: 0 },
            Ledger::restore(state.ledger),
            state.exposure,
        ))
    }

    pub fn save(&mut self, env: &Env, ledger: &Ledger, exposure: Exposure) -> Result<()> {
        let (refs, ledger) = ((self.refs / REF_BLOCK + 1) * REF_BLOCK, ledger.save(|url| env.vault.url(url)));
        let state = env
            .vault
            .record(json!(SavedState { version: VERSION, refs, tabs: self.tabs, exposure, ledger }))
            .written();
        if hash(&state) != self.saved {
            env.outlet.save_state(&state).map_err(ToolError::NotRecorded)?;
            self.saved = hash(&state);
        }
        Ok(())
    }
}
