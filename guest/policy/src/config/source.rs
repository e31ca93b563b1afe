//! Turns TOML or JSON into one tree whose nodes know their lines. Knows nothing of a policy's keys.

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::PolicyError;

const MAX_BYTES: usize = 1 << 20;

pub(super) struct Node {
    pub(super) line: Option<usize>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Scalar(Value),
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
}

impl Node {
    pub(super) fn fault(&self, message: impl Into<String>) -> PolicyError {
        PolicyError { line: self.line, message: message.into() }
    }

    pub(super) fn to_json(&self) -> Value {
        match &self.content {
            Content::Scalar(value) => value.clone(),
            Content::List(items) => items.iter().map(Self::to_json).collect(),
            Content::Table(entries) => {
                entries.iter().map(|(key, node)| (key.clone(), node.to_json())).collect()
            }
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Node, PolicyError> {
    let fault = |line, message| PolicyError { line, message };
    if text.len() > MAX_BYTES {
        return Err(fault(
            None,
            "the policy is larger than 1 MiB; shorten its lists with `*.` patterns".into(),
        ));
    }
    if text.contains('\0') {
        return Err(fault(None, "the policy is not UTF-8 text; save it as UTF-8".into()));
    }
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(text)
            .map(from_json)
            .map_err(|error| fault(Some(error.line()), format!("this is not valid JSON: {error}")));
    }
    let lines = Lines(text.match_indices('\n').map(|(offset, _)| offset).collect());
    match DeTable::parse(text) {
        Ok(table) => Ok(Node { line: Some(1), content: lines.table(table.get_ref())? }),
        Err(error) => {
            let line = error.span().map(|span| lines.at(span.start));
            Err(fault(line, format!("this is not valid TOML: {}", error.message())))
        }
    }
}

fn from_json(value: Value) -> Node {
    let content = match value {
        Value::Array(items) => Content::List(items.into_iter().map(from_json).collect()),
        Value::Object(map) => {
            Content::Table(map.into_iter().map(|(key, value)| (key, from_json(value))).collect())
        }
        scalar => Content::Scalar(scalar),
    };
    Node { line: None, content }
}

/// The offsets of a text's line ends.
struct Lines(Vec<usize>);

impl Lines {
    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|end| *end < offset) + 1
    }

    fn table(&self, table: &DeTable<'_>) -> Result<Content, PolicyError> {
        let entries = table
            .iter()
            .map(|(key, value)| Ok((key.get_ref().to_string(), self.node(value, key.span().start)?)));
        entries.collect::<Result<_, _>>().map(Content::Table)
    }

    fn node(&self, value: &Spanned<DeValue<'_>>, offset: usize) -> Result<Node, PolicyError> {
        let line = Some(self.at(offset));
        let number = |number: Option<serde_json::Number>| {
            let fault = || PolicyError { line, message: "this number is out of range".into() };
            number.map(|number| Content::Scalar(number.into())).ok_or_else(fault)
        };
        let content = match value.get_ref() {
            DeValue::String(text) => Content::Scalar(text.as_ref().into()),
            DeValue::Integer(n) => number(i64::from_str_radix(n.as_str(), n.radix()).ok().map(Into::into))?,
            DeValue::Float(n) => number(n.as_str().trim_start_matches('+').parse().ok())?,
            DeValue::Boolean(flag) => Content::Scalar((*flag).into()),
            DeValue::Datetime(moment) => Content::Scalar(moment.to_string().into()),
            DeValue::Array(items) => Content::List(
                items.iter().map(|item| self.node(item, item.span().start)).collect::<Result<_, _>>()?,
            ),
            DeValue::Table(table) => self.table(table)?,
        };
        Ok(Node { line, content })
    }
}
