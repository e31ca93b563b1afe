//! Replaces old screenshots in a message history.
//! Invariant: no message, call or result is added, removed or moved, and no thinking block is left invalid.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{computer, thinking};

const NOTE: &str = "[earlier screenshot removed to save tokens]";

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    /// The newest screenshots, which always stay.
    keep: usize,
    /// Older ones go this many at a time, so that the cached prefix seldom changes.
    batch: std::num::NonZeroUsize,
    thinking: Thinking,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Thinking {
    /// Nothing changes before a thinking block that must be sent back.
    Keep,
    /// The caller has asked the API to drop the blocks that pruning makes invalid.
    DropBlock,
}

impl Default for Options {
    fn default() -> Self {
        Self { keep: 3, batch: std::num::NonZeroUsize::MIN.saturating_add(9), thinking: Thinking::Keep }
    }
}

/// `wit/session.wit` specifies it as `prune-screenshots`.
pub fn prune_screenshots(history: &str, options: &str) -> Result<String, String> {
    let options: Options = serde_json::from_str(if options.trim().is_empty() { "{}" } else { options })
        .map_err(|cause| format!("The options are wrong ({cause}). Give {{\"keep\": 3, \"batch\": 10}}."))?;
    let mut messages: Vec<Value> = serde_json::from_str(history)
        .map_err(|cause| format!("The history is not a JSON array of messages ({cause})."))?;
    let (start, keeps) = (thinking::turn_start(&messages), options.thinking == Thinking::Keep);
    // Each part is pruned by itself, and so stays as it was when the thinking block after it was written.
    let ends = if keeps { thinking::signed_from(&messages, start) } else { Vec::new() };
    let mut from = 0;
    for end in ends.into_iter().chain([messages.len()]) {
        let first_changed = prune_part(&mut messages[from..end], &options).map(|at| from + at);
        let earlier_turns =
            first_changed.filter(|_| keeps).and_then(|changed| messages.get_mut(changed..start));
        earlier_turns.into_iter().flatten().for_each(thinking::drop_from);
        from = end;
    }
    Ok(Value::from(messages).to_string())
}

/// Returns the first message that it changed.
fn prune_part(messages: &mut [Value], options: &Options) -> Option<usize> {
    let mut counting = Walk::default();
    counting.history(messages);
    let surplus = counting.seen.saturating_sub(options.keep);
    Walk { seen: 0, to_remove: surplus - surplus % options.batch }.history(messages)
}

/// Visits the screenshots, oldest first. An image is one if it is in a tool's result, or right after
/// one where the API has no room inside. A person's own images are left alone.
#[derive(Default)]
struct Walk {
    seen: usize,
    to_remove: usize,
}

impl Walk {
    fn history(&mut self, messages: &mut [Value]) -> Option<usize> {
        let (mut follows_result, mut first_changed) = (false, None);
        for (at, message) in messages.iter_mut().enumerate() {
            let is_result = message["role"] == "tool" || message["type"] == "function_call_output";
            follows_result = is_result || (follows_result && message["role"] == "user");
            if follows_result {
                self.blocks(items(message, "output"));
                self.blocks(items(message, "content"));
            }
            for block in items(message, "content").filter(|block| block["type"] == "tool_result") {
                self.blocks(items(block, "content"));
            }
            self.gemini_parts(message);
            self.computer_output(message);
            first_changed = first_changed.or((self.seen > 0 && self.to_remove > 0).then_some(at));
        }
        first_changed
    }

    /// It must have a picture, so it gets a blank one.
    fn computer_output(&mut self, item: &mut Value) {
        if item["type"] == "computer_call_output" {
            let blank =
                json!({"type": "computer_screenshot", "image_url": computer::data_url(&computer::blank())});
            if item["output"] != blank && self.removes_next() {
                item["output"] = blank;
            }
        }
    }

    fn removes_next(&mut self) -> bool {
        self.seen += 1;
        self.seen <= self.to_remove
    }

