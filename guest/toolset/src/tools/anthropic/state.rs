//! The `browser_state` block. One that breaks a rule of the API fails the whole next request.

use serde_json::{Value, json};

use crate::browser::tabs::TabSummary;
use crate::text::is_invisible_control;

const TAB_LIMIT: usize = 100;
/// With one entry for each tab, the API's 200 are never exceeded.
const DOWNLOAD_LIMIT: usize = 100;
/// In UTF-16 units, the stricter way to count.
const TEXT_LIMIT: usize = 4_096;

/// What no block has told yet.
#[derive(Clone, Default)]
pub struct Changes {
    opened: Vec<String>,
    downloads: Vec<Value>,
}

impl Changes {
    /// A failed call's downloads wait for the next success; its tabs are only listed.
    pub fn note(&mut self, receipt: &Value, failed: bool) {
        let each = |key: &str| receipt[key].as_array().into_iter().flatten();
        if !failed {
            self.opened
                .extend(each("opened_tabs").filter_map(|tab| Some(tab["tab_id"].as_str()?.to_owned())));
        }
        for change in each("downloads").map(download_change) {
            self.downloads.retain(|earlier| earlier["download_id"] != change["download_id"]);
            self.downloads.push(change);
        }
        self.downloads.drain(..self.downloads.len().saturating_sub(DOWNLOAD_LIMIT));
    }

    /// With no tab selected, the newest counts as active. `new_tab` may announce only its own tab.
    pub fn block(&mut self, mut tabs: Vec<TabSummary>, is_new_tab: bool) -> Value {
        let active = tabs.iter().position(|tab| tab.active).unwrap_or(tabs.len().saturating_sub(1));
        tabs.iter_mut().skip(active).take(1).for_each(|tab| tab.active = true);
        if (TAB_LIMIT..tabs.len()).contains(&active) {
            tabs.swap(TAB_LIMIT - 1, active);
        }
        tabs.truncate(TAB_LIMIT);

        let opened = if is_new_tab { Vec::new() } else { std::mem::take(&mut self.opened) };
        let changes: Vec<Value> = tabs
            .iter()
            .filter(|tab| opened.contains(&tab.tab_id) || (is_new_tab && tab.active))
            .map(|tab| json!({"type": "tab_opened", "tab_id": tab.tab_id}))
            .chain(self.downloads.drain(..))
            .collect();
        let mut block =
            json!({"type": "browser_state", "tabs": tabs.iter().map(tab_entry).collect::<Value>()});
        if !changes.is_empty() {
            block["state_changes"] = changes.into();
        }
        block
    }
}

fn tab_entry(tab: &TabSummary) -> Value {
    let mut entry = json!({"tab_id": tab.tab_id, "title": clean(&tab.title), "url": clean(&tab.url)});
    if tab.active {
        entry["active"] = true.into();
    }
    entry
}

/// It has no `path`, since no member can read the file. The result's text names it.
fn download_change(download: &Value) -> Value {
    let text = |key: &str| clean(download[key].as_str().unwrap_or_default());
    let mut change =
        json!({"type": format!("download_{}", text("state")), "download_id": text("id"), "url": text("url")});
    if download["bytes"].is_u64() {
        change["size_bytes"] = download["bytes"].clone();
    }
    if download["error"].is_string() {
        change["error"] = text("error").into();
    }
    change
}

fn clean(text: &str) -> String {
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        units <= TEXT_LIMIT
    };
    let is_mark = |c: &char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let spaced = |c| if is_invisible_control(c) { ' ' } else { c };
    text.chars().filter(|c| !is_mark(c)).map(spaced).take_while(fits).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tabs(count: usize, active: usize) -> Vec<TabSummary> {
        let tab = |n| TabSummary {
            tab_id: format!("tab-{n}"),
            url: "about:blank".into(),
            title: String::new(),
            active: n == active,
        };
        (1..=count).map(tab).collect()
    }

    fn active(block: &Value) -> Vec<&Value> {
        let tabs = block["tabs"].as_array().unwrap();
        tabs.iter().filter(|tab| tab["active"] == true).map(|tab| &tab["tab_id"]).collect()
    }

    #[test]
    fn exactly_one_of_at_most_a_hundred_tabs_is_active() {
        let block = Changes::default().block(tabs(130, 120), false);
        assert_eq!((block["tabs"].as_array().unwrap().len(), active(&block)), (100, vec![&json!("tab-120")]));
        assert_eq!(active(&Changes::default().block(tabs(2, 0), false)), ["tab-2"]);
        assert_eq!(Changes::default().block(Vec::new(), false), json!({"type": "browser_state", "tabs": []}));
    }

    #[test]
    fn each_change_is_told_once_and_new_tab_tells_only_its_own() {
        let download = |state| json!({"id": "d", "url": "http://a/", "name": "a", "state": state});
        let mut changes = Changes::default();
        changes
            .note(&json!({"opened_tabs": [{"tab_id": "tab-1"}], "downloads": [download("started")]}), true);
        changes
            .note(&json!({"opened_tabs": [{"tab_id": "tab-2"}], "downloads": [download("failed")]}), false);
        assert_eq!(
            changes.block(tabs(3, 3), true)["state_changes"],
            json!([
                {"type": "tab_opened", "tab_id": "tab-3"},
                {"type": "download_failed", "download_id": "d", "url": "http://a/"}
            ])
        );
        let held_back = json!([{"type": "tab_opened", "tab_id": "tab-2"}]);
        assert_eq!(changes.block(tabs(3, 3), false)["state_changes"], held_back);
        assert_eq!(changes.block(tabs(3, 3), false).get("state_changes"), None);
    }

    #[test]
    fn strings_lose_their_controls_and_are_bounded() {
        assert_eq!(clean("a\n\"b\"\u{2028}\u{200f}c"), "a \"b\" c");
        assert_eq!(clean(&"😀".repeat(3_000)).encode_utf16().count(), TEXT_LIMIT);
    }
}
