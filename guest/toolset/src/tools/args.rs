//! Reads arguments as models really send them. What has one meaning is accepted; anything else is
//! an error that names the field and shows a right call.

use serde_json::{Map, Value, json};

use super::spec::{Kind, Params, Tool, each};
use crate::error::{Result, ToolError};
use crate::text::quote;

/// Arguments that have their declared types. Absent ones are missing.
pub struct Args {
    tool: &'static Tool,
    values: Map<String, Value>,
}

impl Args {
    pub fn read(json: &str) -> Result<Value> {
        let unreadable = |cause| {
            ToolError::BadArguments(format!("The arguments are not JSON ({cause}). Send one JSON object."))
        };
        if json.trim().is_empty() { Ok(Value::Null) } else { serde_json::from_str(json).map_err(unreadable) }
    }

    pub fn check(tool: &'static Tool, arguments: Value) -> Result<Self> {
        let empty = Self { tool, values: Map::new() };
        let arguments = if arguments.is_null() { json!({}) } else { arguments };
        match conform(Kind::Object(tool.params), arguments, "the arguments") {
            Ok(Value::Object(values)) => Ok(Self { tool, values }),
            Ok(_) => Ok(empty),
            Err(fault) => Err(empty.wrong(&fault)),
        }
    }

    /// An error about these arguments.
    pub fn wrong(&self, fault: &str) -> ToolError {
        ToolError::BadArguments(format!("{fault} A right call: {} {}", self.tool.name, self.tool.example))
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(name)
    }

