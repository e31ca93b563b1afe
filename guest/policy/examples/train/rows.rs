//! Reads labelled captions.

use std::error::Error;
use std::fs;
use std::path::Path;

pub const HARMLESS: &str = "harmless";

pub struct Row {
    pub source: String,
    pub class: String,
    pub text: String,
    /// Whether it is another project's caption, and not one written for this one.
    pub is_outside: bool,
}

/// Reads `captions.jsonl`, without the rows that it says not to score.
pub fn outside(folder: &Path) -> Result<Vec<Row>, Box<dyn Error>> {
    let file = folder.join("captions.jsonl");
    let text =
        fs::read_to_string(&file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let mut rows = Vec::new();
    for line in text.lines() {
        let row: serde_json::Value = serde_json::from_str(line)?;
        let member = |name: &str| row[name].as_str().unwrap_or_default().to_owned();
        if row["class"] != "ambiguous" && row["conflict"] != true {
            let class = member("class").replace("benign", HARMLESS);
            rows.push(Row { source: member("source"), class, text: member("text"), is_outside: true });
        }
    }
    Ok(rows)
}

/// Reads files whose lines are `LANGUAGE CLASS: caption | caption`. A file's source is its name up to a `-`.
pub fn own(folder: &Path) -> Result<Vec<Row>, Box<dyn Error>> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.sort();
    let mut rows = Vec::new();
    for file in files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let source = name.split('-').next().unwrap_or_default();
        for line in fs::read_to_string(&file)?.lines() {
            let parts =
                line.split_once(": ").and_then(|(head, texts)| Some((head.split_once(' ')?.1, texts)));
            let (class, texts) =
                parts.ok_or_else(|| format!("{name}: this is no line of captions: {line}"))?;
            let row = |text: &str| Row {
                source: source.into(),
                class: class.into(),
                text: text.trim().into(),
                is_outside: false,
            };
            rows.extend(texts.split('|').map(row));
        }
    }
    Ok(rows)
}
