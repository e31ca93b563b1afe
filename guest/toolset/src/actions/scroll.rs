//! Scrolling the page, a pane, or to an element.

use super::stage::Stage;
use crate::browser::methods::Scroll;
use crate::browser::replies::Scrolled;
use crate::error::Result;
use crate::gate::Effect;
use crate::reading::{Found, Target};

fn has_moved(scrolled: &Scrolled) -> bool {
    scrolled.dx != 0.0 || scrolled.dy != 0.0
}

fn scroll_element(stage: &mut Stage, found: &Found, distance: &Scroll) -> Result<Scrolled> {
    stage.pages.about(&found.element, |browser| browser.ask_element(&found.element, distance))
}

pub fn scroll_to(stage: &mut Stage, target: &Target) -> Result<()> {
    stage.step(|stage| {
        let found = stage.pages.resolve(target)?;
        begin_scroll(stage, &found.element.document.tab, Some(&found.element.document.frame))?;
        scroll_element(stage, &found, &Scroll::default())?;
        Ok(format!("Scrolled to {}.", stage.pages.describe_found(&found)))
    })
}

/// Scrolls what holds the target, or the page, by CSS pixels.
pub fn scroll_by(stage: &mut Stage, target: Option<&Target>, dx: f64, dy: f64) -> Result<()> {
    stage.step(|stage| {
        let tab = stage.pages.browser.ready_tab()?;
        let found = target.map(|target| stage.pages.resolve(target)).transpose()?;
        begin_scroll(stage, &tab, found.as_ref().map(|found| found.element.document.frame.as_str()))?;
        let distance = Scroll { dx: Some(dx), dy: Some(dy) };
        let inner = found.as_ref().map(|found| scroll_element(stage, found, &distance)).transpose()?;
        let mut scrolled = match inner {
            Some(scrolled)
                if has_moved(&scrolled) || found.as_ref().is_some_and(|found| found.point.is_none()) =>
            {
                scrolled
            }
            _ => stage.pages.browser.ask_frame(&tab, &tab, &distance)?.1,
        };
        while let Some(frame) = scrolled.frame.take() {
            begin_scroll(stage, &tab, Some(&frame))?;
            scrolled = stage.pages.browser.ask_frame(&tab, &frame, &distance)?.1;
        }
        if let Some(at) = found.and_then(|found| found.point).filter(|_| !has_moved(&scrolled)) {
            // Maps and canvases scroll nothing, and listen to the wheel.
            stage.act(Effect::Wheel { tab, point: at, dx, dy })?;
        }
        let way = |distance: f64, ways: [&str; 2]| {
            (distance != 0.0)
                .then(|| format!("{} px {}", distance.abs().round(), ways[usize::from(distance > 0.0)]))
        };
        let ways: Vec<String> =
            way(scrolled.dy, ["up", "down"]).into_iter().chain(way(scrolled.dx, ["left", "right"])).collect();
        Ok(match (ways.is_empty(), scrolled.at_end) {
            (true, _) => "Nothing moved: it is at the end.".to_owned(),
            (false, true) => format!("Scrolled {}, to the end.", ways.join(" and ")),
            (false, false) => format!("Scrolled {}.", ways.join(" and ")),
        })
    })
}

fn begin_scroll(stage: &mut Stage, tab: &str, frame: Option<&str>) -> Result<()> {
    stage.settler.scrolled = true;
    stage.settler.begin_watch(&mut stage.pages, tab, frame)
}
