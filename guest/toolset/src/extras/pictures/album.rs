//! The session's latest screenshots, kept for comparing. The component cannot read a file back.

use std::collections::VecDeque;

use super::layout::Thing;
use crate::error::{Code, Result, ToolError};
use crate::reading::Target;
use crate::text::quote;

const MOST_SHOTS: usize = 10;
const ROOM_BYTES: usize = 16 << 20;

/// How a picture was taken.
#[derive(Clone, Copy)]
pub struct View {
    pub whole: bool,
    pub is_element: bool,
    pub max_width: Option<f64>,
    /// Zero unless it is of the viewport.
    pub scroll: (f64, f64),
}

impl View {
    /// Why a later picture would differ although the page had not changed.
    pub fn obstacle_to(&self, later: &Self) -> Option<String> {
        if (self.whole, self.is_element, self.max_width) != (later.whole, later.is_element, later.max_width) {
            return Some(
                "the earlier picture is of another area or size. Give compare_to alone to take the same."
                    .into(),
            );
        }
        let (dx, dy) = (self.scroll.0 - later.scroll.0, self.scroll.1 - later.scroll.1);
        (self.scroll != later.scroll)
            .then(|| format!("the page has been scrolled since. Scroll by dx {dx:.0}, dy {dy:.0} first."))
    }
}

pub struct Shot {
    pub target: Option<Target>,
    pub view: View,
    pub path: String,
    pub png: Vec<u8>,
    pub things: Vec<Thing>,
}

#[derive(Default)]
pub struct Album(VecDeque<Shot>);

impl Album {
    pub fn keep(&mut self, shot: Shot) {
        self.0.push_front(shot);
        self.0.truncate(MOST_SHOTS);
        while self.0.len() > 1 && self.0.iter().map(|shot| shot.png.len()).sum::<usize>() > ROOM_BYTES {
            self.0.pop_back();
        }
    }

    /// By its path, its file's name, or `last`.
    pub fn find(&self, written: &str) -> Result<&Shot> {
        let is_meant = |shot: &&Shot| {
            written.eq_ignore_ascii_case("last")
                || shot.path == written
                || shot.path.rsplit(['/', '\\']).next() == Some(written)
        };
        self.0.iter().find(is_meant).ok_or_else(|| {
            let advice = match self.0.front() {
                Some(latest) => format!("The latest is {}.", latest.path),
                None => "Take one first, then make the change.".to_owned(),
            };
            let message = format!(
                "{} is none of this session's last {MOST_SHOTS} screenshots. {advice}",
                quote(written, 200)
            );
            ToolError::failed(Code::NoMatch, message)
        })
    }
}
