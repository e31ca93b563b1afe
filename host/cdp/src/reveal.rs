//! Finds what a script cannot: closed shadow roots, listeners, and which element holds which frame.
//!
//! It runs around most actions, so with nothing new to hand over it costs two round trips: one for the
//! scope, and one for all questions about it. The tree is described only if its markup shows a closed root.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, Reveal, ScriptWorld};

use crate::contexts::{Place, RemoteObject, evaluated};
use crate::router::{Job, Router};
use crate::wire::{self, Reply};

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

struct Find {
    kind: &'static str,
    node: u64,
    detail: String,
}

struct Search {
    job: Job,
    place: Place,
    receiver: String,
    finds: Vec<Find>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node {
    backend_node_id: u64,
    child_node_count: u32,
    children: Option<Vec<Node>>,
    shadow_roots: Vec<Node>,
    shadow_root_type: Option<String>,
}

impl Router {
    pub(crate) fn reveal(&mut self, job: Job, reveal: Reveal) {
        self.in_context(job, reveal.frame.clone(), ScriptWorld::Isolated, move |router, place| {
            let search =
                Search { job, place: place.clone(), receiver: reveal.receiver.clone(), finds: Vec::new() };
            if !reveal.closed_roots && !reveal.listeners {
                return router.question(search, &reveal, None, Vec::new());
            }
            // With no object group, Chrome does not wrap each listener's function for us.
            let evaluate = |expression: &str, place: &Place| {
                let params =
                    json!({"expression": expression, "uniqueContextId": place.unique, "silent": true});
                ("Runtime.evaluate", params)
            };

            let mut calls = vec![evaluate(&reveal.scope, &place)];
            if reveal.listeners {
                calls.extend(router.main_worlds(&reveal.frame).iter().map(|main| evaluate("document", main)));
            }
            router.call_all(&place.link, calls, move |router, replies| {
                let mut objects =
                    replies.into_iter().map(|reply| evaluated(reply).map(|object| object.object_id));
                match objects.next().unwrap_or(Ok(None)) {
                    Ok(scope) => {
                        router.question(search, &reveal, scope, objects.flatten().flatten().collect())
                    }
                    Err(error) => router.complete(job, Err(error)),
                }
            });
        });
    }

    /// The page's own world in a frame, then in each of its children that shares its process.
    fn main_worlds(&self, frame: &str) -> Vec<Place> {
        let Some(own) = self.find_context(frame, ScriptWorld::Main) else { return Vec::new() };
        let children = self.frames.children(frame);
        let children = children.iter().filter_map(|child| self.find_context(child, ScriptWorld::Main));
        [own.clone()].into_iter().chain(children.filter(|child| child.link == own.link)).collect()
    }

    /// Listeners are asked for through `documents`, handles in the page's own world. Asked through the
    /// isolated world, Chrome files the page's node wrappers under that world, and later crashes on them.
    /// The first document's list includes its children's, which are taken out: a node resolved here
    /// would keep this frame's prototypes in its own frame.
    fn question(
        &mut self,
        mut search: Search,
        reveal: &Reveal,
        scope: Option<String>,
        documents: Vec<String>,
    ) {
        let mut frames = if reveal.frames { self.frames.children(&reveal.frame) } else { Vec::new() };
        if let Some(context) = self.context_mut(&search.place) {
            let known = context.revealed.range(("frame", 0)..=("frame", u64::MAX));
            frames.retain(|frame| !known.clone().any(|(_, detail)| detail == frame));
        }
        let roots = reveal.closed_roots && scope.is_some();
        let mut calls = Vec::new();
        if roots {
            calls.push(("DOM.getOuterHTML", json!({"objectId": scope, "includeShadowDOM": true})));
        }
        for document in &documents {
            calls.push((
                "DOMDebugger.getEventListeners",
                json!({"objectId": document, "depth": -1, "pierce": true}),
            ));
        }
        calls.extend(frames.iter().map(|frame| ("DOM.getFrameOwner", json!({"frameId": frame}))));
        let link = search.place.link.clone();
        self.call_all(&link.clone(), calls, move |router, replies| {
            let mut replies = replies.into_iter();
            // Markup that cannot be had is no proof that there is no closed root.
            let has_roots = roots
                && replies.next().is_some_and(|html| html.map_or(true, |html| html.contains(CLOSED_ROOT)));
            let mut lists = replies.by_ref().take(documents.len()).map(listening);
            match lists.next().unwrap_or(Ok(Vec::new())) {
                Ok(finds) => search.finds = finds,
                Err(error) => return router.complete(search.job, Err(error)),
            }
            let foreign: BTreeSet<u64> = lists.flatten().flatten().map(|find| find.node).collect();
            search.finds.retain(|find| !foreign.contains(&find.node));
            for (detail, holder) in frames.into_iter().zip(replies) {
                let node = wire::read::<Node>(holder).map(|holder| holder.backend_node_id);
                search.finds.extend(node.map(|node| Find { kind: "frame", node, detail }));
            }
            router.find_roots(search, Vec::from_iter(has_roots.then(|| json!({"objectId": scope}))));
            router.release_object(&link, scope);
            documents.into_iter().for_each(|document| router.release_object(&link, Some(document)));
        });
    }

