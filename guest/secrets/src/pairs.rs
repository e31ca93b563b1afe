//! The named values in a query or a body, however it is encoded.

use serde_json::Value;

/// A value with the key nearest to it.
pub type Pair = (String, String);

/// The key of a body, or of a part of one, that names none.
pub const UNNAMED: &str = "body";

const KEY_BYTES: usize = 200;

pub fn boundary(content_type: &str) -> Option<&str> {
    let at = content_type.to_ascii_lowercase().find("boundary=")?;
    let boundary = content_type[at..].split_once('=')?.1.split(';').next()?.trim().trim_matches('"');
    (!boundary.is_empty()).then_some(boundary)
}

pub fn in_form(encoded: &str) -> Vec<Pair> {
    let mut pairs = Pairs(Vec::new());
    pairs.form(encoded);
    pairs.0
}

pub fn in_body(content_type: &str, body: &str) -> Vec<Pair> {
    let mut pairs = Pairs(Vec::new());
    match (boundary(content_type), serde_json::from_str::<Value>(body)) {
        (Some(boundary), _) => pairs.multipart(body, boundary),
        (_, Ok(json)) => pairs.json(UNNAMED, &json),
        _ if body.contains('=') => pairs.form(body),
        _ => pairs.add(UNNAMED, body),
    }
    pairs.0
}

struct Pairs(Vec<Pair>);

impl Pairs {
    fn add(&mut self, key: &str, value: &str) {
        // It is copied for each item of an array.
        self.0.push((key[..key.floor_char_boundary(KEY_BYTES)].to_owned(), value.to_owned()));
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
            let name = head.split([';', '\r']).find_map(|part| part.trim().strip_prefix("name="));
            self.add(name.map_or(UNNAMED, |name| name.trim_matches('"')), value.trim_end_matches("\r\n--"));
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
