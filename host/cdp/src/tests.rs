//! Event orders that a real Chrome produces too rarely to be tested there.

use serde_json::{Value, json};
use tabwarden_primitives::browser::*;

use crate::{Router, Settings};

/// Plays an attached Chrome, on which session 1 is connected.
struct Stage {
    router: Router,
    sent: Vec<Value>,
}

impl Stage {
    fn new(settings: Settings) -> Self {
        let mut stage = Self { router: Router::new(settings), sent: Vec::new() };
        stage.router.join(1, 0, false);
        stage.answer("Fetch.enable", json!({}));
        stage.answer("Target.setAutoAttach", json!({}));
        stage.events();
        stage
    }

    /// With the tab `T` open and ready, on the CDP session `T`.
    fn with_tab(settings: Settings) -> Self {
        let mut stage = Self::new(settings);
        stage.router.submit(1, 0, Command::OpenTab);
        stage.attach("T");
        stage.answer("Target.createTarget", json!({"targetId": "T"}));
        stage.answer("Runtime.runIfWaitingForDebugger", json!({}));
        stage.events();
        stage
    }

    fn take(&mut self, method: &str) -> Option<Value> {
        self.sent.extend(
            self.router.take_outgoing().iter().map(|call| serde_json::from_str::<Value>(call).unwrap()),
        );
        Some(self.sent.remove(self.sent.iter().position(|call| call["method"] == method)?))
    }

    fn answer(&mut self, method: &str, result: Value) {
        let call = self.take(method).unwrap();
        self.router.receive(&json!({"id": call["id"], "result": result}).to_string());
    }

    fn tell(&mut self, cdp_session: &str, method: &str, params: Value) {
        self.router
            .receive(&json!({"sessionId": cdp_session, "method": method, "params": params}).to_string());
    }

    fn attach(&mut self, id: &str) {
        let info = json!({"targetId": id, "type": "page", "url": "about:blank"});
        self.tell(
            "",
            "Target.attachedToTarget",
            json!({"sessionId": id, "targetInfo": info, "waitingForDebugger": true}),
        );
    }

    fn pause(&mut self, frame: &str) {
        self.tell("", "Fetch.requestPaused", json!({"requestId": frame, "frameId": frame, "request": {}}));
    }

    fn events(&mut self) -> Vec<Event> {
        self.router.take_events().into_iter().map(|(_, event)| event).collect()
    }

    fn script(&mut self, ticket: Ticket, source: &str) {
        let script = Script {
            tab: "T".into(),
            frame: "T".into(),
            world: ScriptWorld::Isolated,
            source: source.into(),
        };
        self.router.submit(1, ticket, Command::RunScript(script));
    }
}

#[test]
fn a_request_is_held_until_its_tab_has_an_owner() {
    let mut stage = Stage::new(Settings::default());
    stage.router.submit(1, 1, Command::OpenTab);
    for tab in ["persons", "ours"] {
        stage.attach(tab);
        stage.pause(tab);
    }
    assert!(stage.take("Fetch.continueRequest").is_none() && stage.events().is_empty());
    stage.answer("Target.createTarget", json!({"targetId": "ours"}));
    assert_eq!(stage.take("Fetch.continueRequest").unwrap()["params"]["requestId"], "persons");
    assert!(stage.take("Fetch.continueRequest").is_none());
    let events = stage.events();
    assert!(
        matches!(&events[..], [Event::TabOpened(tab), Event::RequestPaused(request), Event::Completed(_)]
        if tab.tab == "ours" && request.id == "ours")
    );
}

#[test]
fn a_request_that_outlives_its_tab_is_judged_and_blocked_if_the_session_leaves() {
    let mut stage = Stage::with_tab(Settings::default());
    stage.tell("", "Target.detachedFromTarget", json!({"sessionId": "T"}));
    stage.pause("T");
    assert!(matches!(&stage.events()[..], [Event::TabClosed(_), Event::RequestPaused(_)]));
    stage.router.leave(1, "done");
    assert!(stage.take("Fetch.failRequest").is_some() && stage.take("Fetch.continueRequest").is_none());
}

