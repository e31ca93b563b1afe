//! How long an action's loads and navigations are worth waiting for. It only reads tabs; it waits for nothing.

use std::collections::HashMap;

use tabwarden_receipts::shape;

use crate::browser::loads::LoadEntry;
use crate::browser::tabs::{Loading, Tab};

/// How long requests that keep following one another hold the receipt.
const CHAIN_MS: u64 = 6_500;
const READ_MS: u64 = 3_000;
/// A response whose body is still coming after this long is a stream.
const BODY_MS: u64 = 150;
/// A requested navigation that has not started by now never will.
const REQUESTED_MS: u64 = 500;
/// How long images and frames may hold up a page that is already parsed.
const SUBRESOURCES_MS: u64 = 1_500;
const POPUP_MS: u64 = 1_500;
const NAVIGATION_MS: u64 = 30_000;

/// The time until which the work of an action that began at `since` holds its receipt. `writes` says until
/// when its writes do, and whether one of them has no status yet.
pub fn busy_until<'a>(
    tab: Option<&Tab>,
    popups: impl Iterator<Item = &'a Tab>,
    writes: Option<(u64, bool)>,
    since: u64,
) -> Option<u64> {
    if tab.is_some_and(|tab| tab.check_usable().is_err()) {
        return None;
    }
    let (writes, awaits_write) = writes.unzip();
    let awaits_write = awaits_write == Some(true);

    let loading = |state: Loading, patience: u64| match state {
        Loading::Idle => None,
        Loading::Requested(at) => Some(at + REQUESTED_MS),
        Loading::Started if awaits_write => None,
        Loading::Started | Loading::Committed => Some(since + patience),
        Loading::Parsed(at) => Some(at + SUBRESOURCES_MS),
    };
    let id = tab.map_or("", |tab| &tab.id);
    let frames = tab.into_iter().flat_map(|tab| &tab.frames);
    let frames = frames.filter_map(|(frame, state)| match state.loading {
        _ if state.changed < since => None,
        state => loading(state, if frame == id { NAVIGATION_MS } else { READ_MS }),
    });
    let popups = popups.filter_map(|popup| match popup.loading() {
        // A popup starts blank, and its own process has to start before it asks for its page.
        Loading::Idle | Loading::Parsed(_) if matches!(popup.url.as_str(), "" | "about:blank") => {
            popup.frames.get(&popup.id).map(|top| top.changed + POPUP_MS)
        }
        Loading::Parsed(_) => None,
        state => loading(state, READ_MS),
    });
    let reads = tab.into_iter().flat_map(|tab| own_loads(tab, since)).filter_map(read_deadline);
    let others = writes.into_iter().chain(popups).chain(reads).max();
    // Requests that keep following one another do not hold the receipt for good.
    let last_start = tab.and_then(|tab| tab.frames.get(id)).map_or(since, |top| top.changed.max(since));
    frames.chain(others.map(|until| until.min(last_start + CHAIN_MS))).max()
}

/// From when a page whose parser waits for a script is taken as it is, if it shows anything.
pub fn stalls_at(tab: &Tab) -> Option<u64> {
    tab.missing_script().filter(|_| tab.loading() == Loading::Committed).map(|load| load.started + READ_MS)
}

/// Whether one of the action's requests ended at `time` or later, so that the page may not have dealt with it.
pub fn has_answer_since(tab: &Tab, time: u64, since: u64) -> bool {
    own_loads(tab, since).any(|load| load.end.as_ref().is_some_and(|(end, _)| *end >= time))
}

fn is_awaited_kind(load: &LoadEntry) -> bool {
    matches!(load.request.kind.as_str(), "fetch" | "xhr" | "ping" | "script" | "stylesheet")
}

