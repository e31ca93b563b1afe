//! Hands a table's rows over as JSON or CSV.

use serde_json::Value;
use tabwarden_secrets::Masked;

use super::sheet::{Cells, column_names};
use crate::actions::Stage;
use crate::error::Result;
use crate::extras::output::{INLINE_BYTES, deliver_file};
use crate::extras::read::extract::deliver_items;
use crate::text::{count, json_escape, quote};

const COLUMNS_LISTED: usize = 30;

pub fn deliver_table(stage: &mut Stage, headers: &Cells, rows: &[Cells], as_csv: bool) -> Result<()> {
    let vault = stage.env.vault.clone();
    let masked = |text: &String| vault.text(text).into_inner();
    let names = column_names(&headers.iter().map(|(column, name)| (*column, masked(name))).collect(), rows);
    let texts = |row: &Cells| {
        Vec::from_iter(names.keys().map(|column| row.get(column).map(masked).unwrap_or_default()))
    };
    let listed = Vec::from_iter(names.values().take(COLUMNS_LISTED).map(|name| quote(name, 60)));
    let more = if names.len() > COLUMNS_LISTED { ", …" } else { "" };
    stage.call.say(format!("Columns: {}{more}.", listed.join(", ")));
    stage.call.report("columns", Vec::from_iter(names.values()));
    if !as_csv {
        let item = |row| {
            Value::Object(names.values().cloned().zip(texts(row).into_iter().map(Value::from)).collect())
        };
        return deliver_items(stage, rows.iter().map(item).collect());
    }
    // Every field is quoted, so that no line of the page can pass for one of ours.
    let record = |texts: Vec<String>| {
        let fields = Vec::from_iter(texts.iter().map(|text| format!("\"{}\"", text.replace('"', "\"\""))));
        vault.text(fields.join(","))
    };
    let records = Vec::from_iter([&names].into_iter().chain(rows).map(texts).map(record));
    let csv = Masked::lines(records.iter().cloned().chain([Masked::default()]));
    let is_small = csv.len() < INLINE_BYTES;
    stage.call.report("count", rows.len());
    stage.call.report("written", true);
    deliver_file(stage, "table.csv", csv.into(), &format!("CSV, {}", count(rows.len(), "row")))?;
    if is_small {
        stage.call.show_masked(Masked::lines(records.iter().map(|record| record.escaped(json_escape))));
    }
    Ok(())
}
