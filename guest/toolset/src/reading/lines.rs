//! Puts the lines of a snapshot or a diff one under the other. A long answer is written more tightly.

use std::fmt::Write;
use std::rc::Rc;

use super::tree::{LineStyle, Node};
use crate::text::quote;

/// With fewer lines, a plain layout is worth more than the few tokens.
pub const FEWEST_FOR_TIGHT: usize = 25;
/// A list of options that is cut anyway shows only so many.
const OPTIONS_OF_MANY: usize = 5;
const MANY_OPTIONS: usize = 13;

pub struct Lines<'a> {
    pub text: String,
    style: LineStyle,
    is_tight: bool,
    /// The mark, indent and role of the last line, if more names can follow on it.
    open: Option<(&'a str, &'a str, &'a str)>,
    /// The selects whose options have been listed.
    selects: Vec<&'a Node>,
}

fn options(node: &Node) -> &[String] {
    node.details.as_ref().map_or(&[], |details| &details.options)
}

impl<'a> Lines<'a> {
    pub fn new(style: LineStyle, is_tight: bool) -> Self {
        Self { text: String::new(), style, is_tight, open: None, selects: Vec::new() }
    }

    pub fn end_line(&mut self) {
        self.open = None;
    }

    pub fn push(&mut self, line: &str) {
        self.end_line();
        self.text.extend([if self.text.is_empty() { "" } else { "\n" }, line]);
    }

    /// `line` is the node's own line. Texts or cells that follow one another and hold nothing share a line.
    pub fn push_node(&mut self, mark: &'a str, indent: &'a str, node: &'a Node, line: &str, is_leaf: bool) {
        let is_plain = is_leaf && node.reference.is_none() && node.details.is_none();
        let is_joinable = matches!(node.role.as_str(), "text" | "cell" | "gridcell" | "columnheader");
        let place = (self.is_tight && is_plain && is_joinable).then_some((mark, indent, node.role.as_str()));
        if place.is_some() {
            // An empty cell holds its column's place.
            let name = Some(&line[node.role.len()..]).filter(|name| !name.is_empty()).unwrap_or(" \"\"");
            if place != self.open {
                self.push(&format!("{mark}{indent}{}", node.role));
            }
            self.text.push_str(name);
        } else {
            let shorter = self.with_fewer_options(node);
            self.push(&format!("{mark}{indent}{}", shorter.as_deref().unwrap_or(line)));
        }
        self.open = place;
    }

    fn with_fewer_options(&mut self, node: &'a Node) -> Option<String> {
        let all = Some(options(node)).filter(|all| self.is_tight && !all.is_empty())?;
        let twin = self.selects.iter().find(|other| options(other) == all).and_then(|other| other.reference);
        self.selects.extend(twin.is_none().then_some(node));
        if twin.is_none() && all.len() < MANY_OPTIONS {
            return None;
        }
        let mut bare = node.clone();
        bare.details.iter_mut().for_each(|details| Rc::make_mut(details).options.clear());
        let mut line = bare.line(self.style);
        let _ = match twin {
            Some(number) => write!(line, " options-as={}{number}", self.style.ref_prefix),
            None => {
                let first = Vec::from_iter(all[..OPTIONS_OF_MANY].iter().map(|option| quote(option, 60)));
                write!(line, " options={} (+{} more)", first.join(","), all.len() - OPTIONS_OF_MANY)
            }
        };
        Some(line)
    }
}
