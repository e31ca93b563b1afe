//! Tool calls, and what a page and its server say, through a session with a pretended browser.
//!
//! Each line of the input is `NAME TEXT`, and every call must end with a well-formed outcome.
//! - `open` starts a new session with that configuration, `turn` runs a model's turn, and `prune` prunes a history.
//! - The name of a tool or of a CDP command makes a call.
//! - `sends`, `status`, `type` and `answers` set the write that each input causes from then on, and its response.
//! - Any other name sets what that method of the page script returns from then on.

#![no_main]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use libfuzzer_sys::fuzz_target;
use tabwarden_primitives::browser::{
    Command, Completion, Event, Header, PausedRequest, Response, TabInfo, Ticket,
};
use tabwarden_toolset::{Browser, Clock, Services, Session};

const CONFIG: &str = r#"{"groups": ["all"], "policy": "version = 1\nguards = \"all\""}"#;
const TAB: &str = "tab";

type Replies = Rc<RefCell<BTreeMap<String, String>>>;

#[derive(Default)]
struct Pretence {
    replies: Replies,
    events: Vec<Event>,
    ticket: Ticket,
    now: u64,
}

impl Pretence {
    fn complete(&mut self, text: String) -> Ticket {
        self.ticket += 1;
        self.events.push(Event::Completed(Completion { ticket: self.ticket, outcome: Ok(text) }));
        self.ticket
    }

    fn write(&self) -> Option<[Event; 2]> {
        let replies = self.replies.borrow();
        let text = |name| replies.get(name).cloned().unwrap_or_default().replace("\\n", "\r\n");
        let (id, headers) =
            (self.ticket.to_string(), vec![Header { name: "content-type".into(), value: text("type") }]);
        let request = PausedRequest {
            id: id.clone(),
            tab: Some(TAB.into()),
            frame: Some(TAB.into()),
            redirected_from: None,
            kind: "fetch".into(),
            method: "POST".into(),
            url: "https://shop.example/notes".into(),
            headers: headers.clone(),
            body: text("sends").into(),
        };
        let response = Response {
            request: id,
            status: replies.get("status")?.parse().ok()?,
            headers,
            body: text("answers"),
        };
        Some([Event::RequestPaused(request), Event::RequestAnswered(response)])
    }

    fn reply(&self, source: &str) -> String {
        let method = source.split_once("tabwarden.call(\"").and_then(|(_, rest)| rest.split('"').next());
        let replies = self.replies.borrow();
        let value = method.and_then(|method| replies.get(method)).map_or("null", String::as_str);
        format!(r#"{{"doc":"document","value":{value}}}"#)
    }
}

impl Browser for Pretence {
    fn submit(&mut self, command: Command) -> Ticket {
        let text = match command {
            Command::Connect(_) => {
                let (url, title) = ("https://shop.example/".to_owned(), String::new());
                self.events.push(Event::TabOpened(TabInfo { tab: TAB.to_owned(), opener: None, url, title }));
                r#"{"mode":"launch","reused":false}"#.to_owned()
            }
            Command::RunScript(script) => self.reply(&script.source),
            Command::Input(_) => {
                self.events.extend(self.write().into_iter().flatten());
                String::new()
            }
            _ => String::new(),
        };
        self.complete(text)
    }

    fn next_events(&mut self, timeout_ms: u32) -> Vec<Event> {
        self.now += if self.events.is_empty() { u64::from(timeout_ms) } else { 1 };
        std::mem::take(&mut self.events)
    }

    fn features(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn extension(&mut self, _: &str, _: &str) -> Ticket {
        self.complete("{}".to_owned())
    }
}

impl Services for Pretence {
    fn write_artifact(&mut self, name: &str, _: &[u8]) -> Result<String, String> {
        Ok(name.to_owned())
    }

    fn resolve_upload(&mut self, path: &str) -> Result<String, String> {
        Ok(path.to_owned())
    }

    fn secret(&mut self, _: &str) -> Option<String> {
        None
    }

    fn mark_secret(&mut self, _: &str) {}

    fn ask_verifier(&mut self) -> Result<String, String> {
        Err("There is no verifier.".to_owned())
    }

    fn ask_rules(&mut self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn save_state(&mut self, _: &str) -> Result<(), String> {
        Ok(())
    }

    fn record(&mut self, _: &str, _: &str) -> Result<(), String> {
        Ok(())
    }

    fn service(&mut self, _: &str, _: &str) -> Result<String, String> {
        Err("There is no such service.".to_owned())
    }
}

impl Clock for Pretence {
    fn monotonic_ms(&mut self) -> u64 {
        self.now
    }

    fn unix_ms(&mut self) -> u64 {
        self.now
    }
}

fn check(outcome: &str) {
    let outcome: serde_json::Value = serde_json::from_str(outcome).unwrap();
    assert!(matches!(outcome["status"].as_str(), Some("ok" | "refused" | "error")));
}

fuzz_target!(|text: &str| {
    let replies = Replies::default();
    let open = |config| {
        Session::open(Box::new(Pretence { replies: replies.clone(), ..Pretence::default() }), config, None)
    };
    let mut session = open(CONFIG).unwrap();
    for (name, text) in text.lines().filter_map(|line| line.split_once(' ')) {
        match name {
            "open" => session = open(text).unwrap_or(session),
            "turn" => check(&session.run_turn(text).outcome),
            "prune" => drop(tabwarden_toolset::models::prune_screenshots(text, r#"{"keep": 1, "batch": 1}"#)),
            _ if name.starts_with("browser_") || name.contains('.') => {
                check(&session.call(name, text).outcome)
            }
            _ => drop(replies.borrow_mut().insert(name.to_owned(), text.to_owned())),
        }
    }
});
