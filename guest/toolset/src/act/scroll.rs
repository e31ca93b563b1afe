//! Scrolling the page, a pane, or to an element.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{InputEvent, WheelEvent};
use tabwarden_receipts::InputKind;

use crate::error::Result;
use crate::session::Session;
use crate::target::Target;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Scrolled {
    dx: f64,
    dy: f64,
    at_end: bool,
    /// The frame to scroll instead.
    frame: Option<String>,
}

impl Scrolled {
    fn moved(&self) -> bool {
        self.dx != 0.0 || self.dy != 0.0
    }
}

impl Session {
    pub(crate) fn scroll_to(&mut self, target: &Target) -> Result<()> {
        self.step(|session| {
            let found = session.resolve(target)?;
            session.begin_scroll(&found.element.document.tab, Some(&found.element.document.frame))?;
            session.ask_element::<Scrolled>(&found.element, "scroll", json!({}))?;
            Ok(format!("Scrolled to {}.", session.describe_found(&found)))
        })
    }

    /// Scrolls what holds the target, or the page, by CSS pixels.
    pub(crate) fn scroll_by(&mut self, target: Option<&Target>, dx: f64, dy: f64) -> Result<()> {
        self.step(|session| {
            let tab = session.ready_tab()?;
            let found = target.map(|target| session.resolve(target)).transpose()?;
            session.begin_scroll(&tab, found.as_ref().map(|found| found.element.document.frame.as_str()))?;
            let distance = json!({"dx": dx, "dy": dy});
            let inner = found
                .as_ref()
                .map(|found| session.ask_element::<Scrolled>(&found.element, "scroll", distance.clone()))
                .transpose()?;
            let mut scrolled = match inner {
                Some(scrolled)
                    if scrolled.moved() || found.as_ref().is_some_and(|found| found.point.is_none()) =>
                {
                    scrolled
                }
                _ => session.ask_frame(&tab, &tab, "scroll", &distance)?.1,
            };
            while let Some(frame) = scrolled.frame.take() {
                session.begin_scroll(&tab, Some(&frame))?;
                scrolled = session.ask_frame(&tab, &frame, "scroll", &distance)?.1;
            }
            if let Some(at) = found.and_then(|found| found.point).filter(|_| !scrolled.moved()) {
                // Maps and canvases scroll nothing, and listen to the wheel.
                let cleared = session.clear_motion(&tab, InputKind::Motion)?;
                session.send(
                    cleared,
                    vec![InputEvent::Wheel(WheelEvent { x: at.x, y: at.y, delta_x: dx, delta_y: dy })],
                )?;
            }
            let way = |distance: f64, ways: [&str; 2]| {
                (distance != 0.0)
                    .then(|| format!("{} px {}", distance.abs().round(), ways[usize::from(distance > 0.0)]))
            };
            let ways: Vec<String> = way(scrolled.dy, ["up", "down"])
                .into_iter()
                .chain(way(scrolled.dx, ["left", "right"]))
                .collect();
            Ok(match (ways.is_empty(), scrolled.at_end) {
                (true, _) => "Nothing moved: it is at the end.".to_owned(),
                (false, true) => format!("Scrolled {}, to the end.", ways.join(" and ")),
                (false, false) => format!("Scrolled {}.", ways.join(" and ")),
            })
        })
    }

    fn begin_scroll(&mut self, tab: &str, frame: Option<&str>) -> Result<()> {
        self.call.scrolled = true;
        self.begin_watch(tab, frame)
    }
}
