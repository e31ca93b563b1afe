//! Finds what a script cannot: closed shadow roots, listeners, and which element holds which frame.
//!
//! It runs around most actions, so it must be cheap. With nothing new to hand over it costs two round
//! trips: one for the scope, and one for all the questions about it. The tree is described only if its
//! markup shows a closed root.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, FrameId, Reveal, ScriptWorld};

use crate::connection::{CallResult, Connection};
use crate::contexts::Context;
use crate::pages::Pages;
use crate::pending::{BatchResults, PendingBatches};
use crate::protocol::{self, Call, CdpSessionId};
use crate::remote_object::{self, RemoteObject, evaluated};
use crate::sessions::{Job, Sessions};

const PRESSES: [&str; 10] = [
    "click",
    "dblclick",
    "auxclick",
    "contextmenu",
    "mousedown",
    "mouseup",
    "pointerdown",
    "pointerup",
    "touchstart",
    "touchend",
];
/// How a closed root's markup looks inside a JSON string.
const CLOSED_ROOT: &str = r#"shadowrootmode=\"closed\""#;
/// Levels of the tree to describe at once; JSON parsers on both sides limit nesting.
const DEPTH: u8 = 28;
/// Nodes for one call of the receiver's wrapper; a call's arguments are limited too.
const BATCH: usize = 2000;

#[derive(Default)]
pub struct Reveals {
    pending: PendingBatches<(Search, Stage)>,
    /// What each isolated world has been given already.
    handed_over: BTreeMap<Context, Details>,
    /// The calls that free the handles which searches have finished with.
    releases: Vec<(CdpSessionId, Call)>,
}

