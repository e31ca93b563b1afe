//! One short list of what a reviewer would flag on a page.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::{Value, json};
use tabwarden_receipts::WriteResult;

use super::wording::{contrast_words, describe};
use crate::actions::Stage;
use crate::browser::console::{Message, is_about_a_load};
use crate::browser::element::{Document, Handle};
use crate::browser::looks::{Flaw, FlawKind};
use crate::browser::methods::Check;
use crate::error::Result;
use crate::extras::network::failures::{await_reasons, failure_line, failure_of};
use crate::reading::secrets;
use crate::reading::sources::brief_line;
use crate::text::{count, word};

/// Of one kind, and of the elements in one line.
const LINES_LISTED: usize = 5;
const ELEMENTS_LISTED: usize = 3;

/// Findings that differ only in their element share a line.
struct Line {
    kind: &'static str,
    words: String,
    elements: Vec<String>,
}

#[derive(Default)]
struct List {
    lines: Vec<Line>,
    findings: Vec<Value>,
}

impl List {
    fn add(&mut self, kind: &'static str, words: String, element: Option<String>, finding: Value) {
        self.findings.push(finding);
        match self.lines.iter_mut().find(|line| line.kind == kind && line.words == words) {
            Some(line) => line.elements.extend(element),
            None => self.lines.push(Line { kind, words, elements: Vec::from_iter(element) }),
        }
    }

    fn text(&self) -> Vec<String> {
        let line = |Line { kind, words, elements }: &Line| {
            let mut listed = elements[..elements.len().min(ELEMENTS_LISTED)].join(", ");
            if elements.len() > ELEMENTS_LISTED {
                listed += &format!(" and {} more", elements.len() - ELEMENTS_LISTED);
            }
            format!("{kind}: {}", words.replacen('\0', &listed, 1))
        };
        let mut text = Vec::new();
        for lines in self.lines.chunk_by(|a, b| a.kind == b.kind) {
            text.extend(lines.iter().take(LINES_LISTED).map(line));
            let rest: usize = lines.iter().skip(LINES_LISTED).map(|line| line.elements.len().max(1)).sum();
            text.extend((rest > 0).then(|| format!("… and {rest} more of this kind.")));
        }
        text
    }
}

pub fn check_page(stage: &mut Stage) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    secrets::learn(&mut stage.pages, &tab)?;
    let (mut flaws, mut is_whole) = (Vec::new(), true);
    for (document, checked) in stage.pages.browser.ask_all_frames(&tab, &Check::default())? {
        is_whole &= checked.is_whole;
        flaws.extend(checked.flaws.into_iter().map(|flaw| (document.clone(), flaw)));
    }
    let ratio = |flaw: &Flaw| flaw.contrast.as_ref().map_or(0.0, |contrast| contrast.ratio);
    flaws.sort_by(|(_, a), (_, b)| a.kind.cmp(&b.kind).then(ratio(a).total_cmp(&ratio(b))));
    let mut list = List::default();
    add_troubles(stage, &tab, &flaws, &mut list)?;
    flaws.iter().for_each(|(document, flaw)| add_flaw(stage, document, flaw, &mut list));

    let verdict = match list.findings.len() {
        0 => "No problems found in layout, contrast, names, images, requests or the console.".to_owned(),
        total => format!("{}:", count(total, "problem")),
    };
    let partial =
        (!is_whole).then(|| "The page is too large to check whole, so there may be more.".to_owned());
    stage.call.show([vec![verdict], list.text(), Vec::from_iter(partial)].concat().join("\n"));
    stage.call.report("findings", list.findings);
    Ok(())
}

/// The sentences on a page that is wider than its viewport, for a picture in which a phone has shrunk it to fit.
pub fn width_warnings(stage: &mut Stage, tab: &str) -> Result<Vec<String>> {
    let (document, checked) = stage.pages.browser.ask_frame(tab, tab, &Check { only_width: true })?;
    let mut list = List::default();
    checked.flaws.iter().for_each(|flaw| add_flaw(stage, &document, flaw, &mut list));
    Ok(list.text())
}

