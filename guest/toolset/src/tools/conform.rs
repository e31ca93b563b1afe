//! Reads arguments as models really send them. What has one meaning is accepted; anything else is
//! an error that names the field.

use serde_json::{Map, Value, json};

use super::params::{Kind, Param, Values};
use crate::text::quote;

/// Keys that say where, with what or how a tool acts, here or in other browser toolsets, as [`plain`] spells
/// them. A call that went on without one would do something else than was asked.
const WEIGHTY: &str = "tab tabid tabindex pageid pageidx targetid newtab frame frameid iframe url \
    ref selector uid xpath css x y coordinate position nth index matchtext within \
    text value values key keys button modifiers clickcount doubleclick dblclick double rightclick \
    submit pressenter clear append checked repeat times direction fullpage clip dryrun trial";

/// What a strict dialect fills in for an argument that the model left out.
pub fn is_blank(value: &Value) -> bool {
    value.is_null() || value == "" || value == false || value.as_array().is_some_and(Vec::is_empty)
}

/// Gives each argument its declared kind, and drops the undeclared ones that mean nothing here.
pub fn check(params: Vec<Param>, arguments: Value) -> Result<Values, String> {
    match conform(
        &Kind::Object(params),
        if arguments.is_null() { json!({}) } else { arguments },
        "the arguments",
    )? {
        Value::Object(values) => Ok(values),
        _ => Ok(Values::new()),
    }
}

fn conform(kind: &Kind, value: Value, name: &str) -> Result<Value, String> {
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
            let conform_item = |(nth, value)| conform(item, value, &format!("{name}[{nth}]"));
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

fn conform_members(params: &[Param], members: Map<String, Value>) -> Result<Map<String, Value>, String> {
    let (mut known, mut unknown) = (Map::new(), Vec::new());
    for (key, value) in members {
        match params.iter().find(|param| plain(param.name) == plain(&key)) {
            Some(param) if value.is_null() || (value == "" && !matches!(param.kind, Kind::Text)) => {}
            Some(param) => {
                drop(known.insert(param.name.to_owned(), conform(&param.kind, value, param.name)?))
            }
            None if is_blank(&value) => {}
            None => unknown.push(key),
        }
    }
    // Hosts add keys of their own, so only a slip and a weighty one are errors.
    for param in params.iter().filter(|param| !known.contains_key(param.name)) {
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
    match unknown.iter().find(|key| WEIGHTY.split(' ').any(|weighty| weighty == plain(key))) {
        Some(key) => {
            let taken = Vec::from_iter(params.iter().filter(|param| param.listed).map(|param| param.name));
            let only = if taken.is_empty() { String::new() } else { format!(", only {}", taken.join(", ")) };
            Err(format!("There is no argument {} here{only}.", quote(key, 40)))
        }
        None => Ok(known),
    }
}

/// `fullPage`, `full-page` and `full_page` are one name.
pub fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Config, Vocabulary};
    use crate::tools::table::{all, find};

    fn checked(tool: &str, arguments: Value) -> Result<Value, String> {
        check(find(&Config::default(), tool).unwrap().run.params(), arguments).map(Value::from)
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
    fn a_wrong_argument_is_named() {
        assert_eq!(checked("browser_navigate", json!({})).unwrap_err(), "url is missing.");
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
        for tool in [
            Vocabulary::Browser,
            Vocabulary::Direct,
            Vocabulary::Anthropic,
            Vocabulary::OpenaiComputer,
            Vocabulary::GeminiComputer,
        ]
        .into_iter()
        .flat_map(all)
        {
            let example: Value = serde_json::from_str(tool.example).unwrap();
            assert_eq!(
                check(tool.run.params(), example.clone()).map(Value::from).ok(),
                Some(example),
                "{}",
                tool.name
            );
        }
    }
}