#[test]
fn a_scripts_request_does_not_overtake_the_news_of_its_click() {
    let announce = |stage: &mut Stage, by| {
        stage.tell(by, "Network.requestWillBeSent", json!({"requestId": "load", "request": {}}))
    };
    let ends: [&dyn Fn(&mut Stage); 3] =
        [&|stage| announce(stage, "T"), &|stage| stage.answer("Runtime.getIsolateId", json!({})), &|stage| {
            stage.tell("", "Target.detachedFromTarget", json!({"sessionId": "T"}))
        }];
    for (sender, end) in ["T", "W"].into_iter().flat_map(|sender| ends.map(|end| (sender, end))) {
        let mut stage =
            Stage::with_tab(Settings { accompanied: true, share_tabs: true, ..Settings::default() });
        let worker = json!({"targetId": "W", "type": "worker", "url": ""});
        stage.tell("T", "Target.attachedToTarget", json!({"sessionId": "W", "targetInfo": worker}));
        let paused = json!({"requestId": "r", "networkId": "load", "frameId": sender, "resourceType": "XHR"});
        stage.tell("", "Fetch.requestPaused", paused);
        announce(&mut stage, "W");
        stage.tell("T", "Runtime.bindingCalled", json!({"name": "tabwardenTell", "payload": "{}"}));
        end(&mut stage);
        let order = stage.events().into_iter().filter_map(|event| match event {
            Event::Other(event) if event.name == "page-told" => Some("click"),
            Event::RequestPaused(_) => Some("request"),
            _ => None,
        });
        assert_eq!(Vec::from_iter(order), ["click", "request"], "sent by {sender}");
    }
}

#[test]
fn a_navigation_does_not_overtake_a_new_tabs_set_up() {
    let mut stage = Stage::new(Settings::default());
    stage.router.submit(1, 1, Command::OpenTab);
    stage.attach("T");
    stage.answer("Target.createTarget", json!({"targetId": "T"}));
    stage.router.submit(
        1,
        2,
        Command::Navigate(Destination { tab: "T".into(), url: "http://a.test/".into() }),
    );
    assert!(stage.take("Page.navigate").is_none());
    stage.answer("Runtime.runIfWaitingForDebugger", json!({}));
    assert!(stage.take("Page.navigate").is_some());
}

#[test]
fn scripts_keep_their_order_while_a_context_is_made_and_each_completes_once() {
    let mut stage = Stage::with_tab(Settings::default());
    stage.script(1, "first");
    let context = json!({"id": 1, "uniqueId": "u", "name": "tabwarden", "auxData": {"frameId": "T"}});
    stage.tell("T", "Runtime.executionContextCreated", json!({"context": context}));
    stage.script(2, "second");
    stage.answer("Page.createIsolatedWorld", json!({}));
    let calls = [(); 2].map(|()| stage.take("Runtime.evaluate").unwrap());
    assert_eq!(calls.each_ref().map(|call| &call["params"]["expression"]), ["first", "second"]);

    stage.router.receive(&json!({"id": calls[0]["id"], "result": {"result": 7}}).to_string());
    stage.tell("T", "Runtime.executionContextsCleared", json!({}));
    stage.router.receive(&json!({"id": calls[1]["id"], "result": {}}).to_string());
    stage.script(3, "third");
    stage.router.leave(1, "closed");
    assert!(matches!(
        &stage.events()[..],
        [
            Event::Completed(Completion { ticket: 1, outcome: Err(_) }),
            Event::Completed(Completion { ticket: 2, outcome: Err(BrowserError::Gone(_)) }),
            Event::Completed(Completion { ticket: 3, outcome: Err(BrowserError::Disconnected(_)) }),
            Event::Disconnected(_),
        ]
    ));
}

#[test]
fn a_frame_that_moves_between_processes_is_announced_once() {
    let mut stage = Stage::with_tab(Settings::default());
    let attached = json!({"frameId": "F", "parentFrameId": "T"});
    stage.tell("T", "Page.frameAttached", attached.clone());
    let info = json!({"targetId": "F", "type": "iframe"});
    stage.tell("T", "Target.attachedToTarget", json!({"sessionId": "F", "targetInfo": info}));
    stage.tell("T", "Page.frameDetached", json!({"frameId": "F", "reason": "swap"}));
    stage.tell("T", "Page.frameAttached", attached);
    stage.tell("T", "Target.detachedFromTarget", json!({"sessionId": "F"}));
    assert!(matches!(&stage.events()[..], [Event::FrameAttached(_)]));
}

#[test]
fn nonsense_from_the_browser_changes_nothing() {
    let mut stage = Stage::with_tab(Settings::default());
    for message in ["", "[]", "{}", r#"{"id":99999}"#, r#"{"method":"Page.frameNavigated","params":7}"#] {
        stage.router.receive(message);
    }
    stage.tell("T", "Page.frameAttached", json!({"frameId": "T", "parentFrameId": "T"}));
    stage.tell("T", "Page.frameDetached", json!({"frameId": "T"}));
    assert_eq!(stage.events(), []);
}
