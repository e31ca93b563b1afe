//! Declares the table's tools in a client's dialect.

use serde_json::{Map, Value, json};
use tabwarden_policy::ToolEffect;

use super::spec::{Kind, Params, Tool, each};
use crate::config::Config;

pub fn declarations(config: &Config, format: &str) -> Result<Value, String> {
    match format {
        "mcp" => Ok(super::enabled(config).map(mcp).collect()),
        _ => Err(format!("There is no tool format {}. Use mcp.", crate::text::quote(format, 40))),
    }
}

fn mcp(tool: &Tool) -> Value {
    let mut declaration =
        json!({"name": tool.name, "description": tool.description, "inputSchema": object(tool.params)});
    // The defaults say the rest: a tool may be destructive, and reaches an open world.
    match tool.effect {
        ToolEffect::Reads => declaration["annotations"] = json!({"readOnlyHint": true}),
        ToolEffect::Browses => declaration["annotations"] = json!({"destructiveHint": false}),
        ToolEffect::Acts | ToolEffect::Bypasses => {}
    }
    declaration
}

fn object(params: Params) -> Value {
    let mut properties = Map::new();
    for param in each(params).filter(|param| param.listed) {
        let mut property = schema(param.kind);
        if !param.doc.is_empty() {
            property["description"] = json!(param.doc);
        }
        properties.insert(param.name.to_owned(), property);
    }
    let mut object = json!({"type": "object", "properties": properties});
    let required: Vec<&str> = each(params).filter(|param| param.required).map(|param| param.name).collect();
    if !required.is_empty() {
        object["required"] = json!(required);
    }
    object
}

fn schema(kind: Kind) -> Value {
    match kind {
        Kind::Text => json!({"type": "string"}),
        Kind::Number => json!({"type": "number"}),
        Kind::Integer => json!({"type": "integer"}),
        Kind::Flag => json!({"type": "boolean"}),
        Kind::Choice(values) => json!({"type": "string", "enum": values}),
        Kind::List(item) => json!({"type": "array", "items": schema(*item)}),
        Kind::Object(params) => object(params),
        Kind::Map => json!({"type": "object"}),
    }
}
