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

mod access;
mod address;
mod business;
mod captions;
mod card_run;
mod config;
mod context;
mod decide;
mod destructive;
mod element;
mod fields;
mod fold;
mod forms;
mod glob;
mod host_pattern;
mod hosts;
mod input;
mod leak;
#[doc(hidden)]
pub mod learn;
mod question;
mod requests;
mod rules;
mod scorer;
mod slips;
mod traffic;
#[doc(hidden)]
pub mod training;
mod words;

pub use access::Additions;
pub use config::{Guard, Policy, PolicyError, Verifier, validate};
pub use context::Context;
pub use element::{Button, Element, Field, Form, Frame};
pub use question::{Decision, Question, QuestionError, Request, ToolEffect};
pub use tabwarden_secrets::cards::{CardNumber, card_numbers};
pub use traffic::{Traffic, classify_request};
#[cfg(test)]
mod tests;