    /// An optional text. Strict dialects fill those in with empty ones, which count as absent.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str().filter(|text| !text.is_empty())
    }

    /// A text that may be empty.
    pub fn string(&self, name: &str) -> &str {
        self.text(name).unwrap_or_default()
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        self.get(name)?.as_f64()
    }

    /// A whole number, which must lie in the range.
    pub fn within(&self, name: &str, range: std::ops::RangeInclusive<u64>) -> Result<Option<u64>> {
        let outside = || self.wrong(&format!("{name} must be from {} to {}.", range.start(), range.end()));
        self.get(name)
            .map(|value| value.as_u64().filter(|number| range.contains(number)).ok_or_else(outside))
            .transpose()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    pub fn is(&self, name: &str) -> bool {
        self.flag(name) == Some(true)
    }

    fn items(&self, name: &str) -> &[Value] {
        self.get(name).and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    pub fn texts(&self, name: &str) -> Vec<String> {
        self.items(name).iter().filter_map(|item| Some(item.as_str()?.to_owned())).collect()
    }

    pub fn numbers(&self, name: &str) -> Vec<f64> {
        self.items(name).iter().filter_map(Value::as_f64).collect()
    }

    /// An absent object has no members.
    pub fn object(&self, name: &str) -> Self {
        Self {
            tool: self.tool,
            values: self.get(name).and_then(Value::as_object).cloned().unwrap_or_default(),
        }
    }

    pub fn objects(&self, name: &str) -> Vec<Self> {
        self.items(name)
            .iter()
            .filter_map(|item| Some(Self { tool: self.tool, values: item.as_object()?.clone() }))
            .collect()
    }
}

fn conform(kind: Kind, value: Value, name: &str) -> Result<Value, String> {
    let inner_json = |text: &str| serde_json::from_str::<Value>(text.trim()).ok();
    let conformed = match (kind, value) {
        (Kind::Text, Value::String(text)) => Some(text.into()),
        (Kind::Text, value @ (Value::Number(_) | Value::Bool(_))) => Some(value.to_string().into()),
        (Kind::Number, Value::Number(number)) => Some(number.into()),
        (Kind::Integer, Value::Number(number)) => {
            number.as_f64().filter(|number| number.fract() == 0.0).map(|number| json!(number as i64))
        }
        (Kind::Flag, Value::Bool(flag)) => Some(flag.into()),
        (Kind::Flag, Value::Number(number)) => {
            number.as_u64().filter(|&number| number <= 1).map(|number| json!(number == 1))
        }
        (Kind::Choice(values), Value::String(text)) => {
            values.iter().find(|value| plain(value) == plain(&text)).map(|value| json!(value))
        }
        (Kind::List(item), Value::Array(items)) => {
            let conform_item = |(nth, value)| conform(*item, value, &format!("{name}[{nth}]"));
            Some(items.into_iter().enumerate().map(conform_item).collect::<Result<_, _>>()?)
        }
        (Kind::List(_), value) => {
            let list =
                value.as_str().and_then(inner_json).filter(Value::is_array).unwrap_or_else(|| json!([value]));
            return conform(kind, list, name);
        }
        (Kind::Object(params), Value::Object(members)) => Some(conform_members(params, members)?.into()),
        (Kind::Map, map @ Value::Object(_)) => Some(map),
        (Kind::Choice(_), _) => None,
        (Kind::Flag, Value::String(text)) => inner_json(&text.to_lowercase())
            .filter(|json| !json.is_string())
            .and_then(|json| conform(kind, json, name).ok()),
        (_, Value::String(text)) => inner_json(&text)
            .filter(|json| !json.is_string())
            .map(|json| conform(kind, json, name))
            .transpose()?,
        _ => None,
    };
    conformed.ok_or_else(|| {
        let wanted = match kind {
            Kind::Text => "a string".to_owned(),
            Kind::Number => "a number".to_owned(),
            Kind::Integer => "a whole number".to_owned(),
            Kind::Flag => "true or false".to_owned(),
            Kind::Choice(values) => format!("one of {}", values.join(", ")),
            Kind::List(_) => "a list".to_owned(),
            Kind::Object(_) | Kind::Map => "a JSON object".to_owned(),
        };
        format!("Give {wanted} for {name}.")
    })
}

fn conform_members(params: Params, members: Map<String, Value>) -> Result<Map<String, Value>, String> {
    let (mut known, mut unknown) = (Map::new(), Vec::new());
    for (key, value) in members {
        match each(params).find(|param| plain(param.name) == plain(&key)) {
            Some(param) if value.is_null() || (value == "" && !matches!(param.kind, Kind::Text)) => {}
            Some(param) => drop(known.insert(param.name.to_owned(), conform(param.kind, value, param.name)?)),
            None => unknown.push(key),
        }
    }
    // Hosts add keys of their own, so only one that looks like a slip is an error.
    for param in each(params).filter(|param| !known.contains_key(param.name)) {
        let is_slip = |key: &&String| {
            key.len() < 40
                && param.name.len() > 2
                && strsim::damerau_levenshtein(&plain(key), &plain(param.name)) <= 1
        };
        if let Some(key) = unknown.iter().find(is_slip) {
            return Err(format!("There is no argument {}; it is {}.", quote(key, 40), param.name));
        }
        if param.required {
            return Err(format!("{} is missing.", param.name));
        }
    }
    Ok(known)
}

/// `fullPage`, `full-page` and `full_page` are one name.
fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Config, Vocabulary};

    fn checked(tool: &str, arguments: Value) -> Result<Value, String> {
        let tool = super::super::find(&Config::default(), tool).unwrap();
        Args::check(tool, arguments).map(|args| args.values.into()).map_err(|error| error.to_string())
    }

    #[test]
    fn what_has_one_meaning_is_accepted() {
        let sent = json!({"ref": 12, "x": "3", "y": null, "clickCount": 2.0, "button": "Right", "wait_for_previous": true});
        assert_eq!(
            checked("browser_click", sent),
            Ok(json!({"ref": "12", "x": 3, "click_count": 2, "button": "right"}))
        );
        assert_eq!(
            checked("browser_select", json!(r#"{"values": "[\"a\"]"}"#)),
            Ok(json!({"values": ["a"]}))
        );
        assert_eq!(checked("browser_select", json!({"values": "a"})), Ok(json!({"values": ["a"]})));
    }

    #[test]
    fn a_wrong_argument_is_named_with_a_right_call() {
        assert_eq!(
            checked("browser_navigate", json!({})).unwrap_err(),
            r#"url is missing. A right call: browser_navigate {"url":"https://example.com"}"#
        );
        assert!(
            checked("browser_type", json!({"text": "a", "sumbit": true}))
                .unwrap_err()
                .contains("it is submit")
        );
        assert!(
            checked("browser_click", json!({"x": "left"})).unwrap_err().starts_with("Give a number for x.")
        );
    }

    #[test]
    fn every_example_is_a_right_call() {
        for tool in [Vocabulary::Browser, Vocabulary::Direct, Vocabulary::Anthropic]
            .into_iter()
            .flat_map(super::super::all)
        {
            let example: Value = serde_json::from_str(tool.example).unwrap();
            assert_eq!(
                Args::check(tool, example.clone()).map(|args| Value::from(args.values)).ok(),
                Some(example),
                "{}",
                tool.name
            );
        }
    }
}
