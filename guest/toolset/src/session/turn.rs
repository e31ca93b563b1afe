//! A turn: a model's calls in, their results out, halting at the first failure or refusal.
//! It runs nothing itself.

use std::collections::VecDeque;

use serde_json::value::RawValue;
use serde_json::{Value, json};
use tabwarden_primitives::answers::Answer;
use tabwarden_secrets::{Exemption, Masked};

use super::tool_use::ToolUse;
use super::vendor_calls;
use crate::answer::Reply;
use crate::browser::tabs::TabSummary;
use crate::config::Vocabulary;
use crate::models::Format;
use crate::models::computer::{CHANGED_TAB, SCREEN_URL};
use crate::models::results::{self, anthropic_content, anthropic_result};
use crate::text::quote;
use crate::tools::anthropic::state::Changes;
use crate::tools::anthropic::{TAB_MEMBERS, TOOLSET};

/// The contract's own words.
const HALTED: &str = "Not executed: an earlier action in this turn failed.";
const MOVED_ON: &str = "Not executed: the screen has changed to another tab. Look at it first.";
/// Earlier notes that wait for a result with text; beyond this the oldest are dropped.
const HELD_LIMIT: usize = 20;

/// What results have had no place for so far.
#[derive(Clone, Default)]
pub struct Untold {
    changes: Changes,
    notes: VecDeque<String>,
}

#[derive(Clone)]
pub struct Turn {
    vocabulary: Vocabulary,
    /// Those that have no result yet.
    calls: VecDeque<ToolUse>,
    results: Vec<Value>,
    /// The outcome of each call that ran, with the call's id.
    ran: Vec<Value>,
    pub untold: Untold,
    /// The reply of the last call that ran, or else what stands for that.
    last: Option<Reply>,
    is_halted: bool,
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

impl Turn {
    /// Blocks of other kinds are skipped, so a message's whole content will do.
    pub fn read(blocks: &str, vocabulary: Vocabulary, untold: Untold) -> serde_json::Result<Self> {
        let read = if vocabulary.is_computer() { vendor_calls::read } else { ToolUse::read };
        let blocks = serde_json::from_str::<Vec<&RawValue>>(blocks)?.into_iter();
        let calls = blocks.filter_map(|block| read(block).transpose()).collect::<Result<_, _>>()?;
        Ok(Self {
            vocabulary,
            calls,
            results: Vec::new(),
            ran: Vec::new(),
            untold,
            last: None,
            is_halted: false,
        })
    }

    /// The name and arguments of the next call to run. Those that are not to be run get their results here.
    pub fn next_call(&mut self) -> Option<(String, String)> {
        while let Some(call) = self.calls.front() {
            if let Some(reason) = self.why_not_ours(call) {
                self.results.push(failure(call, &reason));
                let outcome = Masked::exempt(
                    json!({"status": "error", "code": "unknown_tool"}),
                    Exemption::MaskedParts,
                );
                self.last.get_or_insert(Reply { outcome, ..Reply::default() });
            } else if let Some(last) =
                self.last.as_ref().filter(|_| self.is_halted && self.vocabulary.is_computer())
            {
                let why = if last.outcome["status"] == "ok" { MOVED_ON } else { HALTED };
                let answer = Answer { text: why.into(), ..last.clone().into() };
                let outcome = json!({"status": "error", SCREEN_URL: last.outcome[SCREEN_URL]});
                self.results.extend(self.vendor_results(call, &answer, outcome));
            } else if self.is_halted {
                self.results.push(failure(call, HALTED));
            } else {
                return Some((
                    call.name.clone(),
                    call.input.as_deref().map_or("{}", RawValue::get).to_owned(),
                ));
            }
            self.calls.pop_front();
        }
        None
    }

    /// Takes that call's reply. If a person may still approve it, returns the turn as it would go on then.
    pub fn take_reply(&mut self, reply: Reply, tabs: Vec<TabSummary>) -> Option<Self> {
        self.untold.changes.note(&reply.outcome["receipt"], reply.outcome["status"] == "error");
        let paused = reply.approval.is_some().then(|| self.clone());
        let call = self.calls.pop_front()?;
        let results = match self.vocabulary.is_computer() {
            true => self.vendor_results(&call, &reply.clone().into(), (*reply.outcome).clone()),
            false => vec![self.result_block(&call, &reply.clone().into(), &reply.outcome, tabs)],
        };
        self.results.extend(results);
        self.ran.push(json!({"id": call.id, "outcome": *reply.outcome}));
        self.is_halted = reply.outcome["status"] != "ok" || reply.outcome[CHANGED_TAB] == true;
        self.last = Some(reply);
        paused
    }

    pub fn finish(mut self) -> (Reply, Untold) {
        // OpenAI wants the outputs of all calls before any message.
        self.results.sort_by_key(|item| item["type"] == "message");
        let nothing = || Reply {
            outcome: Masked::exempt(json!({"status": "ok"}), Exemption::MaskedParts),
            ..Reply::default()
        };
        let text = Masked::exempt(Value::from(self.results).to_string(), Exemption::MaskedParts);
        let mut reply = Reply { text, images: Vec::new(), ..self.last.unwrap_or_else(nothing) };
        if !self.ran.is_empty() {
            reply.outcome.insert("calls", Masked::exempt(self.ran.into(), Exemption::MaskedParts));
        }
        (reply, self.untold)
    }

    /// A call goes by its toolset and its name, so an application's own `navigate` is not the member.
    fn why_not_ours(&self, call: &ToolUse) -> Option<String> {
        let ours = (self.vocabulary == Vocabulary::Anthropic).then_some(TOOLSET);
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

    fn vendor_results(&self, call: &ToolUse, answer: &Answer, mut outcome: Value) -> Vec<Value> {
        // A call that ended before its screenshot still needs a picture.
        outcome[SCREEN_URL] = outcome[SCREEN_URL].take();
        let format = if self.vocabulary == Vocabulary::GeminiComputer {
            Format::Gemini
        } else {
            Format::OpenAiResponses
        };
        results::items(format, &call.name, &call.id, answer, &outcome)
    }

    fn result_block(
        &mut self,
        call: &ToolUse,
        answer: &Answer,
        outcome: &Value,
        tabs: Vec<TabSummary>,
    ) -> Value {
        let is_member = call.toolset_name.is_some();
        let is_tab_member = is_member && TAB_MEMBERS.contains(&call.name.as_str());
        let notes = &mut self.untold.notes;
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
            content.push(self.untold.changes.block(tabs, call.name == "new_tab"));
        }
        result(call, content, false)
    }
}
