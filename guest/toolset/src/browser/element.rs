//! Names for what is in a page.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// One document in one frame.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Document {
    pub tab: String,
    pub frame: String,
    /// The page script's random name for it.
    pub name: String,
    /// The frame's generation when the document answered.
    pub generation: u32,
}

/// One element, for as long as its document lives.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle {
    pub document: Rc<Document>,
    pub id: u32,
}

impl Hash for Handle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.document.generation) << 32 | u64::from(self.id));
    }
}

impl Handle {
    /// Another element of the same document.
    pub fn sibling(&self, id: u32) -> Self {
        Self { document: self.document.clone(), id }
    }

    /// A script expression for the element.
    pub fn expression(&self) -> String {
        format!("tabwarden.element({})", self.id)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}
