//! Finds the one element that a target names. Several matches, or none, are errors that offer refs.

use std::rc::Rc;

use super::context;
use super::matching::{self, Found};
use super::pages::Pages;
use super::screenshot::page_point;
use super::target::{Form, Selector, Target, form};
use crate::browser::Replied;
use crate::browser::element::{Document, Handle, Point};
use crate::browser::methods::{self, Query};
use crate::browser::replies::{InnerPoint, Label, Match};
use crate::error::{Result, ToolError, tolerate};
use crate::text::{fold, quote};

const LISTED: usize = 10;
/// Frames inside frames, beyond which a point or the focus is not followed.
const NESTING_LIMIT: usize = 32;

impl Pages {
    pub fn resolve(&mut self, target: &Target) -> Result<Found> {
        let tab = self.browser.ready_tab()?;
        self.require_page(&tab, target)?;
        let found = match target {
            Target::Point(point) => {
                page_point(self, &tab, *point).and_then(|point| self.element_at(&tab, point))
            }
            Target::Selector(selector) => {
                self.only_match(&tab, selector).and_then(|found| self.check_agreement(&tab, selector, found))
            }
        }?;
        self.subject = Some(self.describe_found(&found));
        Ok(found)
    }

    /// A new session's tab is blank, and a host that starts one for each call never gets further.
    fn require_page(&mut self, tab: &str, target: &Target) -> Result<()> {
        // A ref that was given out has a better explanation: it is stale, or in another tab.
        let is_known_ref = matches!(target, Target::Selector(selector)
            if matches!(form(&selector.written), Form::Ref(number) if number <= self.refs.issued));
        if !is_known_ref
            && matches!(self.tab(tab)?.url.as_str(), "" | "about:blank")
            && self.capture(tab)?.nodes.is_empty()
        {
            return Err(ToolError::NoPage);
        }
        Ok(())
    }

    fn check_agreement(&mut self, tab: &str, selector: &Selector, found: Found) -> Result<Found> {
        let Some(also) = selector.also.clone().filter(|also| *also != selector.written) else {
            return Ok(found);
        };
        let others = tolerate(self.matches(tab, &Selector { written: also, ..Selector::default() }))?;
        match others.unwrap_or_default().as_slice() {
            all @ [first, ..] if all.iter().all(|other| other.element != found.element) => {
                Err(ToolError::wrong(format!(
                    "ref is {}, but selector is {}. Give one of them.",
                    self.describe_found(&found),
                    self.describe_found(first)
                )))
            }
            _ => Ok(found),
        }
    }

    fn only_match(&mut self, tab: &str, selector: &Selector) -> Result<Found> {
        let mut matches = self.matches(tab, selector)?;
        match selector.nth {
            Some(nth) if nth < matches.len() => Ok(matches.swap_remove(nth)),
            None if matches.len() == 1 => Ok(matches.remove(0)),
            _ if matches.is_empty() => Err(no_match(self, tab, &selector.written)),
            _ => Err(ambiguous(self, tab, &selector.written, &matches)),
        }
    }

    /// All the elements that a selector names; hidden ones only if there is no other.
    pub fn matches(&mut self, tab: &str, selector: &Selector) -> Result<Vec<Found>> {
        let containing = selector.containing.clone();
        let is_plain_number = selector.written.trim().bytes().all(|byte| byte.is_ascii_digit());
        let wanted = fold(containing.as_deref().unwrap_or_default());
        let narrowed = |mut all: Vec<Found>| {
            all.retain(|found| fold(&found.name).contains(&wanted));
            all
        };
        match form(&selector.written) {
            Form::Ref(number) if is_plain_number && number > self.refs.issued => {
                by_text(self, tab, selector.written.trim(), false)
            }
            Form::Ref(number) => Ok(vec![by_ref(self, tab, number)?]),
            Form::Css { css, containing: inner } => query(
                self,
                tab,
                Query { css: Some(css), containing: inner.or(containing), ..Query::default() },
            ),
            Form::XPath(xpath) => {
                query(self, tab, Query { xpath: Some(xpath), containing, ..Query::default() })
            }
            Form::Text(text) => by_text(self, tab, &text, false).map(narrowed),
            Form::Role { role, name } => {
                Ok(narrowed(matching::by_role(&*self.capture(tab)?, &role, name.as_deref())))
            }
            Form::Bare(text) if containing.is_none() && !text.contains(['#', '.', '[', '>', ':', '*']) => {
                by_text(self, tab, &text, true)
            }
            Form::Bare(text) => {
                match query(self, tab, Query { css: Some(text.clone()), containing, ..Query::default() })? {
                    none if none.is_empty() => by_text(self, tab, &text, false).map(narrowed),
                    found => Ok(found),
                }
            }
        }
    }

    /// The deepest element at a point of the tab's viewport, through frames and closed roots.
    pub fn element_at(&mut self, tab: &str, point: Point) -> Result<Found> {
        let hit = |pages: &mut Self, frame: &str, Point { x, y }| {
            pages.browser.ask_frame(tab, frame, &methods::Hit { x, y })
        };
        descend(self, tab, "document", point, hit).map(|found| Found { point: Some(point), ..found })
    }

