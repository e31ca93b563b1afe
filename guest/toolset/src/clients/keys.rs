//! A client's keys and text. An event's members need not agree, so it is judged as all that any of them says.

use serde::Deserialize;
use tabwarden_policy::Decision;

use super::command::{Command, begin_action, refusal, relay};
use crate::actions::keyboard::press_chord;
use crate::actions::{Stage, type_with_secrets};
use crate::browser::element::Handle;
use crate::error::{Result, ToolError};
use crate::gate::keys::{ALT, CONTROL, Chord, META, SHIFT};
use crate::gate::{Effect, Stroke};
use crate::reading::Found;
use crate::reading::secrets::read_field;

pub const SECRET_OPENS: &str = "{{secret:";
/// Characters that come so soon after a refused one are the same text, or a client's second try at it.
const SAME_TEXT_MS: u64 = 1_000;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Event {
    /// Empty for inserted text.
    r#type: String,
    key: String,
    text: String,
    windows_virtual_key_code: u32,
    modifiers: u8,
    commands: Vec<String>,
}

impl Event {
    /// The last is what it is mainly.
    fn effects(&self, focused: &Found) -> Result<Vec<Effect>> {
        let text = Effect::Text { field: focused.clone(), text: self.text.clone(), replaces: false };
        if self.r#type.is_empty() {
            return Ok(vec![text]);
        }
        let (code, commands) = (self.windows_virtual_key_code, self.commands.join(" ").to_lowercase());
        let is_plain = self.modifiers & (CONTROL | META | ALT) == 0;
        let pastes = self.modifiers & (CONTROL | META) != 0
            && (code == 86 || self.key.eq_ignore_ascii_case("v"))
            || self.modifiers & SHIFT != 0 && (code == 45 || self.key == "Insert")
            || commands.contains("paste")
            || commands.contains("yank");
        let keys = [
            (self.key == " " || code == 32 || self.text.contains(' '), "Space"),
            (
                self.key == "Enter"
                    || code == 13
                    || self.text.contains(['\r', '\n'])
                    || commands.contains("newline"),
                "Enter",
            ),
            (pastes, "Control+v"),
        ];
        // Whatever comes up is judged as if it went down, since a page may act on either.
        let key = |chord| Effect::Key { focused: focused.clone(), chord, stroke: Stroke::Down };
        let mut effects = Vec::from_iter(self.text.contains(|c: char| !c.is_whitespace()).then_some(text));
        for (_, name) in keys.into_iter().filter(|(is_meant, _)| *is_meant) {
            effects.push(key(Chord::parse(name, 0)?));
        }
        if effects.is_empty() {
            // A character's key with no text types nothing.
            let is_named = self.key.chars().count() > 1 || !is_plain;
            let named = Chord::parse(&self.key, self.modifiers).ok().filter(|_| is_named);
            effects.push(key(named.map_or_else(|| Chord::parse("Shift", 0), Ok)?));
        }
        Ok(effects)
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// What the latest keys spell, while that may become a secret's name, and how many of them reached the page.
    spelt: String,
    delivered: usize,
    /// The key that has gone down and was judged, so that its coming up needs no judging.
    down: Option<String>,
    /// The field that refused the latest character, why, and when.
    refused: Option<(Handle, Decision, u64)>,
}

impl Keyboard {
    pub fn judge(&mut self, stage: &mut Stage, command: &Command) -> Result<()> {
        let (event, tab): (Event, _) = (command.params()?, command.tab_for_input(stage)?);
        if event.r#type == "keyUp" && self.down.take().is_some_and(|key| key == event.key) {
            return stage.gate.pass_on(&mut stage.pages, None);
        }
        if event.text.contains(SECRET_OPENS) {
            return type_with_secrets(stage, &tab, &event.text);
        }
        let names = stage.judge.policy.secret_names();
        let spellings =
            Vec::from_iter(names.iter().map(|name| format!("{SECRET_OPENS}{name}}}}}").to_lowercase()));
        let may_become_secret =
            |text: &String| spellings.iter().any(|spelling| spelling.starts_with(&text.to_lowercase()));
        if !event.text.is_empty() {
            let longer = format!("{}{}", self.spelt, event.text);
            self.delivered = if may_become_secret(&longer) { self.delivered } else { 0 };
            self.spelt = [longer, event.text.clone()].into_iter().find(may_become_secret).unwrap_or_default();
        }
        if spellings.contains(&self.spelt.to_lowercase()) {
            for _ in 0..std::mem::take(&mut self.delivered) {
                press_chord(stage, &tab, &Chord::parse("Backspace", 0)?, 0)?;
            }
            return type_with_secrets(stage, &tab, &std::mem::take(&mut self.spelt));
        }
        let is_spelling = !self.spelt.is_empty() && !event.text.is_empty();
        let (focused, now) = (stage.pages.focused(&tab)?, stage.env.now());
        stage.pages.subject = Some(stage.pages.describe_found(&focused));
        // A password field takes the secret, but not the letters of its name.
        if is_spelling
            && stage.judge.is_guarded()
            && read_field(&mut stage.pages, &focused.element).is_ok_and(|field| field.secret)
        {
            return Ok(());
        }
        let is_character = !event.r#type.is_empty() && event.text.contains(|c: char| !c.is_control());
        let goes_on = |(field, _, at): &(Handle, Decision, u64)| {
            is_character && *field == focused.element && now < at + SAME_TEXT_MS
        };
        let sent = match self.refused.take().filter(goes_on) {
            Some((_, decision, _)) => Err(ToolError::Refused(decision)),
            None => self.send(stage, &tab, &focused, &event),
        };
        match &sent {
            Ok(()) => self.delivered += usize::from(is_spelling) * event.text.chars().count(),
            Err(ToolError::Refused(decision)) if is_character => {
                self.refused = Some((focused.element, decision.clone(), now))
            }
            Err(_) => {}
        }
        sent
    }

    fn send(&mut self, stage: &mut Stage, tab: &str, focused: &Found, event: &Event) -> Result<()> {
        if event.commands.iter().any(|name| name.to_lowercase().starts_with("inserttext")) {
            return Err(refusal("Insert text with Input.insertText."));
        }
        if event.key == "Enter" {
            begin_action(stage, tab)?;
        }
        let mut effects = event.effects(focused)?;
        let Some(main) = effects.pop() else { return Ok(()) };
        effects.iter().try_for_each(|effect| stage.preview(effect))?;
        let delivery = relay(stage, main)?;
        self.down = Some(event.key.clone()).filter(|_| event.r#type != "keyUp");
        if event.key == "Enter" {
            stage.call.say(format!("Pressed Enter on {}.", stage.pages.describe_found(focused)));
        }
        match delivery.strayed_to.filter(|_| delivery.delivered == Some(0)) {
            Some(stray) => {
                Err(ToolError::CannotAct(format!("The focus moved to {stray}, so nothing was typed.")))
            }
            None => Ok(()),
        }
    }
}
