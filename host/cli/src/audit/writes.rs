//! Each write of a run once: what was sent, joined with the last that a receipt said of it.

use std::collections::HashMap;

use serde_json::Value;
use tabwarden_runtime::audit::Pack;

use super::timeline::{Step, items, text};

pub struct Write<'a> {
    /// The number of the step that sent it.
    pub step: usize,
    /// Its `write` record. Null for one that is no HTTP write, and in the packs of 0.1.0.
    pub sent: &'a Value,
    /// Its entry in a receipt. Null if none has told of it.
    pub told: &'a Value,
    next_receipt: NextReceipt,
}

/// What it means if no receipt lists a write.
#[derive(Clone, Copy, PartialEq)]
enum NextReceipt {
    NeverCame,
    /// It counted writes that worked, without listing them.
    Counted,
    /// The request had turned out to be the page's own.
    PassedOver,
}

impl<'a> Write<'a> {
    pub fn member(&self, key: &str) -> &'a Value {
        self.told.get(key).unwrap_or(&self.sent[key])
    }

    pub fn is_agents(&self) -> bool {
        self.member("by") != "page" && !(self.told.is_null() && self.next_receipt == NextReceipt::PassedOver)
    }

    pub fn result(&self) -> &'a str {
        match self.told["result"].as_str() {
            Some(result) => result,
            None if self.sent["leaves"] == false => "blocked",
            None if self.next_receipt == NextReceipt::Counted => "accepted",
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
        if self.told.is_null() && self.is_agents() && self.result() == "unknown" {
            line += " (the run ended before a receipt told of it)";
        }
        line
    }
}

pub fn writes(pack: &Pack) -> Vec<Write<'_>> {
    let (mut all, mut by_id) = (Vec::<Write>::new(), HashMap::<u64, usize>::new());
    let (mut step, mut since_receipt) = (0, 0);
    let answered = Step(&pack.records).all("answer").count();
    for record in &pack.records {
        let data = &record.data;
        match &*record.kind {
            "call" => step += 1,
            // A page's retry keeps the id of its first sending.
            "write" if data["id"].as_u64().is_some_and(|id| by_id.contains_key(&id)) => {}
            "write" => {
                by_id.extend(data["id"].as_u64().map(|id| (id, all.len())));
                all.push(Write {
                    step,
                    sent: data,
                    told: &Value::Null,
                    next_receipt: NextReceipt::NeverCame,
                });
            }
            "receipt" => {
                for told in items(&data["receipt"]["writes"]) {
                    let earlier = match told["id"].as_u64() {
                        Some(id) => Some(*by_id.entry(id).or_insert(all.len())),
                        None => all.iter().position(|earlier| is_told_again(earlier.told, told)),
                    };
                    match earlier.and_then(|at| all.get_mut(at)) {
                        // No replay can check a call that never ended, so it does not overrule one that did.
                        Some(earlier)
                            if step > answered && earlier.step < step && !earlier.told.is_null() => {}
                        Some(earlier) => earlier.told = told,
                        None => all.push(Write {
                            step,
                            sent: &Value::Null,
                            told,
                            next_receipt: NextReceipt::NeverCame,
                        }),
                    }
                }
                let has_unlisted =
                    data["receipt"]["unlisted_writes"].as_u64().is_some_and(|unlisted| unlisted > 0);
                let kind = if has_unlisted { NextReceipt::Counted } else { NextReceipt::PassedOver };
                all[since_receipt..].iter_mut().for_each(|write| write.next_receipt = kind);
                since_receipt = all.len();
            }
            _ => {}
        }
    }
    all
}

/// 0.1.0 gave writes no id, and told of one again when it had a result. Its packs will always have these words.
fn is_told_again(earlier: &Value, write: &Value) -> bool {
    let is_alike = ["method", "url"].iter().all(|key| earlier[key] == write[key]);
    is_alike && write["late"] == true && earlier["cause"] == "no answer yet"
}
