//! Turns the component's tool list into subcommands, and their arguments back into a call.
//! It knows no tool but by its schema.

use clap::{Arg, ArgAction, ArgMatches, Command};
use serde::Deserialize;
use serde_json::{Map, Value};

/// A tool in the `mcp` dialect.
#[derive(Deserialize)]
pub struct Tool {
    pub name: String,
    #[serde(default)]
    description: String,
    #[serde(rename = "inputSchema")]
    schema: Schema,
}

#[derive(Deserialize)]
struct Schema {
    #[serde(default)]
    properties: Map<String, Value>,
    #[serde(default)]
    required: Vec<String>,
}

/// The argument that takes every form of target.
const TARGET: &str = "ref";
/// The flag for arguments that the tool list leaves out to save tokens.
const UNLISTED: &str = "with";

/// Keeps a tool's arguments apart from the command's own.
fn id(property: &str) -> String {
    format!("tool:{property}")
}

fn is_word_list(property: &Value) -> bool {
    property["type"] == "array" && property["items"]["type"] == "string"
}

impl Tool {
    pub fn verb(&self) -> String {
        self.name.trim_start_matches("browser_").replace('_', "-")
    }

    /// The target and the required arguments go by position, in that order, as does a leading choice such
    /// as that of `tabs list`. The rest are flags.
    pub fn command(&self) -> Command {
        let Schema { properties, required } = &self.schema;
        let summary =
            self.description.split_inclusive(". ").next().unwrap_or_default().trim_end_matches(['.', ' ']);
        let mut command = Command::new(self.verb())
            .about(summary.to_owned())
            .long_about(self.description.clone())
            .allow_negative_numbers(true);

        let words: Vec<_> = required.iter().filter(|name| *name != TARGET).collect();
        if properties.contains_key(TARGET) {
            // It can be left out only where the count of words tells whether it is there.
            let needed = words.len() > 1 || words.iter().any(|name| is_word_list(&self.property(name)));
            let help = "A ref such as e12, visible text, a role and name, CSS or XPath";
            let target = Arg::new(id(TARGET)).value_name("TARGET").required(needed).help(help);
            command = command.arg(target).allow_missing_positional(!needed && !words.is_empty());
        }
        for (index, name) in words.iter().enumerate() {
            let takes_the_rest = index + 1 == words.len() && is_word_list(&self.property(name));
            let arg = self.arg(name).required(true);
            command = command.arg(if takes_the_rest { arg.num_args(1..) } else { arg });
        }
        for (name, property) in
            properties.iter().filter(|(name, _)| *name != TARGET && !required.contains(name))
        {
            if command.get_arguments().next().is_none() && property.get("enum").is_some() {
                command = command.arg(self.arg(name));
                continue;
            }
            let flag = self.arg(name).long(name.replace('_', "-"));
            command = command.arg(match property["type"].as_str() {
                Some("boolean") => {
                    flag.num_args(0..=1).require_equals(true).default_missing_value("true").value_name("BOOL")
                }
                _ if is_word_list(property) => flag.action(ArgAction::Append),
                _ => flag,
            });
        }
        let unlisted = Arg::new(UNLISTED).long(UNLISTED).value_name("NAME=VALUE").value_parser(named_value);
        command.arg(unlisted.action(ArgAction::Append).help("Any other argument of the tool (repeatable)"))
    }

    fn property(&self, name: &str) -> Value {
        self.schema.properties.get(name).cloned().unwrap_or_default()
    }

    fn arg(&self, name: &str) -> Arg {
        let property = self.property(name);
        let mut help = property["description"].as_str().unwrap_or_default().to_owned();
        if matches!(property["type"].as_str(), Some("array" | "object")) && !is_word_list(&property) {
            help = format!("{help} (as JSON)").trim_start().to_owned();
        }
        let arg = Arg::new(id(name)).value_name(name.to_uppercase()).help(help);
        match property["enum"].as_array().filter(|_| property["type"] == "string") {
            Some(values) => {
                let names = values.iter().filter_map(Value::as_str).map(str::to_owned);
                arg.value_parser(clap::builder::PossibleValuesParser::new(names))
            }
            None => arg,
        }
    }

    /// The call's arguments, as words: the tool reads numbers and JSON out of them, and explains what it cannot.
    pub fn input(&self, matches: &ArgMatches) -> Value {
        let listed = self.schema.properties.iter().filter_map(|(name, property)| {
            let mut words = matches.get_many::<String>(&id(name))?.cloned();
            Some((name.clone(), if is_word_list(property) { words.collect() } else { words.next()?.into() }))
        });
        let unlisted = matches.get_many::<(String, Value)>(UNLISTED).into_iter().flatten().cloned();
        Value::Object(listed.chain(unlisted).collect())
    }
}

fn named_value(pair: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = pair.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.to_owned(), value.into()))
}
