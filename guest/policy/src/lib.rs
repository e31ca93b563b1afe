//! Tabwarden's pure decisions about URLs, fields, forms and requests.
//!
//! Invariant: no browser, clock, file or hash order is involved, so equal questions get equal answers.
//!
//! ```
//! use tabwarden_policy::{Policy, Question};
//!
//! let policy = Policy::parse("version = 1\nguards = [\"submit\"]")?;
//! let question = Question::from_json(r#"{"url": "http://localhost:3000/"}"#)?;
//! assert_eq!(policy.decide(&question).rules, ["url.private-host"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod captions;
mod config;
mod decide;
mod element;
mod fields;
mod fold;
mod forms;
mod host_pattern;
mod hosts;
mod input;
mod payload;
mod question;
mod request_rules;
mod rules;
mod slips;
mod traffic;
mod words;

pub use config::{Guard, Policy, PolicyError, Verifier, validate};
pub use element::{Button, Element, Field, Form, Frame};
pub use question::{Decision, Question, QuestionError, Request, ToolEffect};
pub use tabwarden_secrets::cards::{CardNumber, card_numbers};
pub use traffic::{Traffic, classify_request};
#[cfg(test)]
mod tests;
