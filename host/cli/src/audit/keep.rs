//! Which of a pack's records a command holds in memory. The tapes are most of a pack, and only a replay reads them.

use serde_json::Value;
use tabwarden_runtime::audit::Record;

use super::timeline::{cut, text};

/// Of each step's allowed requests and writes by the page.
const TRAFFIC_KEPT: usize = 40;
const TEXT_KEPT: usize = 20_000;

#[derive(Clone, Copy)]
pub enum Keep {
    Nothing,
    /// The policy and every decision.
    Questions,
    /// What people read, with long texts and the page's own traffic cut short.
    Story,
}

impl Keep {
    pub fn sieve(self) -> impl FnMut(Record) -> Option<Record> {
        let mut traffic = 0;
        move |mut record| {
            let data = &mut record.data;
            let is_kept = match (self, &*record.kind) {
                (Self::Nothing, _) => false,
                (_, "tape") => data["export"]["open"].is_object(),
                (Self::Questions, kind) => kind == "decision",
                (_, "call") => {
                    traffic = 0;
                    true
                }
                _ if data["by"] == "page"
                    || (data["question"]["action"] == "request" && data["decision"]["allow"] == true) =>
                {
                    traffic += 1;
                    traffic <= TRAFFIC_KEPT
                }
                (_, kind @ ("answer" | "snapshot")) => {
                    if let Some(long) = data.get_mut("text").filter(|told| told.is_string()) {
                        let told =
                            if kind == "answer" { told_text(text(long)) } else { text(long).to_owned() };
                        *long = cut(&told, TEXT_KEPT).into();
                    }
                    true
                }
                _ => true,
            };
            is_kept.then_some(record)
        }
    }
}

/// A turn's answer is a list of blocks, in its vendor's shape.
fn told_text(answer: &str) -> String {
    fn gather<'a>(json: &'a Value, key: &str, texts: &mut Vec<&'a str>) {
        match json {
            Value::String(text) if matches!(key, "text" | "content" | "output" | "error") => texts.push(text),
            Value::Array(items) => items.iter().for_each(|item| gather(item, "", texts)),
            Value::Object(members) => members.iter().for_each(|(key, member)| gather(member, key, texts)),
            _ => {}
        }
    }
    let Ok(blocks @ Value::Array(_)) = serde_json::from_str(answer) else { return answer.to_owned() };
    let mut texts = Vec::new();
    gather(&blocks, "", &mut texts);
    if texts.is_empty() { answer.to_owned() } else { texts.join("\n\n") }
}
