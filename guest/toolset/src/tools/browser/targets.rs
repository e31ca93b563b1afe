//! The parameters that name an element.

use crate::browser::element::Point;
use crate::error::{Code, Result, ToolError};
use crate::reading::{Selector, Target};
use crate::tools::params::{Member, Param, Values, Within, arguments};

arguments! {
    pub struct Element {
        r#ref: Option<String>,
        selector: Option<String>,
        /// Keeps only the matches that contain this text
        #[unlisted]
        match_text: Option<String>,
        /// Picks one of several matches, from 0
        #[unlisted]
        nth: Option<Within<0, 199>>,
        /// Accepted; visible matches always come first
        #[unlisted]
        _visible: bool,
        /// Accepted; shadow roots are always searched
        #[unlisted]
        _pierce: bool,
    }

    pub struct Coordinates {
        x: Option<f64>,
        y: Option<f64>,
    }

    pub struct ElementOrPoint {
        element: Element,
        point: Coordinates,
    }

    /// For tools that are seldom aimed at a point.
    pub struct MostlyElement {
        element: Element,
        #[unlisted]
        point: Coordinates,
    }
}

/// An element of whose parameters only `ref` costs tokens in the tool list.
pub struct ByRef(pub Element);

impl Member for ByRef {
    fn declare(outer: Param) -> Vec<Param> {
        Element::declare(outer)
            .into_iter()
            .map(|param| Param { listed: param.name == "ref", ..param })
            .collect()
    }

    fn take(param: &Param, values: &mut Values) -> std::result::Result<Self, String> {
        Element::take(param, values).map(Self)
    }
}

impl Element {
    pub fn target(self) -> Option<Target> {
        let nth = self.nth.map(|nth| nth.0 as usize);
        let mut spellings = self.r#ref.into_iter().chain(self.selector);
        Some(Target::Selector(Selector {
            written: spellings.next()?,
            also: spellings.next(),
            containing: self.match_text,
            nth,
        }))
    }
}

impl Coordinates {
    /// `prefix` stands before the names `x` and `y`.
    pub fn target(self, prefix: &str) -> Result<Option<Target>> {
        match (self.x, self.y) {
            (Some(x), Some(y)) => Ok(Some(Target::Point(Point { x, y }))),
            (None, None) => Ok(None),
            _ => Err(ToolError::wrong(format!("A point needs both {prefix}x and {prefix}y."))),
        }
    }
}

impl ElementOrPoint {
    pub fn target(self) -> Result<Option<Target>> {
        // Some models fill in a zero for each number that they have no use for.
        let has_point = [self.point.x, self.point.y].into_iter().flatten().any(|number| number != 0.0);
        match self.element.target() {
            Some(_) if has_point => Err(ToolError::wrong("Give an element or x and y, not both.")),
            Some(target) => Ok(Some(target)),
            None => self.point.target(""),
        }
    }
}

impl MostlyElement {
    pub fn target(self) -> Result<Option<Target>> {
        ElementOrPoint { element: self.element, point: self.point }.target()
    }
}

pub fn required(target: Option<Target>) -> Result<Target> {
    target.ok_or_else(|| ToolError::wrong_as(Code::NoMatch, "Give a target: ref, selector, or x and y."))
}
