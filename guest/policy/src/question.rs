//! What can be asked of a policy, and what it answers.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Context, Element, slips};

/// One question. In JSON, `action` names the case and defaults to `navigate`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Question {
    /// May a tab be sent to this URL?
    Navigate { url: String },
    /// May the browser connect to this host, which resolved to these addresses?
    Connect {
        host: String,
        port: u16,
        #[serde(default)]
        addresses: Vec<String>,
    },
    /// May this request leave the browser?
    Request(Request),
    /// May this element be pressed with a pointer?
    Click { element: Element },
    /// May this key go to the focused element? `key` is a DOM key name such as `Enter`, or a space.
    Key { element: Element, key: String },
    /// May this text go into the field?
    Type {
        element: Element,
        text: String,
        /// Whether the text takes the place of the field's value.
        #[serde(default)]
        replaces: bool,
        /// What the agent entered just before, oldest first, one entry for each field.
        #[serde(default)]
        earlier: Vec<String>,
    },
    /// May text that cannot be read beforehand be pasted or dropped on the element?
    Paste { element: Element },
    /// May the operator's named secret go into the field?
    Secret { element: Element, name: String },
    /// May this tool be used?
    Tool { name: String, effect: ToolEffect },
    /// May a write that failed, or whose fate is unknown, be sent again after this many sendings?
    Repeat { method: String, url: String, attempts: u32 },
}

/// A request that the browser is about to send.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Request {
    pub method: String,
    pub url: String,
    /// What asked for it: `document`, `fetch`, `image` and so on.
    pub kind: String,
    pub content_type: String,
    pub body: String,
    /// The URL of the tab that sends it; empty when unknown.
    pub page: String,
    /// The digits of card numbers that were seen in the page's fields.
    pub field_cards: Vec<String>,
    /// The element that the agent acted on last, so that a form which a script submits is judged too.
    pub cause: Option<Box<Element>>,
}

/// What a tool can do, beyond what the other questions cover.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ToolEffect {
    /// Reads the page or waits.
    Reads,
    /// Changes what is shown: navigation, tabs, scrolling, emulation.
    Browses,
    /// Sends input, or changes what the site has stored.
    Acts,
    /// Runs the model's scripts, rewrites traffic or reads secrets, where no guard can follow.
    Bypasses,
}

/// An answer, with the rules behind it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Decision {
    pub allow: bool,
    /// The ids of the rules that object, such as `submit.payment`.
    #[serde(default)]
    pub rules: Vec<String>,
    /// One sentence for each rule. They hold no page text and nothing that was typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<String>,
    /// Whether a person may lift this refusal: every rule that objects says `ask`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ask: bool,
}

/// Why a question could not be read.
#[derive(Debug, thiserror::Error)]
#[error("The question cannot be read: {0}")]
pub struct QuestionError(String);

impl QuestionError {
    fn malformed(cause: impl std::fmt::Display) -> Self {
        Self(format!("{cause}. Send one JSON object, such as {{\"url\": \"https://example.com/\"}}."))
    }
}

impl Question {
    /// Reads a question, of which `{"url": "..."}` is the simplest.
    /// An unknown key is ignored, unless it was probably meant as a real one.
    pub fn from_json(text: &str) -> Result<Self, QuestionError> {
        Self::with_context_from_json(text).map(|(question, _)| question)
    }

    /// As [`from_json`](Self::from_json), with the question's `context`.
    pub fn with_context_from_json(text: &str) -> Result<(Self, Context), QuestionError> {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let question = Self::read(text)?;
        let written: Value = serde_json::from_str(text).map_err(QuestionError::malformed)?;
        let mut understood = serde_json::to_value(&question).map_err(QuestionError::malformed)?;
        // The page script puts what it knows of the context among the element's facts.
        let context = match [&written["context"], &written["element"]["context"]]
            .into_iter()
            .find(|given| given.is_object())
        {
            Some(context) => Context::deserialize(context).map_err(QuestionError::malformed)?,
            None => Context::default(),
        };
        if written.get("context").is_some() {
            understood["context"] = serde_json::to_value(&context).map_err(QuestionError::malformed)?;
        }
        slips::find(&written, &understood)
            .map_or(Ok((question, context)), |slip| Err(QuestionError(slip.to_string())))
    }

    fn read(text: &str) -> Result<Self, QuestionError> {
        #[derive(Deserialize)]
        struct Simplest {
            action: Option<serde::de::IgnoredAny>,
            url: Option<String>,
        }

        if !text.starts_with('{') {
            return Err(QuestionError::malformed("it is not an object"));
        }
        serde_json::from_str(text).or_else(|error| match serde_json::from_str(text) {
            Ok(Simplest { action: None, url: Some(url) }) => Ok(Self::Navigate { url }),
            Ok(Simplest { action: None, url: None }) => {
                Err(QuestionError::malformed("it has neither `action` nor `url`"))
            }
            Ok(_) => Err(QuestionError::malformed(error)),
            Err(error) => Err(QuestionError::malformed(error)),
        })
    }
}

impl Decision {
    /// No rule objects.
    pub fn allow() -> Self {
        Self { allow: true, rules: Vec::new(), reasons: Vec::new(), ask: false }
    }

    /// One rule objects, and no person may lift it.
    pub fn refuse(rule: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { allow: false, rules: vec![rule.into()], reasons: vec![reason.into()], ask: false }
    }

    /// Allows only what both allow. A person may lift the result only if they may lift every refusal in it.
    #[must_use]
    pub fn and(mut self, other: Self) -> Self {
        if other.allow {
            return self;
        }
        if self.allow {
            return other;
        }
        self.ask &= other.ask;
        // Another component's answer may come without reasons.
        self.reasons.resize(self.rules.len(), String::new());
        let mut reasons = other.reasons.into_iter();
        for rule in other.rules {
            let reason = reasons.next().unwrap_or_default();
            if !self.rules.contains(&rule) {
                self.rules.push(rule);
                self.reasons.push(reason);
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use schemars::generate::SchemaSettings;
    use serde_json::json;

    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/question.schema.json");

    #[test]
    fn the_published_schema_is_up_to_date() {
        let mut generator = SchemaSettings::draft07().into_generator();
        generator.subschema_for::<super::Decision>();
        let context = generator.subschema_for::<super::Context>();
        let mut schema = generator.into_root_schema_for::<super::Question>().to_value();
        // `from_json`, not the derived reader, lets the first case leave out `action`.
        assert_eq!(schema["oneOf"][0]["properties"]["action"]["const"], "navigate");
        schema["oneOf"][0]["required"] = json!(["url"]);
        schema["properties"]["context"] = json!(context);
        let wanted = serde_json::to_string_pretty(&schema).unwrap() + "\n";
        if std::env::var_os("TABWARDEN_REGENERATE").is_some() {
            return std::fs::write(FILE, wanted).unwrap();
        }
        assert!(
            std::fs::read_to_string(FILE).is_ok_and(|published| published == wanted),
            "docs/question.schema.json is stale. Run: TABWARDEN_REGENERATE=1 cargo test -p tabwarden-policy"
        );
    }
}
