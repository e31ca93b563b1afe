//! Where a recorder's records go: into a pack, or to a replay that compares them with one.

use serde_json::Value;
use tabwarden_audit::{Masker, Style};

/// A record before its masking.
pub struct Unmasked {
    pub kind: String,
    pub data: Value,
    pub style: Style,
    /// Whether it tells only of a page's own traffic between calls, and so can wait.
    pub is_idle: bool,
}

/// Each error is text for the model.
pub trait Sink: Send {
    fn write(&mut self, masker: &mut Masker, record: Unmasked) -> Result<(), String>;

    /// Keeps a picture, and returns its path in the pack.
    fn store(&mut self, image: &[u8]) -> Result<String, String>;

    /// Keeps a picture, with a record that names it.
    fn show(&mut self, image: &[u8]) -> Result<(), String>;

    /// Returns once the records would outlast a power cut.
    fn sync(&mut self) -> Result<(), String> {
        Ok(())
    }

    /// An export is over. The masker still knows all that it learnt during it.
    fn end_export(&mut self, _masker: &mut Masker) {}
}
