//! Reads and changes one server's entry in the text of a host's file, and keeps every other byte.
//! It knows no host and does no I/O.

use anyhow::{Context, Result};
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstRootNode};
use serde_json::Value;
use toml_edit::{Array, DocumentMut, Item, Table};

/// An entry, which is made if the file has none. Its values are strings, numbers or lists of them.
pub trait Entry {
    fn has(&self, key: &str) -> bool;
    fn text(&self, key: &str) -> Option<String>;
    /// None unless it is a list of strings.
    fn list(&self, key: &str) -> Option<Vec<String>>;
    fn set(&mut self, key: &str, value: &Value);
    /// The whole file.
    fn file(&self) -> String;
}

/// JavaScript writes half a surrogate pair when it cuts a string, and the parser refuses that. So such a
/// file is read with each surrogate's escape in disguise.
const DISGUISES: [(&str, &str); 2] = [(r"\ud", "\\u0020\u{10fffd}d"), (r"\uD", "\\u0020\u{10fffd}D")];

/// Also JSON with comments, and JSON5.
pub struct Json {
    root: CstRootNode,
    entry: CstObject,
}

impl Json {
    pub fn open(text: &str, keys: &[&str]) -> Result<Self> {
        let options = ParseOptions { allow_missing_commas: false, ..Default::default() };
        let disguised =
            || DISGUISES.iter().fold(text.to_owned(), |text, (own, other)| text.replace(own, other));
        let root = CstRootNode::parse(text, &options)
            .or_else(|fault| CstRootNode::parse(&disguised(), &options).map_err(|_| fault))?;
        let mut entry = root.object_value_or_create().context("it holds something other than an object")?;
        for key in keys {
            let names =
                entry.properties().into_iter().filter_map(|member| member.name()?.decoded_value().ok());
            anyhow::ensure!(names.filter(|name| name == key).count() < 2, "it has `{key}` twice");
            entry = entry.object_value_or_create(key).with_context(|| format!("`{key}` is not an object"))?;
        }
        Ok(Self { root, entry })
    }
}

impl Entry for Json {
    fn has(&self, key: &str) -> bool {
        self.entry.get(key).is_some()
    }

    fn text(&self, key: &str) -> Option<String> {
        self.entry.get(key)?.value()?.as_string_lit()?.decoded_value().ok()
    }

    fn list(&self, key: &str) -> Option<Vec<String>> {
        let items = self.entry.get(key)?.value()?.as_array()?.elements();
        let texts = items.into_iter().map(|item| item.as_string_lit()?.decoded_value().ok());
        texts.map(|text| text.filter(|text| !text.contains('\u{10fffd}'))).collect()
    }

    fn set(&mut self, key: &str, value: &Value) {
        fn input(value: &Value) -> CstInputValue {
            match value {
                Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
                Value::Number(number) => CstInputValue::Number(number.to_string()),
                other => other.as_str().unwrap_or_default().into(),
            }
        }
        match self.entry.get(key) {
            Some(property) => property.set_value(input(value)),
            None => drop(self.entry.append(key, input(value))),
        }
    }

    fn file(&self) -> String {
        DISGUISES.iter().fold(self.root.to_string(), |text, (own, other)| text.replace(other, own))
    }
}

pub struct Toml {
    document: DocumentMut,
    keys: &'static [&'static str],
    has_crlf: bool,
}

impl Toml {
    pub fn open(text: &str, keys: &'static [&'static str]) -> Result<Self> {
        let mut document: DocumentMut = text.parse()?;
        let mut entry = document.as_item_mut();
        for key in keys {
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
        Ok(Self { document, keys, has_crlf: text.contains("\r\n") })
    }

    fn get(&self, key: &str) -> Option<&Item> {
        self.keys.iter().chain([&key]).try_fold(self.document.as_item(), |item, key| item.get(key))
    }
}

impl Entry for Toml {
    fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    fn text(&self, key: &str) -> Option<String> {
        self.get(key)?.as_str().map(str::to_owned)
    }

    fn list(&self, key: &str) -> Option<Vec<String>> {
        self.get(key)?.as_array()?.iter().map(|item| item.as_str().map(str::to_owned)).collect()
    }

    fn set(&mut self, key: &str, value: &Value) {
        let mut value: toml_edit::Value = match value {
            Value::Array(items) => Array::from_iter(items.iter().filter_map(Value::as_str)).into(),
            other => other.as_str().unwrap_or_default().into(),
        };
        if let Some(old) = self.get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        let entry = self.keys.iter().fold(self.document.as_item_mut(), |item, key| &mut item[key]);
        entry[key] = Item::Value(value);
    }

    /// The library writes every line end as a line feed.
    fn file(&self) -> String {
        let text = self.document.to_string();
        if self.has_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text }
    }
}
