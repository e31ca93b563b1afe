//! Takes the screenshot that a call asks for, saves it, and says what it shows and what has changed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;
use tabwarden_primitives::answers::Image;
use tabwarden_secrets::{Exemption, Masked};

use super::album::{self, Album, View};
use super::comparison::{Change, Difference, changes};
use super::labels::draw_refs;
use super::layout::{Framing, Layout, Thing, controls_to_label, read_layout};
use super::pane::unroll;
use super::raster::Raster;
use crate::actions::Stage;
use crate::browser::looks;
use crate::browser::methods::{LoadImages, ScrollPage, Viewport};
use crate::error::{Result, tolerate};
use crate::extras::inspect::check::width_warnings;
use crate::extras::inspect::wording::describe;
use crate::extras::output::{save, store};
use crate::reading::Target;
use crate::reading::bounds::{element_area, missing_from_page};
use crate::reading::screenshot::{Area, Shot, screenshot_to_point_at};
use crate::text::{count, quote, word};

const CHANGES_LISTED: usize = 12;
const MOVES_LISTED: usize = 3;
const NOT_FOR_POINTING: &str = " Take x and y from a screenshot of the viewport.";

#[derive(Clone)]
pub struct Wanted {
    pub target: Option<Target>,
    /// The whole page, or with a target all that scrolls inside it.
    pub whole: bool,
    pub max_width: Option<f64>,
    pub with_refs: bool,
    pub compare_to: Option<String>,
}

struct Taken {
    png: Vec<u8>,
    size: (usize, usize),
    layout: Layout,
    view: View,
    note: String,
}

pub fn take_screenshot(stage: &mut Stage, album: &mut Album, wanted: &Wanted) -> Result<()> {
    let earlier = wanted.compare_to.as_deref().map(|path| album.find(path)).transpose()?;
    // With no area of its own, it is taken as the earlier one was.
    let mut wanted = wanted.clone();
    if let Some(earlier) = earlier {
        wanted.max_width = wanted.max_width.or(earlier.view.max_width);
        if wanted.target.is_none() && !wanted.whole {
            (wanted.target, wanted.whole) = (earlier.target.clone(), earlier.view.whole);
        }
    }
    let (tab, wanted) = (stage.pages.browser.ready_tab()?, &wanted);
    let Taken { png, size: (width, height), layout, view, note } = capture(stage, &tab, wanted)?;
    let shown = if wanted.with_refs {
        let mut picture = Raster::decode(&png)?;
        draw_refs(&mut picture, &layout.refs, stage.pages.browser.ask(&tab, &Viewport {})?.pixel_ratio);
        stage.call.report(
            "refs",
            Vec::from_iter(layout.refs.iter().map(|(name, area)| json!({"ref": name, "box": area}))),
        );
        picture.encode()?
    } else {
        png.clone()
    };
    let shown = Masked::exempt(shown, Exemption::Covered);
    let path = store(stage, "shot.png", &shown)?.into_inner();
    let drawn = wanted.with_refs.then(|| format!(" With {} drawn in.", count(layout.refs.len(), "ref")));
    stage.call.show(format!(
        "PNG, {width}x{height}, {}.{}{note}",
        count(shown.len(), "byte"),
        drawn.unwrap_or_default()
    ));
    if wanted.target.is_none() {
        tolerate(width_warnings(stage, &tab))?.into_iter().flatten().for_each(|line| stage.call.show(line));
    }
    if stage.env.config.inline_images {
        let image = Image { mime_type: "image/png".into(), base64: STANDARD.encode(&*shown) };
        stage.call.images.push(Masked::exempt(image, Exemption::Covered));
    }
    let shot = album::Shot { path, png, things: layout.things, target: wanted.target.clone(), view };
    earlier.map(|earlier| compare(stage, earlier, &shot)).transpose()?;
    album.keep(shot);
    Ok(())
}

