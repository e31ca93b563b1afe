//! Sets a slider that is no input: drags its thumb near the value, and steps to it with the arrow keys.

use super::drag::drag_by;
use super::keyboard::press_chord;
use super::stage::Stage;
use crate::browser::element::Point;
use crate::browser::methods::Focus;
use crate::browser::replies::Range;
use crate::error::{Result, ToolError};
use crate::gate::keys::Chord;
use crate::reading::Found;
use crate::reading::aim::aim;
use crate::reading::secrets::read_field;

const MOST_STEPS: usize = 200;

pub fn set_slider(stage: &mut Stage, slider: &Found, range: Range, value: &str) -> Result<String> {
    let (label, Range { min, max, travel, .. }) = (stage.pages.describe_found(slider), range);
    let wanted = value.trim().parse().ok().filter(|wanted| (min..=max).contains(wanted));
    let wanted: f64 = wanted.ok_or_else(|| {
        ToolError::BadArguments(format!("{label} was not changed: it takes a number from {min} to {max}."))
    })?;
    let read = |stage: &mut Stage| -> Result<f64> {
        stage.settle()?;
        Ok(read_field(&mut stage.pages, &slider.element)?.range.map_or(wanted, |range| range.now))
    };
    aim(&mut stage.pages, slider, false)?;
    // Each key may store a value, where a drag stores only its last.
    let part = (wanted - range.now) / (max - min);
    if (part * travel.x).abs() + (part * travel.y).abs() >= 4.0 {
        drag_by(stage, slider, Point { x: part * travel.x, y: part * travel.y })?;
    }
    let mut now = read(stage)?;
    stage.pages.about(&slider.element, |browser| browser.ask_element(&slider.element, &Focus::default()))?;
    for _ in 0..MOST_STEPS {
        if now == wanted {
            break;
        }
        let (towards, back) = if now < wanted { ("ArrowUp", "ArrowDown") } else { ("ArrowDown", "ArrowUp") };
        let step = |stage: &mut Stage, key| {
            press_chord(stage, &slider.element.document.tab, &Chord::parse(key, 0)?, 0)
        };
        step(stage, towards)?;
        let before = std::mem::replace(&mut now, read(stage)?);
        // It is stuck, or the value lies between two of its steps.
        if (now - wanted).abs() >= (before - wanted).abs() {
            if now != before {
                step(stage, back)?;
            }
            break;
        }
    }
    stage.call.read_back(&slider.element, Some(value.to_owned()));
    Ok(format!("Set {label}."))
}
