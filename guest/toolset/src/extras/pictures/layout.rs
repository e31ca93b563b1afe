//! Where the elements of a tab, its frames' too, lie in a picture of it.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::actions::Stage;
use crate::browser::element::{Document, Handle};
use crate::browser::looks::{Area, Sighting};
use crate::browser::methods::Places;
use crate::browser::{CHILD_FRAME_MS, SCRIPT_MS};
use crate::error::{Result, tolerate};

/// What a picture shows of the top document: an area in its CSS pixels, and the picture's pixels for each.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Framing {
    pub area: Area,
    pub scale: f64,
}

/// Its sighting's area is in the picture's pixels.
pub struct Thing {
    pub document: Rc<Document>,
    pub at: Sighting,
}

#[derive(Default)]
pub struct Layout {
    pub things: Vec<Thing>,
    /// The ref of each control that shows.
    pub refs: Vec<(String, Area)>,
}

pub fn overlap(a: Area, b: Area) -> Option<Area> {
    let (x, y) = (a.0.max(b.0), a.1.max(b.1));
    let (width, height) = ((a.0 + a.2).min(b.0 + b.2) - x, (a.1 + a.3).min(b.1 + b.3) - y);
    (width > 0.0 && height > 0.0).then_some(Area(x, y, width, height))
}

/// `controls` are the elements whose refs are wanted.
pub fn read_layout(stage: &mut Stage, tab: &str, framing: Framing, controls: &[Handle]) -> Result<Layout> {
    let mut layout = Layout::default();
    // Each frame that is to be read, with its viewport in the top document and the part of that which shows.
    let mut frames = BTreeMap::from([(tab.to_owned(), (None::<Area>, framing.area))]);
    while let Some((frame, (viewport, shown))) = frames.pop_first() {
        let own = controls.iter().filter(|control| control.document.frame == frame);
        stage.pages.browser.reveal(tab, &frame, "null", false);
        let call = stage.pages.browser.start_in_frame(
            tab,
            &frame,
            &Places { controls: own.map(|control| control.id).collect() },
        );
        let until = stage.env.now() + if frame == tab { SCRIPT_MS } else { CHILD_FRAME_MS };
        let Some((document, places)) = tolerate(stage.pages.browser.finish_page(call, until))? else {
            continue;
        };
        let (dx, dy) =
            viewport.map_or((0.0, 0.0), |Area(x, y, ..)| (x - places.scroll.0, y - places.scroll.1));
        let in_top = |Area(x, y, width, height)| Area(x + dx, y + dy, width, height);
        let in_picture = |area| {
            let (area, Framing { area: Area(left, top, ..), scale }) = (in_top(area), framing);
            overlap(area, shown).map(|_| {
                Area((area.0 - left) * scale, (area.1 - top) * scale, area.2 * scale, area.3 * scale)
            })
        };
        for (child, area) in places.frames {
            frames.extend(overlap(in_top(area), shown).map(|part| (child, (Some(in_top(area)), part))));
        }
        for (id, area) in places.controls {
            let number = stage.pages.refs.number_or_new(&Handle { document: document.clone(), id });
            layout.refs.extend(in_picture(area).map(|area| (stage.pages.ref_name(number), area)));
        }
        let placed =
            places.things.into_iter().filter_map(|at| Some(Sighting { area: in_picture(at.area)?, ..at }));
        layout.things.extend(placed.map(|at| Thing { document: document.clone(), at }));
    }
    Ok(layout)
}

/// The controls of a snapshot, if refs are wanted.
pub fn controls_to_label(stage: &mut Stage, tab: &str, with_refs: bool) -> Result<Vec<Handle>> {
    if !with_refs {
        return Ok(Vec::new());
    }
    let tree = stage.pages.capture(tab)?;
    let controls = tree.nodes.iter().filter(|node| node.is_usable() && !node.is_behind_modal());
    Ok(controls.map(|node| node.element.clone()).collect())
}
