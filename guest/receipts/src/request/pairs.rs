//! A request that is about to leave, and the named values in it.

use serde::Deserialize;
use serde_json::Value;

/// A request as the browser describes it.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Request {
    /// Names this hop.
    pub id: String,
    /// The tab's name, as the agent knows it.
    pub tab: Option<String>,
    /// What asked for it: `document`, `fetch`, `ping` and so on.
    pub kind: String,
    /// Whether a frame inside the page asked for it.
    pub framed: bool,
    pub method: String,
    pub url: String,
    pub content_type: String,
    pub body: String,
}

/// A value with the key nearest to it.
pub type Pair = (String, String);

impl Request {
    pub(crate) fn is_document(&self) -> bool {
        self.kind == "document"
    }

    /// The URL without its query, and the query.
    pub(crate) fn address(&self) -> (&str, &str) {
        let url = self.url.split('#').next().unwrap_or_default();
        url.split_once('?').unwrap_or((url, ""))
    }

    pub(crate) fn boundary(&self) -> Option<&str> {
        let boundary = self.content_type.split_once("boundary=")?.1.trim_matches('"');
        (!boundary.is_empty()).then_some(boundary)
    }

    /// The query's values and then the body's, however it is encoded.
    pub(crate) fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Pairs(Vec::new());
        pairs.form(self.address().1);
        match (self.boundary(), serde_json::from_str::<Value>(&self.body)) {
            (Some(boundary), _) => pairs.multipart(&self.body, boundary),
            (_, Ok(json)) => pairs.json("body", &json),
            _ if self.body.contains('=') => pairs.form(&self.body),
            _ => pairs.add("body", &self.body),
        }
        pairs.0
    }
}

struct Pairs(Vec<Pair>);

impl Pairs {
    fn add(&mut self, key: &str, value: &str) {
        self.0.push((key.to_owned(), value.to_owned()));
    }

    fn form(&mut self, encoded: &str) {
        for (key, value) in url::form_urlencoded::parse(encoded.as_bytes()) {
            match serde_json::from_str::<Value>(&value) {
                Ok(json @ Value::Object(_)) => self.json(&key, &json),
                _ => self.add(&key, &value),
            }
        }
    }

    fn multipart(&mut self, body: &str, boundary: &str) {
        for (head, value) in body.split(boundary).filter_map(|part| part.split_once("\r\n\r\n")) {
            self.add(head.split('"').nth(1).unwrap_or("part"), value.trim_end_matches("\r\n--"));
            if let Some((_, file)) = head.split_once("filename=") {
                self.add("file", file);
            }
        }
    }

    fn json(&mut self, key: &str, value: &Value) {
        match value {
            Value::Object(members) => {
                let mut members: Vec<_> = members.iter().collect();
                members.sort_by_key(|(key, _)| *key);
                members.into_iter().for_each(|(key, value)| self.json(key, value));
            }
            Value::Array(items) => items.iter().for_each(|item| self.json(key, item)),
            Value::String(text) => self.add(key, text),
            other => self.add(key, &other.to_string()),
        }
    }
}
