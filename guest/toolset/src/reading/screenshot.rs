//! Screenshots, and the mapping between their pixels and the page's.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tabwarden_primitives::answers::Image;
use tabwarden_primitives::browser::Capture;
use tabwarden_secrets::{Exemption, Masked};

use super::pages::Pages;
use super::secrets;
use crate::browser::element::Point;
use crate::browser::looks;
use crate::browser::methods::{self, Cover};
use crate::browser::replies::{Bounds, Viewport};
use crate::error::{Code, Result, ToolError};

/// What models accept without scaling, even with many images in a request.
const LONGEST_EDGE: f64 = 2_000.0;
const MOST_PIXELS: f64 = 3_500_000.0;
/// A whole page is not for pointing at, so it may be larger. Beyond this height it is cropped.
pub const FULL_PAGE_EDGE: f64 = 7_900.0;
pub const FULL_PAGE_SMALLEST_SCALE: f64 = 0.35;

#[derive(Debug, Clone, Copy, Default)]
pub enum Area {
    #[default]
    Viewport,
    FullPage,
    /// Two corners in screenshot pixels, enlarged to fill an image.
    Region(Point, Point),
    /// In CSS pixels from the top left of the viewport, beyond which it may reach.
    Element(Bounds),
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Shot {
    pub area: Area,
    pub max_width: Option<f64>,
    pub jpeg_quality: Option<u8>,
}

pub struct Picture {
    base64: String,
    pub width: u32,
    pub height: u32,
    /// What it shows, in the top document's CSS pixels, and its pixels for each of those.
    pub area: looks::Area,
    pub scale: f64,
    /// What was done to make it fit.
    pub note: String,
}

impl Picture {
    pub fn bytes(&self) -> Result<Masked<Vec<u8>>> {
        let unreadable =
            |_| ToolError::failed(Code::ReadFailed, "The screenshot was unreadable. Take another.");
        Ok(Masked::exempt(STANDARD.decode(&self.base64).map_err(unreadable)?, Exemption::Covered))
    }

    pub fn into_png(self) -> Masked<Image> {
        Masked::exempt(Image { mime_type: "image/png".into(), base64: self.base64 }, Exemption::Covered)
    }

