//! Takes data out of the elements that a CSS selector matches, after opening them if need be.

use serde_json::{Value, json};

use super::dismiss::dismiss_overlay;
use crate::actions::Stage;
use crate::actions::keyboard::press_keys;
use crate::actions::pointer::click;
use crate::browser::element::Handle;
use crate::browser::methods::{Column, Extract};
use crate::error::{Code, Result, ToolError};
use crate::extras::output::deliver;
use crate::gate::Click;
use crate::gate::keys::Chord;
use crate::reading::{Selector, Target, secrets};
use crate::text::{count, json_escape, quote};

/// What one more click and the receipt may need of a call's time.
const RESERVE_MS: u64 = 8_000;
const POLL_MS: u64 = 50;

pub struct Collection<'a> {
    pub openers: Selector,
    pub content: &'a str,
    pub close: bool,
    pub patience_ms: u64,
}

type Row = (Handle, Vec<Option<String>>);

/// Reads `title:h2,link:a@href`. A comma inside brackets or quotes belongs to its selector.
pub fn columns(written: &str) -> Option<Vec<Column>> {
    let (mut depth, mut open_quote) = (0, None);
    let divides = |c: char| {
        match (open_quote, c) {
            (Some(mark), _) => open_quote = (c != mark).then_some(mark),
            (None, '"' | '\'') => open_quote = Some(c),
            (None, '(' | '[') => depth += 1,
            (None, ')' | ']') => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && open_quote.is_none()
    };
    let column = |part: &str| {
        let (name, rest) = part.split_once(':').filter(|(name, _)| !name.trim().is_empty())?;
        let attribute =
            rest.trim().rsplit_once('@').filter(|(_, name)| !name.contains([']', ')', '"', '\'']));
        Some(Column {
            name: name.trim().to_owned(),
            selector: attribute.map_or(rest, |(selector, _)| selector).trim().to_owned(),
            attribute: attribute.map(|(_, name)| name.to_owned()),
        })
    };
    written.split(divides).filter(|part| !part.trim().is_empty()).map(column).collect()
}

fn read_rows(
    stage: &mut Stage,
    tab: &str,
    selector: &str,
    columns: &[Column],
    shown: bool,
) -> Result<Vec<Row>> {
    let query = Extract { selector: selector.to_owned(), fields: columns.to_vec(), shown };
    let mut all = Vec::new();
    for (document, rows) in stage.pages.browser.ask_all_frames(tab, &query)? {
        let rows = rows.ok_or_else(|| {
            let message = format!("{} or a field's selector is not CSS. Correct it.", quote(selector, 100));
            ToolError::failed(Code::ReadFailed, message)
        })?;
        all.extend(rows.into_iter().map(|(id, cells)| (Handle { document: document.clone(), id }, cells)));
    }
    Ok(all)
}

/// Without columns, each item is a match's text.
pub fn extract(stage: &mut Stage, selector: &str, columns: &[Column]) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    secrets::learn(&mut stage.pages, &tab)?;
    let whole = [Column::default()];
    let rows =
        read_rows(stage, &tab, selector, if columns.is_empty() { &whole[..] } else { columns }, false)?;
    let item = |(_, cells): Row| match columns {
        [] => json!(cells.first()),
        _ => Value::Object(
            columns.iter().zip(cells).map(|(column, cell)| (column.name.clone(), json!(cell))).collect(),
        ),
    };
    deliver_items(stage, rows.into_iter().map(item).collect())
}

pub(super) fn deliver_items(stage: &mut Stage, items: Vec<Value>) -> Result<()> {
    let total = items.len();
    let items = stage.env.vault.json(items.into());
    stage.call.report("count", total);
    if deliver(
        stage,
        "items.json",
        &items.written(),
        json_escape,
        &format!("JSON, {}", count(total, "item")),
    )? {
        stage.call.report_masked("items", items);
    }
    Ok(())
}

