//! Everything that crosses the component's boundary, as data.
//! Invariant: the guest learns nothing but an [`Export`]'s arguments and each [`Reply`], so a [`Seam`]
//! that wraps the live one can record a session, and one that takes its place can replay it.

use serde::{Deserialize, Serialize};
use tabwarden_primitives::answers::Answer;
use tabwarden_primitives::browser::{Command, Event, Ticket};

/// The host calls the guest.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Export {
    /// The first call of each instance: a second one in a session follows a trap.
    Open {
        config: String,
        saved_state: Option<String>,
    },
    ListTools {
        format: String,
    },
    Call {
        tool: String,
        arguments: String,
    },
    RunTurn {
        blocks: String,
    },
    Redeem {
        token: String,
    },
    Pump,
    PruneScreenshots {
        history: String,
        options: String,
    },
    FormatResult {
        format: String,
        tool: String,
        call_id: String,
        answer: Answer,
    },
    SelectProvider {
        facts: String,
    },
}

/// What an export returned.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Returned {
    Answer(Answer),
    Text(Result<String, String>),
    Done(Result<(), String>),
}

/// The guest calls the host.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Import {
    Submit(Command),
    NextEvents { timeout_ms: u32 },
    Features,
    BrowserExtension { name: String, json: String },
    WriteArtifact { name: String, content: Vec<u8> },
    ResolveUpload { path: String },
    Secret { name: String },
    MarkSecret { value: String },
    AskVerifier,
    AskRules { question: String },
    SaveState { state: String },
    Record { kind: String, json: String },
    Log { message: String },
    ServiceExtension { name: String, json: String },
    MonotonicClock,
    WallClock,
}

/// What an import returned.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Ticket(Ticket),
    Events(Vec<Event>),
    List(Vec<String>),
    Text(Result<String, String>),
    Secret(Option<String>),
    Done(Result<(), String>),
    Nanoseconds(u64),
}

/// The far side of a session's instances. It outlives each of them.
pub trait Seam: Send {
    /// An export is about to run.
    fn enter(&mut self, export: &Export);

    /// Serves one import. An error traps the guest.
    fn serve(&mut self, import: Import) -> Result<Reply, String>;

    /// The export returned, or trapped with this cause.
    fn leave(&mut self, result: Result<&Returned, &str>);
}
