//! How a tool is declared. Its parameters are both its schema and its parser.

use tabwarden_policy::ToolEffect;

use super::Args;
use crate::error::Result;
use crate::session::Session;

/// The group that is always enabled.
pub const CORE: &str = "core";

pub struct Tool {
    pub name: &'static str,
    pub group: &'static str,
    pub effect: ToolEffect,
    pub description: &'static str,
    pub params: Params,
    /// A right call's arguments, shown after a wrong one.
    pub example: &'static str,
    pub run: fn(&mut Session, &Args) -> Result<()>,
}

/// In sets, so that tools can share some.
pub type Params = &'static [&'static [Param]];

#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Number,
    Integer,
    Flag,
    Choice(&'static [&'static str]),
    List(&'static Kind),
    Object(Params),
    /// Any JSON object.
    Map,
}

#[derive(Clone, Copy)]
pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
    pub doc: &'static str,
    pub required: bool,
    /// An unlisted parameter works and is in the manual, but costs no tokens in the tool list.
    pub listed: bool,
}

impl Param {
    pub const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, doc: "", required: false, listed: true }
    }

    pub const fn doc(self, doc: &'static str) -> Self {
        Self { doc, ..self }
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub const fn unlisted(self) -> Self {
        Self { listed: false, ..self }
    }
}

pub const fn text(name: &'static str) -> Param {
    Param::new(name, Kind::Text)
}

pub const fn number(name: &'static str) -> Param {
    Param::new(name, Kind::Number)
}

pub const fn integer(name: &'static str) -> Param {
    Param::new(name, Kind::Integer)
}

pub const fn flag(name: &'static str) -> Param {
    Param::new(name, Kind::Flag)
}

pub const fn choice(name: &'static str, values: &'static [&'static str]) -> Param {
    Param::new(name, Kind::Choice(values))
}

pub const fn list(name: &'static str, item: &'static Kind) -> Param {
    Param::new(name, Kind::List(item))
}

pub fn each(params: Params) -> impl Iterator<Item = &'static Param> {
    params.iter().copied().flatten()
}