/// Clicks each opener and reads what it brings up. What was read before a failure is kept.
pub fn collect(stage: &mut Stage, wanted: &Collection) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    let openers = stage.pages.matches(&tab, &wanted.openers)?;
    if openers.is_empty() {
        let (target, advice) =
            (quote(&wanted.openers.written, 100), "Read the page and correct the selector.".into());
        return Err(ToolError::NoMatch { target, advice });
    }
    let refs: Vec<u32> = openers.iter().map(|found| stage.pages.refs.number_or_new(&found.element)).collect();
    let (said, documents) = (stage.call.said.len(), stage.pages.tab(&tab)?.documents);
    let mut items = Vec::new();
    let result = refs.iter().try_for_each(|&number| {
            if stage.env.now() + RESERVE_MS > stage.pages.browser.deadline || stage.pages.tab(&tab)?.documents != documents {
                let message = "The time ran out or the page was left. Read the page, and collect the rest with a narrower selector.";
                return Err(ToolError::failed(Code::ReadFailed, message));
            }
            let opener = Target::written(&stage.pages.ref_name(number));
            let item = open_and_read(stage, &tab, &opener, wanted)?;
            let is_open = item.is_some();
            items.push(json!(item));
            if wanted.close && is_open { close_again(stage, &tab, &opener, wanted) } else { Ok(()) }
        });
    stage.call.said.truncate(said);
    stage.call.say(format!("Clicked and read {} of {}.", items.len(), count(refs.len(), "element")));
    stage.call.report("nothing_expandable", items.iter().all(Value::is_null));
    let delivered = deliver_items(stage, items);
    result.and(delivered)
}

fn shown_content(stage: &mut Stage, tab: &str, wanted: &Collection) -> Result<Vec<Row>> {
    let mut rows = read_rows(stage, tab, wanted.content, &[Column::default()], true)?;
    rows.retain(|(_, cells)| cells.iter().flatten().any(|text| !text.is_empty()));
    Ok(rows)
}

fn click_and_settle(stage: &mut Stage, target: &Target) -> Result<()> {
    click(stage, target, Click::default())?;
    stage.settle()?;
    stage.pages.requests().check_refusal()
}

fn open_and_read(
    stage: &mut Stage,
    tab: &str,
    opener: &Target,
    wanted: &Collection,
) -> Result<Option<String>> {
    let before = shown_content(stage, tab, wanted)?;
    click_and_settle(stage, opener)?;
    secrets::learn(&mut stage.pages, tab)?;
    let until = stage.env.now() + wanted.patience_ms;
    loop {
        let new = shown_content(stage, tab, wanted)?.into_iter().filter(|row| !before.contains(row));
        let texts: Vec<String> = new.flat_map(|(_, cells)| cells).flatten().collect();
        if !texts.is_empty() || stage.env.now() >= until {
            return Ok((!texts.is_empty()).then(|| texts.join("\n")));
        }
        stage.pages.browser.pause(POLL_MS)?;
    }
}

/// Escape closes a dialog or a menu; a section closes at a second click.
fn close_again(stage: &mut Stage, tab: &str, opener: &Target, wanted: &Collection) -> Result<()> {
    let open = shown_content(stage, tab, wanted)?;
    press_keys(stage, None, &[Chord::parse("Escape", 0)?], 0)?;
    stage.settle()?;
    if shown_content(stage, tab, wanted)? != open {
        return Ok(());
    }
    match click_and_settle(stage, opener) {
        Err(ToolError::NotReady { .. }) => dismiss_overlay(stage).map(drop),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_keep_their_selectors_whole() {
        let read = columns("a: li:is(.x,.y) , b:a[href='m@x,y']@href,c:@id").unwrap();
        let read: Vec<_> = read.iter().map(|c| (&*c.name, &*c.selector, c.attribute.as_deref())).collect();
        assert_eq!(
            read,
            [("a", "li:is(.x,.y)", None), ("b", "a[href='m@x,y']", Some("href")), ("c", "", Some("id"))]
        );
        assert_eq!(columns("h2"), None);
    }
}