/// The loads that began with the action, polling aside: a read whose URL, numbers aside, was
/// being fetched as the action began, or has been fetched three times in a row since.
fn own_loads(tab: &Tab, since: u64) -> impl Iterator<Item = &LoadEntry> {
    const RECENT: usize = 200;
    let recent: Vec<&LoadEntry> =
        tab.loads.iter().rev().take(RECENT).filter(|load| is_awaited_kind(load)).collect();
    let mut own = Vec::new();
    if recent.first().is_some_and(|newest| newest.started >= since) {
        let mut sightings: HashMap<u64, (usize, u64)> = HashMap::new();
        for load in recent.into_iter().rev() {
            let ended = load.end.as_ref().map_or(u64::MAX, |(end, _)| *end);
            let (in_a_row, last_end) = sightings.entry(shape(&load.request.url)).or_default();
            if load.started < since {
                *in_a_row = if ended >= since && ended != u64::MAX { 2 } else { 0 };
            } else if load.started >= *last_end || *in_a_row == 0 {
                *in_a_row += 1;
            }
            *last_end = ended;
            if load.started >= since && (*in_a_row <= 2 || load.request.method != "GET") {
                own.push(load);
            }
        }
    }
    own.into_iter()
}

fn read_deadline(load: &LoadEntry) -> Option<u64> {
    match &load.response {
        _ if load.end.is_some() || load.is_stream() => None,
        Some((at, _)) => Some(at + BODY_MS),
        None => Some(load.started + READ_MS),
    }
}

#[cfg(test)]
mod tests {
    use tabwarden_primitives::browser::{LoadResponse, LoadStart, LoadStep};

    use super::*;
    use crate::browser::tabs::Frame;

    /// The action begins at 1000. Each load is `start kind url`, then `answered@TIME`, `stream@TIME` or `ended@TIME`.
    const CASES: &[(&str, Loading, &[&str], Option<u64>)] = &[
        ("nothing is pending", Loading::Idle, &[], None),
        ("a read", Loading::Idle, &["1010 fetch /a"], Some(4_010)),
        ("a read that has ended", Loading::Idle, &["1010 fetch /a ended@1020"], None),
        ("a body that is still coming", Loading::Idle, &["1010 fetch /a answered@1020"], Some(1_170)),
        ("an event stream", Loading::Idle, &["1010 fetch /a stream@1020"], None),
        ("an image", Loading::Idle, &["1010 image /a"], None),
        ("a read from before", Loading::Idle, &["900 fetch /a"], None),
        ("a poll that goes on", Loading::Idle, &["900 fetch /p?1 ended@1005", "1010 fetch /p?2"], None),
        (
            "a third read in a row",
            Loading::Idle,
            &["1001 xhr /p1 ended@1002", "1003 xhr /p2 ended@1004", "1005 xhr /p3"],
            None,
        ),
        ("a chain that never ends", Loading::Idle, &["7000 fetch /a"], Some(7_500)),
        ("a navigation that was asked for", Loading::Requested(1_005), &[], Some(1_505)),
        ("a navigation under way", Loading::Started, &[], Some(31_000)),
        ("the images of a parsed page", Loading::Parsed(1_200), &[], Some(2_700)),
    ];

    fn tab(loading: Loading, loads: &[&str]) -> Tab {
        let mut tab = Tab::default();
        tab.frames.insert(String::new(), Frame { loading, changed: 1_000, ..Frame::default() });
        for (id, load) in loads.iter().enumerate() {
            let words: Vec<&str> = load.split([' ', '@']).collect();
            let (kind, url) = (words[1].into(), words[2].into());
            let start = LoadStart { frame: None, method: "GET".into(), url, kind, headers: Vec::new() };
            tab.loads.record("", id.to_string(), LoadStep::Started(start), 0, words[0].parse().unwrap());
            if let [.., state @ ("answered" | "stream" | "ended"), time] = words[..] {
                let mime_type = if state == "stream" { "text/event-stream" } else { "" }.into();
                let answer =
                    LoadResponse { status: 200, mime_type, protocol: String::new(), headers: Vec::new() };
                let step = if state == "ended" { LoadStep::Finished(0) } else { LoadStep::Responded(answer) };
                tab.loads.record("", id.to_string(), step, 0, time.parse().unwrap());
            }
        }
        tab
    }

    #[test]
    fn an_action_waits_for_its_own_work_only() {
        for (name, loading, loads, until) in CASES {
            assert_eq!(
                busy_until(Some(&tab(*loading, loads)), [].into_iter(), None, 1_000),
                *until,
                "{name}"
            );
        }
    }

    #[test]
    fn a_form_that_is_never_answered_is_given_up_with_its_write() {
        let posting = tab(Loading::Started, &[]);
        assert_eq!(busy_until(Some(&posting), [].into_iter(), Some((6_000, true)), 1_000), Some(6_000));
    }
}
