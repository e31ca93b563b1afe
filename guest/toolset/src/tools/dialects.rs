//! Declares the table's tools in a client's dialect.

use serde_json::{Map, Value, json};
use tabwarden_policy::ToolEffect;

use super::computer::openai::{COMPUTER, NAVIGATE};
use super::params::{Kind, Param};
use super::spec::{CORE, Tool};
use super::table::enabled;
use crate::config::{Config, Vocabulary};
use crate::models::Format;

pub fn declarations(config: &Config, format: &str) -> Result<Value, String> {
    if format == "shell" {
        return Ok(enabled(config).map(declare_for_shell).collect());
    }
    match Format::named(format)? {
        Format::Anthropic if config.tools == Vocabulary::Anthropic => Ok(json!([toolset_entry(config)])),
        format @ Format::OpenAiResponses if config.tools == Vocabulary::OpenaiComputer => {
            let functions =
                enabled(config).filter(|tool| tool.name == NAVIGATE).map(|tool| declare(tool, format));
            Ok([json!({"type": "computer"})].into_iter().chain(functions).collect())
        }
        Format::Gemini if config.tools == Vocabulary::GeminiComputer => {
            Ok(json!([{"computerUse": {"environment": "ENVIRONMENT_BROWSER"}}]))
        }
        format => Ok(enabled(config).map(|tool| declare(tool, format)).collect()),
    }
}

/// What stands for Anthropic's browser toolset in a request's `tools`.
fn toolset_entry(config: &Config) -> Value {
    let optional = enabled(config).filter(|tool| tool.group != CORE);
    let configs: Map<String, Value> =
        optional.map(|tool| (tool.name.to_owned(), json!({"enabled": true}))).collect();
    let mut entry = json!({"type": "browser_toolset_20260801"});
    if !configs.is_empty() {
        entry["configs"] = configs.into();
    }
    entry
}

fn declare(tool: &Tool, format: Format) -> Value {
    let params = tool.run.params();
    let (name, description, schema) = (tool.name, tool.description, object(&params, format));
    match format {
        Format::Mcp => {
            let mut declaration = json!({"name": name, "description": description, "inputSchema": schema});
            // The defaults say the rest: a tool may be destructive, and reaches an open world.
            match tool.effect {
                ToolEffect::Reads if name == COMPUTER => {}
                ToolEffect::Reads => declaration["annotations"] = json!({"readOnlyHint": true}),
                // Closing a tab loses what was entered in it.
                ToolEffect::Browses if matches!(name, "browser_tabs" | "close_tab") => {}
                ToolEffect::Browses => declaration["annotations"] = json!({"destructiveHint": false}),
                ToolEffect::Acts | ToolEffect::Bypasses => {}
            }
            declaration
        }
        Format::Anthropic => json!({"name": name, "description": description, "input_schema": schema}),
        Format::OpenAi => json!({
            "type": "function",
            "function": {"name": name, "description": description, "parameters": schema, "strict": true}
        }),
        Format::OpenAiResponses => {
            json!({"type": "function", "name": name, "description": description, "parameters": schema, "strict": true})
        }
        // Gemini rejects an object without properties.
        Format::Gemini if listed(&params).next().is_none() => {
            json!({"name": name, "description": description})
        }
        Format::Gemini => json!({"name": name, "description": description, "parameters": schema}),
    }
}

/// No model reads this form, so it has the unlisted parameters too, and the example.
fn declare_for_shell(tool: &Tool) -> Value {
    let params = tool.run.params();
    let all = Vec::from_iter(params.iter().map(|param| Param { listed: true, ..param.clone() }));
    let mut schema = object(&all, Format::Mcp);
    for param in &params {
        schema["properties"][param.name]["listed"] = param.listed.into();
        if param.name == "url" {
            schema["properties"][param.name]["format"] = "uri".into();
        }
    }
    json!({"name": tool.name, "description": tool.description, "inputSchema": schema, "example": tool.example})
}

fn listed(params: &[Param]) -> impl Iterator<Item = &Param> {
    params.iter().filter(|param| param.listed)
}

/// In strict mode objects are closed and every property is required, so an optional one takes null.
fn is_strict(format: Format) -> bool {
    matches!(format, Format::OpenAi | Format::OpenAiResponses)
}

fn object(params: &[Param], format: Format) -> Value {
    let properties: Map<String, Value> =
        listed(params).map(|param| (param.name.to_owned(), property(param, format))).collect();
    let required: Vec<&str> =
        listed(params).filter(|param| param.required || is_strict(format)).map(|param| param.name).collect();
    let mut object = json!({"type": "object", "properties": properties});
    if !required.is_empty() || is_strict(format) {
        object["required"] = json!(required);
    }
    if is_strict(format) {
        object["additionalProperties"] = false.into();
    }
    object
}

fn property(param: &Param, format: Format) -> Value {
    let mut property = schema(&param.kind, format);
    if is_strict(format) && !param.required {
        property["type"] = json!([property["type"], "null"]);
        if let Some(values) = property.get_mut("enum").and_then(Value::as_array_mut) {
            values.push(Value::Null);
        }
    }
    if !param.doc.is_empty() {
        property["description"] = match property["description"].as_str() {
            Some(encoding) => json!(format!("{}. {encoding}", param.doc)),
            None => json!(param.doc),
        };
    }
    property
}

fn schema(kind: &Kind, format: Format) -> Value {
    match kind {
        Kind::Text => json!({"type": "string"}),
        Kind::Number => json!({"type": "number"}),
        Kind::Integer => json!({"type": "integer"}),
        Kind::Flag => json!({"type": "boolean"}),
        Kind::Choice(values) => json!({"type": "string", "enum": values}),
        Kind::List(item) => json!({"type": "array", "items": schema(item, format)}),
        Kind::Object(params) => object(params, format),
        // These dialects have no object with free keys.
        Kind::Map if is_strict(format) || format == Format::Gemini => {
            json!({"type": "string", "description": "A JSON object, as text"})
        }
        Kind::Map => json!({"type": "object"}),
    }
}
