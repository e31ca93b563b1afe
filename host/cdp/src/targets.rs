//! Decides whose each new target is, and prepares it before it runs any script.
//!
//! Orders that Chrome produces:
//! - A tab that we open is announced before `Target.createTarget` is answered, so until then a tab with no
//!   opener cannot be told from a person's. It waits.
//! - A popup names its opener, unless a middle or modified click opened it. Then the opener has just
//!   sent `Page.frameRequestedNavigation` for a new tab.
//! - A new target runs nothing until `Runtime.runIfWaitingForDebugger`, and takes calls in order, so
//!   its set-up needs no round trip. Only a navigation of ours must wait for it.

use std::collections::BTreeMap;
use std::mem;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Event, TabId};

use crate::connection::{BROWSER, Link};
use crate::contexts::Context;
use crate::replies::BODY_LIMIT;
use crate::router::{Job, Router, SessionId};
use crate::tabs::Tab;
use crate::tunnels::authority;
use crate::wire;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Page,
    /// A frame in another process than its parent.
    Frame,
    Worker,
}

pub(crate) struct Target {
    pub id: String,
    pub kind: Kind,
    /// None for a shared or service worker.
    pub tab: Option<TabId>,
    parent: Link,
    pub contexts: Vec<Context>,
}

#[derive(Default)]
pub(crate) struct Arrivals {
    /// How many `Target.createTarget` calls are unanswered.
    opening: usize,
    undecided: Vec<Attached>,
    /// The tab that last asked for a new tab which has not appeared yet.
    pub expected_from: Option<TabId>,
    /// Shared and service workers by target id. They serve any tab of their site, so whose they are can change.
    site_workers: BTreeMap<String, TargetInfo>,
}

impl Arrivals {
    pub fn is_undecided(&self) -> bool {
        !self.undecided.is_empty()
    }

