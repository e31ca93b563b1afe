//! Finds the source map of a script or a style sheet, and keeps the latest ones.
//!
//! The file's text is the browser's own copy. A map in another file is fetched by the page script, so the
//! policy judges that request as it does any other.

use std::collections::VecDeque;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use url::Url;

use super::map::{FileMap, Origin, is_library, map_reference};
use crate::browser::bodies::Body;
use crate::browser::console::Place;
use crate::browser::loads::SourceLoad;
use crate::browser::methods::SourceMap;
use crate::browser::traffic::{LOAD_BODY, body_arguments};
use crate::browser::{Browser, Listener};

const FILE_BYTES: usize = 16 << 20;
/// Without the text of the libraries, which is most of a map.
const MAP_BYTES: usize = 6 << 20;
const KEPT_BYTES: usize = 48 << 20;
const KEPT_FILES: usize = 200;

/// The files that have been looked at, the latest last, by the id of their load.
#[derive(Default)]
pub struct Sources(VecDeque<(String, Option<FileMap>)>);

/// Looks in one tab, and reads no further file after the time `until`.
pub struct Finder<'a, L> {
    pub sources: &'a mut Sources,
    pub browser: &'a mut Browser<L>,
    pub tab: &'a str,
    pub until: u64,
}

impl<L: Listener> Finder<'_, L> {
    pub fn origin_of(&mut self, place: &Place) -> Origin {
        let map = if is_library(&place.url) { None } else { self.map_of(&place.url) };
        map.and_then(|map| map.origin_of(place)).unwrap_or_else(|| Origin::unmapped(place))
    }

    fn map_of(&mut self, url: &str) -> Option<&FileMap> {
        let load = self.browser.tabs.get(self.tab)?.loads.sources.get(url)?.clone();
        if !self.sources.0.iter().any(|(id, _)| *id == load.id) {
            let is_readable = self.browser.tabs.get(self.tab)?.is_readable();
            if !is_readable || self.browser.now() >= self.until {
                return None;
            }
            let map = self.read_map(url, &load);
            let kept = &mut self.sources.0;
            let weight = |kept: &VecDeque<(String, Option<FileMap>)>| -> usize {
                kept.iter().flat_map(|(_, map)| map).map(FileMap::weight).sum()
            };
            while kept.len() >= KEPT_FILES || weight(kept) > KEPT_BYTES {
                kept.pop_front();
            }
            kept.push_back((load.id.clone(), map));
        }
        self.sources.0.iter().find(|(id, _)| *id == load.id)?.1.as_ref()
    }

    fn read_map(&mut self, url: &str, load: &SourceLoad) -> Option<FileMap> {
        let mut arguments = body_arguments(self.tab, &load.id, FILE_BYTES);
        if load.map_url.is_none() {
            arguments["only_with"] = "# sourceMappingURL=".into();
        }
        let completion = self.browser.extension_in_tab(self.tab, LOAD_BODY, &arguments, self.until).ok()?;
        let generated =
            serde_json::from_str::<Body>(&completion).ok().filter(|body| body.bytes <= FILE_BYTES)?.text?;
        let reference = load.map_url.as_deref().or(map_reference(&generated))?;
        let file = Url::parse(url).ok()?;
        if reference.starts_with("data:") {
            let json = STANDARD.decode(reference.split_once(";base64,")?.1).ok()?;
            let code = generated[..generated.len().saturating_sub(reference.len())].to_owned();
            return FileMap::read(Some(&json).filter(|json| json.len() <= MAP_BYTES)?, file, code);
        }
        let base = file.join(reference).ok().filter(|base| matches!(base.scheme(), "http" | "https"))?;
        self.browser.tabs.get_mut(self.tab)?.loads.own_urls.insert(base.to_string(), true);
        let timeout_ms = self.until.saturating_sub(self.browser.now());
        let wanted = SourceMap { url: base.to_string(), most_bytes: MAP_BYTES, timeout_ms };
        let call = self.browser.start_in_frame(self.tab, self.tab, &wanted);
        let json = self.browser.finish_unless_leaving(call, self.until).ok()??.1?;
        FileMap::read(json.as_bytes(), base, generated)
    }
}
