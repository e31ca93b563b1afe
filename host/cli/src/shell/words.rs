//! Turns a command's words and flags into a call's arguments. They stay text: the tool reads numbers and
//! JSON out of them, and explains what it cannot.

use clap::ArgMatches;
use serde_json::{Map, Value, json};

use super::verbs::{BY_NAME, TARGET, Tool, WORDS, id, is_word_list, placeholder, value_per_target};

/// For a required yes or no that goes by position. The argument's own name says yes too.
const YES: [&str; 2] = ["yes", "ok"];
const NO: [&str; 3] = ["no", "dismiss", "cancel"];

/// An error says what is wrong with the words.
pub fn input(tool: &Tool, matches: &ArgMatches) -> Result<Value, String> {
    let flags = tool.schema.properties.iter().filter_map(|(name, property)| {
        let mut words = matches.get_many::<String>(&id(name))?.cloned();
        Some((name.clone(), if is_word_list(property) { words.collect() } else { words.next()?.into() }))
    });
    let by_name = matches.get_many::<(String, Value)>(BY_NAME).into_iter().flatten().cloned();
    let mut input: Map<String, Value> = flags.chain(by_name).collect();
    place(tool, matches.get_many::<String>(WORDS).into_iter().flatten().cloned().collect(), &mut input)?;
    for (name, value) in &mut input {
        if let Some(entries) = entries(tool.property(name), value) {
            *value = entries;
        }
    }
    Ok(input.into())
}

/// Gives each word to the next position that no flag has filled.
fn place(tool: &Tool, mut words: Vec<String>, input: &mut Map<String, Value>) -> Result<(), String> {
    let mut open = tool.positions();
    open.retain(|name| !input.contains_key(*name));
    if words.len() <= open.iter().filter(|name| tool.requires(name)).count() {
        open.retain(|name| tool.requires(name));
    }
    // An address needs none of the optional words before it.
    if let Some(name) = open.pop_if(|name| {
        tool.property(name)["format"] == "uri" && words.last().is_some_and(|word| word.contains("://"))
    }) {
        input.insert(name.to_owned(), words.pop().into());
    }
    let mut words = words.into_iter();
    for name in open {
        let property = tool.property(name);
        let value = match words.next() {
            None if tool.requires(name) => return Err(format!("<{}> is missing", placeholder(name))),
            None => continue,
            Some(word) if is_word_list(property) => [word].into_iter().chain(&mut words).collect(),
            Some(word) if property["type"] == "boolean" => yes_or_no(name, word),
            Some(word) => word.into(),
        };
        input.insert(name.to_owned(), value);
    }
    match words.count() {
        0 => Ok(()),
        _ => Err("there are too many words; put a text with spaces in quotes".into()),
    }
}

fn yes_or_no(name: &str, word: String) -> Value {
    match word.as_str() {
        word if word == name || YES.contains(&word) => true.into(),
        word if NO.contains(&word) => false.into(),
        _ => word.into(),
    }
}

/// Reads `{"Title":"x"}` as a list of targets with their values.
fn entries(property: &Value, written: &Value) -> Option<Value> {
    let value_name = value_per_target(property)?;
    let pairs: Map<String, Value> = serde_json::from_str(written.as_str()?).ok()?;
    let is_one_entry = pairs.len() > 1
        && pairs.contains_key(value_name)
        && ["selector", TARGET].iter().any(|name| pairs.contains_key(*name));
    let entry = |(target, value)| json!({TARGET: target, value_name: value});
    (!is_one_entry).then(|| pairs.into_iter().map(entry).collect())
}
