//! The scripts that run in every document before the page's own: each session's, and our title watcher.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{Preload, ScriptWorld};

use crate::connection::Connection;
use crate::contexts::ISOLATED_WORLD;
use crate::protocol;
use crate::sessions::{Job, SessionId, Sessions};
use crate::tabs::Tabs;
use crate::targets::Targets;

const TITLE_LIMIT: usize = 4096;
const TITLE_BINDING: &str = "tabwardenTitleChanged";
const TELL_BINDING: &str = "tabwardenTell";
/// Chrome does not report every change of title, so the isolated world watches for them.
const TITLE_WATCHER: &str = "if (window === top) {
  let last = '';
  const report = () => { if (document.title !== last) tabwardenTitleChanged(last = document.title); };
  const watch = () => {
    report();
    const changes = { childList: true, characterData: true, subtree: true };
    if (document.head) new MutationObserver(report).observe(document.head, changes);
  };
  if (document.readyState === 'loading') document.addEventListener('readystatechange', watch, { once: true });
  else watch();
  addEventListener('pageshow', (event) => { if (event.persisted) { last = ''; report(); } });
}";

#[derive(Default)]
pub struct Preloads(BTreeMap<SessionId, Vec<Preload>>);

impl Preloads {
    pub fn add(
        &mut self,
        job: Job,
        preload: Preload,
        tabs: &Tabs,
        targets: &Targets,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let known = self.0.entry(job.session).or_default();
        if !known.contains(&preload) {
            for (tab, _) in tabs.of_session(job.session) {
                targets
                    .documents_in_tab(&tab)
                    .for_each(|cdp_session| install(&preload, cdp_session, connection));
            }
            known.push(preload);
        }
        // A target takes its calls in order, so there is no need to wait for one, which might hang.
        sessions.complete(job, Ok(String::new()));
    }

    /// Gives a new target the preloads of its session.
    pub fn install_all(&self, session: SessionId, cdp_session: &str, connection: &mut Connection) {
        for preload in self.0.get(&session).into_iter().flatten() {
            install(preload, cdp_session, connection);
        }
    }

    pub fn forget_session(&mut self, session: SessionId) {
        self.0.remove(&session);
    }
}

fn install(preload: &Preload, cdp_session: &str, connection: &mut Connection) {
    let mut params = json!({"source": preload.source, "runImmediately": true});
    if preload.world == ScriptWorld::Isolated {
        params["worldName"] = ISOLATED_WORLD.into();
    }
    connection.send(cdp_session, "Page.addScriptToEvaluateOnNewDocument", params);
}

pub fn watch_title(cdp_session: &str, connection: &mut Connection) {
    let binding = json!({"name": TITLE_BINDING, "executionContextName": ISOLATED_WORLD});
    connection.send(cdp_session, "Runtime.addBinding", binding);
    install(&Preload { world: ScriptWorld::Isolated, source: TITLE_WATCHER.into() }, cdp_session, connection);
}

pub fn let_page_tell(cdp_session: &str, connection: &mut Connection) {
    let binding = json!({"name": TELL_BINDING, "executionContextName": ISOLATED_WORLD});
    connection.send(cdp_session, "Runtime.addBinding", binding);
}

#[derive(Deserialize)]
pub struct BindingCalled {
    name: String,
    payload: String,
}

impl BindingCalled {
    /// What the session's own script said, if it made this call.
    pub fn told(&self) -> Option<&str> {
        (self.name == TELL_BINDING).then_some(&self.payload)
    }

    /// The new title, if the title watcher made this call.
    pub fn title(self) -> Option<String> {
        (self.name == TITLE_BINDING).then(|| protocol::clip(self.payload, TITLE_LIMIT))
    }
}
