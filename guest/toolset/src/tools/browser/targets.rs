//! The parameters that name an element.

use crate::browser::page::Point;
use crate::error::Result;
use crate::target::{Selector, Target};
use crate::tools::Args;
use crate::tools::spec::{Param, flag, integer, number, text};

pub const ELEMENT: &[Param] = &[
    text("ref"),
    text("selector"),
    text("match_text").doc("Keeps only CSS or XPath matches that contain this text").unlisted(),
    integer("nth").doc("Picks one of several matches, from 0").unlisted(),
    flag("visible").doc("Accepted; visible matches always come first").unlisted(),
    flag("pierce").doc("Accepted; shadow roots are always searched").unlisted(),
];
pub const POINT: &[Param] = &[number("x"), number("y")];
/// For tools that are seldom aimed at a point.
pub const UNLISTED_POINT: &[Param] = &[number("x").unlisted(), number("y").unlisted()];

impl Args {
    /// The target under the keys `ref`, `selector`, `x` and `y`, each after `prefix`.
    pub fn target_at(&self, prefix: &str) -> Result<Option<Target>> {
        let key = |name: &str| format!("{prefix}{name}");
        if let Some(written) = self.text(&key("ref")).or(self.text(&key("selector"))) {
            let containing = self.text(&key("match_text")).map(str::to_owned);
            let nth = self.within(&key("nth"), 0..=199)?.map(|nth| nth as usize);
            return Ok(Some(Target::Selector(Selector { written: written.to_owned(), containing, nth })));
        }
        match (self.number(&key("x")), self.number(&key("y"))) {
            (Some(x), Some(y)) => Ok(Some(Target::Point(Point { x, y }))),
            (None, None) => Ok(None),
            _ => Err(self.wrong(&format!("A point needs both {prefix}x and {prefix}y."))),
        }
    }

    pub fn target(&self) -> Result<Option<Target>> {
        self.target_at("")
    }

    pub fn required_target(&self) -> Result<Target> {
        let missing = || {
            crate::error::ToolError::failed(
                "no_match",
                self.wrong("Give a target: ref, selector, or x and y.").to_string(),
            )
        };
        self.target()?.ok_or_else(missing)
    }
}
