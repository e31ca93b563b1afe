//! A client's presses, touches and drops.

use serde::Deserialize;
use serde_json::Value;

use super::command::{Command, begin_action, refusal, relay};
use crate::actions::Stage;
use crate::browser::element::{Handle, Point};
use crate::error::{Result, ToolError};
use crate::gate::Effect;

/// A page may change what is under the pointer as the pointer arrives.
const TRIES: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Event {
    r#type: String,
    x: f64,
    y: f64,
    button: String,
    click_count: u32,
    touch_points: Vec<Event>,
    data: Value,
}

#[derive(Default)]
pub struct Pointer {
    /// Where it went down, on what, and the count of the tab's documents then.
    down: Option<(Point, Handle, u32)>,
    /// Whether the latest press was refused, so that there is nothing to release.
    was_refused: bool,
}

impl Pointer {
    pub fn judge(&mut self, stage: &mut Stage, command: &Command) -> Result<()> {
        let (event, tab): (Event, _) = (command.params()?, command.tab_for_input(stage)?);
        let point = |event: &Event| Point { x: event.x, y: event.y };
        let is_release = matches!(&*event.r#type, "mouseReleased" | "touchEnd");
        if std::mem::take(&mut self.was_refused) && is_release {
            return Ok(());
        }
        match (&*event.r#type, &event.touch_points[..]) {
            ("mousePressed", _) => self.press(stage, &tab, point(&event), event.click_count > 1, true),
            ("touchStart", [touch]) => self.press(stage, &tab, point(touch), false, false),
            // A tap has no type.
            ("", _) => self.press(stage, &tab, point(&event), false, false),
            ("touchEnd", _) => {
                let at = self.down.as_ref().map_or(Point::default(), |(at, ..)| *at);
                self.release(stage, &tab, at, false)
            }
            // The middle button pastes on some systems.
            ("mouseReleased", _) => self.release(stage, &tab, point(&event), event.button == "middle"),
            ("drop", _) if event.data["files"].as_array().is_none_or(Vec::is_empty) => {
                self.release(stage, &tab, point(&event), true)
            }
            ("drop", _) => Err(refusal("Local files cannot be dropped. Set them on a file input.")),
            _ => Err(refusal("Only one pointer at a time can be judged.")),
        }
    }

    fn press(
        &mut self,
        stage: &mut Stage,
        tab: &str,
        point: Point,
        goes_on: bool,
        is_mouse: bool,
    ) -> Result<()> {
        if !goes_on {
            begin_action(stage, tab)?;
        }
        for _ in 0..if is_mouse { TRIES } else { 1 } {
            let target = stage.pages.element_at(tab, point)?;
            self.down = Some((point, target.element.clone(), stage.pages.tab(tab)?.documents));
            let delivery = relay(stage, Effect::Hold { target, point });
            self.was_refused = matches!(delivery, Err(ToolError::Refused(_)));
            let delivery = delivery?;
            if delivery.strayed_to.is_none() || delivery.delivered != Some(0) {
                stage.call.say(format!("Pressed {}.", stage.pages.subject.clone().unwrap_or_default()));
                return Ok(());
            }
            // The page never heard of that press, so another is still the first.
            stage.act(Effect::Abort { tab: tab.to_owned(), origin: point })?;
        }
        Err(ToolError::CannotAct(
            "The page keeps changing what is under the pointer, so nothing was pressed.".into(),
        ))
    }

    fn release(&mut self, stage: &mut Stage, tab: &str, point: Point, drops: bool) -> Result<()> {
        let down = self.down.take();
        let origin = down.as_ref().map_or(point, |(origin, ..)| *origin);
        let state = stage.pages.tab(tab)?;
        let has_left = !state.is_readable()
            || down.as_ref().is_some_and(|(.., documents)| *documents != state.documents);
        let is_guarded = stage.judge.is_guarded();
        if has_left && is_guarded {
            // The press has opened a dialog or another page, and its release must work nothing there.
            return Ok(());
        }
        let under = is_guarded.then(|| stage.pages.element_at(tab, point)).transpose();
        // A drag within one field selects or moves its own text.
        let has_stayed =
            matches!((&under, &down), (Ok(Some(under)), Some((_, pressed, _))) if under.element == *pressed);
        let is_drop = drops || origin != point && !has_stayed;
        match under
            .and_then(|under| relay(stage, Effect::Release { tab: tab.to_owned(), point, under, is_drop }))
        {
            Ok(delivery) => delivery.strayed_to.map_or(Ok(()), |stray| {
                Err(ToolError::CannotAct(format!(
                    "The page put {stray} under the pointer, so the click was not completed."
                )))
            }),
            Err(error) if is_guarded => {
                stage.act(Effect::Abort { tab: tab.to_owned(), origin }).and(Err(error))
            }
            Err(error) => Err(error),
        }
    }
}