    fn blocks<'a>(&mut self, blocks: impl Iterator<Item = &'a mut Value>) {
        for block in blocks {
            let kind = match block["type"].as_str() {
                Some("image" | "image_url") => "text",
                Some("input_image") => "input_text",
                _ => continue,
            };
            if self.removes_next() {
                let old = std::mem::replace(block, json!({"type": kind, "text": NOTE}));
                if let Some(breakpoint) = old.get("cache_control") {
                    block["cache_control"] = breakpoint.clone();
                }
            }
        }
    }

    fn gemini_parts(&mut self, message: &mut Value) {
        let mut follows_result = false;
        for part in items(message, "parts") {
            let key = ["functionResponse", "function_response"].into_iter().find(|key| part[key].is_object());
            if let Some(key) = key {
                follows_result = true;
                self.gemini_response(&mut part[key]);
            } else if follows_result && is_gemini_image(part) && self.removes_next() {
                *part = json!({"text": NOTE});
            }
        }
    }

    /// Its `parts` take no text, so the note goes into its `response`.
    fn gemini_response(&mut self, result: &mut Value) {
        let Some(parts) = result.get_mut("parts").and_then(Value::as_array_mut) else { return };
        let before = parts.len();
        parts.retain(|part| !(is_gemini_image(part) && self.removes_next()));
        if parts.len() == before {
            return;
        }
        if parts.is_empty() {
            result.as_object_mut().map(|result| result.shift_remove("parts"));
        }
        if let Some(response) = result.get_mut("response").and_then(Value::as_object_mut) {
            response.insert("screenshot".into(), NOTE.into());
        }
    }
}

fn items<'a>(value: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    value.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Gemini takes its keys in either case style.
fn is_gemini_image(part: &Value) -> bool {
    [&part["inlineData"]["mimeType"], &part["inline_data"]["mime_type"]]
        .into_iter()
        .any(|kind| kind.as_str().is_some_and(|kind| kind.starts_with("image/")))
}

#[cfg(test)]
mod tests {
    use tabwarden_primitives::answers::{Answer, Image};

    use super::*;
    use crate::models::format_result;

    const FORMATS: [&str; 4] = ["anthropic", "openai", "openai-responses", "gemini"];

    /// The messages of one step, whose screenshot holds `shot-N.`.
    fn step(format: &str, nth: usize) -> Vec<Value> {
        let images = vec![Image { mime_type: "image/png".into(), base64: format!("shot-{nth}.") }];
        let answer = Answer { text: "Done".into(), outcome: "{}".into(), images, approval: None };
        let items = format_result(format, "click", &format!("call-{nth}."), &answer).unwrap();
        let items: Vec<Value> = serde_json::from_str(&items).unwrap();
        let results = match format {
            "anthropic" => vec![json!({"role": "user", "content": items})],
            "gemini" => vec![json!({"role": "user", "parts": items})],
            _ => items,
        };
        [vec![json!({"role": "assistant", "content": "Next"})], results].concat()
    }

    fn pruned(history: &[Value], options: &str) -> Vec<Value> {
        serde_json::from_str(&prune_screenshots(&json!(history).to_string(), options).unwrap()).unwrap()
    }

