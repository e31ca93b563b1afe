//! The pictures of a screencast, as they come.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;

pub const FRAMES_PER_SECOND: u32 = 10;
const VIDEO_BYTES: usize = 48 << 20;
const VIDEO_FRAMES: usize = 3_600 * FRAMES_PER_SECOND as usize;

#[derive(Default)]
pub struct Recording {
    pub tab: String,
    /// When the first picture came.
    pub since: Option<u64>,
    /// Empty where the picture stayed the same.
    pub frames: Vec<Vec<u8>>,
    bytes: usize,
    pub is_full: bool,
}

impl Recording {
    pub fn of(tab: &str) -> Self {
        Self { tab: tab.to_owned(), ..Self::default() }
    }

    /// Takes the JSON of a `screencast-frame` event.
    pub(super) fn note_frame(&mut self, json: &str, now: u64) {
        #[derive(Deserialize)]
        struct Frame {
            tab: String,
            data: String,
        }
        let frame = serde_json::from_str::<Frame>(json).ok().filter(|frame| frame.tab == self.tab);
        if let Some(picture) = frame.and_then(|frame| STANDARD.decode(frame.data).ok()) {
            self.add(picture, now);
        }
    }

    pub fn add(&mut self, picture: Vec<u8>, now: u64) {
        let frame = ((now - *self.since.get_or_insert(now)) * u64::from(FRAMES_PER_SECOND) / 1_000) as usize;
        self.is_full |= frame >= VIDEO_FRAMES || self.bytes + picture.len() > VIDEO_BYTES;
        if !self.is_full {
            self.frames.resize(frame + 1, Vec::new());
            self.bytes = self.bytes + picture.len() - self.frames[frame].len();
            self.frames[frame] = picture;
        }
    }
}
