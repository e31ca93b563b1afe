//! The one table of tools, from which dispatch, schemas and docs derive.

use super::spec::{CORE, Tool};
use super::{anthropic, browser, computer, direct};
use crate::config::{Config, Vocabulary};
use crate::error::{Result, ToolError};
use crate::text::quote;

pub fn all(vocabulary: Vocabulary) -> impl Iterator<Item = &'static Tool> {
    let groups: &[&[Tool]] = match vocabulary {
        Vocabulary::Browser => browser::TOOLS,
        Vocabulary::Direct => &[direct::TOOLS],
        Vocabulary::Anthropic => anthropic::TOOLS,
        Vocabulary::OpenaiComputer => &[computer::openai::TOOLS],
        Vocabulary::GeminiComputer => &[computer::gemini::TOOLS],
    };
    groups.iter().copied().flatten()
}

fn is_enabled(config: &Config, tool: &Tool) -> bool {
    tool.group == CORE || config.has_group(tool.group)
}

pub fn enabled(config: &Config) -> impl Iterator<Item = &'static Tool> {
    all(config.tools).filter(|tool| is_enabled(config, tool))
}

pub fn check_groups(config: &Config) -> Result<(), String> {
    let mut known: Vec<&str> = all(config.tools).map(|tool| tool.group).chain(["all"]).collect();
    known.sort();
    known.dedup();
    match config.groups.iter().find(|group| !known.iter().any(|known| known.eq_ignore_ascii_case(group))) {
        Some(group) => {
            Err(format!("There is no tool group {}. The groups are {}.", quote(group, 40), known.join(", ")))
        }
        None => Ok(()),
    }
}

pub fn find(config: &Config, name: &str) -> Result<&'static Tool> {
    match all(config.tools).find(|tool| tool.name == name) {
        Some(tool) if is_enabled(config, tool) => Ok(tool),
        Some(tool) => Err(ToolError::ToolDisabled { name: tool.name, group: tool.group }),
        None => {
            let wanted = crate::text::split_after(name, 60).0.trim_start_matches("browser_");
            let nearest = enabled(config)
                .min_by_key(|tool| strsim::levenshtein(wanted, tool.name.trim_start_matches("browser_")));
            let advice = format!(
                "The nearest is {}; the tool list has the rest.",
                nearest.map_or("none", |tool| tool.name)
            );
            Err(ToolError::UnknownTool { name: quote(name, 60), advice })
        }
    }
}