/// The details of finds, by kind and node.
type Details = BTreeMap<(&'static str, u64), String>;

struct Find {
    kind: &'static str,
    node: u64,
    detail: String,
}

struct Search {
    job: Job,
    request: Reveal,
    context: Context,
    finds: Vec<Find>,
}

/// The batches of calls that a search makes, in order.
enum Stage {
    /// Gets handles for the scope and for the documents whose listeners are wanted.
    Locate,
    /// Asks for the scope's markup, each document's listeners and each frame's holder.
    Inspect { scope: Option<String>, documents: Vec<String>, frames: Vec<FrameId> },
    /// Describes subtrees, to find their closed roots. It repeats for a deep tree.
    Describe,
    /// Turns the new finds into objects of the isolated world.
    Resolve,
    /// Calls the receiver with them.
    HandOver,
}

/// The next stage with its calls, or nothing when the search is done.
type Next = Result<Option<(Stage, Vec<Call>)>, BrowserError>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node {
    backend_node_id: u64,
    child_node_count: u32,
    children: Option<Vec<Node>>,
    shadow_roots: Vec<Node>,
    shadow_root_type: Option<String>,
}

impl Reveals {
    pub fn start(
        &mut self,
        job: Job,
        request: Reveal,
        context: &Context,
        pages: Pages,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        self.handed_over.retain(|context, _| pages.contexts.is_live(context));
        let mut calls = Vec::new();
        if request.closed_roots || request.listeners {
            calls.push(context.evaluate(&request.scope));
        }
        if request.listeners {
            // These handles are in no object group, so Chrome does not wrap each listener's function for us.
            calls.extend(main_worlds(&request.frame, pages).iter().map(|main| main.evaluate("document")));
        }
        let search = Search { job, request, context: context.clone(), finds: Vec::new() };
        self.proceed(search, Ok(Some((Stage::Locate, calls))), pages, connection, sessions);
    }

    pub fn on_result(
        &mut self,
        result: &CallResult,
        pages: Pages,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        if let Some(((mut search, stage), results)) = self.pending.take(result) {
            let next = self.finish_stage(&mut search, stage, results, pages);
            self.proceed(search, next, pages, connection, sessions);
        }
    }

    pub fn release_handles(&mut self, connection: &mut Connection) {
        for (cdp_session, (method, params)) in self.releases.drain(..) {
            connection.send(&cdp_session, method, params);
        }
    }

    fn proceed(
        &mut self,
        mut search: Search,
        next: Next,
        pages: Pages,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        match next {
            Ok(Some((stage, calls))) if calls.is_empty() => {
                let next = self.finish_stage(&mut search, stage, Vec::new(), pages);
                self.proceed(search, next, pages, connection, sessions);
            }
            Ok(Some((stage, calls))) => {
                self.pending.insert(connection.call_all(&search.context.cdp_session, calls), (search, stage));
            }
            ended => sessions.complete(search.job, ended.map(|_| String::new())),
        }
    }

    fn finish_stage(
        &mut self,
        search: &mut Search,
        stage: Stage,
        results: BatchResults,
        pages: Pages,
    ) -> Next {
        let cdp_session = search.context.cdp_session.clone();
        match stage {
            Stage::Locate => search.inspect(results, self.new_frames(search, pages)),
            Stage::Inspect { scope, documents, frames } => {
                let subtree = search.read_inspection(scope.as_deref(), documents.len(), frames, results)?;
                let handles = scope.iter().chain(&documents);
                self.releases
                    .extend(handles.map(|handle| (cdp_session.clone(), remote_object::release(handle))));
                describe(Vec::from_iter(subtree))
            }
            Stage::Describe => match search.read_subtrees(results)? {
                deeper if deeper.is_empty() => search.resolve(self.details(&search.context, pages)?),
                deeper => describe(deeper),
            },
            Stage::Resolve => {
                let release = ("Runtime.releaseObjectGroup", json!({"objectGroup": search.object_group()}));
                self.releases.push((cdp_session, release));
                search.hand_over(results)
            }
            Stage::HandOver => {
                results.into_iter().try_for_each(|json| evaluated(json).map(drop))?;
                let finds = search.finds.drain(..).map(|find| ((find.kind, find.node), find.detail));
                self.details(&search.context, pages)?.extend(finds);
                Ok(None)
            }
        }
    }

    fn details(&mut self, context: &Context, pages: Pages) -> Result<&mut Details, BrowserError> {
        if !pages.contexts.is_live(context) {
            return Err(protocol::gone("The document"));
        }
        Ok(self.handed_over.entry(context.clone()).or_default())
    }

    /// The child frames whose holders are wanted and have not been handed over.
    fn new_frames(&mut self, search: &Search, pages: Pages) -> Vec<FrameId> {
        let mut frames =
            if search.request.frames { pages.frames.children(&search.request.frame) } else { Vec::new() };
        if let Ok(details) = self.details(&search.context, pages) {
            let known = details.range(("frame", 0)..=("frame", u64::MAX));
            frames.retain(|frame| !known.clone().any(|(_, detail)| detail == frame));
        }
        frames
    }
}

impl Search {
    fn inspect(&self, handles: BatchResults, frames: Vec<FrameId>) -> Next {
        let mut handles = handles.into_iter().map(|json| evaluated(json).map(|object| object.object_id));
        let scope = handles.next().unwrap_or(Ok(None))?;
        let documents: Vec<String> = handles.flatten().flatten().collect();
        let mut calls = Vec::new();
        if self.request.closed_roots && scope.is_some() {
            calls.push(("DOM.getOuterHTML", json!({"objectId": scope, "includeShadowDOM": true})));
        }
        for document in &documents {
            calls.push((
                "DOMDebugger.getEventListeners",
                json!({"objectId": document, "depth": -1, "pierce": true}),
            ));
        }
        calls.extend(frames.iter().map(|frame| ("DOM.getFrameOwner", json!({"frameId": frame}))));
        Ok(Some((Stage::Inspect { scope, documents, frames }, calls)))
    }

    /// Notes the listeners and frame holders. Returns the scope if it must be searched for closed roots.
    fn read_inspection(
        &mut self,
        scope: Option<&str>,
        documents: usize,
        frames: Vec<FrameId>,
        results: BatchResults,
    ) -> Result<Option<Value>, BrowserError> {
        let mut results = results.into_iter();
        // If the markup could not be read, there may still be a closed root.
        let may_have_roots = self.request.closed_roots
            && scope.is_some()
            && results.next().is_some_and(|html| html.map_or(true, |html| html.contains(CLOSED_ROOT)));
        let mut lists = results.by_ref().take(documents).map(listening);
        self.finds = lists.next().unwrap_or(Ok(Vec::new()))?;
        // The first document's list includes the nodes of its child frames. They are taken out, because a
        // node that is resolved here would keep this frame's prototypes in its own frame.
        let in_children: BTreeSet<u64> = lists.flatten().flatten().map(|find| find.node).collect();
        self.finds.retain(|find| !in_children.contains(&find.node));
        for (detail, holder) in frames.into_iter().zip(results) {
            let node = protocol::read::<Node>(holder).map(|holder| holder.backend_node_id);
            self.finds.extend(node.map(|node| Find { kind: "frame", node, detail }));
        }
        Ok(may_have_roots.then(|| json!({"objectId": scope})))
    }

    /// Notes the closed roots. Returns the nodes whose children were too deep to be described.
    fn read_subtrees(&mut self, results: BatchResults) -> Result<Vec<Value>, BrowserError> {
        #[derive(Deserialize)]
        struct Described {
            node: Node,
        }
        let nodes =
            results.into_iter().map(|json| protocol::read::<Described>(json).map(|described| described.node));
        let mut nodes = nodes.collect::<Result<Vec<_>, _>>()?;
        let mut deeper = Vec::new();
        while let Some(node) = nodes.pop() {
            match node.shadow_root_type.as_deref() {
                Some("user-agent") => continue,
                Some("closed") => {
                    self.finds.push(Find { kind: "root", node: node.backend_node_id, detail: String::new() })
                }
                _ => {}
            }
            match node.children {
                None if node.child_node_count > 0 => {
                    deeper.push(json!({"backendNodeId": node.backend_node_id}))
                }
                children => nodes.extend(children.into_iter().flatten().chain(node.shadow_roots)),
            }
        }
        Ok(deeper)
    }

    fn resolve(&mut self, known: &Details) -> Next {
        self.finds.retain(|find| known.get(&(find.kind, find.node)) != Some(&find.detail));
        self.finds.sort_by_key(|find| (find.kind != "root", find.kind, find.node));
        self.finds.dedup_by_key(|find| (find.kind, find.node));
        let (context, group) = (self.context.id, self.object_group());
        let resolve = |find: &Find| {
            let params =
                json!({"backendNodeId": find.node, "executionContextId": context, "objectGroup": group});
            ("DOM.resolveNode", params)
        };
        Ok((!self.finds.is_empty()).then(|| (Stage::Resolve, self.finds.iter().map(resolve).collect())))
    }

    fn object_group(&self) -> String {
        format!("reveal-{}", self.job.ticket)
    }

    fn hand_over(&self, objects: BatchResults) -> Next {
        #[derive(Deserialize)]
        struct Resolved {
            object: RemoteObject,
        }
        let receiver = &self.request.receiver;
        // The wrapper filters, because Chrome also lists the listeners of documents and of same-process frames.
        let wrapper = format!(
            "((receive) => (finds, ...nodes) => {{
               nodes.forEach((node, index) => {{
                 const [kind, detail] = finds[index];
                 const fits = kind === 'root' || node.nodeType === Node.ELEMENT_NODE;
                 if (fits && node.ownerDocument === document) receive(kind, node, detail);
               }});
             }})({receiver}\n)"
        );
        let object_id = |json| protocol::read::<Resolved>(json).ok()?.object.object_id;
        let resolved: Vec<_> = self
            .finds
            .iter()
            .zip(objects)
            .filter_map(|(find, json)| Some((find, object_id(json)?)))
            .collect();
        let call = |batch: &[(&Find, String)]| {
            let labels: Vec<_> = batch.iter().map(|(find, _)| (find.kind, &find.detail)).collect();
            let mut arguments = vec![json!({"value": labels})];
            arguments.extend(batch.iter().map(|(_, object)| json!({"objectId": object})));
            let params = json!({
                "functionDeclaration": wrapper, "uniqueContextId": self.context.unique_id,
                "arguments": arguments, "silent": true,
            });
            ("Runtime.callFunctionOn", params)
        };
        Ok(Some((Stage::HandOver, resolved.chunks(BATCH).map(call).collect())))
    }
}

