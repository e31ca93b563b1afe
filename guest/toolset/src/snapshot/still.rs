//! Finds out whether a large page is as it was last read, so that paging and searching need not walk it again.

use serde_json::json;

use crate::browser::page::tolerate;
use crate::error::Result;
use crate::session::Session;

/// A smaller page is walked in less time than it takes to ask.
const FEWEST_NODES: usize = 150;

/// The browser's count of the times that it has worked out a tab's styles and layout.
#[derive(PartialEq)]
pub struct LayoutCount(String);

impl Session {
    /// Whether the top frame is unchanged, and the count to keep with the reading that follows.
    pub(super) fn check_still(&mut self, tab: &str) -> Result<(bool, Option<LayoutCount>)> {
        if self.tab(tab)?.views.latest.as_ref().is_some_and(|tree| tree.nodes.len() < FEWEST_NODES) {
            return Ok((false, None));
        }
        let call = self.start_in_frame(tab, tab, "still", &json!({}));
        let (_, is_still) = self.await_page_for::<bool>(call, super::capture::WALK_MS)?;
        let now = tolerate(self.extension("count-layouts", &json!({"tab": tab})))?.map(LayoutCount);
        Ok((is_still && now.is_some() && now == self.tab(tab)?.views.layouts, now))
    }
}
