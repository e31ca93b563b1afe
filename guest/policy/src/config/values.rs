//! Reads the kinds of value that a policy is made of: tables, lists, texts, numbers and hosts.

use serde_json::Value;

use super::error::PolicyError;
use super::source::{Content, Node};
use crate::host_pattern::HostPattern;

pub(super) type Read<T> = Result<T, PolicyError>;

pub(super) const KEYS: &[&str] = &[
    "version",
    "guards",
    "read_only",
    "allow_private_hosts",
    "allow_hosts",
    "only_hosts",
    "deny_hosts",
    "payment_hosts",
    "captions",
    "exceptions",
    "requests",
    "max_writes",
    "private",
    "ask",
    "secrets",
    "verifier",
    "retries",
    "allow_tools",
    "rule_components",
    "upload_folders",
    "headers",
    "http_auth",
    "attach",
];

pub(super) fn origins(node: &Node) -> Read<Vec<HostPattern>> {
    let origins = each(node, |node| host(node).map(HostPattern::into_origin))?;
    if origins.is_empty() {
        Err(node.fault("name at least one origin, such as \"https://example.com\""))
    } else {
        Ok(origins)
    }
}

pub(super) fn host(node: &Node) -> Read<HostPattern> {
    let text = text(node)?;
    HostPattern::parse(&text).ok_or_else(|| {
        node.fault(format!(
            "{text:?} is not a host; write it like example.com, *.example.com or localhost:3000, with no path"
        ))
    })
}

pub(super) fn table(node: &Node) -> Read<&[(String, Node)]> {
    match &node.content {
        Content::Table(entries) => Ok(entries),
        _ => Err(node.fault("expected a table here, such as [name] followed by `key = value` lines")),
    }
}

/// A table's entries under the known spelling of their keys.
pub(super) fn entries<'a>(node: &'a Node, keys: &[&'static str]) -> Read<Vec<(&'static str, &'a Node)>> {
    let mut entries = Vec::new();
    for (written, node) in table(node)? {
        let key =
            choose(node, written, "key", keys).map_err(|error| match choose(node, written, "key", KEYS) {
                Ok(key) if keys != KEYS && node.line.is_some() => {
                    node.fault(format!("`{key}` belongs at the top of the file, above the first [table]"))
                }
                _ => error,
            })?;
        if find(&entries, key).is_some() {
            return Err(node.fault(format!("`{key}` is given twice; remove one")));
        }
        entries.push((key, node));
    }
    Ok(entries)
}

pub(super) fn find<'a>(entries: &[(&str, &'a Node)], key: &str) -> Option<&'a Node> {
    entries.iter().find(|(name, _)| *name == key).map(|(_, node)| *node)
}

pub(super) fn required<'a>(table: &Node, entries: &[(&str, &'a Node)], key: &str) -> Read<&'a Node> {
    find(entries, key).ok_or_else(|| table.fault(format!("this table needs `{key}`")))
}

/// The known name that `written` spells, in any letter case and with `-` or `_`.
pub(super) fn choose(node: &Node, written: &str, what: &str, known: &[&'static str]) -> Read<&'static str> {
    let plain =
        |name: &str| name.chars().take(80).collect::<String>().to_lowercase().replace(['-', '_', ' '], "");
    let wanted = plain(written);
    let nearest = known.iter().map(|name| (strsim::levenshtein(&wanted, &plain(name)), *name)).min();
    let advice = match nearest {
        Some((0, name)) => return Ok(name),
        Some((distance, name)) if distance <= 2.max(wanted.len() / 3) => format!("did you mean `{name}`?"),
        _ => format!("use one of {}", known.join(", ")),
    };
    Err(node.fault(format!("unknown {what} `{}`; {advice}", written.escape_debug())))
}

/// Reads a list, or a single value as a list of one.
pub(super) fn each<T>(node: &Node, read: impl Fn(&Node) -> Read<T>) -> Read<Vec<T>> {
    match &node.content {
        Content::List(items) => items.iter().map(read).collect(),
        _ => Ok(vec![read(node)?]),
    }
}

pub(super) fn text(node: &Node) -> Read<String> {
    match &node.content {
        Content::Scalar(Value::String(text)) if !text.trim().is_empty() => Ok(text.trim().to_owned()),
        _ => Err(node.fault("expected some text in quotes here")),
    }
}

pub(super) fn flag(node: &Node) -> Read<bool> {
    node.to_json().as_bool().ok_or_else(|| node.fault("expected true or false here, without quotes"))
}

pub(super) fn count(node: &Node) -> Read<u32> {
    let number = node.to_json().as_u64().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| node.fault("expected a whole number from 0 up here, without quotes"))
}
