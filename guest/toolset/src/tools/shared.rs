//! What several vocabularies read in the same way.

use super::params::{Within, arguments, choices};
use crate::actions::{Stage, read};
use crate::browser::tabs::tab_line;
use crate::error::{Result, ToolError};
use crate::extras::read::text::read_text;
use crate::gate::keys::Chord;
use crate::reading::Target;
use crate::reading::render::View;
use crate::reading::screenshot::{Area, Shot, screenshot_to_point_at};
use crate::text::{count, word};

const NOTCH_PX: f64 = 100.0;
const DEPTH: usize = 15;
const KEY_LIMIT: usize = 1_000;

choices! {
    pub enum Direction { Up = "up", Down = "down", Left = "left", Right = "right" }
}

arguments! {
    pub struct Navigate {
        url: String,
    }

    pub struct Find {
        query: String,
    }

    pub struct Text {
        text: String,
    }

    pub struct Offset {
        /// The first line to show
        #[unlisted]
        offset: Option<Within<0>>,
    }

    pub struct Depth {
        /// 15 by default
        depth: Option<Within<1>>,
    }
}

impl Direction {
    /// In CSS pixels, to the right and down.
    pub fn distance(self, notches: u64) -> (f64, f64) {
        let distance = notches as f64 * NOTCH_PX;
        match self {
            Self::Up => (0.0, -distance),
            Self::Down => (0.0, distance),
            Self::Left => (-distance, 0.0),
            Self::Right => (distance, 0.0),
        }
    }
}

/// Reads a key, a chord, or several with spaces between them.
pub fn chords(written: &str, repeat: usize) -> Result<Vec<Chord>> {
    let one = || Chord::parse(written, 0).map(|chord| vec![chord]);
    let several = || written.split_whitespace().map(|key| Chord::parse(key, 0)).collect::<Result<Vec<_>>>();
    // `e n d` is three keys, but `Page Down` and `ctrl + a` are one.
    let chords = match written {
        _ if written.trim().is_empty() => one(),
        _ if written.contains(" + ") => one().or_else(|_| several()),
        _ => several().or_else(|fault| one().map_err(|_| fault)),
    }?;
    if chords.len() * repeat > KEY_LIMIT {
        return Err(ToolError::BadArguments(format!("That is over {KEY_LIMIT} keys. Type text instead.")));
    }
    Ok(chords.iter().cycle().take(chords.len() * repeat).cloned().collect())
}

/// What `read_page` is asked for.
pub struct Reading {
    pub scope: Option<String>,
    pub usable_only: bool,
    pub all: bool,
    pub depth: Depth,
    pub offset: Offset,
}

/// Without a scope or `all`, only what is in the viewport is shown.
pub fn read_page(stage: &mut Stage, wanted: Reading, budget: usize) -> Result<()> {
    let view = View {
        usable_only: wanted.usable_only,
        in_view_only: !wanted.all && wanted.scope.is_none(),
        max_depth: Some(wanted.depth.depth.map_or(DEPTH, Within::size)),
        offset: wanted.offset.offset.map(Within::size),
        budget,
        ..stage.pages.view()
    };
    read::read_page(stage, wanted.scope.as_deref().map(Target::written).as_ref(), view)?;
    let tree = stage
        .pages
        .browser
        .tabs
        .active()
        .and_then(|tab| stage.pages.shown(&tab.id))
        .filter(|_| view.in_view_only);
    let nodes = tree.iter().flat_map(|tree| &tree.nodes);
    let outside = nodes.filter(|node| !node.is_in_view() && (node.is_usable() || !view.usable_only)).count();
    if outside > 0 {
        stage
            .call
            .show(format!("Outside the viewport: {}. Scroll, or use filter all.", count(outside, "line")));
    }
    Ok(())
}

pub fn find(stage: &mut Stage, Find { query }: Find) -> Result<()> {
    if query.is_empty() { Err(ToolError::wrong("query is empty.")) } else { read::find(stage, &query) }
}

pub fn page_text(stage: &mut Stage, Offset { offset }: Offset) -> Result<()> {
    read_text(stage, true, offset.map_or(0, Within::size))
}

/// Puts a screenshot of the selected tab in the answer, and returns a caption for it.
pub fn show_picture(stage: &mut Stage, area: Area) -> Result<String> {
    let tab = stage.pages.browser.ready_tab()?;
    let picture = screenshot_to_point_at(&mut stage.pages, &tab, Shot { area, ..Shot::default() })?;
    stage.call.images.push(picture.into_png());
    Ok(format!("Screenshot of {}", word(&stage.env.vault.url(&stage.pages.tab(&tab)?.url), 300)))
}

/// Puts the tabs in the outcome, and returns their lines.
pub fn report_tabs(stage: &mut Stage) -> String {
    let tabs = stage.pages.browser.tab_summaries();
    stage.call.report("tabs", &tabs);
    if tabs.is_empty() {
        "No tab is open.".into()
    } else {
        Vec::from_iter(tabs.iter().map(tab_line)).join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_separate_keys_unless_they_are_inside_one() {
        let keys = |written, repeat| {
            let chords = chords(written, repeat).unwrap();
            chords
                .iter()
                .map(|chord| format!("{}{}", chord.modifiers, chord.key))
                .collect::<Vec<_>>()
                .join(",")
        };
        assert_eq!(keys("e n d", 1), "0e,0n,0d");
        assert_eq!(keys("ctrl+a BackSpace", 2), "2a,0Backspace,2a,0Backspace");
        assert_eq!(keys("Page Down", 1), "0PageDown");
        assert_eq!(keys("ctrl + a", 1), "2a");
        assert_eq!(keys("1 + 2", 1), "01,8+,02");
        assert_eq!(keys(" ", 1), "0 ");
        assert!(
            chords("", 1).is_err() && chords("Tab Entr", 1).unwrap_err().to_string().contains("\"Entr\"")
        );
    }
}
