//! One CSV row for each run. Invariant: no cell is a formula to a spreadsheet.

use std::collections::BTreeMap;

use anyhow::Result;
use tabwarden_runtime::audit::Pack;

use super::totals::Totals;

type Column = (&'static str, fn(&Pack, &Totals) -> String);

/// New columns go at the end.
const COLUMNS: &[Column] = &[
    ("run", |pack, _| pack.folder.display().to_string()),
    ("started", |_, run| run.started.clone()),
    ("seconds", |_, run| format!("{:.1}", run.seconds)),
    ("url", |_, run| run.first_url.to_owned()),
    ("calls", |_, run| run.calls.to_string()),
    ("actions", |_, run| run.actions.to_string()),
    ("errors", |_, run| run.errors.to_string()),
    ("selector_errors", |_, run| run.selector_errors.to_string()),
    ("refusals", |_, run| run.refusals.to_string()),
    ("writes_accepted", |_, run| run.writes_that_were("accepted").to_string()),
    ("writes_rejected", |_, run| run.writes_that_were("rejected").to_string()),
    ("writes_unknown", |_, run| run.writes_that_were("unknown").to_string()),
    ("writes_blocked", |_, run| run.writes_that_were("blocked").to_string()),
    ("http_statuses", |_, run| statuses(run)),
    ("retries", |_, run| run.retries.to_string()),
    ("verdict", |_, run| run.verdicts.last().copied().unwrap_or_default().to_owned()),
    ("integrity", |_, run| run.integrity.to_owned()),
    ("head", |pack, _| pack.head().to_owned()),
];

pub fn csv(packs: impl Iterator<Item = Result<Pack>>) -> Result<String> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(COLUMNS.iter().map(|(name, _)| name))?;
    for pack in packs {
        let pack = pack?;
        let totals = Totals::of(&pack);
        table.write_record(COLUMNS.iter().map(|(_, cell)| inert(&cell(&pack, &totals))))?;
    }
    Ok(String::from_utf8(table.into_inner()?)?)
}

/// Such as `200x2 503x1`.
fn statuses(run: &Totals) -> String {
    let mut counts = BTreeMap::<u64, usize>::new();
    for status in run.writes.iter().filter_map(|write| write.told["status"].as_u64()) {
        *counts.entry(status).or_default() += 1;
    }
    counts.iter().map(|(status, count)| format!("{status}x{count}")).collect::<Vec<_>>().join(" ")
}

/// In many locales a spreadsheet starts a new cell at a semicolon too.
fn inert(cell: &str) -> String {
    let defused = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        format!(
            "{}{part}",
            if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" }
        )
    };
    cell.replace(char::is_control, " ").split_inclusive(';').map(defused).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_starts_a_formula() {
        let cells = ["=1+1", "\t@SUM(A1)", "a;-2", "a-b"].map(super::inert);
        assert_eq!(cells, ["'=1+1", "' @SUM(A1)", "a;'-2", "a-b"]);
    }
}
