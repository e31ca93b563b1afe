//! The page's rendered text, masked and a part at a time.

use std::collections::BTreeSet;

use crate::actions::Stage;
use crate::browser::methods::Text;
use crate::config::Vocabulary;
use crate::error::{Result, ToolError};
use crate::reading::render::{self, DEFAULT_BUDGET};
use crate::text::{fitting, quote, split_after};

/// Leaves room for the heading and the last line.
const PART_BYTES: usize = DEFAULT_BUDGET - 1_000;
/// A longer line is broken, so that any line fits in a part.
const LINE_CHARS: usize = 2_000;

/// Shows the text from line `offset` on; with `main`, only the main article's if there is one.
pub fn read_text(stage: &mut Stage, main: bool, offset: usize) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    // The walk also teaches the masker what the secret fields hold.
    let tree = stage.pages.capture(&tab)?;
    let shown: BTreeSet<&String> = tree.nodes.iter().map(|node| &node.element.document.frame).collect();
    let texts = stage.pages.browser.ask_all_frames(&tab, &Text { main })?;
    let texts = texts.iter().filter(|(document, _)| document.frame == tab || shown.contains(&document.frame));
    let text = stage.env.vault.text(texts.map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n"));
    let lines = quoted_lines(&text);
    if offset > 0 && offset >= lines.len() {
        let message = format!("The text has only {} lines. Give a smaller offset.", lines.len());
        return Err(ToolError::BadArguments(message));
    }

    // The other vocabularies publish no offset, so they get as much as their contracts allow.
    let fits = fitting(match stage.env.config.tools {
        Vocabulary::Browser => PART_BYTES,
        Vocabulary::Direct => 19_000,
        _ => 49_000,
    });
    let end = offset + lines[offset..].iter().take_while(fits).count();
    stage.call.show(render::heading(&tree));
    stage.call.show(if lines.is_empty() {
        "The page shows no text.".to_owned()
    } else {
        lines[offset..end].join("\n")
    });
    if end < lines.len() {
        let advice = match stage.env.config.tools {
            Vocabulary::Browser => format!("Use browser_text with offset {end}"),
            other => other.how_to_read_more().to_owned(),
        };
        stage.call.show(format!("… {} more lines. {advice}.", lines.len() - end));
        stage.call.report("next_offset", end);
    }
    Ok(())
}

/// Each line stands in quotes, so that none can pass for one of ours.
fn quoted_lines(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let mut rest = line;
        while !rest.is_empty() {
            let (most, beyond) = split_after(rest, LINE_CHARS);
            let cut = most.rfind(' ').filter(|_| !beyond.is_empty()).map_or(most.len(), |space| space + 1);
            let part = &rest[..cut];
            lines.push(if line.contains('\t') { quoted_row(part) } else { quote(part, LINE_CHARS) });
            rest = &rest[cut..];
        }
    }
    lines
}

/// Cells stand between bars, so a bar in a cell is escaped.
fn quoted_row(row: &str) -> String {
    let cell = |cell: &str| {
        let quoted = quote(cell.trim(), LINE_CHARS);
        quoted[1..quoted.len() - 1].replace('|', "\\|")
    };
    format!("\"{}\"", Vec::from_iter(row.split('\t').map(cell)).join(" | "))
}
