//! Decides which of a page's fields hold secrets, and hides them from whatever draws the page.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;
use tabwarden_secrets::cards::card_numbers;
use tabwarden_secrets::names::is_secret_name;

use super::pages::Pages;
use crate::browser::element::{Document, Handle};
use crate::browser::methods::{self, MarkSecret, Medium, Veil};
use crate::browser::replies::{Entry, Field};
use crate::error::Result;

/// Whether a field with these facts would hold a secret if it held this value.
pub fn is_secret(facts: &Value, value: &str) -> bool {
    tabwarden_policy::Field::deserialize(facts).is_ok_and(|field| match field.kind.as_str() {
        "hidden" => is_secret_name(&field.name),
        _ => field.holds_secret(value),
    })
}

/// Learns what the secret ones among a document's fields hold, tells the page script which they are,
/// and returns them.
pub(super) fn judge_entries(
    pages: &mut Pages,
    document: &Rc<Document>,
    mut entries: Vec<Entry>,
) -> Vec<Entry> {
    entries.retain(|entry| entry.secret || entry.values.iter().any(|value| is_secret(&entry.facts, value)));
    // A page's own hidden tokens are blanked where they stand, and are too many to look for elsewhere.
    let typed = entries.iter().filter(|entry| entry.facts["type"] != "hidden");
    typed.flat_map(|entry| &entry.values).for_each(|value| pages.env.vault.note_field_value(value, true));
    let ids: Vec<u32> = entries.iter().filter(|entry| !entry.secret).map(|entry| entry.id).collect();
    if !ids.is_empty() {
        pages.browser.start_in_frame(&document.tab, &document.frame, &MarkSecret { ids });
    }
    entries
}

/// Learns what the tab's secret fields hold, shown or not, and returns it, short values too.
pub fn learn(pages: &mut Pages, tab: &str) -> Result<Vec<String>> {
    pages.browser.reveal(tab, tab, "document", false);
    let mut values = Vec::new();
    for (document, entries) in pages.browser.ask_all_frames(tab, &methods::Entries {})? {
        values.extend(judge_entries(pages, &document, entries).into_iter().flat_map(|entry| entry.values));
    }
    Ok(values)
}

/// Reads an element as a form control.
pub fn read_field(pages: &mut Pages, element: &Handle) -> Result<Field> {
    let mut field = pages.about(element, |browser| browser.ask_element(element, &methods::Field {}))?;
    field.secret |= is_secret(&field.facts, &field.value);
    Ok(field)
}

/// Veils the secret fields, and text that shows a known secret or a card number.
pub fn veil(pages: &mut Pages, tab: &str, medium: Medium) -> Result<()> {
    learn(pages, tab)?;
    let mut values = pages.env.vault.values();
    for (_, text) in pages.browser.ask_all_frames(tab, &methods::Text::default())? {
        values.extend(cards_in(&text));
    }
    pages.browser.ask_all_frames(tab, &Veil { medium, on: true, values }).map(drop)
}

pub fn unveil(pages: &mut Pages, tab: &str, medium: Medium) {
    pages.browser.start_in_all_frames(tab, &Veil { medium, on: false, values: Vec::new() });
}

pub(super) fn cards_in(text: &str) -> impl Iterator<Item = String> {
    card_numbers(text).into_iter().map(|card| text[card.range].to_owned())
}
