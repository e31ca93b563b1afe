//! The pictures of an audit pack, and where on them the agent presses.

use super::context;
use super::pages::Pages;
use super::screenshot::{Area, Shot, screenshot};
use crate::browser::element::{Handle, Point};
use crate::error::{Result, tolerate};

/// A pack has one for each action, so they are kept small.
const SHOT: Shot = Shot { area: Area::Viewport, max_width: Some(960.0), jpeg_quality: Some(60) };

impl Pages {
    pub fn record_picture(&mut self, tab: &str) -> Result<()> {
        self.pictured = None;
        if let Some(picture) = tolerate(screenshot(self, tab, SHOT))? {
            let size = Point { x: picture.area.2, y: picture.area.3 };
            self.pictured = Some((tab.to_owned(), self.tab(tab)?.documents, size));
            // A failure to record shows at the next action, which it stops.
            let _ = self.env.outlet.record("screenshot", &picture.into_jpeg_record());
        }
        Ok(())
    }

    /// Takes a picture before a press, unless the latest one shows the place.
    pub fn picture_before_press(&mut self, tab: &str, has_scrolled: bool) -> Result<()> {
        if self.env.config.audit && (has_scrolled || self.on_picture(tab, Point::default()).is_none()) {
            super::secrets::learn(self, tab)?;
            self.record_picture(tab)?;
        }
        Ok(())
    }

    /// A point as hundredths of the latest picture's width and height, if that shows this document.
    pub fn on_picture(&self, tab: &str, point: Point) -> Option<[f64; 2]> {
        let (pictured, documents, size) = self.pictured.as_ref()?;
        let is_same = pictured == tab && self.browser.tabs.get(tab)?.documents == *documents;
        is_same.then(|| [point.x / size.x, point.y / size.y].map(|part| (part * 1e3).round() / 10.0))
    }

    /// The words that say which row or card an element is in.
    pub fn row_words(&self, element: &Handle) -> Option<String> {
        let tree = self.latest(&element.document.tab)?;
        let at = tree
            .index_of(element)
            .filter(|at| tree.nodes[*at].row.listed || tree.nodes[*at].name.is_empty())?;
        context::names_around(&tree, at).first().map(|name| crate::text::split_after(name, 80).0.to_owned())
    }
}