    /// The element that keys would go to.
    pub fn focused(&mut self, tab: &str) -> Result<Found> {
        let focused =
            |pages: &mut Self, frame: &str, _| pages.browser.ask_frame(tab, frame, &methods::Focused {});
        descend(self, tab, "tabwarden.hiding()", Point::default(), focused)
    }
}

fn by_ref(pages: &mut Pages, tab: &str, number: u32) -> Result<Found> {
    if number == 0 || number > pages.refs.issued {
        return Err(ToolError::UnknownRef(pages.ref_name(number)));
    }
    pages.forget_gone_documents();
    let element = pages.refs.element(number).cloned().ok_or_else(|| pages.stale_ref(number))?;
    if element.document.tab != tab {
        return Err(ToolError::OtherTab {
            reference: pages.ref_name(number),
            tab: pages.tab(&element.document.tab)?.name(),
        });
    }
    // If the page has changed since it was read, the element may be redrawn or stand for another row.
    let (_, changed) = pages
        .about(&element, |browser| browser.ask_frame(tab, &element.document.frame, &methods::Changed {}))?;
    let tree = pages.latest(tab).filter(|_| !changed).map_or_else(|| pages.capture(tab), Ok)?;
    let element = pages.refs.element(number).cloned().ok_or_else(|| pages.stale_ref(number))?;
    if let Some(node) = tree.node_of(&element) {
        return Ok(node.into());
    }
    let Label { role, name, .. } =
        pages.about(&element, |browser| browser.ask_element(&element, &methods::Field {}))?.label;
    Ok(Found { element, role, name, visible: false, point: None })
}

fn by_text(pages: &mut Pages, tab: &str, text: &str, may_be_css: bool) -> Result<Vec<Found>> {
    matching::by_text(&*pages.capture(tab)?, text, may_be_css, |wanted| match wanted {
        matching::Query::Css(css) => query(pages, tab, Query { css: Some(css.into()), ..Query::default() }),
        matching::Query::Text(text) => {
            // A text that a snapshot cut short may end inside a word.
            let uncut = text.trim_end_matches('…');
            query(
                pages,
                tab,
                Query { text: Some(uncut.into()), whole_words: uncut == text, ..Query::default() },
            )
        }
    })
}

fn query(pages: &mut Pages, tab: &str, query: Query) -> Result<Vec<Found>> {
    let mut all = Vec::new();
    for (document, matches) in pages.browser.ask_all_frames(tab, &query)? {
        all.extend(matches.into_iter().flatten().map(|each| found(each, &document)));
    }
    let any_visible = all.iter().any(|found: &Found| found.visible);
    Ok(all.into_iter().filter(|found| found.visible || !any_visible).collect())
}

/// Follows `ask` from frame to frame. `scope` is where a closed root could hide the answer.
fn descend(
    pages: &mut Pages,
    tab: &str,
    scope: &str,
    mut point: Point,
    ask: impl Fn(&mut Pages, &str, Point) -> Result<Replied<Option<Match>>>,
) -> Result<Found> {
    let mut frame = tab.to_owned();
    for _ in 0..NESTING_LIMIT {
        if pages.is_guarded || pages.tab(tab)?.frames.len() > 1 {
            pages.browser.reveal(tab, &frame, scope, false);
        }
        let (document, Some(mut deepest)) = ask(pages, &frame, point)? else { break };
        match deepest.frame.take() {
            None => return Ok(found(deepest, &document)),
            Some(InnerPoint { id: Some(id), x, y }) => (frame, point) = (id, Point { x, y }),
            Some(_) => break,
        }
    }
    Err(ToolError::CannotAct(
        "Nothing was sent: what is there cannot be read. Read the page and use a ref.".into(),
    ))
}

fn found(Match { label: Label { id, role, name }, visible, .. }: Match, document: &Rc<Document>) -> Found {
    Found { element: Handle { document: document.clone(), id }, role, name, visible, point: None }
}

fn ambiguous(pages: &mut Pages, tab: &str, written: &str, matches: &[Found]) -> ToolError {
    let tree = pages.capture(tab).unwrap_or_default();
    let listed = &matches[..matches.len().min(LISTED)];
    let places = Vec::from_iter(listed.iter().map(|found| tree.index_of(&found.element)));
    let line = |(found, context): (&Found, String)| pages.describe_found(found) + &context;
    let mut lines: Vec<String> = listed.iter().zip(context::of_each(&tree, &places)).map(line).collect();
    if matches.len() > LISTED {
        lines.push(format!("… and {} more", matches.len() - LISTED));
    }
    ToolError::Ambiguous { target: quote(written, 100), count: matches.len(), matches: lines.join("\n") }
}

fn no_match(pages: &mut Pages, tab: &str, written: &str) -> ToolError {
    let tree = pages.capture(tab).unwrap_or_default();
    let near: Vec<String> =
        matching::nearest(&tree, written).iter().map(|node| node.line(pages.line_style())).collect();
    let advice = if near.is_empty() {
        "Read the page and use a ref from it.".to_owned()
    } else {
        format!("Nearest:\n{}", near.join("\n"))
    };
    ToolError::NoMatch { target: quote(written, 100), advice }
}
