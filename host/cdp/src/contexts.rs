//! The execution contexts of each target: for every frame, the page's own world and our isolated one.
//!
//! Another process can reuse a context's numeric id, so scripts name a context by its unique id. That way
//! a script meant for one document never runs in the next.
//!
//! Orders that Chrome produces:
//! - `Runtime.executionContextCreated` comes before the result of the call that caused it.
//! - A call that awaits a promise in a destroyed context may get no result.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{FrameId, ScriptWorld};

use crate::protocol::{Call, CdpSessionId};

pub const ISOLATED_WORLD: &str = "tabwarden";

#[derive(Default)]
pub struct Contexts {
    created: u64,
    by_target: BTreeMap<CdpSessionId, Vec<Entry>>,
}

struct Entry {
    frame: FrameId,
    world: ScriptWorld,
    context: Context,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Context {
    pub cdp_session: CdpSessionId,
    pub id: i64,
    pub unique_id: String,
    /// Our own count. Unlike the unique id, it differs each time that Chrome announces a context.
    pub serial: u64,
}

impl Context {
    pub fn evaluate(&self, expression: &str) -> Call {
        (
            "Runtime.evaluate",
            json!({"expression": expression, "uniqueContextId": self.unique_id, "silent": true}),
        )
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ContextCreated {
    context: Description,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Description {
    id: i64,
    unique_id: String,
    name: String,
    aux_data: AuxData,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AuxData {
    frame_id: FrameId,
    is_default: bool,
}

#[derive(Deserialize)]
pub struct ContextDestroyed {
    #[serde(rename = "executionContextUniqueId")]
    pub unique_id: String,
}

impl Contexts {
    pub fn find(&self, cdp_session: &str, frame: &str, world: ScriptWorld) -> Option<&Context> {
        let mut newest_first = self.by_target.get(cdp_session)?.iter().rev();
        newest_first.find(|entry| entry.frame == frame && entry.world == world).map(|entry| &entry.context)
    }

    pub fn is_live(&self, context: &Context) -> bool {
        let entries = self.by_target.get(&context.cdp_session);
        entries.is_some_and(|entries| entries.iter().any(|entry| entry.context.serial == context.serial))
    }

    pub fn on_created(&mut self, cdp_session: &str, ContextCreated { context }: ContextCreated) {
        let Description { id, unique_id, name, aux_data } = context;
        let world = match aux_data.is_default {
            true => ScriptWorld::Main,
            false if name == ISOLATED_WORLD => ScriptWorld::Isolated,
            false => return,
        };
        self.created += 1;
        let context = Context { cdp_session: cdp_session.into(), id, unique_id, serial: self.created };
        self.by_target.entry(cdp_session.into()).or_default().push(Entry {
            frame: aux_data.frame_id,
            world,
            context,
        });
    }

    pub fn remove(&mut self, cdp_session: &str, unique_id: &str) {
        if let Some(entries) = self.by_target.get_mut(cdp_session) {
            entries.retain(|entry| entry.context.unique_id != unique_id);
        }
    }

    pub fn forget_target(&mut self, cdp_session: &str) {
        self.by_target.remove(cdp_session);
    }
}
