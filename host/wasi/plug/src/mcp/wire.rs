//! MCP's messages, and how its two eras differ. It reads and writes nothing.

use serde_json::{Value, json};
use tabwarden_common::Answer;
use tabwarden_common::mcp::{APPROVAL_KEY, OUTCOME_KEY, approval_form, error};

const STATELESS: &str = "2026-07-28";
/// Oldest first.
const WITH_HANDSHAKE: [&str; 4] = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
const VERSION_KEY: &str = "io.modelcontextprotocol/protocolVersion";
const CAPABILITIES_KEY: &str = "io.modelcontextprotocol/clientCapabilities";
const INVALID_PARAMS: i32 = -32602;

#[derive(Clone)]
pub struct Request {
    pub id: Value,
    pub params: Value,
}

impl Request {
    pub fn is_stateless(&self) -> bool {
        self.params["_meta"][VERSION_KEY] == STATELESS
    }

    pub fn stateless_capabilities(&self) -> &Value {
        &self.params["_meta"][CAPABILITIES_KEY]
    }

    /// The error for a request that names a revision, and does not keep to one that is spoken here.
    pub fn fault_of_revision(&self) -> Option<Value> {
        let version = self.params["_meta"].get(VERSION_KEY)?;
        if !versions().iter().any(|known| version == known) {
            let mut reply = error(&self.id, -32022, "Unsupported protocol version");
            reply["error"]["data"] = json!({ "requested": version, "supported": versions() });
            return Some(reply);
        }
        let lacks_capabilities = self.is_stateless() && !self.stateless_capabilities().is_object();
        lacks_capabilities
            .then(|| self.invalid(&format!("The request's _meta must have {CAPABILITIES_KEY}.")))
    }

    pub fn invalid(&self, message: &str) -> Value {
        error(&self.id, INVALID_PARAMS, message)
    }

    pub fn reply(&self, mut result: Value) -> Value {
        if self.is_stateless() && result.get("resultType").is_none() {
            result["resultType"] = "complete".into();
        }
        json!({ "jsonrpc": "2.0", "id": self.id, "result": result })
    }

    pub fn initialized(&self) -> Value {
        let [.., newest] = WITH_HANDSHAKE;
        let version = WITH_HANDSHAKE.into_iter().find(|known| self.params["protocolVersion"] == *known);
        self.reply(json!({
            "protocolVersion": version.unwrap_or(newest),
            "capabilities": { "tools": {} },
            "serverInfo": server_info(),
        }))
    }

    pub fn discovered(&self) -> Value {
        self.reply(self.uncached(json!({
            "supportedVersions": versions(),
            "capabilities": { "tools": {} },
            "_meta": { "io.modelcontextprotocol/serverInfo": server_info() },
        })))
    }

    pub fn listed(&self, tools: &Value) -> Value {
        self.reply(self.uncached(json!({ "tools": tools })))
    }

    pub fn answered(&self, answer: &Answer) -> Value {
        if answer.outcome["code"] == "unknown_tool" {
            return self.invalid(&answer.text);
        }
        let mut content = vec![json!({ "type": "text", "text": answer.text })];
        content.extend(
            answer
                .images
                .iter()
                .map(|image| json!({ "type": "image", "data": image.base64, "mimeType": image.mime_type })),
        );
        self.reply(json!({ "content": content, "isError": answer.is_error(), "_meta": { OUTCOME_KEY: answer.outcome } }))
    }

    /// Asks a stateless client, which repeats the call with `state` and the person's answer.
    pub fn input_required(&self, question: &str, state: &str) -> Value {
        let requests = json!({ APPROVAL_KEY: elicitation(question) });
        self.reply(
            json!({ "resultType": "input_required", "inputRequests": requests, "requestState": state }),
        )
    }

    fn uncached(&self, mut result: Value) -> Value {
        if self.is_stateless() {
            (result["ttlMs"], result["cacheScope"]) = (0.into(), "private".into());
        }
        result
    }
}

pub fn elicitation(question: &str) -> Value {
    json!({ "method": "elicitation/create", "params": approval_form(question) })
}

pub fn notification(method: &str, params: &Value) -> Value {
    json!({ "jsonrpc": "2.0", "method": method, "params": params })
}

/// An empty capability means forms.
pub fn can_show_forms(capabilities: &Value) -> bool {
    capabilities["elicitation"]
        .as_object()
        .is_some_and(|modes| modes.contains_key("form") || !modes.contains_key("url"))
}

fn versions() -> Vec<&'static str> {
    [&WITH_HANDSHAKE[..], &[STATELESS]].concat()
}

fn server_info() -> Value {
    json!({ "name": "tabwarden", "version": env!("CARGO_PKG_VERSION") })
}
