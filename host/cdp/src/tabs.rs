//! Commands and events that concern a whole tab: history, dialogs, title, screenshots, closing.

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{
    BrowserError, Capture, Destination, Dialog, DialogAnswer, Event, Preload, ScriptWorld, TabId, TabInfo,
    Traversal,
};

use crate::connection::{BROWSER, Link};
use crate::contexts::ISOLATED_WORLD;
use crate::router::{Job, Router, SessionId};
use crate::targets::crashed;
use crate::wire;

const TEXT_LIMIT: usize = 4096;
const TITLE_BINDING: &str = "tabwardenTitleChanged";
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

pub(crate) struct Tab {
    pub owner: SessionId,
    pub link: Link,
    opener: Option<TabId>,
    url: String,
    title: String,
    pub crashed: bool,
    /// Until a blank tab has answered its set-up, the navigations that wait for that. One that overtakes
    /// the set-up can crash or hang the tab.
    early: Option<Vec<(Job, Destination)>>,
    dialog: Option<Dialog>,
    /// The input behind the last file chooser.
    pub chooser: Option<(Link, u64)>,
    /// Calls that the tab's later frames and workers must get too.
    pub emulation: Vec<(&'static str, Value)>,
}

impl Tab {
    pub fn new(owner: SessionId, link: Link, opener: Option<TabId>, url: String, title: String) -> Self {
        let early = (opener.is_none() && url == "about:blank").then(Vec::new);
        Self {
            owner,
            link,
            opener,
            url,
            title,
            early,
            crashed: false,
            dialog: None,
            chooser: None,
            emulation: Vec::new(),
        }
    }

