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

include!("../../served.rs");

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
