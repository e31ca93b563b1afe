//! Each write of a run once: what was sent, joined with the last that a receipt said of it.

use std::collections::HashMap;

use serde_json::Value;
use tabwarden_runtime::audit::Pack;

use super::timeline::{items, text};

pub struct Write<'a> {
    /// The number of the step that sent it.
    pub step: usize,
    /// Its `write` record. Null for one that is no HTTP write, and in the packs of 0.1.0.
    pub sent: &'a Value,
    /// Its entry in a receipt. Null if none has told of it.
    pub told: &'a Value,
    /// Whether a receipt counted it among those that worked, without listing it.
    is_unlisted: bool,
}

impl<'a> Write<'a> {
    pub fn member(&self, key: &str) -> &'a Value {
        self.told.get(key).unwrap_or(&self.sent[key])
    }

    pub fn is_agents(&self) -> bool {
        self.member("by") != "page"
    }

    pub fn result(&self) -> &'a str {
        match self.told["result"].as_str() {
            Some(result) => result,
            None if self.sent["leaves"] == false => "blocked",
            None if self.is_unlisted => "accepted",
            None => "unknown",
        }
    }

    /// Such as `POST https://example.com/save → 503`.
    pub fn line(&self) -> String {
        let mut line = format!("{} {}", text(self.member("method")), text(self.member("url")));
        line.extend(self.told["status"].as_u64().map(|status| format!(" → {status}")));
        line.extend(self.told["cause"].as_str().map(|cause| format!(" ({cause})")));
        line.extend(self.told["excerpt"].as_str().map(|excerpt| format!(": “{excerpt}”")));
        line.extend(self.told["retries"].as_u64().map(|retries| format!(", retried {retries}×")));
        if self.told.is_null() && self.result() == "unknown" {
            line += " (the run ended before its answer was known)";
        }
        line
    }
}

pub fn writes(pack: &Pack) -> Vec<Write<'_>> {
    let (mut all, mut by_id) = (Vec::<Write>::new(), HashMap::<u64, usize>::new());
    let (mut step, mut since_receipt) = (0, 0);
    for record in &pack.records {
        let data = &record.data;
        match &*record.kind {
            "call" => step += 1,
            // A page's retry keeps the id of its first sending.
            "write" if data["id"].as_u64().is_some_and(|id| by_id.contains_key(&id)) => {}
            "write" => {
                by_id.extend(data["id"].as_u64().map(|id| (id, all.len())));
                all.push(Write { step, sent: data, told: &Value::Null, is_unlisted: false });
            }
            "receipt" => {
                for told in items(&data["receipt"]["writes"]) {
                    let earlier = match told["id"].as_u64() {
                        Some(id) => Some(*by_id.entry(id).or_insert(all.len())),
                        None => all.iter().position(|earlier| is_told_again(earlier.told, told)),
                    };
                    match earlier.and_then(|at| all.get_mut(at)) {
                        Some(earlier) => earlier.told = told,
                        None => all.push(Write { step, sent: &Value::Null, told, is_unlisted: false }),
                    }
                }
                if data["receipt"]["unlisted_writes"].as_u64().is_some_and(|unlisted| unlisted > 0) {
                    all[since_receipt..].iter_mut().for_each(|write| write.is_unlisted = true);
                }
                since_receipt = all.len();
            }
            _ => {}
        }
    }
    // Nobody waits for what the page sends, so a run may well end before it is told.
    all.retain(|write| write.is_agents() || !write.told.is_null());
    all
}

/// 0.1.0 gave writes no id, and told of one again when it had a result. Its packs will always have these words.
fn is_told_again(earlier: &Value, write: &Value) -> bool {
    let is_alike = ["method", "url"].iter().all(|key| earlier[key] == write[key]);
    is_alike && write["late"] == true && earlier["cause"] == "no answer yet"
}