/// A zero character stands for the line's elements. Page text holds none once it is quoted.
fn add_flaw(stage: &mut Stage, document: &Rc<Document>, flaw: &Flaw, list: &mut List) {
    let Flaw { px, width, .. } = flaw;
    let element = describe(&mut stage.pages, document, &flaw.at);
    let other = flaw.other.as_ref().map(|other| describe(&mut stage.pages, document, other));
    let (kind, words) = match flaw.kind {
        FlawKind::Blank => ("Blank", "the page shows nothing".to_owned()),
        FlawKind::NoAlt => ("No alt text", "\0".to_owned()),
        FlawKind::NoViewport => (
            "Overflow",
            format!(
                "the page is laid out {px:.0} px wide and shrunk to the {width:.0} px screen. It needs a viewport meta tag with width=device-width"
            ),
        ),
        FlawKind::Overflow => ("Overflow", format!("\0 overflows the {width:.0} px viewport by {px:.0} px")),
        FlawKind::ClippedText => (
            "Clipped text",
            format!("\0 loses {px:.0} px{}", other.map(|other| format!(" in {other}")).unwrap_or_default()),
        ),
        FlawKind::OverlappingText => {
            ("Overlapping text", format!("\0 overlaps {}", other.unwrap_or_default()))
        }
        FlawKind::BrokenImage => ("Broken image", format!("\0 {}", image_cause(stage, &document.tab, flaw))),
        FlawKind::LowContrast => (
            "Low contrast",
            format!("{}: \0", flaw.contrast.as_ref().map(contrast_words).unwrap_or_default()),
        ),
        FlawKind::NoName => ("No name", "\0".to_owned()),
    };
    let number = stage.pages.refs.number_or_new(&Handle { document: document.clone(), id: flaw.at.id });
    let text = words.replacen('\0', &element, 1);
    let finding =
        json!({"kind": flaw.kind, "ref": stage.pages.ref_name(number), "box": flaw.at.area, "text": text});
    list.add(kind, words, Some(element), finding);
}

fn image_cause(stage: &Stage, tab: &str, flaw: &Flaw) -> String {
    let url = flaw.url.as_deref().unwrap_or_default();
    let load = stage
        .pages
        .browser
        .tabs
        .get(tab)
        .and_then(|tab| tab.loads.iter().rfind(|load| load.request.url == url));
    let cause = match load.map(|load| (load.head(), load.error())) {
        Some((Some(head), _)) if head.status >= 300 => format!(" got {}", head.status),
        Some((Some(head), _)) if !head.mime_type.starts_with("image/") => {
            format!(" got {}, which is no image", word(&head.mime_type, 60))
        }
        Some((None, Some(error))) => format!(" failed ({})", word(error, 80)),
        _ => " could not be shown".to_owned(),
    };
    format!("from {}{cause}", word(&stage.env.vault.url(url), 150))
}

/// The failed requests and the errors since the page was loaded, the latest first, whether they have been told or not.
fn add_troubles(stage: &mut Stage, tab: &str, flaws: &[(Rc<Document>, Flaw)], list: &mut List) -> Result<()> {
    await_reasons(stage)?;
    let state = stage.pages.tab(tab)?;
    let origin = state.origin();
    let mut errors: Vec<Message> = Vec::new();
    let logged = state.console.iter().rev().filter(|each| each.document == state.documents);
    for message in logged.filter(|each| each.is_error() && !is_about_a_load(&each.entry)) {
        if !errors.iter_mut().any(|known| known.absorb(message)) {
            errors.push(message.clone());
        }
    }
    errors.sort_by_key(|message| !message.entry.text.starts_with("Uncaught"));

    let parsed_markup = errors.iter().any(|message| message.entry.text.contains("Unexpected token '<'"));
    let last_write = stage.pages.browser.listener.ledger.last_action().map(|last| last.write);
    let rejected = last_write.filter(|write| write.result == WriteResult::Rejected);
    let present = state.loads.iter().rev().take_while(|load| !state.loads.is_earlier(load));
    // The latest try of each request counts, so one that has since succeeded is no problem.
    let mut tried =
        BTreeSet::from_iter(flaws.iter().filter_map(|(_, flaw)| Some(("GET", flaw.url.as_deref()?))));
    for load in
        present.filter(|load| !load.is_for_icon() && tried.insert((&load.request.method, &load.request.url)))
    {
        let mut failure = failure_of(stage, load);
        // A development server answers any unknown path with the application's page.
        let got_page = load.head().is_some_and(|head| head.status == 200 && head.mime_type == "text/html");
        let wants_no_page = if load.is_data() {
            parsed_markup
        } else {
            matches!(&*load.request.kind, "image" | "font" | "stylesheet")
        };
        match rejected
            .as_ref()
            .filter(|write| write.method == failure.method && write.url == load.request.url)
        {
            _ if load.has_failed() => {}
            Some(write) => failure.reason = write.excerpt.clone(),
            None if got_page && wants_no_page && load.request.url.starts_with(&origin) => {
                failure.reason = Some("it got an HTML page".into())
            }
            None => continue,
        }
        let text = failure_line(&failure, &origin);
        list.add(
            "Failed request",
            text.clone(),
            None,
            json!({"kind": "failed_request", "id": load.number, "text": text}),
        );
    }
    for entry in stage.pages.locate(errors) {
        let text = brief_line(&entry);
        list.add("Console", text.clone(), None, json!({"kind": "error", "text": text}));
    }
    stage.pages.browser.news.forget_troubles_before(tab, u32::MAX);
    Ok(())
}