fn capture(stage: &mut Stage, tab: &str, wanted: &Wanted) -> Result<Taken> {
    let found = wanted.target.as_ref().map(|target| stage.pages.resolve(target)).transpose()?;
    let mut view = View {
        whole: wanted.whole,
        is_element: found.is_some(),
        max_width: wanted.max_width,
        scroll: (0.0, 0.0),
    };
    let is_tall = wanted.whole && found.is_none();
    let mut area = found.as_ref().map(|found| element_area(&mut stage.pages, found)).transpose()?;
    if let Some(found) = found.as_ref().filter(|_| wanted.whole)
        && let Some(pane) = unroll(stage, &found.element, wanted.max_width, wanted.with_refs)?
    {
        let size = (pane.picture.width, pane.picture.height());
        return Ok(Taken {
            png: pane.picture.encode()?,
            size,
            layout: pane.layout,
            view,
            note: pane.note + NOT_FOR_POINTING,
        });
    }
    let mut late = if is_tall { stage.pages.browser.ask(tab, &LoadImages {})? } else { 0 };
    if let Some(found) = &found {
        late = stage
            .pages
            .about(&found.element, |browser| browser.ask_element(&found.element, &LoadImages {}))?;
        // Images that have come in may have moved it.
        area = Some(element_area(&mut stage.pages, found)?);
    }
    let (area, mut missing) = match area {
        Some((bounds, missing)) => (Area::Element(bounds), missing + NOT_FOR_POINTING),
        None if is_tall => (Area::FullPage, missing_from_page(&mut stage.pages, tab)? + NOT_FOR_POINTING),
        None => (Area::Viewport, String::new()),
    };
    if late > 0 {
        missing.insert_str(0, &format!(" {} had not loaded.", count(late, "image")));
    }
    let controls = controls_to_label(stage, tab, wanted.with_refs)?;
    // What sticks to the viewport is drawn wherever that is.
    let scrolled = is_tall.then(|| stage.pages.browser.ask(tab, &ScrollPage { top: 0.0 })).transpose()?;
    let shot = Shot { area, max_width: wanted.max_width, jpeg_quality: None };
    let taken = screenshot_to_point_at(&mut stage.pages, tab, shot).and_then(|picture| {
        if matches!(area, Area::Viewport) {
            view.scroll = (picture.area.0, picture.area.1);
        }
        Ok(Taken {
            layout: read_layout(stage, tab, Framing { area: picture.area, scale: picture.scale }, &controls)?,
            png: picture.bytes()?.into_inner(),
            size: (picture.width as usize, picture.height as usize),
            view,
            note: picture.note + &missing,
        })
    });
    scrolled.map(|top| tolerate(stage.pages.browser.ask(tab, &ScrollPage { top }))).transpose()?;
    taken
}

fn compare(stage: &mut Stage, before: &album::Shot, after: &album::Shot) -> Result<()> {
    if let Some(obstacle) = before.view.obstacle_to(&after.view) {
        stage.call.show(format!("Not compared: {obstacle}"));
        return Ok(());
    }
    let (old, new) = (Raster::decode(&before.png)?, Raster::decode(&after.png)?);
    let sizes = [&old, &new].map(|picture| format!("{}x{}", picture.width, picture.height()));
    let difference = Difference::of(&old, &new);
    drop((old, new));
    stage.call.report("changed_pixels", difference.changed);
    if difference.changed == 0 {
        stage.call.show(format!("No visible change since {}.", before.path));
        return Ok(());
    }
    let picture = Masked::exempt(difference.picture.encode()?, Exemption::Covered);
    let path = save(stage, "difference.png", &picture)?;
    let share = (100.0 * difference.changed as f64 / difference.picture.pixels.len() as f64).max(0.01);
    let resized = (sizes[0] != sizes[1]).then(|| format!(" The earlier picture was {}.", sizes[0]));
    stage.call.show(format!(
        "{share:.2}% of the pixels changed, marked red in {path}{}",
        resized.unwrap_or_default()
    ));
    stage.call.report("difference", path);

    let [was, now] = [before, after].map(|shot| Vec::from_iter(shot.things.iter().map(|thing| &thing.at)));
    let (moves, others): (Vec<_>, Vec<_>) = changes(&was, &now, difference)
        .into_iter()
        .partition(|change| matches!(change, Change::Moved { .. }));
    let mut lines = Vec::new();
    for (all, most, verb) in [(others, CHANGES_LISTED, "changed"), (moves, MOVES_LISTED, "moved")] {
        lines.extend(
            all.iter().take(most).map(|change| change_line(stage, change, &before.things, &after.things)),
        );
        lines.extend((all.len() > most).then(|| format!("… and {} more {verb}.", all.len() - most)));
    }
    stage.call.report("changes", &lines);
    stage.call.show(if lines.is_empty() {
        "No element accounts for it.".to_owned()
    } else {
        lines.join("\n")
    });
    Ok(())
}

fn change_line(stage: &mut Stage, change: &Change, before: &[Thing], after: &[Thing]) -> String {
    let old_name = |was: usize| quote(&stage.env.vault.text(&before[was].at.name), 60);
    let (now, how) = match *change {
        Change::Gone(was) => return format!("Gone: {} <{}>", old_name(was), word(&before[was].at.tag, 80)),
        Change::Added(now) => (now, "is new".to_owned()),
        Change::Restyled(now) => (now, "looks different".to_owned()),
        Change::Reworded { now, was } => (now, format!("read {} before", old_name(was))),
        Change::Resized { now, was } => {
            let [old, new] = [before[was].at.area, after[now].at.area]
                .map(|looks::Area(.., width, height)| format!("{width:.0}x{height:.0}"));
            (now, format!("went from {old} to {new} px"))
        }
        Change::Moved { now, was } => {
            let (old, new) = (before[was].at.area, after[now].at.area);
            (now, format!("moved by {:.0},{:.0} px", new.0 - old.0, new.1 - old.1))
        }
    };
    format!("{} {how}", describe(&mut stage.pages, &after[now].document, &after[now].at))
}