    pub fn info(&self, id: &str) -> TabInfo {
        TabInfo {
            tab: id.into(),
            opener: self.opener.clone(),
            url: self.url.clone(),
            title: self.title.clone(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct History {
    pub current_index: i64,
    pub entries: Vec<HistoryEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct HistoryEntry {
    id: i64,
    pub url: String,
    pub title: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct DialogOpened {
    r#type: String,
    message: String,
}

#[derive(Deserialize)]
pub(crate) struct BindingCalled {
    name: String,
    payload: String,
}

impl Router {
    /// To a session, another session's tab does not exist.
    pub(crate) fn tab_link(&self, job: Job, tab: &str) -> Result<Link, BrowserError> {
        let tab = self.tabs.get(tab).filter(|tab| tab.owner == job.session);
        tab.map(|tab| tab.link.clone()).ok_or_else(|| wire::gone("The tab"))
    }

    /// As `tab_link`, for a command that a crashed tab would never answer.
    pub(crate) fn live_link(&self, job: Job, tab: &str) -> Result<Link, BrowserError> {
        let link = self.tab_link(job, tab)?;
        if self.tabs.get(tab).is_some_and(|tab| tab.crashed) { Err(crashed()) } else { Ok(link) }
    }

    pub(crate) fn announce_tabs(&mut self, session: SessionId) {
        let mut events = Vec::new();
        for (id, tab) in self.tabs.iter().filter(|(_, tab)| tab.owner == session) {
            events.push(Event::TabOpened(tab.info(id)));
            events.extend(self.frames.below(id).into_iter().map(Event::FrameAttached));
            events.extend(tab.dialog.clone().map(Event::DialogOpened));
            events.extend(tab.crashed.then(|| Event::TabCrashed(id.clone())));
        }
        for event in events {
            self.emit(session, event);
        }
    }

    pub(crate) fn close_tab(&mut self, job: Job, tab: TabId) -> Result<(), BrowserError> {
        let link = self.tab_link(job, &tab)?;
        self.call(BROWSER, "Target.closeTarget", json!({"targetId": tab}), move |router, reply| {
            // A hung tab takes a while to detach, and is of no use meanwhile.
            if reply.is_ok() {
                router.forget_target(&link);
            }
            router.complete(job, reply.map(|_| String::new()));
        });
        Ok(())
    }

    pub(crate) fn remove_tab(&mut self, tab: &str) {
        self.emit_for(tab, Event::TabClosed(tab.into()));
        for (job, _) in self.tabs.remove(tab).and_then(|tab| tab.early).unwrap_or_default() {
            self.complete(job, Err(wire::gone("The tab")));
        }
        self.remove_frame(tab);
    }

    pub(crate) fn crash_tab(&mut self, id: &str) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        tab.crashed = true;
        tab.dialog = None;
        self.emit_for(id, Event::TabCrashed(id.into()));
        self.remove_child_frames(id);
    }

    pub(crate) fn navigate(
        &mut self,
        job: Job,
        Destination { tab, url }: Destination,
    ) -> Result<(), BrowserError> {
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        struct Navigated {
            error_text: String,
            is_download: bool,
        }
        let link = self.tab_link(job, &tab)?;
        if let Some(early) = self.tabs.get_mut(&tab).and_then(|tab| tab.early.as_mut()) {
            early.push((job, Destination { tab, url }));
            return Ok(());
        }
        self.frames.aim(&tab, &url);
        self.call(&link, "Page.navigate", json!({"url": url}), move |router, reply| {
            let outcome = match wire::read::<Navigated>(reply) {
                Ok(Navigated { is_download: true, .. }) => Ok("download".into()),
                Ok(Navigated { error_text, .. }) if error_text.is_empty() => Ok(String::new()),
                Ok(Navigated { error_text, .. }) => {
                    let last_hop = router.frames.aimed_at(&tab).unwrap_or(url);
                    Err(BrowserError::NavigationFailed(router.true_cause(
                        job.session,
                        &last_hop,
                        &error_text,
                    )))
                }
                Err(BrowserError::Other(text)) => Err(BrowserError::NavigationFailed(text)),
                Err(error) => Err(error),
            };
            router.complete(job, outcome);
        });
        Ok(())
    }

    pub(crate) fn start_early_navigations(&mut self, tab: &str) {
        for (job, destination) in self.tabs.get_mut(tab).and_then(|tab| tab.early.take()).unwrap_or_default()
        {
            if let Err(error) = self.navigate(job, destination) {
                self.complete(job, Err(error));
            }
        }
    }

    pub(crate) fn traverse(&mut self, job: Job, traversal: &Traversal) -> Result<(), BrowserError> {
        let (link, delta) = (self.tab_link(job, &traversal.tab)?, i64::from(traversal.delta));
        self.call(&link.clone(), "Page.getNavigationHistory", json!({}), move |router, reply| {
            let entry = wire::read::<History>(reply).and_then(|history| {
                let index = usize::try_from(history.current_index.saturating_add(delta)).ok();
                let entry = index.and_then(|index| history.entries.get(index));
                entry
                    .map(|entry| entry.id)
                    .ok_or(BrowserError::Gone("The tab's history has no such entry.".into()))
            });
            match entry {
                Ok(id) => {
                    router.finish_with(job, &link, "Page.navigateToHistoryEntry", json!({"entryId": id}))
                }
                Err(error) => router.complete(job, Err(error)),
            }
        });
        Ok(())
    }

    pub(crate) fn interrupt(&mut self, job: Job, tab: &str) -> Result<(), BrowserError> {
        let link = self.tab_link(job, tab)?;
        self.finish_with(job, &link, "Page.stopLoading", json!({}));
        for link in self.document_links(tab) {
            self.send(&link, "Runtime.terminateExecution", json!({}));
            // With no script running, the next one is stopped instead. Let that be this one.
            self.send(&link, "Runtime.evaluate", json!({"expression": "0", "silent": true}));
        }
        self.stop_waiting(tab);
        Ok(())
    }

    pub(crate) fn screenshot(&mut self, job: Job, link: &str, capture: &Capture) {
        #[derive(Deserialize)]
        struct Image {
            data: String,
        }
        let Capture { x, y, width, height, scale, .. } = *capture;
        // Chrome never answers for an image with no pixels.
        if !(width * scale >= 1.0 && height * scale >= 1.0 && scale > 0.0) {
            return self.complete(job, Err(BrowserError::Other("The area to capture is empty.".into())));
        }
        let mut params = json!({
            "clip": {"x": x, "y": y, "width": width, "height": height, "scale": scale},
            "captureBeyondViewport": capture.beyond_viewport,
            "optimizeForSpeed": true,
        });
        if let Some(quality) = capture.jpeg_quality {
            params["format"] = "jpeg".into();
            params["quality"] = quality.into();
        }
        self.call(link, "Page.captureScreenshot", params, move |router, reply| {
            router.complete(job, wire::read::<Image>(reply).map(|image| image.data));
        });
    }

    pub(crate) fn answer_dialog(&mut self, job: Job, answer: DialogAnswer) -> Result<(), BrowserError> {
        let link = self.tab_link(job, &answer.tab)?;
        let mut params = json!({"accept": answer.accept});
        if let Some(text) = answer.text {
            params["promptText"] = text.into();
        }
        self.finish_with(job, &link, "Page.handleJavaScriptDialog", params);
        Ok(())
    }

    pub(crate) fn on_dialog_opened(&mut self, link: &str, opened: DialogOpened) {
        let Some(id) = self.tab_of(link) else { return };
        let dialog = Dialog { tab: id.clone(), kind: opened.r#type, message: opened.message };
        if let Some(tab) = self.tabs.get_mut(&id) {
            tab.dialog = Some(dialog.clone());
        }
        self.emit_for(&id, Event::DialogOpened(dialog));
    }

    pub(crate) fn on_dialog_closed(&mut self, link: &str) {
        let Some(id) = self.tab_of(link) else { return };
        if self.tabs.get_mut(&id).and_then(|tab| tab.dialog.take()).is_some() {
            self.emit_for(&id, Event::DialogClosed(id.clone()));
        }
    }

    pub(crate) fn watch_title(&mut self, link: &str) {
        let binding = json!({"name": TITLE_BINDING, "executionContextName": ISOLATED_WORLD});
        self.send(link, "Runtime.addBinding", binding);
        self.install(link, &Preload { world: ScriptWorld::Isolated, source: TITLE_WATCHER.into() });
    }

    pub(crate) fn on_title(&mut self, link: &str, call: BindingCalled) {
        if let Some(tab) = self.tab_of(link).filter(|_| call.name == TITLE_BINDING) {
            self.change_tab(&tab, None, Some(wire::clip(call.payload, TEXT_LIMIT)));
        }
    }

    pub(crate) fn change_tab(&mut self, id: &str, url: Option<String>, title: Option<String>) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        let before = tab.info(id);
        tab.url = url.unwrap_or_else(|| before.url.clone());
        tab.title = title.unwrap_or_else(|| before.title.clone());
        let after = tab.info(id);
        if after != before {
            self.emit_for(id, Event::TabChanged(after));
        }
    }
}
