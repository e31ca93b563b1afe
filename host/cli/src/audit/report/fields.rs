//! Turns what a write or a call sent into names with their values.

use serde_json::Value;
use tabwarden_secrets::edits::apply;
use tabwarden_secrets::json::literals;
use tabwarden_secrets::pairs;

use crate::audit::html::Html;
use crate::audit::timeline::{Step, cut, element, text};
use crate::audit::writes::Write;

const VALUE_CHARS: usize = 2_000;
const MOST_FIELDS: usize = 200;
/// The rest fold away.
const SHOWN: usize = 6;

pub type Fields = Vec<(String, String)>;

pub fn of_write(write: &Write) -> Fields {
    let (body, kind) = (text(&write.sent["body"]), text(&write.sent["content_type"]));
    let mut fields = Fields::new();
    match (pairs::boundary(kind), serde_json::from_str::<Value>(&with_numbers_quoted(body))) {
        _ if body.is_empty() => {
            let query = text(write.member("url")).split_once('?').map_or("", |(_, query)| query);
            fields.extend(url::form_urlencoded::parse(query.as_bytes()).into_owned());
        }
        (Some(boundary), _) => fields.extend(body.split(boundary).filter_map(part)),
        (_, Ok(json)) => flatten("", &json, &mut fields),
        _ if kind.contains("x-www-form-urlencoded") => {
            fields.extend(url::form_urlencoded::parse(body.as_bytes()).into_owned())
        }
        _ => fields.push((pairs::UNNAMED.into(), body.into())),
    }
    fields.extend(
        (write.sent["cut"] == true).then(|| ("…".into(), "The body goes on in the pack's tape.".into())),
    );
    fields
}

/// Parsing would round a long number, and drop the zero of 10.50.
fn with_numbers_quoted(body: &str) -> String {
    let numbers = literals(body)
        .into_iter()
        .flatten()
        .map(|literal| literal.range)
        .filter(|range| !body[range.clone()].starts_with('"'));
    let signed =
        numbers.map(|range| range.start - usize::from(body[..range.start].ends_with('-'))..range.end);
    apply(body, signed.map(|range| (range.clone(), format!("\"{}\"", &body[range]))).collect())
        .unwrap_or_else(|| body.to_owned())
}

/// Of a file, only the name is shown.
fn part(part: &str) -> Option<(String, String)> {
    let (head, value) = part.split_once("\r\n\r\n")?;
    let member = |key| {
        head.split([';', '\r']).find_map(|member| Some(member.trim().strip_prefix(key)?.trim_matches('"')))
    };
    let value = member("filename=")
        .map_or_else(|| value.trim_end_matches("\r\n--").to_owned(), |file| format!("the file \"{file}\""));
    Some((member("name=").unwrap_or(pairs::UNNAMED).to_owned(), value))
}

/// A call's arguments. The fields of a form go by their names on the page.
pub fn of_call(step: Step) -> Fields {
    let Some(arguments) = step.last("answer")["arguments"].as_str() else { return Fields::new() };
    let mut json = unwrapped(&arguments.into());
    let name = |reference: &str| {
        let intent = step.all("intent").find(|intent| intent["ref"] == reference);
        let named = |intent: &Value| match text(&intent["target"]["name"]) {
            "" => element(&intent["element"]),
            name => name.to_owned(),
        };
        intent.map_or_else(|| reference.to_owned(), named)
    };
    let mut fields = Fields::new();
    if let Some(form) = json.as_object_mut().and_then(|members| members.remove("fields")) {
        match unwrapped(&form) {
            Value::Object(values) => {
                values.iter().for_each(|(field, value)| flatten(&name(field), value, &mut fields))
            }
            Value::Array(entries) => entries.iter().for_each(|entry| {
                let field = ["ref", "target", "name"].into_iter().find_map(|key| entry[key].as_str());
                flatten(&name(field.unwrap_or("field")), entry.get("value").unwrap_or(entry), &mut fields);
            }),
            other => flatten("fields", &other, &mut fields),
        }
    }
    flatten("", &json, &mut fields);
    fields
}

/// Models and pages send JSON inside strings.
fn unwrapped(json: &Value) -> Value {
    let inner = json.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
    inner.filter(|inner| inner.is_object() || inner.is_array()).unwrap_or_else(|| json.clone())
}

fn flatten(path: &str, json: &Value, fields: &mut Fields) {
    let below = |key: &str| cut(&if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }, 120);
    let name = || if path.is_empty() { pairs::UNNAMED } else { path }.to_owned();
    match unwrapped(json) {
        Value::Object(members) if !members.is_empty() || path.is_empty() => {
            members.iter().for_each(|(key, member)| flatten(&below(key), member, fields));
        }
        Value::Array(items) if items.iter().any(|item| item.is_object() || item.is_array()) => {
            items
                .iter()
                .zip(1_usize..)
                .for_each(|(item, number)| flatten(&below(&number.to_string()), item, fields));
        }
        Value::String(value) => fields.push((name(), value)),
        Value::Array(items) => {
            let plain = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
            fields.push((name(), items.iter().map(plain).collect::<Vec<_>>().join(", ")));
        }
        other => fields.push((name(), other.to_string())),
    }
}

pub fn add(html: &mut Html, fields: &[(String, String)]) {
    let list = |html: &mut Html, fields: &[(String, String)]| {
        html.add(r#"<dl class="fields">"#, &[]);
        for (name, value) in fields.iter().take(MOST_FIELDS) {
            html.add("<dt>{}<dd>{}", &[&cut(name, 120), &cut(value, VALUE_CHARS)]);
        }
        html.add(
            if fields.len() > MOST_FIELDS { "<dt>…<dd>The rest are in the pack.</dl>" } else { "</dl>" },
            &[],
        );
    };
    // A form sends its empty fields too.
    let (mut shown, mut folded): (Fields, Fields) =
        fields.iter().cloned().partition(|(_, value)| !value.is_empty());
    folded.splice(..0, shown.split_off(SHOWN.min(shown.len())));
    if !shown.is_empty() {
        list(html, &shown);
    }
    if !folded.is_empty() {
        html.add("<details><summary>{} more</summary>", &[&folded.len().to_string()]);
        list(html, &folded);
        html.add("</details>", &[]);
    }
}
