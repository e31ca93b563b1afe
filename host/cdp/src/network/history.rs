//! Remembers each tab's latest loads, so that a session can ask for one's body or its own times later.
//! The bodies stay in Chrome, whose buffers are bounded and end with their document.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;
use serde_json::{Map, Value, json};
use tabwarden_primitives::browser::TabId;

use super::http::Content;
use crate::plans::Plan;
use crate::protocol::{self, CdpSessionId};

const LOADS_KEPT: usize = 1_000;

#[derive(Default)]
pub struct History(BTreeMap<TabId, VecDeque<EndedLoad>>);

pub struct EndedLoad {
    pub id: String,
    pub cdp_session: CdpSessionId,
    /// By the network's clock. Events come late from a page that is busy or has a dialog open.
    pub ms: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WantedBody {
    pub tab: TabId,
    load: String,
    most_bytes: usize,
    only_with: Option<String>,
}

impl History {
    pub fn note(&mut self, tab: &str, load: EndedLoad) {
        let loads = self.0.entry(tab.into()).or_default();
        loads.truncate(LOADS_KEPT - 1);
        loads.push_front(load);
    }

    pub fn times(&self, tab: &str) -> Plan {
        let oldest_first = self.0.get(tab).into_iter().flatten().rev();
        let times = oldest_first.map(|load| (load.id.clone(), json!(load.ms.max(0.0).round() as u64)));
        Plan::json(&json!({"ms": Map::from_iter(times)}))
    }

    /// A load that has been forgotten is looked for on the tab's own target.
    pub fn body(&self, wanted: WantedBody, tab_cdp_session: &str) -> Plan {
        let known = self.0.get(&wanted.tab).into_iter().flatten().find(|load| load.id == wanted.load);
        let cdp_session = known.map_or(tab_cdp_session, |load| &load.cdp_session);
        Plan::call(cdp_session, ("Network.getResponseBody", json!({"requestId": wanted.load})), move |json| {
            let content: Content = protocol::read(json).map_err(|_| protocol::gone("The body"))?;
            Ok(Plan::json(&describe(content, &wanted)))
        })
    }

    pub fn forget_tab(&mut self, tab: &str) {
        self.0.remove(tab);
    }
}

fn describe(content: Content, wanted: &WantedBody) -> Value {
    let bytes = content.into_bytes();
    let size = bytes.len();
    let is_wanted = |text: &String| wanted.only_with.as_ref().is_none_or(|part| text.contains(part));
    match String::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).filter(is_wanted) {
        Some(text) => json!({"bytes": size, "text": protocol::clip(text, wanted.most_bytes)}),
        None => json!({"bytes": size}),
    }
}
