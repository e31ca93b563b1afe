//! Finds the one element that a target names. Several matches, or none, are errors that offer refs.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::parse::{Form, Selector, Target, form};
use crate::browser::page::{Document, Handle, Label, Point};
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::snapshot::{Node, Tree};
use crate::sort::Order;
use crate::text::{fold, quote, split_after};

const LISTED: usize = 10;
/// Frames inside frames, beyond which a point or the focus is not followed.
const NESTING_LIMIT: usize = 32;

/// An element, and how to speak of it.
#[derive(Clone)]
pub struct Found {
    pub element: Handle,
    pub role: String,
    pub name: String,
    pub visible: bool,
    /// Where in the tab's viewport, if the target was a point.
    pub point: Option<Point>,
}

impl From<&Node> for Found {
    fn from(node: &Node) -> Self {
        Self {
            element: node.element.clone(),
            role: node.role.clone(),
            name: node.name.clone(),
            visible: true,
            point: None,
        }
    }
}

#[derive(Deserialize)]
struct Match {
    #[serde(flatten)]
    label: Label,
    #[serde(default)]
    visible: bool,
    /// Set if the element holds a frame.
    frame: Option<Inner>,
}

#[derive(Deserialize)]
struct Inner {
    id: Option<String>,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

impl Session {
    pub(crate) fn describe_found(&mut self, found: &Found) -> String {
        self.describe(&found.element, &found.role, &found.name)
    }

    pub(crate) fn resolve(&mut self, target: &Target) -> Result<Found> {
        let found = self.resolve_one(target)?;
        self.call.subject = Some(self.describe_found(&found));
        self.call.target = Some(found.clone());
        Ok(found)
    }

    fn resolve_one(&mut self, target: &Target) -> Result<Found> {
        let tab = self.ready_tab()?;
        let selector = match target {
            Target::Point(point) => {
                let point = self.page_point(&tab, *point)?;
                return self.element_at(&tab, point);
            }
            Target::Selector(selector) => selector,
        };
        let mut matches = self.matches(&tab, selector)?;
        match selector.nth {
            Some(nth) if nth < matches.len() => Ok(matches.swap_remove(nth)),
            None if matches.len() == 1 => Ok(matches.remove(0)),
            _ if matches.is_empty() => Err(self.no_match(&tab, &selector.written)),
            _ => Err(self.ambiguous(&tab, &selector.written, &matches)),
        }
    }

    /// All the elements that a selector names; hidden ones only if there is no other.
    pub(crate) fn matches(&mut self, tab: &str, selector: &Selector) -> Result<Vec<Found>> {
        let containing = selector.containing.clone();
        let is_plain_number = selector.written.trim().bytes().all(|byte| byte.is_ascii_digit());
        match form(&selector.written) {
            Form::Ref(number) if is_plain_number && number > self.refs.issued => {
                self.by_text(tab, selector.written.trim(), false)
            }
            Form::Ref(number) => Ok(vec![self.by_ref(tab, number)?]),
            Form::Css { css, containing: inner } => {
                self.query(tab, json!({"css": css, "containing": inner.or(containing)}))
            }
            Form::XPath(xpath) => self.query(tab, json!({"xpath": xpath, "containing": containing})),
            Form::Text(text) => self.by_text(tab, &text, false),
            Form::Role { role, name } => {
                let tree = self.capture(tab)?;
                let of_role = || tree.nodes.iter().filter(|node| node.role == role);
                Ok(name.map_or_else(|| best(of_role()), |name| by_name(of_role, &name, true)))
            }
            Form::Bare(text) => {
                let looks_like_css = containing.is_some() || text.contains(['#', '.', '[', '>', ':', '*']);
                let by_css = if looks_like_css {
                    self.query(tab, json!({"css": text, "containing": containing}))?
                } else {
                    Vec::new()
                };
                if by_css.is_empty() { self.by_text(tab, &text, !looks_like_css) } else { Ok(by_css) }
            }
        }
    }

