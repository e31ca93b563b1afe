//! A turn: Anthropic `tool_use` blocks in, `tool_result` blocks out, halting at the first failure or refusal.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tabwarden_primitives::answers::Answer;

use crate::config::Vocabulary;
use crate::error::ToolError;
use crate::models::results::{anthropic_content, anthropic_result};
use crate::session::Session;
use crate::text::quote;
use crate::tools::anthropic::state::Changes;
use crate::tools::anthropic::{TAB_MEMBERS, TOOLSET};

/// The contract's own words.
const HALTED: &str = "Not executed: an earlier action in this turn failed.";
/// Earlier notes that wait for a result with text; beyond this the oldest are dropped.
const HELD_LIMIT: usize = 20;

#[derive(Clone, Deserialize)]
struct ToolUse {
    id: String,
    name: String,
    toolset_name: Option<String>,
    /// Unread, so that one call's bad input fails that call and not the turn.
    input: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Block {
    #[serde(rename = "type")]
    kind: Option<String>,
}

/// What results have had no place for so far.
#[derive(Clone, Default)]
struct Untold {
    changes: Changes,
    notes: VecDeque<String>,
}

/// A turn that stopped at a call which a person may still approve.
pub struct Paused {
    results: Vec<Value>,
    /// That call and those after it.
    calls: VecDeque<ToolUse>,
    untold: Untold,
}

#[derive(Default)]
pub struct Turns {
    running: bool,
    /// Outlasts the call during which the caller gave up.
    pub cancelled: bool,
    untold: Untold,
    pub paused: Option<Paused>,
}

impl Turns {
    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn check_wanted(&self) -> Result<(), ToolError> {
        if self.running && self.cancelled { Err(ToolError::Cancelled) } else { Ok(()) }
    }
}

/// Other blocks are skipped, so a message's whole content will do.
fn tool_uses(blocks: &str) -> serde_json::Result<VecDeque<ToolUse>> {
    let mut calls = VecDeque::new();
    for block in serde_json::from_str::<Vec<&RawValue>>(blocks)? {
        if serde_json::from_str::<Block>(block.get())?.kind.is_none_or(|kind| kind == "tool_use") {
            calls.push_back(serde_json::from_str(block.get())?);
        }
    }
    Ok(calls)
}

fn result(call: &ToolUse, content: Vec<Value>, is_error: bool) -> Value {
    let mut result = anthropic_result(&call.id, content, is_error);
    if let Some(toolset) = &call.toolset_name {
        result["toolset_name"] = json!(toolset);
    }
    result
}

fn failure(call: &ToolUse, text: &str) -> Value {
    result(call, anthropic_content(text, &[]), true)
}

fn plain_answer(text: String, outcome: &Value) -> Answer {
    Answer { text, outcome: outcome.to_string(), images: Vec::new(), approval: None }
}

impl Session {
    pub fn run_turn(&mut self, blocks: &str) -> Answer {
        self.pump();
        self.forget_approval();
        match tool_uses(blocks) {
            Ok(calls) => self.go_on(Vec::new(), calls, None),
            Err(cause) => plain_answer(
                format!(
                    "The turn was not run: {}. Send an array such as \
                     [{{\"type\":\"tool_use\",\"id\":\"toolu_1\",\"name\":\"TOOL\",\"input\":{{}}}}].",
                    quote(&cause.to_string(), 200)
                ),
                &json!({"status": "error", "code": "invalid_arguments"}),
            ),
        }
    }

    pub(crate) fn resume_turn(&mut self, paused: Paused, token: &str) -> Answer {
        self.pump();
        self.turns.untold = paused.untold;
        self.go_on(paused.results, paused.calls, Some(token))
    }

    fn go_on(
        &mut self,
        mut results: Vec<Value>,
        mut calls: VecDeque<ToolUse>,
        mut token: Option<&str>,
    ) -> Answer {
        let (mut last, mut halted) = (None, false);
        (self.turns.running, self.turns.cancelled) = (true, false);
        while let Some(call) = calls.pop_front() {
            if let Some(reason) = self.why_not_ours(&call) {
                results.push(failure(&call, &reason));
                last.get_or_insert((json!({"status": "error", "code": "unknown_tool"}), None));
                continue;
            }
            if halted {
                results.push(failure(&call, HALTED));
                continue;
            }
            let answer = match token.take() {
                Some(token) => self.redeem(token),
                None => self.call(&call.name, call.input.as_deref().map_or("{}", RawValue::get)),
            };
            let outcome: Value = serde_json::from_str(&answer.outcome).unwrap_or_default();
            halted = outcome["status"] != "ok";
            self.turns.untold.changes.note(&outcome["receipt"], outcome["status"] == "error");
            if answer.approval.is_some() {
                let calls = [call.clone()].into_iter().chain(calls.iter().cloned()).collect();
                self.turns.paused =
                    Some(Paused { results: results.clone(), calls, untold: self.turns.untold.clone() });
            }
            results.push(self.result_block(&call, &answer, &outcome));
            last = Some((outcome, answer.approval));
        }
        self.turns.running = false;
        // The state has named the newest tab as active. Not before now, since the turn was planned for another.
        if self.config.tools == Vocabulary::Anthropic && self.tabs.active().is_none() {
            self.tabs.select_any();
        }
        let (outcome, approval) = last.unwrap_or_else(|| (json!({"status": "ok"}), None));
        Answer { approval, ..plain_answer(Value::from(results).to_string(), &outcome) }
    }

    /// A call goes by its toolset and its name, so an application's own `navigate` is not the member.
    fn why_not_ours(&self, call: &ToolUse) -> Option<String> {
        let ours = (self.config.tools == Vocabulary::Anthropic).then_some(TOOLSET);
        let advice = match call.toolset_name.as_deref() {
            toolset if toolset == ours => return None,
            Some(TOOLSET) => "The operator can serve the browser toolset with --tools anthropic",
            _ if ours.is_some() => {
                "Only calls with toolset_name \"browser\" are; the application runs the rest"
            }
            _ => "The application runs the calls of other toolsets",
        };
        Some(format!("{} was not run here. {advice}.", quote(&call.name, 60)))
    }

    fn result_block(&mut self, call: &ToolUse, answer: &Answer, outcome: &Value) -> Value {
        let is_member = call.toolset_name.is_some();
        let is_tab_member = is_member && TAB_MEMBERS.contains(&call.name.as_str());
        let notes = &mut self.turns.untold.notes;
        notes.extend((!answer.text.is_empty()).then(|| answer.text.clone()));
        // A tab member's success has no place for text, such as news of a late write.
        let mut content = if is_tab_member && outcome["status"] == "ok" {
            notes.drain(..notes.len().saturating_sub(HELD_LIMIT));
            Vec::new()
        } else {
            let text = Vec::from(std::mem::take(notes)).join("\n");
            if is_tab_member || outcome["status"] == "error" {
                return failure(call, &text);
            }
            anthropic_content(&text, &answer.images)
        };
        if is_member {
            let tabs = self.tab_summaries();
            content.push(self.turns.untold.changes.block(tabs, call.name == "new_tab"));
        }
        result(call, content, false)
    }
}
