//! Describes a call of a page's own tool as the form that it stands in for, so that the same guards judge it.

use serde_json::Value;
use tabwarden_policy::{Button, Element, Field, Form, Question};

use crate::browser::page_tools::PageTool;

/// A card number may be spread over this many entries.
const MOST_BOXES: usize = 19;

/// `place_order` and `placeOrder` both read `place order`.
fn words(name: &str) -> String {
    let mut words = String::new();
    for c in name.chars() {
        let starts_word = c.is_uppercase() && words.ends_with(char::is_lowercase);
        words.extend(starts_word.then_some(' '));
        words.push(if "_-.".contains(c) { ' ' } else { c });
    }
    words.to_lowercase()
}

/// Each text and number of the input, as a field with the names that lead to it and with its schema's words.
fn entries(name: &str, input: &Value, schema: &Value, found: &mut Vec<(Field, String)>) {
    let text = match input {
        Value::Object(members) => {
            for (key, member) in members {
                // A key can carry a number too.
                found.extend(key.contains(char::is_numeric).then(|| (Field::default(), key.clone())));
                entries(&format!("{name} {key}"), member, &schema["properties"][key], found);
            }
            return;
        }
        Value::Array(items) => {
            return items.iter().for_each(|item| entries(name, item, &schema["items"], found));
        }
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Bool(_) | Value::Null => return,
    };
    let own = format!("{} {}", words(name), schema["format"].as_str().unwrap_or_default());
    let kind = ["password", "email"].into_iter().find(|kind| own.contains(kind)).unwrap_or("text");
    let described =
        ["title", "description"].into_iter().filter_map(|key| schema[key].as_str().map(str::to_owned));
    let labels = described.chain([words(name.trim())]).collect();
    found.push((Field { kind: kind.into(), name: name.trim().into(), labels, ..Field::default() }, text));
}

/// `about` are the facts of its page or frame, or of the button of a form that is the tool.
pub fn questions(tool: &PageTool, input: &Value, about: &Element) -> Vec<Question> {
    let mut typed = Vec::new();
    entries("", input, &tool.input_schema, &mut typed);
    let names = vec![words(&tool.name)];
    let in_page = Element { url: about.url.clone(), top: about.top, ..Element::default() };
    let form = Form {
        fields: typed.iter().map(|(field, _)| field.clone()).collect(),
        buttons: vec![Button { names: names.clone(), submits: true, ..Button::default() }],
        text: tool.description.clone().unwrap_or_default(),
        ..Form::default()
    };
    let notice = form.text.clone();
    let button =
        Element { tag: "button".into(), names, submits: true, form: Some(form), notice, ..in_page.clone() };
    let mut earlier: Vec<String> = Vec::new();
    let mut questions = Vec::from_iter(typed.into_iter().map(|(field, text)| {
        let element = Element { tag: "input".into(), field: Some(field), ..in_page.clone() };
        let question =
            Question::Type { element, text: text.clone(), replaces: true, earlier: earlier.clone() };
        earlier.drain(..earlier.len().saturating_sub(MOST_BOXES - 1));
        earlier.push(text);
        question
    }));
    let real = tool.is_form.then(|| Element { submits: true, ..about.clone() });
    let presses = real.into_iter().chain([button]).filter(|_| !tool.is_form || tool.submits);
    questions.extend(presses.map(|element| Question::Click { element }));
    questions
}
