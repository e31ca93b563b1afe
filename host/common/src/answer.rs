//! What a call returns, as an embedder sees it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tabwarden_primitives::answers as wit;
use tabwarden_receipts::Outcome;

/// A call's result. Refusals and failures are answers too. It serialises without its approval.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// For the model. For a turn, the JSON array of `tool_result` blocks.
    pub text: String,
    /// The same facts for programs: an object whose `status` is `ok`, `refused` or `error`.
    pub outcome: Value,
    /// Screenshots, if the vocabulary or the configuration puts them in answers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub images: Vec<Image>,
    /// Set if this is a refusal that a person can still lift.
    #[serde(skip)]
    pub approval: Option<Approval>,
}

/// A picture in an answer.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Image {
    /// Such as `image/png`.
    pub mime_type: String,
    /// The file's bytes.
    pub base64: String,
}

/// A refused action that `Session::redeem` runs once a person has said yes.
#[derive(Debug, Clone)]
pub struct Approval {
    /// What to ask the person.
    pub question: String,
    #[doc(hidden)]
    pub token: String,
}

impl Approval {
    /// The token in the form that also works after other calls, for the eight latest calls that asked.
    #[doc(hidden)]
    pub fn kept_token(&self) -> String {
        format!("kept:{}", self.token)
    }
}

impl Answer {
    /// An answer with the status `error`, for a failure outside the component.
    pub fn error(code: &str, text: impl Into<String>) -> Self {
        let outcome = json!({ "status": "error", "code": code });
        Self { text: format!("Error ({code}): {}", text.into()), outcome, images: Vec::new(), approval: None }
    }

    /// The outcome as a type. One that cannot be read, which only a changed `outcome` can be, is an `internal_error`.
    pub fn typed(&self) -> Outcome {
        Outcome::deserialize(&self.outcome).unwrap_or_else(|_| Outcome::error("internal_error"))
    }

    /// Whether the status is `error`. A refusal is not one.
    pub fn is_error(&self) -> bool {
        self.outcome["status"] == "error"
    }

    #[doc(hidden)]
    pub fn from_guest(answer: wit::Answer) -> Self {
        let unreadable = |_| json!({ "status": "error", "code": "internal_error" });
        let image = |wit::Image { mime_type, base64 }| Image { mime_type, base64 };
        Self {
            text: answer.text,
            outcome: serde_json::from_str(&answer.outcome).unwrap_or_else(unreadable),
            images: answer.images.into_iter().map(image).collect(),
            approval: answer.approval.map(|wit::Approval { token, question }| Approval { question, token }),
        }
    }

    #[doc(hidden)]
    pub fn for_guest(&self) -> wit::Answer {
        let image = |Image { mime_type, base64 }| wit::Image { mime_type, base64 };
        let images = self.images.iter().cloned().map(image).collect();
        wit::Answer { text: self.text.clone(), outcome: self.outcome.to_string(), images, approval: None }
    }

    /// Gives this failure to each block of a turn, since a model API wants a result for every one.
    #[doc(hidden)]
    pub fn for_turn(mut self, blocks: &[Value]) -> Self {
        let result = |block: &Value| {
            let content = [json!({ "type": "text", "text": self.text })];
            let mut result = json!({ "type": "tool_result", "tool_use_id": block["id"], "content": content, "is_error": true });
            if block["toolset_name"].is_string() {
                result["toolset_name"] = block["toolset_name"].clone();
            }
            result
        };
        self.text = Value::from_iter(blocks.iter().map(result)).to_string();
        self
    }
}
