//! Takes data out of the elements that a CSS selector matches, after opening them if need be.

use serde::Serialize;
use serde_json::{Value, json};

use crate::act::Click;
use crate::act::keys::Chord;
use crate::browser::page::Handle;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::target::{Selector, Target};
use crate::text::{count, quote};

/// What one more click and the receipt may need of a call's time.
const RESERVE_MS: u64 = 8_000;
const POLL_MS: u64 = 50;

/// What to read in each match. Without a selector it reads the match itself.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Column {
    name: String,
    selector: String,
    attribute: Option<String>,
}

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

impl Session {
    fn read_rows(&mut self, tab: &str, selector: &str, columns: &[Column], shown: bool) -> Result<Vec<Row>> {
        let query = json!({"selector": selector, "fields": columns, "shown": shown});
        let mut all = Vec::new();
        for (document, rows) in
            self.ask_all_frames::<Option<Vec<(u32, Vec<Option<String>>)>>>(tab, "extract", &query)?
        {
            let rows = rows.ok_or_else(|| {
                let message =
                    format!("{} or a field's selector is not CSS. Correct it.", quote(selector, 100));
                ToolError::failed("read_failed", message)
            })?;
            all.extend(
                rows.into_iter().map(|(id, cells)| (Handle { document: document.clone(), id }, cells)),
            );
        }
        Ok(all)
    }

    /// Without columns, each item is a match's text.
    pub(crate) fn extract(&mut self, selector: &str, columns: &[Column]) -> Result<()> {
        let tab = self.ready_tab()?;
        self.learn_secrets(&tab)?;
        let whole = [Column::default()];
        let rows =
            self.read_rows(&tab, selector, if columns.is_empty() { &whole[..] } else { columns }, false)?;
        let item = |(_, cells): Row| match columns {
            [] => json!(cells.first()),
            _ => Value::Object(
                columns.iter().zip(cells).map(|(column, cell)| (column.name.clone(), json!(cell))).collect(),
            ),
        };
        self.deliver_items(rows.into_iter().map(item).collect())
    }

    fn deliver_items(&mut self, items: Vec<Value>) -> Result<()> {
        let total = items.len();
        let mut items = Value::from(items);
        self.masker.mask_json(&mut items);
        self.report("count", total.into());
        if self.deliver("items.json", &items.to_string(), &format!("JSON, {}", count(total, "item")))? {
            self.report("items", items);
        }
        Ok(())
    }

    /// Clicks each opener and reads what it brings up. What was read before a failure is kept.
    pub(crate) fn collect(&mut self, wanted: &Collection) -> Result<()> {
        let tab = self.ready_tab()?;
        let openers = self.matches(&tab, &wanted.openers)?;
        if openers.is_empty() {
            let (target, advice) =
                (quote(&wanted.openers.written, 100), "Read the page and correct the selector.".into());
            return Err(ToolError::NoMatch { target, advice });
        }
        let refs: Vec<u32> = openers.iter().map(|found| self.refs.number_or_new(&found.element)).collect();
        let (said, documents) = (self.call.said.len(), self.tab(&tab)?.documents);
        let mut items = Vec::new();
        let result = refs.iter().try_for_each(|&number| {
            if self.now() + RESERVE_MS > self.call.deadline || self.tab(&tab)?.documents != documents {
                let message = "The time ran out or the page was left. Read the page, and collect the rest with a narrower selector.";
                return Err(ToolError::failed("read_failed", message));
            }
            let opener = Target::written(&self.ref_name(number));
            let item = self.open_and_read(&tab, &opener, wanted)?;
            let is_open = item.is_some();
            items.push(json!(item));
            if wanted.close && is_open { self.close_again(&tab, &opener, wanted) } else { Ok(()) }
        });
        self.call.said.truncate(said);
        self.say(format!("Clicked and read {} of {}.", items.len(), count(refs.len(), "element")));
        self.report("nothing_expandable", items.iter().all(Value::is_null).into());
        let delivered = self.deliver_items(items);
        result.and(delivered)
    }

    fn shown_content(&mut self, tab: &str, wanted: &Collection) -> Result<Vec<Row>> {
        let mut rows = self.read_rows(tab, wanted.content, &[Column::default()], true)?;
        rows.retain(|(_, cells)| cells.iter().flatten().any(|text| !text.is_empty()));
        Ok(rows)
    }

    fn click_and_settle(&mut self, target: &Target) -> Result<()> {
        self.click(target, Click::default())?;
        self.settle()?;
        self.stop_if_refused()
    }

    fn open_and_read(&mut self, tab: &str, opener: &Target, wanted: &Collection) -> Result<Option<String>> {
        let before = self.shown_content(tab, wanted)?;
        self.click_and_settle(opener)?;
        self.learn_secrets(tab)?;
        let until = self.now() + wanted.patience_ms;
        loop {
            let new = self.shown_content(tab, wanted)?.into_iter().filter(|row| !before.contains(row));
            let texts: Vec<String> = new.flat_map(|(_, cells)| cells).flatten().collect();
            if !texts.is_empty() || self.now() >= until {
                return Ok((!texts.is_empty()).then(|| texts.join("\n")));
            }
            self.pause(POLL_MS)?;
        }
    }

    /// Escape closes a dialog or a menu; a section closes at a second click.
    fn close_again(&mut self, tab: &str, opener: &Target, wanted: &Collection) -> Result<()> {
        let open = self.shown_content(tab, wanted)?;
        self.press_keys(None, &[Chord::parse("Escape", 0)?], 0)?;
        self.settle()?;
        if self.shown_content(tab, wanted)? != open {
            return Ok(());
        }
        match self.click_and_settle(opener) {
            Err(ToolError::NotReady { .. }) => self.dismiss_overlay().map(drop),
            other => other,
        }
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
