//! Who is attached to what, and which execution contexts hold Tabwarden's own scripts.

use std::collections::HashMap;

use serde_json::Value;
use tabwarden_cdp::{ISOLATED_WORLD, parse};

/// One attachment to a target.
pub struct Attached {
    pub client: Option<u64>,
    pub target: String,
    pub tab: Option<String>,
    pub is_browser: bool,
    is_drivers: bool,
    parent: String,
}

/// What an event means for passing it on.
#[derive(Default)]
pub struct Event {
    pub is_drivers: bool,
    pub is_of_own_world: bool,
    /// The session that it ends.
    pub detached: Option<String>,
}

#[derive(Default)]
pub struct Targets {
    sessions: HashMap<String, Attached>,
    /// By target: the id and the unique id of each context of the isolated world.
    own_contexts: HashMap<String, Vec<(Value, Value)>>,
}

impl Targets {
    pub fn get(&self, session: &str) -> Option<&Attached> {
        self.sessions.get(session)
    }

    pub fn give(&mut self, session: &str, client: u64) {
        self.sessions.get_mut(session).into_iter().for_each(|attached| attached.client = Some(client));
    }

    /// Also forgets the sessions below it, since Chrome does not report that they are gone.
    pub fn forget(&mut self, session: &str) {
        if let Some(gone) = self.sessions.remove(session).filter(|gone| gone.is_drivers) {
            self.own_contexts.remove(&gone.target);
        }
        let children = self.sessions.iter().filter(|(_, attached)| attached.parent == session);
        Vec::from_iter(children.map(|(id, _)| id.clone())).iter().for_each(|child| self.forget(child));
    }

    pub fn note_event(&mut self, session: &str, method: &str, json: &str) -> Event {
        let source = self.sessions.get(session);
        let mut event = Event {
            is_drivers: source.map_or(session.is_empty(), |source| source.is_drivers),
            ..Event::default()
        };
        let is_telling = method.starts_with("Runtime.executionContext")
            || method.ends_with("tachedToTarget")
            || method.ends_with("tachedFromTarget");
        let Some(params) = is_telling.then(|| parse::<Value>(json).ok()).flatten() else { return event };
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let own_contexts = source
            .filter(|source| source.is_drivers)
            .map(|source| self.own_contexts.entry(source.target.clone()).or_default());
        match (method, own_contexts) {
            ("Target.attachedToTarget", _) => {
                let (target, kind) = (text(&params["targetInfo"]["targetId"]), &params["targetInfo"]["type"]);
                let is_browser = kind == "browser";
                event.is_drivers &= !is_browser;
                let tab = match kind.as_str() {
                    Some("page") => Some(target.clone()),
                    _ => source.and_then(|source| source.tab.clone()).filter(|_| !is_browser),
                };
                let client = source.and_then(|source| source.client);
                let attached = Attached {
                    client,
                    target,
                    tab,
                    is_browser,
                    is_drivers: event.is_drivers,
                    parent: session.to_owned(),
                };
                self.sessions.insert(text(&params["sessionId"]), attached);
            }
            ("Target.detachedFromTarget", _) => {
                self.forget(event.detached.insert(text(&params["sessionId"])))
            }
            ("Runtime.executionContextCreated", own) => {
                let context = &params["context"];
                event.is_of_own_world = context["name"] == ISOLATED_WORLD;
                own.into_iter()
                    .filter(|_| event.is_of_own_world)
                    .for_each(|own| own.push((context["id"].clone(), context["uniqueId"].clone())));
            }
            ("Runtime.executionContextDestroyed", Some(own)) => {
                own.retain(|(_, unique)| *unique != params["executionContextUniqueId"])
            }
            ("Runtime.executionContextsCleared", Some(own)) => own.clear(),
            _ => {}
        }
        event
    }

    /// Whether a command would reach into the isolated world, where it could falsify what the guards read.
    pub fn names_own_world(&self, target: &str, params: &Value) -> bool {
        // An object's id has that of its context in the middle.
        let of_object = params["objectId"].as_str().and_then(|id| id.split('.').nth(1)?.parse::<f64>().ok());
        let ids = [params["contextId"].as_f64(), params["executionContextId"].as_f64(), of_object];
        let mut contexts = self.own_contexts.get(target).into_iter().flatten();
        [&params["worldName"], &params["executionContextName"]].contains(&&ISOLATED_WORLD.into())
            || contexts.any(|(id, unique)| ids.contains(&id.as_f64()) || params["uniqueContextId"] == *unique)
    }
}