    fn find_roots(&mut self, mut search: Search, subtrees: Vec<Value>) {
        #[derive(Deserialize)]
        struct Described {
            node: Node,
        }
        if subtrees.is_empty() {
            return self.resolve(search);
        }
        let describe = |mut params: Value| {
            params["depth"] = DEPTH.into();
            params["pierce"] = true.into();
            ("DOM.describeNode", params)
        };
        let calls = subtrees.into_iter().map(describe).collect();
        self.call_all(&search.place.link.clone(), calls, move |router, replies| {
            let described: Result<Vec<Described>, _> = replies.into_iter().map(wire::read).collect();
            let mut nodes: Vec<Node> = match described {
                Ok(described) => described.into_iter().map(|described| described.node).collect(),
                Err(error) => return router.complete(search.job, Err(error)),
            };
            let mut deeper = Vec::new();
            while let Some(node) = nodes.pop() {
                match node.shadow_root_type.as_deref() {
                    Some("user-agent") => continue,
                    Some("closed") => search.finds.push(Find {
                        kind: "root",
                        node: node.backend_node_id,
                        detail: String::new(),
                    }),
                    _ => {}
                }
                match node.children {
                    None if node.child_node_count > 0 => {
                        deeper.push(json!({"backendNodeId": node.backend_node_id}))
                    }
                    children => nodes.extend(children.into_iter().flatten().chain(node.shadow_roots)),
                }
            }
            router.find_roots(search, deeper);
        });
    }

    /// Turns the finds that are new to this document into objects of its isolated world.
    fn resolve(&mut self, mut search: Search) {
        #[derive(Deserialize)]
        struct Resolved {
            object: RemoteObject,
        }
        let Some(context) = self.context_mut(&search.place) else {
            return self.complete(search.job, Err(wire::gone("The document")));
        };
        search.finds.retain(|find| context.revealed.get(&(find.kind, find.node)) != Some(&find.detail));
        search.finds.sort_by_key(|find| (find.kind != "root", find.kind, find.node));
        search.finds.dedup_by_key(|find| (find.kind, find.node));
        if search.finds.is_empty() {
            return self.complete(search.job, Ok(String::new()));
        }
        let group = format!("reveal-{}", search.job.ticket);
        let resolve = |find: &Find| {
            let params = json!({"backendNodeId": find.node, "executionContextId": search.place.number, "objectGroup": group});
            ("DOM.resolveNode", params)
        };
        let (link, calls) = (search.place.link.clone(), search.finds.iter().map(resolve).collect());
        self.call_all(&link.clone(), calls, move |router, replies| {
            let objects =
                replies.into_iter().map(|reply| wire::read::<Resolved>(reply).ok()?.object.object_id);
            router.hand_over(search, objects.collect());
            router.send(&link, "Runtime.releaseObjectGroup", json!({"objectGroup": group}));
        });
    }

    fn hand_over(&mut self, Search { job, place, receiver, finds }: Search, objects: Vec<Option<String>>) {
        // Chrome also lists the listeners of documents, and of frames in the same process.
        let wrapper = format!(
            "((receive) => (finds, ...nodes) => {{
               nodes.forEach((node, index) => {{
                 const [kind, detail] = finds[index];
                 const fits = kind === 'root' || node.nodeType === Node.ELEMENT_NODE;
                 if (fits && node.ownerDocument === document) receive(kind, node, detail);
               }});
             }})({receiver}\n)"
        );
        let resolved: Vec<_> =
            finds.iter().zip(objects).filter_map(|(find, object)| Some((find, object?))).collect();
        let call = |batch: &[(&Find, String)]| {
            let labels: Vec<_> = batch.iter().map(|(find, _)| (find.kind, &find.detail)).collect();
            let mut arguments = vec![json!({"value": labels})];
            arguments.extend(batch.iter().map(|(_, object)| json!({"objectId": object})));
            let params = json!({
                "functionDeclaration": wrapper, "uniqueContextId": place.unique, "arguments": arguments, "silent": true,
            });
            ("Runtime.callFunctionOn", params)
        };
        let calls = resolved.chunks(BATCH).map(call).collect();
        self.call_all(&place.link.clone(), calls, move |router, replies| {
            let outcome =
                replies.into_iter().try_for_each(|reply| evaluated(reply).map(drop)).and_then(|()| {
                    let context = router.context_mut(&place).ok_or_else(|| wire::gone("The document"))?;
                    context
                        .revealed
                        .extend(finds.into_iter().map(|find| ((find.kind, find.node), find.detail)));
                    Ok(String::new())
                });
            router.complete(job, outcome);
        });
    }
}

fn listening(reply: Reply) -> Result<Vec<Find>, BrowserError> {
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
    for listener in wire::read::<Listeners>(reply)?.listeners {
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
