//! Finds text that a call meant to type and that never met its field, so that nobody can say whether
//! it is a password. It knows how arguments that carry text are named, and no tool.

use serde_json::Value;

const TYPED: &[&str] = &["text", "value", "key", "keys", "content", "input"];
/// These say what to do and where. In a call that could not be read, any other argument may be the text.
const DIRECTIONS: &[&str] = &[
    "action",
    "button",
    "call_id",
    "direction",
    "id",
    "mode",
    "name",
    "ref",
    "selector",
    "toolset_name",
    "type",
    "url",
];
/// A vendor's own words about a call.
const REMARKS: [&str; 2] = ["pending_safety_checks", "safety_decision"];
const KEY_NAMES: &str = "alt arrowdown arrowleft arrowright arrowup backspace cmd command control controlormeta ctrl \
    delete down end enter esc escape false home insert kp_enter left meta numpadenter page_down page_up pagedown \
    pageup return right shift space super tab true up";

/// What the decisions of one call tell about the text in its arguments.
#[derive(Default)]
pub struct Typing {
    /// Whether a tool was let run, and whether one might type.
    dispatched: bool,
    may_type: bool,
    judged: Vec<String>,
    is_command: bool,
}

impl Typing {
    /// For another program's command, whose text is always in the members that the protocol names.
    pub fn of_command() -> Self {
        Self { may_type: true, is_command: true, ..Self::default() }
    }

    /// Takes the data of a `decision` record.
    pub fn note_decision(&mut self, decision: &Value) {
        let question = &decision["question"];
        if question["action"] == "tool" {
            self.dispatched |= decision["decision"]["allow"] == true || decision["approved"] == true;
            self.may_type |= question["effect"] != "reads" && question["effect"] != "browses";
        }
        self.judged
            .extend(["text", "key"].iter().filter_map(|key| question[key].as_str()).map(str::to_owned));
    }

    /// Takes over what an earlier part of the same call, before its approval, had learnt.
    pub fn continue_from(&mut self, earlier: Self) {
        self.may_type |= earlier.may_type;
        self.judged.extend(earlier.judged);
    }

    /// The texts to withhold. `result` has the call's `text` and `outcome`.
    pub fn unplaced(&self, arguments: &str, is_turn: bool, result: &Value) -> Vec<String> {
        let outcome: Value =
            serde_json::from_str(result["outcome"].as_str().unwrap_or_default()).unwrap_or_default();
        let is_read = self.dispatched || !result["asks"].is_null();
        let unread = !self.is_command && (!is_read || outcome["code"] == "invalid_arguments");
        let mut found = Vec::new();
        if outcome["status"] != "ok" && (unread || is_turn || self.may_type || !self.dispatched) {
            let arguments = serde_json::from_str(arguments).unwrap_or_else(|_| arguments.into());
            let answer = result["text"].as_str().unwrap_or_default();
            Failure { answer, judged: &self.judged, unread }.unplaced("", &arguments, &mut found);
        }
        found
    }
}

/// What became of a call that did not succeed.
struct Failure<'a> {
    /// The answer's text. What it quotes, the guest took for a target and not for input.
    answer: &'a str,
    /// The texts and keys that the guest judged, knowing the field.
    judged: &'a [String],
    /// Whether no tool got as far as reading the arguments.
    unread: bool,
}

/// Whether an argument of this name carries text to type.
pub fn is_typed(key: &str) -> bool {
    TYPED.contains(&key)
}

/// The characters that a text types if it reads as key presses, such as `h`, `Shift+a` or `Tab 4 2`,
/// each with its offset and whether Shift is held.
pub fn pressed(text: &str) -> Option<Vec<(usize, char, bool)>> {
    let (mut found, mut start) = (Vec::new(), 0);
    for chord in text.split(' ') {
        let split = chord.rsplit_once('+').filter(|(_, key)| !key.is_empty());
        let (modifiers, key) = split.unwrap_or(("", chord));
        let key = ["Key", "Digit", "Numpad"].iter().find_map(|code| key.strip_prefix(code)).unwrap_or(key);
        let is_named = |word: &str| KEY_NAMES.split(' ').any(|name| name.eq_ignore_ascii_case(word));
        if !modifiers.split_terminator('+').all(is_named) {
            return None;
        }
        let shifted = modifiers.eq_ignore_ascii_case("shift");
        match key.parse::<char>() {
            Ok(c) if shifted || modifiers.is_empty() => {
                found.push((start + chord.len() - key.len(), c, shifted))
            }
            Ok(_) => {}
            Err(_)
                if is_named(key)
                    || key.strip_prefix('F').is_some_and(|n| n.len() < 3 && n.parse::<u8>().is_ok()) => {}
            Err(_) => return None,
        }
        start += chord.len() + 1;
    }
    Some(found)
}

impl Failure<'_> {
    fn unplaced(&self, key: &str, arguments: &Value, found: &mut Vec<String>) {
        let text = match arguments {
            _ if REMARKS.contains(&key) => return,
            Value::Array(items) => return items.iter().for_each(|item| self.unplaced(key, item, found)),
            Value::Object(members) => {
                return members.iter().for_each(|(key, value)| self.unplaced(key, value, found));
            }
            Value::String(text) => text.clone(),
            Value::Number(number) if is_typed(key) && number.is_u64() => number.to_string(),
            _ => return,
        };
        // Models send a list or an object as a string too.
        if let Ok(inner @ (Value::Array(_) | Value::Object(_))) = serde_json::from_str(&text) {
            return self.unplaced(key, &inner, found);
        }
        if !is_typed(key) && (!self.unread || DIRECTIONS.contains(&key)) {
            return;
        }
        let pieces: Vec<String> = match pressed(&text) {
            Some(keys) => keys.iter().map(|(_, c, _)| c.to_string()).collect(),
            None => {
                let after_names = text.split("{{secret:").enumerate();
                let plain = after_names.map(|(nth, part)| {
                    part.split_once("}}").filter(|_| nth > 0).map_or(part, |(_, rest)| rest)
                });
                plain.flat_map(|part| part.split(['\t', '\r', '\n'])).map(str::to_owned).collect()
            }
        };
        found.extend(pieces.into_iter().filter(|piece| !piece.is_empty() && !self.is_placed(piece)));
    }

    fn is_placed(&self, piece: &str) -> bool {
        let quoted = format!("\"{}", piece.chars().take(40).collect::<String>());
        let is_quoted = ["\"", "\\\""].iter().any(|end| self.answer.contains(&format!("{quoted}{end}")))
            || quoted.len() <= piece.len() && self.answer.contains(&quoted);
        is_quoted
            || self.judged.iter().any(|judged| judged.split(['\t', '\r', '\n']).any(|part| part == piece))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_text_that_met_no_field_is_withheld() {
        let failure =
            Failure { answer: "Nothing matches \"Log in\".", judged: &["ann".into()], unread: false };
        let arguments = json!([
            {"selector": "#user", "text": "ann\thunter2{{secret:PIN}}tail"},
            {"text": "Log in"}, {"key": "Control+a Enter Shift+q"}, {"value": 4711},
        ]);
        let mut found = Vec::new();
        failure.unplaced("", &arguments, &mut found);
        assert_eq!(found, ["hunter2", "tail", "q", "4711"]);
    }
}
