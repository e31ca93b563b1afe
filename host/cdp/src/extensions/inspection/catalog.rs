//! The style sheets and scripts of a target, by the ids that Chrome gives them.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::BrowserError;

use crate::protocol::{clip, parse};

const URL_LIMIT: usize = 2_048;

#[derive(Default)]
pub struct Catalog {
    scripts: BTreeMap<String, String>,
    sheets: BTreeMap<String, Sheet>,
    /// The sheets that a matching rule stands in. A rule names its sheet by its place here.
    used: Vec<Sheet>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Sheet {
    style_sheet_id: String,
    #[serde(rename = "sourceURL")]
    url: String,
    owner_node: Option<u64>,
    start_line: f64,
}

/// Lines and columns count from 0.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Position {
    script_id: String,
    line_number: i64,
    column_number: i64,
}

pub fn lock(catalog: &Mutex<Catalog>) -> MutexGuard<'_, Catalog> {
    catalog.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Catalog {
    pub fn note(&mut self, method: &str, json: &str) -> Result<(), BrowserError> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Script {
            script_id: String,
            url: String,
        }
        #[derive(Deserialize)]
        struct Added {
            header: Sheet,
        }
        if method == "Debugger.scriptParsed" {
            let Script { script_id, url } = parse(json)?;
            self.scripts.extend((!url.is_empty()).then(|| (script_id, clip(url, URL_LIMIT))));
        } else {
            let Added { header } = parse(json)?;
            self.sheets.insert(header.style_sheet_id.clone(), header);
        }
        Ok(())
    }

    /// Nothing for a script that has no URL.
    pub fn place(&self, position: &Position) -> Option<Value> {
        let url = self.scripts.get(&position.script_id)?;
        let from_one = |number: i64| number.max(0).saturating_add(1);
        Some(
            json!({"url": url, "line": from_one(position.line_number), "column": from_one(position.column_number)}),
        )
    }

    /// Returns the sheet's number among the used ones, and the line of its file on which it starts.
    pub fn use_sheet(&mut self, id: &str) -> Option<(usize, u64)> {
        let sheet = self.sheets.get(id)?;
        let number = self.used.iter().position(|used| used.style_sheet_id == id).unwrap_or(self.used.len());
        self.used.extend((number == self.used.len()).then(|| sheet.clone()));
        Some((number, sheet.start_line as u64))
    }

    /// The `style` and `link` elements of the used sheets.
    pub fn owners(&self) -> impl Iterator<Item = u64> {
        self.used.iter().filter_map(|sheet| sheet.owner_node)
    }

    /// `owners` has Chrome's description of each of [`owners`](Self::owners).
    pub fn used_sheets(&self, mut owners: impl Iterator<Item = Option<Value>>) -> Value {
        let describe = |sheet: &Sheet| {
            let owner = sheet.owner_node.and_then(|_| owners.next()?).unwrap_or_default();
            json!({"url": clip(sheet.url.clone(), URL_LIMIT), "owner": owner["node"]["attributes"]})
        };
        self.used.iter().map(describe).collect()
    }
}