    /// As the data of a `screenshot` record.
    pub fn into_jpeg_record(self) -> Masked<serde_json::Value> {
        Masked::exempt(
            serde_json::json!({"mimeType": "image/jpeg", "base64": self.base64}),
            Exemption::Covered,
        )
    }
}

/// Image pixels for each CSS pixel: the device's own, or fewer to fit.
fn fitting_scale(viewport: &Viewport) -> f64 {
    let by_area = (MOST_PIXELS / (viewport.width * viewport.height)).sqrt();
    viewport.pixel_ratio.min(LONGEST_EDGE / viewport.width.max(viewport.height)).min(by_area)
}

fn pointing_scale(pages: &Pages, tab: &str, viewport: &Viewport) -> Result<f64> {
    let last = pages.tab(tab)?.screenshot_scale.filter(|(_, width)| *width == viewport.width);
    Ok(last.map_or_else(|| fitting_scale(viewport), |(scale, _)| scale))
}

/// The size of the selected tab's screenshot.
pub fn screen_size(pages: &mut Pages) -> Result<(f64, f64)> {
    let tab = pages.browser.ready_tab()?;
    let viewport = pages.browser.ask(&tab, &methods::Viewport {})?;
    let scale = pointing_scale(pages, &tab, &viewport)?;
    Ok(((viewport.width * scale).round(), (viewport.height * scale).round()))
}

/// From a point read off a screenshot to CSS pixels.
pub fn page_point(pages: &mut Pages, tab: &str, point: Point) -> Result<Point> {
    let viewport = pages.browser.ask(tab, &methods::Viewport {})?;
    let scale = pointing_scale(pages, tab, &viewport)?;
    let (width, height) = ((viewport.width * scale).round(), (viewport.height * scale).round());
    if !(0.0..width).contains(&point.x) || !(0.0..height).contains(&point.y) {
        return Err(ToolError::OutsideViewport {
            x: point.x,
            y: point.y,
            width: width as u32,
            height: height as u32,
        });
    }
    Ok(Point { x: point.x / scale, y: point.y / scale })
}

/// Takes a screenshot, with the secrets covered that reading the page has found.
pub fn screenshot(pages: &mut Pages, tab: &str, shot: Shot) -> Result<Picture> {
    let view = pages.browser.ask(tab, &methods::Viewport {})?;
    let widest = |width: f64| shot.max_width.map_or(f64::MAX, |max| max / width);
    let mut note = String::new();
    let (x, y, width, height, scale) = match shot.area {
        Area::Viewport => (
            view.scroll_x,
            view.scroll_y,
            view.width,
            view.height,
            fitting_scale(&view).min(widest(view.width)),
        ),
        Area::FullPage => {
            let width = view.page_width.clamp(view.width, FULL_PAGE_EDGE.max(view.width));
            let height = view.page_height.max(view.height).min(FULL_PAGE_EDGE / FULL_PAGE_SMALLEST_SCALE);
            let scale =
                view.pixel_ratio.min(FULL_PAGE_EDGE / height).min(LONGEST_EDGE / width).min(widest(width));
            if scale < view.pixel_ratio {
                note = format!(" Scaled to {:.0}% to fit.", 100.0 * scale / view.pixel_ratio);
            }
            if height < view.page_height {
                note += &format!(" Cropped to the top {height:.0} of {:.0} px.", view.page_height);
            }
            (0.0, 0.0, width, height, scale)
        }
        Area::Element(Bounds { left, top, right, bottom }) => {
            let (x, y) = ((view.scroll_x + left).max(0.0), (view.scroll_y + top).max(0.0));
            let (width, height) =
                ((view.scroll_x + right - x).max(1.0), (view.scroll_y + bottom - y).max(1.0));
            let scale =
                view.pixel_ratio.min(FULL_PAGE_EDGE / height).min(LONGEST_EDGE / width).min(widest(width));
            (x, y, width, height, scale)
        }
        Area::Region(from, to) => {
            let pointing = pointing_scale(pages, tab, &view)?;
            let from = page_point(pages, tab, from)?;
            let (width, height) =
                ((to.x / pointing).min(view.width) - from.x, (to.y / pointing).min(view.height) - from.y);
            if width < 1.0 || height < 1.0 {
                return Err(ToolError::BadArguments(
                    "A region is [left, top, right, bottom], such as [0, 0, 400, 300].".into(),
                ));
            }
            (
                view.scroll_x + from.x,
                view.scroll_y + from.y,
                width,
                height,
                pointing * (view.width / width).min(view.height / height).min(8.0),
            )
        }
    };

    pages.browser.reveal(tab, tab, "document", false);
    let values = [pages.env.vault.values(), pages.shown_cards.clone()].concat();
    let covered = pages.browser.ask_all_frames(tab, &Cover { on: true, values });
    let beyond_viewport = match shot.area {
        Area::FullPage => true,
        Area::Element(area) => {
            area.left < 0.0 || area.top < 0.0 || area.right > view.width || area.bottom > view.height
        }
        Area::Viewport | Area::Region(..) => false,
    };
    let capture = Capture {
        tab: tab.to_owned(),
        x,
        y,
        width,
        height,
        scale: scale / view.pixel_ratio,
        beyond_viewport,
        jpeg_quality: shot.jpeg_quality,
    };
    let image = covered.and_then(|_| pages.browser.screenshot(capture));
    pages.browser.start_in_all_frames(tab, &Cover::default());
    Ok(Picture {
        base64: image?,
        width: (width * scale).round() as u32,
        height: (height * scale).round() as u32,
        area: looks::Area(x, y, width, height),
        scale,
        note,
    })
}

/// Takes a screenshot for the model. Points that it gives from now on are in this image's pixels.
pub fn screenshot_to_point_at(pages: &mut Pages, tab: &str, shot: Shot) -> Result<Picture> {
    secrets::learn(pages, tab)?;
    let picture = screenshot(pages, tab, shot)?;
    if let Area::Viewport = shot.area {
        let width = pages.browser.ask(tab, &methods::Viewport {})?.width;
        if let Some(tab) = pages.browser.tabs.get_mut(tab) {
            tab.screenshot_scale = Some((f64::from(picture.width) / width, width));
        }
    }
    Ok(picture)
}
