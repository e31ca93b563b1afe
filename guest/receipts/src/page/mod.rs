//! Judges the page that followed a write. Structure leads, and only what is new counts.

mod clues;
mod forms;
mod frame;
mod judge;
mod past;
mod scene;
pub(crate) mod showing;
mod signs;
mod tone;
mod weights;

pub use judge::{Judgement, judge};
pub use past::{Line, Past, Reading, path};
pub use scene::{Finding, Scene};
pub use signs::{Age, Field, FieldKind, Message, Place, Signs};
pub use tone::{TELLING_MARKS, Tone, headline};
