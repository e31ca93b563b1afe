//! The commands that show Tabwarden at work on the loopback fixtures. They use the tools as a model would.

pub mod demo;
pub mod doctor;
pub mod fixture;
mod report;

use serde_json::Value;
use tabwarden_runtime::{Answer, Session};

fn call(session: &Session, tool: &str, input: &Value) -> Answer {
    session.call(tool, &input.to_string()).wait()
}

/// The ref on the line of an answer that shows `role "name"`.
fn ref_of<'a>(text: &'a str, role: &str, name: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("{role} \"{name}\" ["))?;
    Some(rest.split_once(']')?.0)
}