    pub fn forget_context(&mut self, context: &str) {
        self.site_workers.retain(|_, worker| worker.browser_context_id != context);
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Attached {
    session_id: Link,
    target_info: TargetInfo,
    waiting_for_debugger: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TargetInfo {
    target_id: String,
    r#type: String,
    url: String,
    title: String,
    opener_id: Option<String>,
    parent_frame_id: Option<String>,
    browser_context_id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Detached {
    session_id: Link,
}

impl Router {
    pub(crate) fn open_tab(&mut self, job: Job) {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Created {
            target_id: String,
        }
        let mut params = json!({"url": "about:blank"});
        if let Some(context) = self.sessions.get(&job.session).and_then(|session| session.context.as_deref())
        {
            params["browserContextId"] = context.into();
        }
        self.arrivals.opening += 1;
        self.call(BROWSER, "Target.createTarget", params, move |router, reply| {
            router.arrivals.opening -= 1;
            let created = wire::read::<Created>(reply).map(|created| created.target_id);
            for attached in mem::take(&mut router.arrivals.undecided) {
                if created.as_ref() == Ok(&attached.target_info.target_id) && router.has_session(job.session)
                {
                    router.adopt_tab(job.session, None, attached);
                } else {
                    router.place_tab(attached);
                }
            }
            router.route_held_requests();
            let outcome = created.and_then(|tab| router.tab_link(job, &tab).map(|_| tab));
            router.complete(job, outcome);
        });
    }

    pub(crate) fn on_attached(&mut self, parent: &str, attached: Attached) {
        let info = &attached.target_info;
        let tab = self.tab_of(parent);
        match (info.r#type.as_str(), tab) {
            ("page", _) if parent == BROWSER && !info.url.starts_with("devtools:") => {
                self.place_tab(attached);
                self.startup.saw_tab = true;
                self.finish_joins();
            }
            ("service_worker" | "shared_worker", _) if parent == BROWSER => {
                self.arrivals.site_workers.insert(info.target_id.clone(), info.clone());
                match self.site_worker_owner(&info.target_id) {
                    Some(_) => self.adopt(parent, Kind::Worker, None, &attached),
                    None => self.let_go(parent, &attached),
                }
            }
            ("iframe", Some(tab)) => {
                let holder = self.targets.get(parent).map(|target| target.id.clone());
                if let Some(holder) = info.parent_frame_id.clone().or(holder) {
                    self.add_frame(&tab, &info.target_id, Some(holder));
                }
                self.adopt(parent, Kind::Frame, Some(tab), &attached);
            }
            ("worker", Some(tab)) => self.adopt(parent, Kind::Worker, Some(tab), &attached),
            _ => self.let_go(parent, &attached),
        }
    }

    fn place_tab(&mut self, attached: Attached) {
        let info = &attached.target_info;
        let by_context = self.context_owner(&info.browser_context_id);
        if info.opener_id.is_none() && by_context.is_none() && self.arrivals.opening > 0 {
            return self.arrivals.undecided.push(attached);
        }
        let expected = self.arrivals.expected_from.clone().filter(|_| self.arrivals.opening == 0);
        let opener = info.opener_id.clone().or(expected).and_then(|frame| self.frames.owner(&frame));
        let opener = opener.filter(|(owner, _)| {
            self.sessions
                .get(owner)
                .is_some_and(|session| session.context.is_none() || by_context == Some(*owner))
        });
        if opener.is_some() {
            self.arrivals.expected_from = None;
        }
        match by_context.or(opener.as_ref().map(|(owner, _)| *owner)).or(self.heir()) {
            Some(owner) => self.adopt_tab(owner, opener.map(|(_, tab)| tab), attached),
            None => self.let_go(BROWSER, &attached),
        }
    }

    fn adopt_tab(&mut self, owner: SessionId, opener: Option<TabId>, attached: Attached) {
        let TargetInfo { target_id: id, url, title, .. } = attached.target_info.clone();
        let is_blank = url.is_empty() || url == "about:blank";
        let (url, title) = if is_blank { ("about:blank".into(), String::new()) } else { (url, title) };
        let tab = Tab::new(owner, attached.session_id.clone(), opener, url, title);
        self.emit(owner, Event::TabOpened(tab.info(&id)));
        self.tabs.insert(id.clone(), tab);
        self.add_frame(&id, &id, None);
        self.adopt(BROWSER, Kind::Page, Some(id), &attached);
    }

    fn adopt(&mut self, parent: &str, kind: Kind, tab: Option<TabId>, attached: &Attached) {
        let link = &attached.session_id;
        let id = attached.target_info.target_id.clone();
        let target = Target { id, kind, tab: tab.clone(), parent: parent.into(), contexts: Vec::new() };
        self.targets.insert(link.clone(), target);
        // The buffers serve only to read the answers to writes.
        let buffers = json!({"maxTotalBufferSize": 2 * BODY_LIMIT, "maxResourceBufferSize": BODY_LIMIT, "maxPostDataSize": 1});
        self.send(link, "Network.enable", buffers);
        if let Some(tab) = &tab {
            match kind {
                Kind::Worker => _ = self.send(link, "Runtime.enable", json!({})),
                Kind::Page | Kind::Frame => {
                    self.prepare_documents(link, kind, tab, attached.waiting_for_debugger)
                }
            }
            let others = json!([{"type": "service_worker", "exclude": true}, {}]);
            let attach = json!({"autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true, "filter": others});
            self.send(link, "Target.setAutoAttach", attach);
            self.inherit_emulation(link, tab);
        }
        let id = attached.target_info.target_id.clone();
        let resumed = move |router: &mut Router, _: wire::Reply| router.start_early_navigations(&id);
        self.call(link, "Runtime.runIfWaitingForDebugger", json!({}), resumed);
    }

    fn prepare_documents(&mut self, link: &str, kind: Kind, tab: &str, is_new: bool) {
        self.send(link, "Page.enable", json!({}));
        if !is_new {
            self.read_frame_tree(link);
            // A loaded document escapes the browser's pausing until its loaders are rebuilt, which this causes.
            self.send(link, "Fetch.enable", json!({"patterns": [{"urlPattern": "never:"}]}));
        }
        self.send(link, "Page.setLifecycleEventsEnabled", json!({"enabled": true}));
        self.send(link, "Page.setInterceptFileChooserDialog", json!({"enabled": true}));
        self.send(link, "Runtime.enable", json!({}));
        self.send(link, "Log.enable", json!({}));
        self.send(link, "Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        if kind == Kind::Page {
            // A prerendered page would be shown without its request ever pausing.
            self.send(link, "Page.setPrerenderingAllowed", json!({"isAllowed": false}));
            if self.settings.fixed_viewport {
                self.reset_viewport(link);
            }
            self.watch_title(link);
        }
        let session = self.tabs.get(tab).and_then(|tab| self.sessions.get(&tab.owner));
        for preload in session.map(|session| session.preloads.clone()).unwrap_or_default() {
            self.install(link, &preload);
        }
    }

    /// Leaves a target that is no session's as if we had never attached.
    fn let_go(&mut self, parent: &str, attached: &Attached) {
        let (parent, detach) = (parent.to_owned(), json!({"sessionId": attached.session_id}));
        if attached.waiting_for_debugger {
            self.call(
                &attached.session_id,
                "Runtime.runIfWaitingForDebugger",
                json!({}),
                move |router, _| {
                    router.send(&parent, "Target.detachFromTarget", detach);
                },
            );
        } else {
            self.send(&parent, "Target.detachFromTarget", detach);
        }
    }

    pub(crate) fn on_detached(&mut self, _parent: &str, detached: Detached) {
        self.arrivals.undecided.retain(|attached| attached.session_id != detached.session_id);
        self.forget_target(&detached.session_id);
    }

    /// Chrome says nothing of the targets below one that goes.
    pub(crate) fn forget_target(&mut self, link: &str) {
        let target = self.targets.remove(link);
        let children = self.targets.iter().filter(|(_, target)| target.parent == link);
        let children: Vec<_> = children.map(|(link, _)| link.clone()).collect();
        let is_tab = target.as_ref().is_some_and(|target| target.kind == Kind::Page);
        if let Some(target) = target.filter(|_| is_tab) {
            self.remove_tab(&target.id);
        }
        for child in children {
            self.forget_target(&child);
        }
        self.forget_traffic(link);
        self.drop_trace_on(link);
        self.abandon(&wire::gone(if is_tab { "The tab" } else { "The document" }), |call| call.link == link);
    }

    pub(crate) fn on_crashed(&mut self, link: &str) {
        let Some(target) = self.targets.get_mut(link) else { return };
        target.contexts.clear();
        if target.kind == Kind::Page {
            let id = target.id.clone();
            self.crash_tab(&id);
        }
        self.forget_traffic(link);
        self.abandon(&crashed(), |call| call.link == link);
    }

    /// A service worker that starts again comes this way too, and waits as it did the first time.
    pub(crate) fn on_revived(&mut self, link: &str) {
        if let Some(tab) = self.targets.get(link).and_then(|target| self.tabs.get_mut(&target.id)) {
            tab.crashed = false;
        }
        self.send(link, "Runtime.runIfWaitingForDebugger", json!({}));
    }

    pub(crate) fn tab_of(&self, link: &str) -> Option<TabId> {
        self.targets.get(link)?.tab.clone()
    }

    pub(crate) fn link_owner(&self, link: &str) -> Option<SessionId> {
        let target = self.targets.get(link)?;
        match &target.tab {
            Some(tab) => Some(self.tabs.get(tab)?.owner),
            None => self.site_worker_owner(&target.id),
        }
    }

    /// A shared or service worker is the session's whose context it is in, or else that shows its site.
    pub(crate) fn site_worker_owner(&self, id: &str) -> Option<SessionId> {
        let worker = self.arrivals.site_workers.get(id)?;
        if self.settings.isolate_sessions {
            return self.context_owner(&worker.browser_context_id).or(self.heir());
        }
        let site = authority(worker.url.trim_start_matches("blob:"));
        site.and_then(|site| self.frames.visitor(&site)).or(self.heir())
    }

    /// The links of a tab's page and of its frames in other processes.
    pub(crate) fn document_links(&self, tab: &str) -> Vec<Link> {
        let targets = self.targets.iter().filter(|(_, target)| target.kind != Kind::Worker);
        targets
            .filter(|(_, target)| target.tab.as_deref() == Some(tab))
            .map(|(link, _)| link.clone())
            .collect()
    }
}

pub(crate) fn crashed() -> BrowserError {
    BrowserError::Gone("The tab crashed. Navigate or reload to bring it back.".into())
}
