//! A text that many readings of a page share. Copying, hashing and mostly comparing it take no time.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use serde::Deserialize;
use tabwarden_receipts::hash;

#[derive(Clone, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Words {
    text: Rc<str>,
    hash: u64,
}

impl Words {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// What [`hash`] gives for the text.
    pub fn digest(&self) -> u64 {
        self.hash
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self { text: text.into(), hash: hash(text) }
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Default for Words {
    fn default() -> Self {
        "".into()
    }
}

impl Deref for Words {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && (Rc::ptr_eq(&self.text, &other.text) || self.text == other.text)
    }
}

impl PartialEq<&str> for Words {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl Hash for Words {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl fmt::Display for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}
