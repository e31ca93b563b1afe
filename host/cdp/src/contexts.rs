//! Script contexts, and the scripts and preloads that run in them.
//!
//! A context's number can be reused by another process, so scripts name it by its unique id: one meant
//! for a document never runs in its successor. `Runtime.executionContextCreated` comes before the reply
//! to the call that caused it, and a call that awaits a promise in a destroyed context may get no reply.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, FrameId, Preload, Script, ScriptWorld};

use crate::connection::Link;
use crate::router::{Job, Router};
use crate::wire::{self, Reply};

pub(crate) const ISOLATED_WORLD: &str = "tabwarden";

pub(crate) struct Context {
    frame: FrameId,
    world: ScriptWorld,
    number: i64,
    unique: String,
    /// What `reveal` has handed to this context: the detail by kind and node.
    pub revealed: BTreeMap<(&'static str, u64), String>,
}

/// Names a context in calls.
#[derive(Clone)]
pub(crate) struct Place {
    pub link: Link,
    pub number: i64,
    pub unique: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ContextCreated {
    context: Description,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Description {
    id: i64,
    unique_id: String,
    name: String,
    aux_data: Whereabouts,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Whereabouts {
    frame_id: FrameId,
    is_default: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ContextDestroyed {
    execution_context_unique_id: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct RemoteObject {
    pub r#type: String,
    pub subtype: String,
    pub value: Value,
    pub description: Option<String>,
    pub object_id: Option<String>,
    pub preview: Option<crate::console::Preview>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Evaluation {
    result: RemoteObject,
    exception_details: Option<crate::console::Exception>,
}

/// The value of an evaluation, or what it threw.
pub(crate) fn evaluated(reply: Reply) -> Result<RemoteObject, BrowserError> {
    match wire::read::<Evaluation>(reply) {
        Ok(Evaluation { exception_details: Some(thrown), .. }) => {
            Err(BrowserError::ScriptFailed(thrown.message()))
        }
        Ok(Evaluation { result, .. }) => Ok(result),
        Err(BrowserError::Other(text)) => Err(BrowserError::ScriptFailed(text)),
        Err(error) => Err(error),
    }
}

impl Router {
    pub(crate) fn preload(&mut self, job: Job, preload: Preload) {
        if let Some(session) = self.sessions.get_mut(&job.session)
            && !session.preloads.contains(&preload)
        {
            session.preloads.push(preload.clone());
            let tabs = self.tabs.iter().filter(|(_, tab)| tab.owner == job.session);
            for link in tabs.flat_map(|(tab, _)| self.document_links(tab)).collect::<Vec<_>>() {
                self.install(&link, &preload);
            }
        }
        // Later calls to each target come after this one, so there is no need to wait for a tab that hangs.
        self.complete(job, Ok(String::new()));
    }

    pub(crate) fn install(&mut self, link: &str, preload: &Preload) {
        let mut params = json!({"source": preload.source, "runImmediately": true});
        if preload.world == ScriptWorld::Isolated {
            params["worldName"] = ISOLATED_WORLD.into();
        }
        self.send(link, "Page.addScriptToEvaluateOnNewDocument", params);
    }

    pub(crate) fn run_script(&mut self, job: Job, Script { frame, world, source, .. }: Script) {
        self.in_context(job, frame.clone(), world, move |router, place| {
            let mut params = json!({"uniqueContextId": place.unique, "awaitPromise": true, "silent": true});
            params["expression"] = source.into();
            router.call(&place.link.clone(), "Runtime.evaluate", params, move |router, reply| {
                let outcome = evaluated(reply).map(|result| {
                    router.release_object(&place.link, result.object_id);
                    if let Value::String(text) = result.value { text } else { String::new() }
                });
                router.complete(job, outcome);
            });
            router.release(&frame, job);
        });
    }

    pub(crate) fn release_object(&mut self, link: &str, object: Option<String>) {
        if let Some(object) = object {
            self.send(link, "Runtime.releaseObject", json!({"objectId": object}));
        }
    }

    /// Continues in a frame's context, making it first if need be. Fails `job` if there is none to be had.
    pub(crate) fn in_context(
        &mut self,
        job: Job,
        frame: FrameId,
        world: ScriptWorld,
        then: impl FnOnce(&mut Router, Place) + Send + 'static,
    ) {
        if let Some(place) = self.find_context(&frame, world) {
            return then(self, place);
        }
        let Some(link) = self.frame_link(&frame) else {
            return self.complete(job, Err(wire::gone("The frame")));
        };
        // For the main world this serves as a barrier: a document has that context by the time it answers.
        let params = json!({"frameId": frame, "worldName": ISOLATED_WORLD});
        self.call(&link, "Page.createIsolatedWorld", params, move |router, reply| {
            match router.find_context(&frame, world) {
                Some(place) => then(router, place),
                None => router.complete(job, Err(reply.err().unwrap_or_else(|| wire::gone("The document")))),
            }
        });
    }

    pub(crate) fn find_context(&self, frame: &str, world: ScriptWorld) -> Option<Place> {
        let link = self.frame_link(frame)?;
        let contexts = &self.targets.get(&link)?.contexts;
        let context =
            contexts.iter().rev().find(|context| context.frame == frame && context.world == world)?;
        Some(Place { link, number: context.number, unique: context.unique.clone() })
    }

    pub(crate) fn context_mut(&mut self, place: &Place) -> Option<&mut Context> {
        self.targets.get_mut(&place.link)?.contexts.iter_mut().find(|context| context.unique == place.unique)
    }

    pub(crate) fn on_context_created(&mut self, link: &str, ContextCreated { context }: ContextCreated) {
        let world = match context.aux_data.is_default {
            true => ScriptWorld::Main,
            false if context.name == ISOLATED_WORLD => ScriptWorld::Isolated,
            false => return,
        };
        if let Some(target) = self.targets.get_mut(link) {
            let (frame, number, unique) = (context.aux_data.frame_id, context.id, context.unique_id);
            target.contexts.push(Context { frame, world, number, unique, revealed: BTreeMap::new() });
        }
    }

    pub(crate) fn on_context_destroyed(&mut self, link: &str, destroyed: ContextDestroyed) {
        let unique = destroyed.execution_context_unique_id;
        if let Some(target) = self.targets.get_mut(link) {
            target.contexts.retain(|context| context.unique != unique);
        }
        self.abandon(&wire::gone("The document"), |call| call.context.as_ref() == Some(&unique));
    }

    pub(crate) fn clear_contexts(&mut self, link: &str) {
        if let Some(target) = self.targets.get_mut(link) {
            target.contexts.clear();
        }
        self.abandon(&wire::gone("The document"), |call| call.link == link && call.context.is_some());
    }
}
