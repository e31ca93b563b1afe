//! The bodies of the session's latest requests and responses, within a fixed room. The oldest give way.

use std::collections::VecDeque;

use serde::Deserialize;

pub const BODY_BYTES: usize = 256 << 10;
pub const ROOM_BYTES: usize = 8 << 20;
const MOST_BODIES: usize = 2_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Sent,
    Received,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub struct Body {
    /// The size of the whole.
    pub bytes: usize,
    /// Its beginning, or none if it is not text.
    pub text: Option<String>,
}

impl Body {
    pub fn of(whole: &str) -> Self {
        let text = whole[..whole.floor_char_boundary(BODY_BYTES)].to_owned();
        Self { bytes: whole.len(), text: Some(text).filter(|text| !text.contains('\0')) }
    }

    pub fn size(&self) -> usize {
        self.text.as_ref().map_or(0, String::len)
    }
}

/// By the number of their request.
#[derive(Default)]
pub struct Bodies {
    kept: VecDeque<(u32, Side, Body)>,
    size: usize,
}

impl Bodies {
    pub fn get(&self, number: u32, side: Side) -> Option<&Body> {
        self.kept.iter().rfind(|kept| (kept.0, kept.1) == (number, side)).map(|(.., body)| body)
    }

    pub fn keep(&mut self, number: u32, side: Side, body: Body) {
        if self.get(number, side).is_some() {
            return;
        }
        self.size += body.size();
        self.kept.push_back((number, side, body));
        while self.size > ROOM_BYTES || self.kept.len() > MOST_BODIES {
            self.size -= self.kept.pop_front().map_or(self.size, |(.., oldest)| oldest.size());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_bodies_give_way_and_a_long_one_is_cut() {
        let (mut bodies, long) = (Bodies::default(), "é".repeat(BODY_BYTES));
        (0..40).for_each(|number| bodies.keep(number, Side::Received, Body::of(&long)));
        assert!(bodies.size <= ROOM_BYTES);
        assert_eq!(bodies.get(7, Side::Received), None);
        assert!(bodies.get(8, Side::Received).is_some_and(|body| body.size() == BODY_BYTES));
    }
}