    #[test]
    fn the_newest_stay_and_the_prefix_changes_once_a_batch() {
        for (format, feeds_back) in FORMATS.into_iter().flat_map(|format| [(format, true), (format, false)]) {
            let (mut history, mut sent, mut cache_misses) = (Vec::new(), Vec::new(), Vec::new());
            for nth in 1..=12 {
                history.extend(step(format, nth));
                let next = pruned(&history, r#"{"keep": 2, "batch": 4}"#);
                assert_eq!(next.len(), history.len());
                cache_misses.extend((!next.starts_with(&sent)).then_some(nth));
                sent = next;
                if feeds_back {
                    history.clone_from(&sent);
                }
            }
            let text = json!(sent).to_string();
            let left: Vec<usize> = (1..=12).filter(|nth| text.contains(&format!("shot-{nth}."))).collect();
            assert_eq!((cache_misses, left), (vec![6, 10], vec![9, 10, 11, 12]), "{format}");
            assert_eq!((text.matches("call-").count(), text.matches(NOTE).count()), (12, 8), "{format}");
        }
    }

    #[test]
    fn a_persons_images_and_cache_breakpoints_stay() {
        let image = json!({"type": "image", "source": {}, "cache_control": {"type": "ephemeral"}});
        let own = [
            json!({"role": "user", "content": [image, {"type": "image_url"}, {"type": "input_image"}]}),
            json!({"role": "user", "parts": [{"inlineData": {"mimeType": "image/png"}}]}),
            json!("not a message"),
        ];
        let result = json!({"role": "user", "content": [{"type": "tool_result", "content": [image]}]});
        let after = pruned(&[&own[..], &[result]].concat(), r#"{"keep": 0, "batch": 1}"#);
        assert_eq!(after[..3], own);
        assert_eq!(
            after[3]["content"][0]["content"],
            json!([{"type": "text", "text": NOTE, "cache_control": {"type": "ephemeral"}}])
        );
    }

    #[test]
    fn an_image_beside_a_gemini_response_is_a_screenshot() {
        let parts =
            json!([{"function_response": {"name": "a"}}, {"inline_data": {"mime_type": "image/png"}}]);
        let after = pruned(&[json!({"parts": parts})], r#"{"keep": 0, "batch": 1}"#);
        assert_eq!(after[0]["parts"], json!([parts[0], {"text": NOTE}]));
    }

    /// Signs each thinking block with all that came before it, and checks those that come back, as the API does.
    #[test]
    fn no_thinking_block_is_left_invalid_or_taken_from_the_turn_in_progress() {
        let sign = |before: &[Value]| {
            json!(before).to_string().len() * 1_000 + json!(before).to_string().matches(NOTE).count()
        };
        for (thinks_every, turn_length, feeds_back) in
            [(1, 99, true), (1, 7, true), (1, 7, false), (6, 99, false), (5, 13, false), (99, 99, true)]
        {
            let (mut history, mut sent) = (Vec::new(), Vec::new());
            for nth in 0..40 {
                history.extend((nth % turn_length == 0).then(|| json!({"role": "user", "content": "Go on"})));
                sent = pruned(&history, r#"{"keep": 1, "batch": 3}"#);
                let start = thinking::turn_start(&sent);
                assert_eq!(thinking::signed_from(&sent, start), thinking::signed_from(&history, start));
                for at in thinking::signed_from(&sent, 0) {
                    assert_eq!(
                        sent[at]["content"][0]["signature"],
                        sign(&sent[..at]),
                        "{thinks_every} {turn_length} {nth}"
                    );
                }
                if feeds_back {
                    history.clone_from(&sent);
                }
                let mut next = step("anthropic", nth);
                if nth % turn_length % thinks_every == 0 {
                    next[0]["content"] =
                        json!([{"type": "thinking", "signature": sign(&sent)}, {"type": "tool_use"}]);
                }
                history.extend(next);
            }
            assert_eq!(json!(sent).to_string().contains(NOTE), (thinks_every, turn_length) != (1, 99));
            assert_eq!(
                json!(pruned(&history, r#"{"keep": 0, "batch": 1, "thinking": "drop_block"}"#))
                    .to_string()
                    .matches(NOTE)
                    .count(),
                40
            );
        }
    }

    #[test]
    fn wrong_input_is_an_error() {
        for (history, options) in [("{}", ""), ("[]", r#"{"batch": 0}"#), ("[]", r#"{"kep": 1}"#)] {
            assert!(prune_screenshots(history, options).is_err(), "{history} {options}");
        }
    }
}
