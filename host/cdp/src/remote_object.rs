//! JavaScript values and exceptions as Chrome describes them, and their text.

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::BrowserError;

use crate::protocol::{self, Call};

const MESSAGE_LIMIT: usize = 4096;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RemoteObject {
    r#type: String,
    subtype: String,
    pub value: Value,
    description: Option<String>,
    pub object_id: Option<String>,
    preview: Option<Preview>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Preview {
    overflow: bool,
    properties: Vec<Property>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Property {
    name: String,
    r#type: String,
    subtype: String,
    value: String,
}

/// An object's members as `console/members.js` lists them: each name with its value's text.
#[derive(Deserialize)]
pub struct Members {
    shown: Vec<(String, String)>,
    overflow: bool,
    /// For an error: the lines that follow its stack.
    #[serde(default)]
    sequel: String,
}

impl Property {
    fn is_abridged(&self) -> bool {
        self.r#type == "object" && !matches!(self.subtype.as_str(), "null" | "node" | "regexp")
    }
}

impl RemoteObject {
    fn listed_preview(&self) -> Option<&Preview> {
        self.preview.as_ref().filter(|_| matches!(self.subtype.as_str(), "" | "array" | "proxy"))
    }

    /// Its id, if it is a plain object or an array whose preview leaves something out, or an error that
    /// holds more than its stack.
    pub fn id_if_abridged(&self) -> Option<&str> {
        if self.subtype == "error" {
            let is_further =
                |property: &Property| !matches!(property.name.as_str(), "stack" | "message" | "name");
            return self
                .object_id
                .as_deref()
                .filter(|_| self.preview.iter().flat_map(|preview| &preview.properties).any(is_further));
        }
        let preview = self.listed_preview()?;
        self.object_id
            .as_deref()
            .filter(|_| preview.overflow || preview.properties.iter().any(Property::is_abridged))
    }

    /// What the preview had stays, since it is from the moment of the message.
    pub fn fill_in(&mut self, Members { shown, overflow, sequel }: Members) {
        self.description.iter_mut().for_each(|description| description.push_str(&sequel));
        let Some(preview) = self.preview.as_mut().filter(|_| !shown.is_empty()) else { return };
        preview.overflow = overflow;
        for (name, value) in shown {
            match preview.properties.iter_mut().find(|property| property.name == name) {
                Some(property) if property.is_abridged() || property.value.is_empty() => {
                    property.value = value
                }
                Some(_) => {}
                None => preview.properties.push(Property { name, value, ..Property::default() }),
            }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct StackTrace {
    pub call_frames: Vec<Location>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Location {
    pub url: String,
    /// Counts from 0.
    pub line_number: Option<i64>,
    pub column_number: Option<i64>,
    pub function_name: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ExceptionDetails {
    pub text: String,
    pub exception: Option<RemoteObject>,
    pub url: String,
    pub line_number: Option<i64>,
    pub column_number: Option<i64>,
    pub stack_trace: StackTrace,
}

impl ExceptionDetails {
    pub fn message(&self) -> String {
        protocol::clip(self.exception.as_ref().map_or_else(|| self.text.clone(), describe), MESSAGE_LIMIT)
    }
}

/// Reads the result of running a script: its value, or what it threw.
pub fn evaluated(json: Result<String, BrowserError>) -> Result<RemoteObject, BrowserError> {
    #[derive(Default, Deserialize)]
    #[serde(default, rename_all = "camelCase")]
    struct Evaluation {
        result: RemoteObject,
        exception_details: Option<ExceptionDetails>,
    }
    match protocol::read::<Evaluation>(json) {
        Ok(Evaluation { exception_details: Some(thrown), .. }) => {
            Err(BrowserError::ScriptFailed(thrown.message()))
        }
        Ok(Evaluation { result, .. }) => Ok(result),
        Err(BrowserError::Other(text)) => Err(BrowserError::ScriptFailed(text)),
        Err(error) => Err(error),
    }
}

pub fn release(object_id: &str) -> Call {
    ("Runtime.releaseObject", json!({"objectId": object_id}))
}

pub fn describe(object: &RemoteObject) -> String {
    let is_array = object.subtype == "array";
    if let Some(preview) = object.listed_preview() {
        let item = |Property { name, value, .. }: &Property| {
            if is_array { value.clone() } else { format!("{name}: {value}") }
        };
        let items = preview.properties.iter().map(item).chain(preview.overflow.then(|| "…".into()));
        let items = items.collect::<Vec<_>>().join(", ");
        return if is_array { format!("[{items}]") } else { format!("{{{items}}}") };
    }
    match (&object.value, &object.description) {
        (Value::String(text), _) | (_, Some(text)) => text.clone(),
        _ if object.r#type == "undefined" => "undefined".into(),
        (value, None) => value.to_string(),
    }
}
