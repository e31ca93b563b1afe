//! Puts one server into the text of a host's file and keeps every other byte. It knows no host and does no I/O.

use anyhow::{Context, Result};
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstRootNode};
use serde_json::Value;
use toml_edit::{Array, DocumentMut, Item, Table};

pub struct Server<'a> {
    /// The keys that lead to its entry.
    pub keys: &'a [&'a str],
    pub command: &'a str,
    pub args: &'a [String],
    /// Set only where the entry lacks them.
    pub defaults: Vec<(&'a str, Value)>,
}

pub struct Merged {
    pub text: String,
    /// The entry's earlier arguments, as they were written, if they were others.
    pub replaced_args: Option<String>,
}

/// Also takes JSON with comments, and JSON5.
pub fn into_json(text: &str, server: &Server) -> Result<Merged> {
    let root = CstRootNode::parse(text, &ParseOptions { allow_missing_commas: false, ..Default::default() })?;
    let mut entry = root.object_value_or_create().context("it holds something other than an object")?;
    for key in server.keys {
        entry = entry.object_value_or_create(key).with_context(|| format!("`{key}` is not an object"))?;
    }
    let old_args = entry.get("args").and_then(|args| args.value());
    let same_args = old_args.as_ref().and_then(|args| args.as_array()).is_some_and(|args| {
        let found = args.elements().into_iter().map(|arg| arg.as_string_lit()?.decoded_value().ok());
        found.eq(server.args.iter().cloned().map(Some))
    });
    let replaced_args = old_args.filter(|_| !same_args).map(|args| args.to_string());
    let set = |key, value: Value| match entry.get(key) {
        Some(property) => property.set_value(input(&value)),
        None => drop(entry.append(key, input(&value))),
    };
    set("command", server.command.into());
    if !same_args {
        set("args", server.args.into());
    }
    for (key, value) in server.defaults.iter().filter(|(key, _)| entry.get(key).is_none()) {
        set(key, value.clone());
    }
    Ok(Merged { text: root.to_string(), replaced_args })
}

/// An entry's values are all strings, numbers or lists of them.
fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        other => other.as_str().unwrap_or_default().into(),
    }
}

pub fn into_toml(text: &str, server: &Server) -> Result<Merged> {
    let mut document: DocumentMut = text.parse()?;
    let mut entry = document.as_item_mut();
    for key in server.keys {
        let mut table = Table::new();
        table.set_implicit(true);
        let new = if entry.is_inline_table() {
            toml_edit::value(table.into_inline_table())
        } else {
            Item::Table(table)
        };
        entry = &mut entry[key];
        entry.or_insert(new).as_table_like().with_context(|| format!("`{key}` is not a table"))?;
    }
    let old_args = entry.get("args");
    let same_args = old_args.and_then(Item::as_array).is_some_and(|args| {
        args.iter().map(|arg| arg.as_str()).eq(server.args.iter().map(|arg| Some(arg.as_str())))
    });
    let replaced_args = old_args.filter(|_| !same_args).map(|args| args.to_string().trim().to_owned());
    let mut set = |key: &str, mut value: toml_edit::Value| {
        if let Some(old) = entry.get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        entry[key] = Item::Value(value);
    };
    set("command", server.command.into());
    if !same_args {
        set("args", Array::from_iter(server.args).into());
    }
    // The library writes every line end as a line feed.
    let mut merged = document.to_string();
    if text.contains("\r\n") {
        merged = merged.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    Ok(Merged { text: merged, replaced_args })
}
