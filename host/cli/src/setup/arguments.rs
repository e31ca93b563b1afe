//! The arguments of a host's entry: those that are there, with the new ones merged in. It reads no file.

use anyhow::{Context, Result};
use clap::{ArgAction, Args, FromArgMatches};

use crate::flags::shown_flags;
use crate::mcp;

/// One flag as it was written: `--name`, `--name=value` or `--name value`.
struct Flag {
    name: String,
    words: Vec<String>,
}

impl Flag {
    fn value(&self) -> &str {
        self.words.get(1).map_or_else(|| self.words[0].split_once('=').unwrap_or_default().1, String::as_str)
    }

    /// Of repeatable flags with the same subject, only one can hold.
    fn subject(&self) -> Option<String> {
        let separator = match &*self.name {
            "--client-cert" => '=',
            "--attach-header" => ':',
            _ => return None,
        };
        Some(format!("{} {}", self.name, self.value().split(separator).next()?.trim().to_lowercase()))
    }

    /// Without any log-in or token.
    fn shown(&self) -> String {
        let whole = [format!("{}={}", self.name, self.value())];
        let shown = shown_flags(&whole);
        if shown == whole { self.words.join(" ") } else { shown.concat() }
    }

    /// A host fills these in as it starts the server.
    fn has_placeholder(&self) -> bool {
        self.value().contains("${")
    }
}

/// The flags of `tabwarden mcp`.
pub struct Arguments(Vec<Flag>);

fn command() -> clap::Command {
    mcp::Args::augment_args(clap::Command::new("mcp").bin_name("tabwarden mcp"))
}

fn declared(name: &str) -> Option<clap::Arg> {
    command().get_arguments().find(|known| known.get_long() == name.strip_prefix("--")).cloned()
}

impl Arguments {
    pub fn read(words: &[String]) -> Self {
        let (mut flags, mut words) = (Vec::new(), words.iter().cloned());
        while let Some(first) = words.next() {
            let takes_next = declared(&first).is_some_and(|known| known.get_action().takes_values());
            let name = first.split('=').next().unwrap_or_default().to_owned();
            let value = takes_next.then(|| words.next()).flatten();
            flags.push(Flag { name, words: [first].into_iter().chain(value).collect() });
        }
        Self(flags)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|flag| flag.name == name)
    }

    pub fn words(&self) -> Vec<String> {
        self.0.iter().flat_map(|flag| flag.words.clone()).collect()
    }

    /// A new flag joins its like if it is repeatable, and otherwise takes its place. Returns what was replaced.
    pub fn merge(&mut self, new: Self) -> Vec<String> {
        let is_repeatable = |flag: &Flag| {
            declared(&flag.name).is_some_and(|known| {
                matches!(known.get_action(), ArgAction::Append) && known.get_value_delimiter().is_none()
            })
        };
        let is_among = |flags: &[Flag], flag: &Flag| {
            flags.iter().any(|other| other.name == flag.name && other.value() == flag.value())
        };
        let has_rival = |old: &Flag| match old.subject() {
            None => new.has(&old.name) && !is_repeatable(old),
            subject => new.0.iter().any(|new| new.subject() == subject),
        };
        let is_replaced = |old: &mut Flag| has_rival(old) && !is_among(&new.0, old);
        let replaced = self.0.extract_if(.., is_replaced).map(|old| old.shown()).collect();
        let added: Vec<Flag> = new.0.into_iter().filter(|flag| !is_among(&self.0, flag)).collect();
        self.0.extend(added);
        replaced
    }

    /// A host starts the server in a folder of its own choosing.
    pub fn make_paths_absolute(&mut self) -> Result<()> {
        let absolute = |path: &str| anyhow::Ok(std::path::absolute(path)?.display().to_string());
        for flag in self.0.iter_mut().filter(|flag| !flag.has_placeholder() && !flag.value().is_empty()) {
            let known = declared(&flag.name);
            let kind = known.as_ref().and_then(|known| known.get_value_names()?.first());
            let value = match (kind.map(|kind| kind.as_str()), flag.value().split_once('=')) {
                (Some("FILE" | "DIR"), _) => absolute(flag.value())?,
                (Some("PATH"), _) if flag.value().contains(std::path::is_separator) => {
                    absolute(flag.value())?
                }
                (Some(kind), Some((origin, files))) if kind.starts_with("ORIGIN=FILE") => {
                    format!(
                        "{origin}={}",
                        files.split(',').map(absolute).collect::<Result<Vec<_>>>()?.join(",")
                    )
                }
                _ => continue,
            };
            flag.words = match flag.words.len() {
                1 => vec![format!("{}={value}", flag.name)],
                _ => vec![flag.name.clone(), value],
            };
        }
        Ok(())
    }

    /// Exits as the server would on a mistyped flag. It leaves out what only the host can fill in.
    pub fn parse(&self) -> Result<mcp::Args> {
        let is_open = |name: &str| self.0.iter().any(|flag| flag.name == name && flag.has_placeholder());
        let needs_open = |flag: &Flag| {
            let needed =
                [("--attach-header", "--attach"), ("--proxy-bypass", "--proxy"), ("--audit-key", "--audit")];
            needed.iter().any(|(name, needed)| flag.name == *name && is_open(needed))
        };
        let known = self
            .0
            .iter()
            .filter(|flag| !flag.has_placeholder() && !needs_open(flag))
            .flat_map(|flag| &flag.words);
        let matches = command().get_matches_from(["mcp"].into_iter().chain(known.map(String::as_str)));
        mcp::Args::from_arg_matches(&matches).context("Cannot read the flags")
    }
}
