//! The one retry loop: waits until a pointer can reach an element. Checks are retried; input never is.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{Command, Script, ScriptWorld};

use crate::browser::Wait;
use crate::browser::page::{Handle, Label, Point, tolerate};
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::target::Found;

const PATIENCE_MS: u64 = 4_000;
const RETRY_MS: u64 = 40;
const PAINT_MS: u64 = 500;

#[derive(Deserialize)]
#[serde(tag = "state", rename_all = "lowercase")]
enum Readiness {
    Ready { x: f64, y: f64, hit: u32, scrolled: bool },
    Hidden,
    Moving,
    Disabled,
    Outside,
    Covered { by: Label, controls: Vec<Label> },
}

/// A point of the tab's viewport, and the deepest element there.
pub struct Aim {
    pub point: Point,
    pub hit: Handle,
    /// Whether reaching it moved the page or a pane.
    pub scrolled: bool,
}

impl Session {
    pub(crate) fn aim(&mut self, found: &Found, allow_disabled: bool) -> Result<Aim> {
        let until = self.now() + PATIENCE_MS;
        loop {
            match self.aim_once(found, allow_disabled)? {
                Ok(aim) => return Ok(aim),
                Err(obstacle) if self.now() >= until => return Err(obstacle),
                Err(_) => self.pause(RETRY_MS)?,
            }
        }
    }

    /// The inner error is an obstacle that may pass.
    pub(super) fn aim_once(&mut self, found: &Found, allow_disabled: bool) -> Result<Result<Aim>> {
        let element = &found.element;
        if let Some(point) = found.point {
            return Ok(Ok(Aim { point, hit: element.clone(), scrolled: false }));
        }
        let (tab, own_frame) = (element.document.tab.as_str(), &element.document.frame);
        if self.is_guarded() {
            // A closed root inside the element could hide what the pointer really lands on.
            self.reveal(tab, own_frame, &format!("tabwarden.hiding({})", element.id), false);
        }
        let readiness = self.ask_element(element, "aim", json!({"allowDisabled": allow_disabled}))?;
        let Readiness::Ready { mut x, mut y, hit, mut scrolled } = readiness else {
            return Ok(Err(self.obstacle(found, element, readiness)));
        };
        let mut child = own_frame.clone();
        for parent in self.tab(tab)?.ancestors(own_frame) {
            self.reveal(tab, &parent, "null", false);
            match self.ask_frame(tab, &parent, "project", &json!({"frame": child, "x": x, "y": y}))? {
                (_, Readiness::Ready { x: outer_x, y: outer_y, scrolled: outer_scrolled, .. }) => {
                    (x, y, scrolled, child) = (outer_x, outer_y, scrolled || outer_scrolled, parent);
                }
                (document, readiness) => {
                    return Ok(Err(self.obstacle(found, &Handle { document, id: 0 }, readiness)));
                }
            }
        }
        if self.tab(tab)?.frames.len() > 1 && (scrolled || own_frame != tab) {
            self.await_paint(tab)?;
        }
        Ok(Ok(Aim { point: Point { x, y }, hit: element.sibling(hit), scrolled }))
    }

    /// The browser routes a pointer between frames by what was painted last.
    fn await_paint(&mut self, tab: &str) -> Result<()> {
        let source = "new Promise(done=>requestAnimationFrame(()=>requestAnimationFrame(done)))".to_owned();
        let script =
            Script { tab: tab.to_owned(), frame: tab.to_owned(), world: ScriptWorld::Isolated, source };
        let (ticket, until) = (self.start(Command::RunScript(script)), self.now() + PAINT_MS);
        tolerate(self.finish_in_tab(ticket, Wait { tab, until })).map(drop)
    }

    /// `reporter` is any element of the document that reported the obstacle.
    fn obstacle(&mut self, found: &Found, reporter: &Handle, readiness: Readiness) -> ToolError {
        let element = self.describe_found(found);
        let (obstacle, advice) = match readiness {
            Readiness::Ready { .. } | Readiness::Moving => return ToolError::Moving(element),
            Readiness::Hidden => ("not visible".into(), "Open what holds it, or read the page again.".into()),
            Readiness::Disabled => ("disabled".into(), "Do what the page asks for first.".into()),
            Readiness::Outside => {
                ("out of reach of scrolling".into(), "Open what holds it, or use another element.".into())
            }
            Readiness::Covered { by, controls } => {
                let cover = self.describe_label(reporter, &by);
                let controls: Vec<String> =
                    controls.iter().map(|label| self.describe_label(reporter, label)).collect();
                let advice = match controls.is_empty() {
                    true => "Close the cover first.".to_owned(),
                    false => format!("Deal with the cover first: {}.", controls.join(", ")),
                };
                (format!("covered by {cover}"), advice)
            }
        };
        ToolError::NotReady { element, obstacle, advice }
    }
}
