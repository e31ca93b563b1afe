//! `inspect-element`: the style rules and the listeners of one element, each with the place where it was written.
//!
//! Chrome names style sheets and scripts only in events, which it sends for all of them as their domain is
//! enabled. The domains slow a page down, so they are on for one inspection only.

mod catalog;
mod rules;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, FrameId, ScriptWorld, TabId};

use self::catalog::{Catalog, Position};
use self::rules::Matched;
use super::invocation::Invocation;
use crate::network::Paused;
use crate::pending::BatchResults;
use crate::plans::{Plan, Planned};
use crate::protocol::{self, Call, CdpSessionId};
use crate::remote_object::evaluated;

const GROUP: &str = "tabwarden-inspection";
const MOST_FUNCTIONS: usize = 40;

/// The inspections that are running. Each one's plan owns its catalog, so an entry ends with it.
#[derive(Default)]
pub struct Inspections(BTreeMap<CdpSessionId, Weak<Mutex<Catalog>>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wanted {
    tab: TabId,
    frame: FrameId,
    element: String,
    probe: String,
}

impl Inspections {
    pub fn start(&mut self, invocation: &Invocation) -> Planned {
        let Wanted { tab, frame, element, probe } = invocation.arguments()?;
        invocation.pages.check_frame(invocation.job, &tab, &frame)?;
        let context =
            |world| invocation.pages.context(&frame, world).ok_or_else(|| protocol::gone("The document"));
        let (isolated, main) = (context(ScriptWorld::Isolated)?, context(ScriptWorld::Main)?);
        let inspection = Inspection {
            cdp_session: isolated.cdp_session.clone(),
            main_world: main.id,
            probe,
            catalog: Arc::default(),
            answer: json!({}),
        };
        self.0.retain(|_, catalog| catalog.strong_count() > 0);
        self.0.insert(inspection.cdp_session.clone(), Arc::downgrade(&inspection.catalog));
        let (method, mut params) = isolated.evaluate(&element);
        params["objectGroup"] = GROUP.into();
        Ok(inspection.ask(vec![(method, params)], Inspection::enable))
    }

    pub fn on_event(&self, cdp_session: &str, method: &str, json: &str) -> Result<(), BrowserError> {
        let catalog = self.0.get(cdp_session).and_then(Weak::upgrade);
        catalog.map_or(Ok(()), |catalog| catalog::lock(&catalog).note(method, json))
    }

    /// As `CSS.enable` runs, Chrome asks its cache for each document again. For the answer to a form,
    /// that request pauses as a POST although the page sent nothing.
    pub fn causes(&self, paused: &Paused) -> bool {
        let is_chromes = paused.network_id.is_none() && paused.resource_type == "Other";
        is_chromes && paused.request.method == "POST" && self.0.values().any(|each| each.strong_count() > 0)
    }
}

struct Inspection {
    cdp_session: CdpSessionId,
    main_world: i64,
    probe: String,
    catalog: Arc<Mutex<Catalog>>,
    answer: Value,
}

enum Next {
    Ask(Vec<Call>, Step),
    Done,
}

type Step = fn(&mut Inspection, BatchResults) -> Result<Next, BrowserError>;

fn result<T: serde::de::DeserializeOwned>(results: &BatchResults, at: usize) -> Result<T, BrowserError> {
    protocol::read(results.get(at).cloned().ok_or_else(|| protocol::gone("The result"))?)
}

fn object_id(results: BatchResults) -> Result<String, BrowserError> {
    let first = results.into_iter().next().ok_or_else(|| protocol::gone("The result"))?;
    evaluated(first)?.object_id.ok_or_else(|| protocol::gone("The element"))
}

fn members_of(object_id: &Value) -> Call {
    ("Runtime.getProperties", json!({"objectId": object_id, "ownProperties": true}))
}

impl Inspection {
    /// However a step ends, the domains are switched off again.
    fn ask(mut self, calls: Vec<Call>, step: Step) -> Plan {
        Plan::call_all(&self.cdp_session.clone(), calls, move |results| {
            let outcome = match step(&mut self, results) {
                Ok(Next::Ask(calls, step)) => return Ok(self.ask(calls, step)),
                Ok(Next::Done) => Ok(Plan::json(&self.answer)),
                Err(error) => Err(error),
            };
            let mut calls = Vec::from(["CSS.disable", "DOM.disable", "Debugger.disable"].map(bare));
            calls.push(("Runtime.releaseObjectGroup", json!({"objectGroup": GROUP})));
            Ok(Plan::call_all(&self.cdp_session, calls, |_| outcome))
        })
    }

    fn enable(&mut self, results: BatchResults) -> Result<Next, BrowserError> {
        let element = json!({"objectId": object_id(results)?});
        let calls = vec![
            ("DOM.getDocument", json!({"depth": 0})),
            ("DOM.requestNode", element),
            bare("CSS.enable"),
            bare("Debugger.enable"),
            // A `debugger` statement would otherwise stop the page.
            ("Debugger.setSkipAllPauses", json!({"skip": true})),
        ];
        Ok(Next::Ask(calls, Self::find_rules))
    }

    fn find_rules(&mut self, results: BatchResults) -> Result<Next, BrowserError> {
        let node = result::<Value>(&results, 1)?["nodeId"].take();
        let in_page = json!({"nodeId": node, "executionContextId": self.main_world, "objectGroup": GROUP});
        let calls =
            vec![("CSS.getMatchedStylesForNode", json!({"nodeId": node})), ("DOM.resolveNode", in_page)];
        Ok(Next::Ask(calls, Self::find_listeners))
    }

    fn find_listeners(&mut self, results: BatchResults) -> Result<Next, BrowserError> {
        let element = result::<Value>(&results, 1)?["object"]["objectId"].take();
        let mut catalog = catalog::lock(&self.catalog);
        self.answer["styles"] = result::<Matched>(&results, 0)?.into_json(&mut catalog);
        let probe = json!({
            "objectId": element, "functionDeclaration": self.probe, "objectGroup": GROUP, "silent": true,
        });
        let mut calls = vec![
            ("Runtime.callFunctionOn", probe),
            ("DOMDebugger.getEventListeners", json!({"objectId": element})),
        ];
        calls.extend(catalog.owners().map(|node| ("DOM.describeNode", json!({"backendNodeId": node}))));
        Ok(Next::Ask(calls, Self::open_probe))
    }

    fn open_probe(&mut self, results: BatchResults) -> Result<Next, BrowserError> {
        #[derive(Deserialize)]
        struct Listeners {
            listeners: Vec<Listener>,
        }
        #[derive(Deserialize)]
        struct Listener {
            r#type: String,
            #[serde(flatten)]
            position: Position,
        }
        let catalog = catalog::lock(&self.catalog);
        let listeners = result::<Listeners>(&results, 1)?.listeners.into_iter().take(MOST_FUNCTIONS);
        self.answer["listeners"] = listeners
            .map(|each| json!({"type": each.r#type, "place": catalog.place(&each.position)}))
            .collect();
        self.answer["sheets"] = catalog.used_sheets((2..results.len()).map(|at| result(&results, at).ok()));
        Ok(match object_id(results) {
            Ok(list) => Next::Ask(vec![members_of(&list.into())], Self::open_functions),
            // A page can break the probe, and the rest is still of use.
            Err(_) => Next::Done,
        })
    }

    fn open_functions(&mut self, results: BatchResults) -> Result<Next, BrowserError> {
        let members = result::<Value>(&results, 0)?;
        let mut items = members["result"].as_array().into_iter().flatten().map(|member| &member["value"]);
        self.answer["probed"] = items.next().map(|first| first["value"].clone()).unwrap_or_default();
        let functions = items.take_while(|item| item["type"] == "function").take(MOST_FUNCTIONS);
        Ok(Next::Ask(functions.map(|item| members_of(&item["objectId"])).collect(), Self::place_functions))
    }

    fn place_functions(&mut self, results: BatchResults) -> Result<Next, BrowserError> {
        let catalog = catalog::lock(&self.catalog);
        let place = |at| {
            let members = result::<Value>(&results, at).ok()?;
            let inner = members["internalProperties"].as_array()?;
            let location = inner.iter().find(|member| member["name"] == "[[FunctionLocation]]")?;
            catalog.place(&Position::deserialize(&location["value"]["value"]).ok()?)
        };
        self.answer["functions"] = json!(Vec::from_iter((0..results.len()).map(place)));
        Ok(Next::Done)
    }
}

fn bare(method: &'static str) -> Call {
    (method, json!({}))
}
