//! Compares a record of a pack with the one that a replay made.
//! Invariant: only the replayed side says where a secret stands, so writing dots into a pack hides no fact.

use serde_json::Value;
use tabwarden_secrets::DOTS;

/// Where two records first differ.
pub struct Difference {
    /// A JSON pointer into the record's data.
    pub at: String,
    pub recorded: Value,
    pub replayed: Value,
}

/// `raw` is the replayed data, which has stand-ins for secrets. `dotted` is the same after masking.
pub fn difference(recorded: &Value, raw: &Value, dotted: &Value) -> Option<Difference> {
    let inside = |step: &dyn std::fmt::Display, found: Difference| Difference {
        at: format!("/{step}{}", found.at),
        ..found
    };
    match (recorded, raw) {
        _ if recorded == raw || recorded == dotted => None,
        (Value::Number(was), Value::Number(is))
            if was.is_f64() != is.is_f64() && was.as_f64() == is.as_f64() =>
        {
            None
        }
        (Value::Object(was), Value::Object(is))
            if was.len() == is.len() && was.keys().all(|key| is.contains_key(key)) =>
        {
            was.iter().find_map(|(key, was)| Some(inside(key, difference(was, &raw[key], &dotted[key])?)))
        }
        (Value::Array(was), Value::Array(is)) if was.len() == is.len() => was
            .iter()
            .enumerate()
            .find_map(|(at, was)| Some(inside(&at, difference(was, &raw[at], &dotted[at])?))),
        (Value::String(was), _)
            if dotted != raw && dotted.as_str().is_some_and(|pattern| fits(was, pattern)) =>
        {
            None
        }
        _ => Some(Difference { at: String::new(), recorded: recorded.clone(), replayed: dotted.clone() }),
    }
}

/// A pack may have a stand-in where the pattern has dots, or a token that was not yet known to be one.
fn fits(text: &str, pattern: &str) -> bool {
    let mut pieces = pattern.split(DOTS).peekable();
    let Some(mut rest) = text.strip_prefix(pieces.next().unwrap_or_default()) else { return false };
    while let Some(piece) = pieces.next() {
        let end =
            if pieces.peek().is_none() { rest.strip_suffix(piece).map(str::len) } else { rest.find(piece) };
        match end {
            Some(end) if !rest[..end].contains('\n') => rest = &rest[end + piece.len()..],
            _ => return false,
        }
    }
    rest.is_empty()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn differs_at(recorded: Value) -> Option<String> {
        let raw = json!({"writes": [{"url": "/save?token=qwerty&n=1", "status": 503}]});
        let dotted = json!({"writes": [{"url": "/save?token=•••&n=1", "status": 503}]});
        difference(&json!({"writes": [recorded]}), &raw, &dotted).map(|difference| difference.at)
    }

    #[test]
    fn only_a_secret_may_differ() {
        assert_eq!(differs_at(json!({"url": "/save?token=•••&n=1", "status": 503})), None);
        assert_eq!(differs_at(json!({"url": "/save?token=asdfgh&n=1", "status": 503})), None);
        assert_eq!(
            differs_at(json!({"url": "/save?token=•••&n=1", "status": 200})).unwrap(),
            "/writes/0/status"
        );
        assert_eq!(
            differs_at(json!({"url": "/save?token=•••&n=2", "status": 503})).unwrap(),
            "/writes/0/url"
        );
        assert_eq!(differs_at(json!({"url": "/•••?token=•••&n=1", "status": 503})).unwrap(), "/writes/0/url");
        assert_eq!(differs_at(json!({"url": "/save?token=•••&n=1"})).unwrap(), "/writes/0");
    }
}
