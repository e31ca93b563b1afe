//! The WIT's side: the toolset's imports become calls on the seam, and the relay's calls become tasks.

use bindings::exports::tabwarden::core::{browser, services};
use bindings::exports::tabwarden::parts::steps::{self as relay, Step};
use bindings::exports::tabwarden::parts::{monotonic_clock, wall_clock};
use tabwarden_common::seam::{Import, Reply};
use tabwarden_primitives::browser::{Command, Event, Ticket};

use crate::steps::{self, Progress};
use crate::{command, session};

#[allow(unsafe_code, reason = "generated bindings")]
mod bindings {
    use super::Component;

    wit_bindgen::generate!({
        path: ["../../../wit", "../wit"],
        world: "tabwarden:parts/plug",
        with: {
            "tabwarden:core/primitives@0.1.0": tabwarden_primitives::browser,
            "tabwarden:core/browser@0.1.0": generate,
            "tabwarden:core/services@0.1.0": generate,
        },
    });
    export!(Component);
}

struct Component;

/// Serves an import and unwraps the one kind of reply that fits it.
macro_rules! serve {
    ($import:expr => $kind:ident) => {
        match session::serve($import) {
            Some(Reply::$kind(value)) => value,
            _ => unreachable!("the toolset runs only in an open session, whose seam answers in kind"),
        }
    };
}

impl browser::Guest for Component {
    fn submit(command: Command) -> Ticket {
        serve!(Import::Submit(command) => Ticket)
    }

    fn next_events(timeout_ms: u32) -> Vec<Event> {
        serve!(Import::NextEvents { timeout_ms } => Events)
    }

    fn features() -> Vec<String> {
        serve!(Import::Features => List)
    }

    fn extension(name: String, json: String) -> Ticket {
        serve!(Import::BrowserExtension { name, json } => Ticket)
    }
}

impl services::Guest for Component {
    fn write_artifact(name: String, content: Vec<u8>) -> Result<String, String> {
        serve!(Import::WriteArtifact { name, content } => Text)
    }

    fn resolve_upload(path: String) -> Result<String, String> {
        serve!(Import::ResolveUpload { path } => Text)
    }

    fn secret(name: String) -> Option<String> {
        serve!(Import::Secret { name } => Secret)
    }

    fn mark_secret(value: String) {
        session::serve(Import::MarkSecret { value });
    }

    fn ask_verifier() -> Result<String, String> {
        serve!(Import::AskVerifier => Text)
    }

    fn ask_rules(question: String) -> Vec<String> {
        serve!(Import::AskRules { question } => List)
    }

    fn save_state(state: String) -> Result<(), String> {
        serve!(Import::SaveState { state } => Done)
    }

    fn record(kind: String, json: String) -> Result<(), String> {
        serve!(Import::Record { kind, json } => Done)
    }

    fn log(message: String) {
        session::serve(Import::Log { message });
    }

    fn extension(name: String, json: String) -> Result<String, String> {
        serve!(Import::ServiceExtension { name, json } => Text)
    }
}

impl monotonic_clock::Guest for Component {
    fn now() -> u64 {
        serve!(Import::MonotonicClock => Nanoseconds)
    }
}

impl wall_clock::Guest for Component {
    fn now() -> wall_clock::Datetime {
        let now = std::time::Duration::from_nanos(serve!(Import::WallClock => Nanoseconds));
        wall_clock::Datetime { seconds: now.as_secs(), nanoseconds: now.subsec_nanos() }
    }
}

impl relay::Guest for Component {
    fn run_command(toolset: String) -> Step {
        steps::begin(async move { command::run(&toolset).await.map(|()| String::new()) }).into()
    }

    fn open(toolset: String, flags: Vec<String>) -> Step {
        steps::begin(async move { command::open(&toolset, flags).await.map(|()| String::new()) }).into()
    }

    fn invoke(export: String) -> Step {
        let task = async move {
            let export = serde_json::from_str(&export).map_err(|error| error.to_string())?;
            serde_json::to_string(&session::invoke(export).await).map_err(|error| error.to_string())
        };
        steps::begin(task).into()
    }

    fn resume(returned: String) -> Step {
        steps::resume(returned).into()
    }
}

impl From<Progress> for Step {
    fn from(progress: Progress) -> Self {
        match progress {
            Progress::Wants(export) => Self::Invoke(export),
            Progress::Done(result) => Self::Done(result),
        }
    }
}