    fn by_ref(&mut self, tab: &str, number: u32) -> Result<Found> {
        if number == 0 || number > self.refs.issued {
            return Err(ToolError::UnknownRef(self.ref_name(number)));
        }
        let element = self.refs.element(number).cloned().ok_or_else(|| self.stale_ref(number))?;
        if element.document.tab != tab {
            return Err(ToolError::OtherTab {
                reference: self.ref_name(number),
                tab: self.tab(&element.document.tab)?.name(),
            });
        }
        // If the page has changed since it was read, the element may be redrawn or stand for another row.
        let (_, changed): (_, bool) =
            match self.ask_frame(tab, &element.document.frame, "changed", &json!({})) {
                Err(ToolError::DocumentGone) => return Err(self.stale_ref(number)),
                other => other?,
            };
        let latest = self.tab(tab)?.views.latest.clone().filter(|_| !changed);
        let tree = latest.map_or_else(|| self.capture(tab), Ok)?;
        let element = self.refs.element(number).cloned().ok_or_else(|| self.stale_ref(number))?;
        match tree.node_of(&element) {
            Some(node) => Ok(node.into()),
            None => {
                let field: Label = self.ask_element(&element, "field", json!({}))?;
                Ok(Found { element, role: field.role, name: field.name, visible: false, point: None })
            }
        }
    }

    /// Controls of that name come first, then a tag of that name, then any text, then parts of names.
    fn by_text(&mut self, tab: &str, text: &str, may_be_css: bool) -> Result<Vec<Found>> {
        let tree = self.capture(tab)?;
        let controls = || tree.nodes.iter().filter(|node| node.is_usable());
        let mut found = innermost(&tree, by_name(controls, text, false));
        if found.is_empty() && may_be_css && !text.starts_with(char::is_uppercase) {
            found = self.query(tab, json!({"css": text}))?;
        }
        if found.is_empty() {
            found = by_name(
                || tree.nodes.iter().filter(|node| !node.is_text() && !node.role.ends_with("cell")),
                text,
                false,
            );
        }
        let is_whole_text = || {
            tree.nodes.iter().any(|node| node.name.len() <= 4 * text.len() && fold(&node.name) == fold(text))
        };
        if found.is_empty() && !is_whole_text() {
            found = innermost(&tree, by_name(controls, text, true));
        }
        if found.is_empty() {
            found = self.query(tab, json!({"text": text.trim_end_matches('…')}))?;
        }
        Ok(found)
    }

    fn query(&mut self, tab: &str, mut query: Value) -> Result<Vec<Found>> {
        if let Some(members) = query.as_object_mut() {
            members.retain(|_, value| !value.is_null());
        }
        let mut all = Vec::new();
        for (document, matches) in self.ask_all_frames::<Option<Vec<Match>>>(tab, "query", &query)? {
            all.extend(matches.into_iter().flatten().map(|found| found.into_found(&document)));
        }
        let any_visible = all.iter().any(|found: &Found| found.visible);
        Ok(all.into_iter().filter(|found| found.visible || !any_visible).collect())
    }

    /// The deepest element at a point of the tab's viewport, through frames and closed roots.
    pub(crate) fn element_at(&mut self, tab: &str, point: Point) -> Result<Found> {
        self.descend(tab, "hit", "document", point).map(|found| Found { point: Some(point), ..found })
    }

    /// The element that keys would go to.
    pub(crate) fn focused(&mut self, tab: &str) -> Result<Found> {
        self.descend(tab, "focused", "tabwarden.hiding()", Point::default())
    }

    /// `scope` is where a closed root could hide the answer.
    fn descend(&mut self, tab: &str, method: &str, scope: &str, mut point: Point) -> Result<Found> {
        let mut frame = tab.to_owned();
        for _ in 0..NESTING_LIMIT {
            if self.is_guarded() || self.tab(tab)?.frames.len() > 1 {
                self.reveal(tab, &frame, scope, false);
            }
            let (document, found) = self.ask_frame::<Option<Match>>(tab, &frame, method, &json!(point))?;
            let Some(mut found) = found else { break };
            match found.frame.take() {
                None => return Ok(found.into_found(&document)),
                Some(Inner { id: Some(id), x, y }) => (frame, point) = (id, Point { x, y }),
                Some(_) => break,
            }
        }
        Err(ToolError::CannotAct(
            "Nothing was sent: what is there cannot be read. Read the page and use a ref.".into(),
        ))
    }

