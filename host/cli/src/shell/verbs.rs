//! Turns the component's tool list into subcommands. It knows no tool but by its schema and its example.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command};
use serde::Deserialize;
use serde_json::{Map, Value};

/// The one tool whose command, `open`, also starts the session.
pub const OPENS: &str = "navigate";
/// The argument that takes every form of target.
pub const TARGET: &str = "ref";
/// The id of the arguments that go by position.
pub const WORDS: &str = "words";
/// The flag that takes any argument by its name.
pub const BY_NAME: &str = "with";

/// A tool in the `shell` dialect.
#[derive(Deserialize)]
pub struct Tool {
    pub name: String,
    description: String,
    /// A right call's arguments, as JSON.
    pub example: String,
    #[serde(rename = "inputSchema")]
    pub schema: Schema,
}

#[derive(Deserialize)]
pub struct Schema {
    #[serde(default)]
    pub properties: Map<String, Value>,
    #[serde(default)]
    required: Vec<String>,
}

/// Keeps a tool's arguments apart from the command's own.
pub fn id(property: &str) -> String {
    format!("tool:{property}")
}

pub fn flag(property: &str) -> String {
    property.replace('_', "-")
}

pub fn is_word_list(property: &Value) -> bool {
    property["type"] == "array" && property["items"]["type"] == "string"
}

/// For a list of targets with one value each, the name of that value.
pub fn value_per_target(property: &Value) -> Option<&str> {
    match property["items"]["required"].as_array()?.as_slice() {
        [value] if property["items"]["properties"].get(TARGET).is_some() => value.as_str(),
        _ => None,
    }
}

impl Tool {
    pub fn verb(&self) -> String {
        flag(self.name.trim_start_matches("browser_"))
    }

    pub fn command_name(&self) -> String {
        Some(self.verb()).filter(|verb| verb != OPENS).unwrap_or_else(|| "open".into())
    }

    pub fn property(&self, name: &str) -> &Value {
        self.schema.properties.get(name).unwrap_or(&Value::Null)
    }

    pub fn requires(&self, name: &str) -> bool {
        self.schema.required.iter().any(|required| required == name)
    }

    pub fn example_arguments(&self) -> Map<String, Value> {
        serde_json::from_str(&self.example).unwrap_or_default()
    }

    /// The arguments that may go by position: the target, the required ones, the texts of the example, and
    /// then the one other text if there is just one.
    pub fn positions(&self) -> Vec<&str> {
        let example = self.example_arguments();
        let names = || self.schema.properties.keys().map(String::as_str);
        let texts = || names().filter(|name| self.property(name)["type"] == "string");
        let mut positions = Vec::from_iter(names().filter(|name| *name == TARGET));
        // A tool whose example has several other texts takes its target as a flag.
        if !example.contains_key(TARGET) && example.values().filter(|value| value.is_string()).count() > 1 {
            positions.clear();
        }
        positions.extend(names().filter(|name| *name != TARGET && self.requires(name)));
        let is_free = |name: &&str| *name != TARGET && !self.requires(name);
        if example.contains_key(TARGET) || !positions.contains(&TARGET) {
            positions.extend(texts().filter(is_free).filter(|name| example.contains_key(*name)));
        }
        let is_other = |name: &&str| !positions.contains(name) && self.property(name)["listed"] == true;
        if let [only] = Vec::from_iter(texts().filter(is_other))[..]
            && !positions.contains(&TARGET)
        {
            positions.push(only);
        }
        positions
    }

    /// Every argument is a flag, and some may go by position instead.
    pub fn command(&self) -> Command {
        let summary =
            self.description.split_inclusive(". ").next().unwrap_or_default().trim_end_matches(['.', ' ']);
        let words = Arg::new(WORDS).action(ArgAction::Append).hide(true);
        let by_name = Arg::new(BY_NAME).long(BY_NAME).value_name("NAME=VALUE").value_parser(named_value);
        Command::new(self.command_name())
            .about(summary.to_owned())
            .long_about(self.description.clone())
            .allow_negative_numbers(true)
            .arg(words)
            .args(self.schema.properties.iter().map(|(name, property)| arg(name, property)))
            .arg(by_name.action(ArgAction::Append).hide(true))
    }
}

fn arg(name: &str, property: &Value) -> Arg {
    let doc = property["description"].as_str().unwrap_or_default();
    let help = match property["type"].as_str() {
        _ if name == TARGET => "A ref such as e12, visible text, a role and name, CSS or XPath".to_owned(),
        _ if value_per_target(property).is_some() => "A JSON object of targets and their values".to_owned(),
        Some("array" | "object") if !is_word_list(property) => {
            format!("{doc} (as JSON)").trim_start().to_owned()
        }
        _ => doc.to_owned(),
    };
    let arg = Arg::new(id(name)).long(flag(name)).value_name(placeholder(name)).help(help);
    let arg = arg.hide_short_help(property["listed"] == false && name != TARGET);
    match (property["type"].as_str(), property["enum"].as_array()) {
        (Some("boolean"), _) => {
            arg.num_args(0..=1).require_equals(true).default_missing_value("true").value_name("BOOL")
        }
        (Some("string"), Some(values)) => arg.value_parser(PossibleValuesParser::new(
            values.iter().filter_map(Value::as_str).map(str::to_owned),
        )),
        _ if is_word_list(property) => arg.action(ArgAction::Append),
        _ => arg,
    }
}

pub fn placeholder(name: &str) -> String {
    if name == TARGET { "TARGET".into() } else { name.to_uppercase() }
}

fn named_value(pair: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = pair.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.to_owned(), value.into()))
}