/// The page's own world in a frame, then in each child frame that shares its process.
///
/// Listeners must be asked for through these. If they are asked for through the isolated world, Chrome
/// files the page's node wrappers under that world, and later crashes on them.
fn main_worlds<'a>(frame: &str, pages: Pages<'a>) -> Vec<&'a Context> {
    let Some(own) = pages.context(frame, ScriptWorld::Main) else { return Vec::new() };
    let children = pages.frames.children(frame);
    let children = children.iter().filter_map(|child| pages.context(child, ScriptWorld::Main));
    [own].into_iter().chain(children.filter(|child| child.cdp_session == own.cdp_session)).collect()
}

fn describe(subtrees: Vec<Value>) -> Next {
    let call = |mut params: Value| {
        params["depth"] = DEPTH.into();
        params["pierce"] = true.into();
        ("DOM.describeNode", params)
    };
    Ok(Some((Stage::Describe, subtrees.into_iter().map(call).collect())))
}

/// The nodes in a list of listeners that listen for a press.
fn listening(json: Result<String, BrowserError>) -> Result<Vec<Find>, BrowserError> {
    #[derive(Deserialize)]
    struct Listeners {
        listeners: Vec<Listener>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Listener {
        r#type: String,
        backend_node_id: Option<u64>,
    }
    let mut presses = BTreeMap::<u64, [bool; PRESSES.len()]>::new();
    for listener in protocol::read::<Listeners>(json)?.listeners {
        let press = PRESSES.iter().position(|press| *press == listener.r#type);
        if let Some((node, press)) = listener.backend_node_id.zip(press) {
            presses.entry(node).or_default()[press] = true;
        }
    }
    let find = |(node, heard): (u64, [bool; PRESSES.len()])| {
        let types: Vec<_> =
            PRESSES.iter().zip(heard).filter_map(|(press, heard)| heard.then_some(*press)).collect();
        Find { kind: "listener", node, detail: types.join(" ") }
    };
    Ok(presses.into_iter().map(find).collect())
}