    fn ambiguous(&mut self, tab: &str, written: &str, matches: &[Found]) -> ToolError {
        let tree = self.capture(tab).unwrap_or_default();
        let line = |found: &Found| self.describe_found(found) + &neighbouring_text(&tree, &found.element);
        let mut lines: Vec<String> = matches.iter().take(LISTED).map(line).collect();
        if matches.len() > LISTED {
            lines.push(format!("… and {} more", matches.len() - LISTED));
        }
        ToolError::Ambiguous { target: quote(written, 100), count: matches.len(), matches: lines.join("\n") }
    }

    fn no_match(&mut self, tab: &str, written: &str) -> ToolError {
        let tree = self.capture(tab).unwrap_or_default();
        let wanted = match form(written) {
            Form::Role { name: Some(text), .. } | Form::Text(text) | Form::Bare(text) => fold(&text),
            _ => fold(written),
        };
        let wanted = split_after(wanted.trim_start_matches(['#', '.']), 60).0;
        let likeness = |node: &Node| {
            strsim::jaro_winkler(wanted, &fold(split_after(node.hint().unwrap_or(&node.name), 60).0))
        };
        let mut near: Vec<(f64, &Node)> =
            tree.nodes.iter().filter(|node| node.is_usable()).map(|node| (likeness(node), node)).collect();
        near.order_by(|a, b| b.0.total_cmp(&a.0));
        let near: Vec<String> = near.iter().take(3).map(|(_, node)| node.line(self.line_style())).collect();
        let advice = if near.is_empty() {
            "Read the page and use a ref from it.".to_owned()
        } else {
            format!("Nearest:\n{}", near.join("\n"))
        };
        ToolError::NoMatch { target: quote(written, 100), advice }
    }
}

impl Match {
    fn into_found(self, document: &Rc<Document>) -> Found {
        let Label { id, role, name } = self.label;
        Found {
            element: Handle { document: document.clone(), id },
            role,
            name,
            visible: self.visible,
            point: None,
        }
    }
}

/// The nodes whose name is the text: exactly, else in any letter case, else, with `partly`, in part.
fn by_name<'a, I: Iterator<Item = &'a Node>>(nodes: impl Fn() -> I, text: &str, partly: bool) -> Vec<Found> {
    let folded = fold(text.trim_end_matches('…'));
    let tests: [&dyn Fn(&Node) -> bool; 3] = [
        &|node| node.name == text,
        &|node| fold(&node.name) == folded || node.hint().is_some_and(|hint| fold(hint) == folded),
        &|node| partly && fold(&node.name).contains(&folded),
    ];
    let tests = tests.iter().filter(|_| !folded.is_empty());
    tests
        .map(|test| best(nodes().filter(|node| test(node))))
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// A tab around a link of the same name is one match, not two.
fn innermost(tree: &Tree, mut found: Vec<Found>) -> Vec<Found> {
    if let [outer, inner] = &found[..]
        && let Some(index) =
            tree.nodes.iter().position(|node| node.element == outer.element && !node.is_text())
        && tree.subtree(index).iter().any(|node| node.element == inner.element)
    {
        found.remove(0);
    }
    found
}

/// Leaves out what is behind a modal, unless all of it is.
fn best<'a>(nodes: impl Iterator<Item = &'a Node>) -> Vec<Found> {
    let (behind, open): (Vec<&Node>, Vec<&Node>) = nodes.partition(|node| node.is_behind_modal());
    if open.is_empty() { behind } else { open }.into_iter().map(Found::from).collect()
}

/// The text that opens an element's row, which tells it from its twins.
fn neighbouring_text(tree: &Tree, element: &Handle) -> String {
    let Some(index) = tree.nodes.iter().position(|node| node.element == *element && !node.is_text()) else {
        return String::new();
    };
    let (node, before) = (&tree.nodes[index], &tree.nodes[index.saturating_sub(12)..index]);
    let is_named = |other: &&Node| !other.name.is_empty() && other.name != node.name;
    let row = before
        .iter()
        .rposition(|other| other.depth < node.depth && matches!(other.role.as_str(), "row" | "listitem"));
    let neighbour = match row {
        Some(row) => tree.nodes[index - before.len() + row..].iter().take(12).find(is_named),
        None => before.iter().rfind(is_named),
    };
    neighbour.map(|other| format!(" near {}", quote(split_after(&other.name, 40).0, 40))).unwrap_or_default()
}
