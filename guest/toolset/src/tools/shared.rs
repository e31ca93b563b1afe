//! What the `direct` and `anthropic` vocabularies read in the same way.

use tabwarden_primitives::answers::Image;

use super::Args;
use super::spec::{Param, integer};
use crate::act::keys::Chord;
use crate::act::screenshot::{Area, Shot};
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::snapshot::render::View;
use crate::target::Target;
use crate::text::count;

pub const DIRECTIONS: &[&str] = &["up", "down", "left", "right"];
pub const OFFSET: Param = integer("offset").doc("The first line to show").unlisted();
const NOTCH_PX: f64 = 100.0;
const DEPTH: u64 = 15;
const MOST: u64 = 100_000_000;
const KEY_LIMIT: usize = 1_000;

pub fn scroll(session: &mut Session, target: Option<&Target>, direction: &str, notches: u64) -> Result<()> {
    let distance = notches as f64 * NOTCH_PX;
    let (dx, dy) = match direction {
        "up" => (0.0, -distance),
        "left" => (-distance, 0.0),
        "right" => (distance, 0.0),
        _ => (0.0, distance),
    };
    session.scroll_by(target, dx, dy)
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

/// Without `ref` or the filter `all`, only what is in the viewport is shown.
pub fn read_page(session: &mut Session, args: &Args, budget: usize) -> Result<()> {
    let scope = args.text("ref").map(Target::written);
    let view = View {
        usable_only: args.string("filter") == "interactive",
        in_view_only: args.string("filter") != "all" && scope.is_none(),
        max_depth: Some(args.within("depth", 1..=MOST)?.unwrap_or(DEPTH) as usize),
        offset: args.within("offset", 0..=MOST)?.map(|offset| offset as usize),
        budget,
        ..session.view()
    };
    session.read_page(scope.as_ref(), view)?;
    let tree = session.tabs.active().and_then(|tab| tab.views.shown.as_ref()).filter(|_| view.in_view_only);
    let nodes = tree.iter().flat_map(|tree| &tree.nodes);
    let outside = nodes.filter(|node| !node.is_in_view() && (node.is_usable() || !view.usable_only)).count();
    if outside > 0 {
        session.show(format!("Outside the viewport: {}. Scroll, or use filter all.", count(outside, "line")));
    }
    Ok(())
}

pub fn find(session: &mut Session, args: &Args) -> Result<()> {
    session.find(args.text("query").ok_or_else(|| args.wrong("query is empty."))?)
}

pub fn page_text(session: &mut Session, args: &Args) -> Result<()> {
    session.read_text(true, args.within("offset", 0..=MOST)?.unwrap_or(0) as usize)
}

/// Puts a screenshot of the selected tab in the answer, and returns the tab's URL.
pub fn show_picture(session: &mut Session, area: Area) -> Result<String> {
    let tab = session.ready_tab()?;
    let picture = session.screenshot_to_point_at(&tab, Shot { area, ..Shot::default() })?;
    session.call.images.push(Image { mime_type: "image/png".into(), base64: picture.base64 });
    Ok(crate::text::word(&session.masker.masked(&session.tab(&tab)?.url), 300))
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
