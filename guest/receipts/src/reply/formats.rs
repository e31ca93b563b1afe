//! Finds the JSON documents in a reply: whole, a line each, in server-sent events, in the encodings of
//! React's, SvelteKit's and React Router's form actions, or inside a binary frame.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

/// A longer document is read member by member, so that its bulk costs no memory.
const WHOLE_BYTES: usize = 256 << 10;
const ITEMS_KEPT: usize = 2_000;
const DEEPEST: usize = 8;

pub fn documents(text: &str) -> Vec<Value> {
    // Some servers guard JSON against being run as a script.
    let prefixes = ["\u{feff}", ")]}',", ")]}'", "while(1);", "for (;;);"];
    let text = prefixes.iter().fold(text, |text, prefix| text.trim_start().trim_start_matches(prefix)).trim();
    if let Some(whole) = parse(text) {
        return Vec::from_iter(Some(expanded(whole)).filter(|whole| whole.is_object() || whole.is_array()));
    }
    if text.starts_with('<') {
        return Vec::new();
    }
    if let Some(result) = server_action_result(text) {
        return vec![result];
    }
    if text.contains(['\0', '\u{fffd}']) {
        return embedded(text);
    }
    lines(text)
}

fn parse(text: &str) -> Option<Value> {
    thinned(serde_json::from_str(text).ok()?, 0)
}

fn thinned(raw: &RawValue, depth: usize) -> Option<Value> {
    let text = raw.get();
    if text.len() <= WHOLE_BYTES {
        return serde_json::from_str(text).ok();
    }
    let inner = |raw| thinned(raw, depth + 1).unwrap_or_default();
    match text.as_bytes().first()? {
        b'{' if depth < DEEPEST => {
            let members: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
            Some(members.into_iter().take(ITEMS_KEPT).map(|(key, raw)| (key, inner(raw))).collect())
        }
        b'[' if depth < DEEPEST => Some(
            serde_json::from_str::<Vec<&RawValue>>(text)
                .ok()?
                .into_iter()
                .take(ITEMS_KEPT)
                .map(inner)
                .collect(),
        ),
        b'"' => Some(crate::words::clip(&serde_json::from_str::<String>(text).ok()?, 1_000).into()),
        _ => None,
    }
}

/// Undoes the encodings that wrap one document in another.
fn expanded(document: Value) -> Value {
    match document {
        Value::String(text) => parse(&text).filter(Value::is_object).unwrap_or(Value::String(text)),
        Value::Array(items) if is_indexed_by_key(&items) => unflatten(&items, 0, 0, &mut ITEMS_KEPT.clone()),
        Value::Object(mut members) if members.contains_key("type") => {
            let data = members.get("data").and_then(Value::as_str).and_then(parse);
            if let Some(Value::Array(items)) = data {
                members.insert("data".into(), unflatten(&items, 0, 0, &mut ITEMS_KEPT.clone()));
            }
            members.into()
        }
        other => other,
    }
}

/// React Router's encoding, in which even a key is the index of an item: `[{"_1": 2}, "error", "Taken"]`.
fn is_indexed_by_key(items: &[Value]) -> bool {
    let is_index = |key: &String| key.strip_prefix('_').is_some_and(|index| index.parse::<usize>().is_ok());
    items.first().and_then(Value::as_object).is_some_and(|root| !root.is_empty() && root.keys().all(is_index))
}

/// Rebuilds a document whose objects and lists hold the indexes of their members. It may have cycles.
fn unflatten(items: &[Value], index: usize, depth: usize, room: &mut usize) -> Value {
    let Some(item) = items.get(index).filter(|_| depth < DEEPEST && *room > 0) else { return Value::Null };
    *room -= 1;
    let mut follow = |value: &Value| match value.as_u64() {
        Some(index) => unflatten(items, index as usize, depth + 1, room),
        None if value.is_number() => Value::Null,
        None => value.clone(),
    };
    let name = |key: &String| {
        let named = key.strip_prefix('_').and_then(|index| items.get(index.parse::<usize>().ok()?)?.as_str());
        named.unwrap_or(key).to_owned()
    };
    match item {
        Value::Object(members) => {
            members.iter().map(|(key, value)| (name(key), follow(value))).collect::<Map<_, _>>().into()
        }
        Value::Array(list) => list.iter().map(follow).collect(),
        scalar => scalar.clone(),
    }
}

/// What a React server action returned or threw. The reply's other rows are the page's content.
fn server_action_result(text: &str) -> Option<Value> {
    let row = |id: &str| text.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(':'));
    let root = row("0").filter(|root| root.starts_with(['{', '[']))?;
    let id = root.split_once("\"$@").and_then(|(_, rest)| rest.split('"').next());
    let result = id.and_then(row).unwrap_or_default().replace("\"$undefined\"", "null");
    Some(match result.strip_prefix('E') {
        Some(thrown) => json!({"success": false, "error": parse(thrown)}),
        None => parse(&result).unwrap_or_default(),
    })
}

/// JSON lines, server-sent events, and packets with a short prefix such as Socket.IO's `42`.
fn lines(text: &str) -> Vec<Value> {
    let (mut documents, mut event) = (Vec::new(), "");
    for line in text.split(['\n', '\u{1e}']).map(str::trim) {
        if let Some(name) = line.strip_prefix("event:") {
            event = name.trim();
        } else if let Some(data) = line.strip_prefix("data:") {
            let data = parse(data).unwrap_or_else(|| data.trim().into());
            documents.push(match (std::mem::take(&mut event), data) {
                ("" | "message", data @ (Value::Object(_) | Value::Array(_))) => data,
                (event, data) => json!({"event": event, "data": data}),
            });
        } else if let Some(start) = line.find(['{', '[']).filter(|start| *start <= 24) {
            documents.extend(parse(&line[start..]).map(expanded));
        }
    }
    documents
}

/// The objects between the other bytes of a binary frame.
fn embedded(mut text: &str) -> Vec<Value> {
    let mut documents = Vec::new();
    while let Some(start) = text.find("{\"") {
        let mut stream = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Value>();
        let Some(Ok(document)) = stream.next() else { break };
        documents.push(document);
        text = &text[start + stream.byte_offset()..];
    }
    documents
}
