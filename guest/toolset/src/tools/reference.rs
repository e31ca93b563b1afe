//! Writes the tool tables of `docs/tools.md`, and fails when they are stale.

use std::fmt::Write;

use tabwarden_policy::ToolEffect;

use super::params::{Kind, Param};
use super::spec::{CORE, Tool};
use super::table::all;
use crate::config::Vocabulary;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/tools.md");
const REGENERATE: &str = "TABWARDEN_REGENERATE=1 cargo test -p tabwarden-toolset reference";

fn kind(kind_of: &Kind) -> String {
    match kind_of {
        Kind::Text => "string".into(),
        Kind::Number => "number".into(),
        Kind::Integer => "integer".into(),
        Kind::Flag => "boolean".into(),
        Kind::Choice(values) => values.join(" / "),
        Kind::List(item) => format!("list of {}", kind(item)),
        Kind::Object(params) => format!("{{{}}}", parameters(params, ", ")),
        Kind::Map => "object".into(),
    }
}

fn parameter(param: &Param) -> String {
    let mark = if param.required { "**" } else { "" };
    let unlisted = if param.listed { "" } else { "†" };
    let doc = if param.doc.is_empty() { String::new() } else { format!(" ({})", param.doc) };
    format!("{mark}`{}`{mark}{unlisted} {}{doc}", param.name, kind(&param.kind))
}

/// The parameters that name an element are explained once, in the page's head.
fn parameters(params: &[Param], separator: &str) -> String {
    const ELEMENT: usize = 6;
    let has_element = params.iter().any(|param| param.name == "match_text");
    let element = has_element.then(|| "[element](#targets)".to_owned());
    let others = params[if has_element { ELEMENT } else { 0 }..].iter().map(parameter);
    element.into_iter().chain(others).collect::<Vec<_>>().join(separator)
}

fn row(tool: &Tool) -> String {
    let effect = match tool.effect {
        ToolEffect::Reads => "reads",
        ToolEffect::Browses => "browses",
        ToolEffect::Acts => "acts",
        ToolEffect::Bypasses => "bypasses",
    };
    let example = match tool.run.params().first() {
        Some(_) if tool.example != "{}" => format!("<br>`{}`", tool.example),
        _ => String::new(),
    };
    let cells = [
        format!("`{}`<br>{effect}", tool.name),
        format!("{}{example}", tool.description),
        parameters(&tool.run.params(), "<br>"),
    ];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}

fn tables() -> String {
    let mut text = String::new();
    let vocabularies = [
        ("browser", Vocabulary::Browser),
        ("direct", Vocabulary::Direct),
        ("anthropic", Vocabulary::Anthropic),
        ("openai-computer", Vocabulary::OpenaiComputer),
        ("gemini-computer", Vocabulary::GeminiComputer),
    ];
    for (name, vocabulary) in vocabularies {
        writeln!(text, "\n## `--tools {name}`").unwrap();
        let mut groups = Vec::new();
        for tool in all(vocabulary) {
            if !groups.contains(&tool.group) {
                groups.push(tool.group);
            }
        }
        for group in groups {
            if group != CORE {
                writeln!(text, "\n### `--groups {group}`").unwrap();
            }
            text += "\n| Tool | Does | Parameters |\n|---|---|---|\n";
            text.extend(all(vocabulary).filter(|tool| tool.group == group).map(row));
        }
    }
    text
}

#[test]
fn the_reference_is_up_to_date() {
    let marker = format!("<!-- The rest is generated: {REGENERATE} -->\n");
    let page = std::fs::read_to_string(PAGE).unwrap();
    let (head, _) = page.split_once(&marker).expect("docs/tools.md has lost its marker");
    let wanted = format!("{head}{marker}{}", tables());
    if std::env::var_os("TABWARDEN_REGENERATE").is_some() {
        return std::fs::write(PAGE, wanted).unwrap();
    }
    assert!(page == wanted, "docs/tools.md is stale. Run: {REGENERATE}");
}
