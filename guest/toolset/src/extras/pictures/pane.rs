//! A picture of all that a pane scrolls through, put together from a picture of each screenful.
//! The layout is left as it is, so a list that draws only the rows in sight works too.

use super::layout::{Framing, Layout, controls_to_label, read_layout};
use super::raster::Raster;
use crate::actions::Stage;
use crate::browser::element::Handle;
use crate::browser::looks::{self, Area};
use crate::browser::methods::Strip;
use crate::error::Result;
use crate::reading::bounds::through_frames;
use crate::reading::screenshot::{self, FULL_PAGE_EDGE, FULL_PAGE_SMALLEST_SCALE, Shot, screenshot};
use crate::reading::secrets;

const MOST_STRIPS: usize = 40;

pub struct Unrolled {
    pub picture: Raster,
    pub layout: Layout,
    pub note: String,
}

fn strip(stage: &mut Stage, pane: &Handle, top: Option<f64>) -> Result<Option<looks::Strip>> {
    stage.pages.about(pane, |browser| browser.ask_element(pane, &Strip { top }))
}

/// None if the element has nothing to scroll.
pub fn unroll(
    stage: &mut Stage,
    pane: &Handle,
    max_width: Option<f64>,
    with_refs: bool,
) -> Result<Option<Unrolled>> {
    let is_longer = |first: &looks::Strip| first.length > first.shown.bottom - first.shown.top + 4.0;
    let Some(first) = strip(stage, pane, None)?.filter(is_longer) else { return Ok(None) };
    let width = first.shown.right - first.shown.left;
    let fitting = width * (FULL_PAGE_EDGE / first.length).max(FULL_PAGE_SMALLEST_SCALE);
    let unrolled =
        stitch(stage, pane, max_width.map_or(fitting, |most| most.min(fitting)), first.length, with_refs);
    strip(stage, pane, Some(first.scrolled))?;
    unrolled.map(Some)
}

fn stitch(
    stage: &mut Stage,
    pane: &Handle,
    max_width: f64,
    length: f64,
    with_refs: bool,
) -> Result<Unrolled> {
    let tab = &pane.document.tab;
    let (mut picture, mut layout) = (Raster::default(), Layout::default());
    let (mut top, mut start, mut reached) = (0.0, None, 0.0);
    for _ in 0..MOST_STRIPS {
        let Some(now) = strip(stage, pane, Some(top))? else { break };
        let Some(bounds) = through_frames(&mut stage.pages, pane, now.shown)? else { break };
        let (from, height) = (now.from - *start.get_or_insert(now.from), bounds.bottom - bounds.top);
        if from + height <= reached + 0.5 {
            break;
        }
        // A row that was drawn just now may show a secret.
        secrets::learn(&mut stage.pages, tab)?;
        let controls = controls_to_label(stage, tab, with_refs)?;
        let shot =
            Shot { area: screenshot::Area::Element(bounds), max_width: Some(max_width), jpeg_quality: None };
        let part = screenshot(&mut stage.pages, tab, shot)?;
        let (framing, offset) = (Framing { area: part.area, scale: part.scale }, from * part.scale);
        let is_new = |area: &Area| area.1 + offset >= reached * part.scale || reached == 0.0;
        let lower = |area: Area| Area(area.0, area.1 + offset, area.2, area.3);
        let seen = read_layout(stage, tab, framing, &controls)?;
        layout.refs.extend(
            seen.refs.into_iter().filter(|(_, area)| is_new(area)).map(|(name, area)| (name, lower(area))),
        );
        for mut thing in seen.things.into_iter().filter(|thing| is_new(&thing.at.area)) {
            thing.at.area = lower(thing.at.area);
            layout.things.push(thing);
        }
        picture.continue_with(&Raster::decode(&part.bytes()?)?, offset.round() as usize);
        // The screenfuls overlap, so that a header which sticks to the top is left out of the later ones.
        (reached, top) = (from + height, now.scrolled + (0.75 * height).floor().max(1.0));
        if reached >= length - 1.0 || picture.height() as f64 >= FULL_PAGE_EDGE {
            break;
        }
    }
    let note =
        (reached < length - 4.0).then(|| format!(" It shows {reached:.0} of the pane's {length:.0} px."));
    Ok(Unrolled { picture, layout, note: note.unwrap_or_default() })
}
