//! The `toolset` world: a shell that joins the WIT to `tabwarden-toolset`. It holds no logic.
#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use bindings::exports::tabwarden::core::{helpers, session};
use bindings::tabwarden::core::{browser, services};
use bindings::wasi::clocks::{monotonic_clock, wall_clock};
use tabwarden_primitives::answers::Answer;
use tabwarden_primitives::browser::{Command, Event, Ticket};
use tabwarden_toolset::{Browser, Clock, Services, Session};

#[allow(unsafe_code, reason = "generated bindings")]
mod bindings {
    use super::Component;

    wit_bindgen::generate!({
        path: "../../wit",
        world: "toolset",
        with: {
            "tabwarden:core/primitives@0.1.0": tabwarden_primitives::browser,
            "tabwarden:core/answers@0.1.0": tabwarden_primitives::answers,
            "wasi:clocks/monotonic-clock@0.2.0": generate,
            "wasi:clocks/wall-clock@0.2.0": generate,
        },
    });
    export!(Component);
}

const NOT_OPEN: &str = "The session is not open. The host must call `open` first.";

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

struct Component;

fn answer_with(act: impl FnOnce(&mut Session) -> Answer) -> Answer {
    SESSION.with_borrow_mut(|session| session.as_mut().map(act)).unwrap_or_else(|| Answer {
        text: NOT_OPEN.to_owned(),
        outcome: r#"{"status":"error","code":"not_open"}"#.to_owned(),
        images: Vec::new(),
        approval: None,
    })
}

impl session::Guest for Component {
    fn open(config: String, saved_state: Option<String>) -> Result<(), String> {
        // A panic's message may quote a secret.
        std::panic::set_hook(Box::new(|panic| {
            services::log(&format!(
                "It panicked at {}.",
                panic.location().map(ToString::to_string).unwrap_or_default()
            ))
        }));
        SESSION.set(Some(Session::open(Box::new(Imports), &config, saved_state.as_deref())?));
        Ok(())
    }

    fn list_tools(format: String) -> Result<String, String> {
        SESSION.with_borrow(|session| session.as_ref().ok_or(NOT_OPEN)?.list_tools(&format))
    }

    fn call(tool: String, arguments: String) -> Answer {
        answer_with(|session| session.call(&tool, &arguments))
    }

    fn run_turn(blocks: String) -> Answer {
        answer_with(|session| session.run_turn(&blocks))
    }

    fn redeem(token: String) -> Answer {
        answer_with(|session| session.redeem(&token))
    }

    fn pump() {
        SESSION.with_borrow_mut(|session| session.as_mut().map(Session::pump));
    }
}

impl helpers::Guest for Component {
    fn prune_screenshots(history: String, options: String) -> Result<String, String> {
        tabwarden_toolset::models::prune_screenshots(&history, &options)
    }

    fn format_result(
        format: String,
        tool: String,
        call_id: String,
        answer: Answer,
    ) -> Result<String, String> {
        tabwarden_toolset::models::format_result(&format, &tool, &call_id, &answer)
    }

    fn select_provider(facts: String) -> Result<String, String> {
        tabwarden_toolset::providers::select(&facts)
    }
}

struct Imports;

impl Browser for Imports {
    fn submit(&mut self, command: Command) -> Ticket {
        browser::submit(&command)
    }

    fn next_events(&mut self, timeout_ms: u32) -> Vec<Event> {
        browser::next_events(timeout_ms)
    }

    fn features(&mut self) -> Vec<String> {
        browser::features()
    }

    fn extension(&mut self, name: &str, json: &str) -> Ticket {
        browser::extension(name, json)
    }
}

impl Services for Imports {
    fn write_artifact(&mut self, name: &str, content: &[u8]) -> Result<String, String> {
        services::write_artifact(name, content)
    }

    fn resolve_upload(&mut self, path: &str) -> Result<String, String> {
        services::resolve_upload(path)
    }

    fn secret(&mut self, name: &str) -> Option<String> {
        services::secret(name)
    }

    fn mark_secret(&mut self, value: &str) {
        services::mark_secret(value);
    }

    fn ask_verifier(&mut self) -> Result<String, String> {
        services::ask_verifier()
    }

    fn ask_rules(&mut self, question: &str) -> Vec<String> {
        services::ask_rules(question)
    }

    fn save_state(&mut self, state: &str) -> Result<(), String> {
        services::save_state(state)
    }

    fn record(&mut self, kind: &str, json: &str) -> Result<(), String> {
        services::record(kind, json)
    }

    fn service(&mut self, name: &str, json: &str) -> Result<String, String> {
        services::extension(name, json)
    }
}

impl Clock for Imports {
    fn monotonic_ms(&mut self) -> u64 {
        monotonic_clock::now() / 1_000_000
    }

    fn unix_ms(&mut self) -> u64 {
        let now = wall_clock::now();
        now.seconds * 1_000 + u64::from(now.nanoseconds / 1_000_000)
    }
}
