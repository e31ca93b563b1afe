//! Waits for a view that a script draws: that of a route within the document, or a blank document's first.

use std::collections::HashSet;
use std::rc::Rc;

use crate::browser::methods::{Activity, Query, ShowsText};
use crate::env::Env;
use crate::error::{Result, tolerate};
use crate::reading::{Node, Pages, Tree};

const VIEW_MS: u64 = 2_000;
/// Pages also keep their state in the query and the fragment, with no view to follow.
const STATE_MS: u64 = 700;
const FIRST_VIEW_MS: u64 = 3_000;
const POLL_MS: u64 = 50;
/// So many new lines may be no more than a breadcrumb and a "Loading…".
const FEW_LINES: usize = 3;

/// Where an action began.
pub struct Departure {
    url: String,
    page: Option<Rc<Tree>>,
}

impl Departure {
    pub fn from_page(pages: &Pages, tab: &str) -> Self {
        let url = pages.tab(tab).map(|tab| tab.url.clone()).unwrap_or_default();
        Self { url, page: pages.latest(tab) }
    }

    /// Says whether the view came late.
    pub fn await_view(&self, env: &Env, pages: &mut Pages, tab: &str, documents: u32) -> Result<bool> {
        if pages.browser.tabs.get(tab).is_some_and(|tab| tab.documents != documents) {
            return await_first_view(env, pages, tab);
        }
        let url_within = |pages: &Pages| {
            let state =
                pages.browser.tabs.get(tab).filter(|tab| tab.documents == documents && tab.is_readable());
            state.map(|tab| tab.url.clone())
        };
        let (Some(before), Some(url)) = (&self.page, url_within(pages).filter(|url| *url != self.url)) else {
            return Ok(false);
        };
        let is_new_route = route(&url) != route(&self.url);
        if !is_new_route && is_at_anchor(pages, tab, &url)? {
            return Ok(false);
        }
        let (until, mut is_late) = (env.now() + if is_new_route { VIEW_MS } else { STATE_MS }, false);
        while let Some(now) = tolerate(pages.capture(tab))? {
            let is_drawn = match progress(&before.nodes, &now.nodes) {
                Progress::None => false,
                _ if !is_new_route => true,
                Progress::Some => false,
                Progress::Likely => !shows_spinner(pages, tab)?,
                Progress::Drawn => true,
            };
            if is_drawn || env.now() >= until {
                return Ok(is_late && is_drawn);
            }
            is_late = true;
            pages.browser.pause(POLL_MS)?;
            if url_within(pages).is_none() {
                break;
            }
        }
        Ok(is_late)
    }
}

/// An application may start on a blank document, and draw only when all its scripts have run.
fn await_first_view(env: &Env, pages: &mut Pages, tab: &str) -> Result<bool> {
    let has_scripts = |pages: &Pages| {
        let state = pages.browser.tabs.get(tab).filter(|tab| tab.is_readable());
        let loads = state.into_iter().flat_map(|tab| tab.loads.iter().rev());
        loads.take_while(|load| load.request.kind != "document").any(|load| load.request.kind == "script")
    };
    let (until, mut is_late) = (env.now() + FIRST_VIEW_MS, false);
    while has_scripts(pages) && env.now() < until {
        // The first question is quick, and spares most pages the second.
        let is_blank = tolerate(pages.browser.ask(tab, &ShowsText {}))? == Some(false)
            && tolerate(pages.capture(tab))?.is_some_and(|tree| tree.nodes.is_empty());
        if !is_blank {
            return Ok(is_late);
        }
        is_late = true;
        pages.browser.pause(POLL_MS)?;
    }
    Ok(false)
}

/// The path, and the fragment if that is written as a path.
fn route(url: &str) -> [&str; 2] {
    let (address, fragment) = url.split_once('#').unwrap_or((url, ""));
    [address, if fragment.contains('/') { fragment } else { "" }]
        .map(|part| part.split('?').next().unwrap_or(part))
}

fn is_at_anchor(pages: &mut Pages, tab: &str, url: &str) -> Result<bool> {
    let Some((_, fragment)) = url.split_once('#') else { return Ok(false) };
    let target = Query { css: Some(":target".into()), ..Query::default() };
    Ok(matches!(fragment, "" | "top")
        || tolerate(pages.browser.ask(tab, &target))?.flatten().is_some_and(|found| !found.is_empty()))
}

/// How far a page has come towards a new view.
#[derive(Debug, PartialEq)]
enum Progress {
    None,
    Some,
    /// It is drawn, unless the page shows that it is at work.
    Likely,
    Drawn,
}

fn progress(before: &[Node], now: &[Node]) -> Progress {
    let (old, new) = (contents(before), contents(now));
    let (came, went) = (Vec::from_iter(new.difference(&old)), old.difference(&new).count());
    let trails_off = came.iter().any(|(name, _)| name.ends_with('…') || name.ends_with("..."));
    // A route may be a filter, which only takes rows from a list or brings them back.
    let is_filtered = || are_rows(before, &new) && are_rows(now, &old);
    match came.len() {
        0 if went == 0 => Progress::None,
        many if many > FEW_LINES => Progress::Drawn,
        few if !trails_off && ((few > 0 && went > 0) || is_filtered()) => Progress::Likely,
        _ => Progress::Some,
    }
}

type Contents<'a> = HashSet<(&'a str, Option<&'a str>)>;

/// States are left out, since a menu marks its current item before the view is there.
fn contents(nodes: &[Node]) -> Contents<'_> {
    nodes.iter().map(|node| (node.name.as_str(), node.value())).collect()
}

/// Whether each line that `others` lacks stands in a list or a table, and none in a menu.
fn are_rows(nodes: &[Node], others: &Contents) -> bool {
    let mut around: Vec<&Node> = Vec::new();
    nodes.iter().all(|node| {
        around.truncate(around.partition_point(|outer| outer.depth < node.depth));
        around.push(node);
        let is_in = |roles: &[&str]| around.iter().any(|outer| roles.contains(&outer.role.as_str()));
        others.contains(&(node.name.as_str(), node.value()))
            || (is_in(&["list", "listitem", "row"]) && !is_in(&["navigation"]))
    })
}

fn shows_spinner(pages: &mut Pages, tab: &str) -> Result<bool> {
    Ok(tolerate(pages.browser.ask(tab, &Activity {}))?.is_some_and(|activity| activity.busy_signs > 0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::sketch;

    #[test]
    fn a_filtered_list_is_a_view_and_a_cleared_one_is_not() {
        let before = "heading Tasks\nlist\n listitem Milk\n listitem Tea";
        let cases = [
            (before, Progress::None),
            ("heading Tasks\nlist\n listitem Milk", Progress::Likely),
            ("heading Tasks", Progress::Likely),
            ("heading Tasks\nlist\n listitem Milk\n listitem Tea\n listitem Rice", Progress::Likely),
            ("heading Tasks\nlist\n listitem Loading…", Progress::Some),
            (
                "heading Tasks\nlist\n listitem Milk\n listitem Tea\nnavigation\n listitem Stock",
                Progress::Some,
            ),
            ("list", Progress::Some),
            ("heading Stock", Progress::Likely),
        ];
        for (now, wanted) in cases {
            assert_eq!(progress(&sketch(before), &sketch(now)), wanted, "{now}");
        }
    }
}
