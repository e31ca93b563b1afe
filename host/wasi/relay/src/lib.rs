//! Calls the toolset's exports as the plug asks for them. `../wit/parts.wit` says why the plug cannot.
#![cfg(target_arch = "wasm32")]

use bindings::exports::tabwarden::parts::tasks;
use bindings::tabwarden::core::{helpers, session};
use bindings::tabwarden::parts::steps::{self, Step};
use tabwarden_common::seam::{Export, Returned};

#[allow(unsafe_code, reason = "generated bindings")]
mod bindings {
    use super::Component;

    wit_bindgen::generate!({
        path: ["../../../wit", "../wit"],
        world: "tabwarden:parts/relay",
        with: {
            "tabwarden:core/answers@0.1.0": tabwarden_primitives::answers,
            "tabwarden:core/helpers@0.1.0": generate,
            "tabwarden:core/session@0.1.0": generate,
        },
    });
    export!(Component);
    wasip2::cli::command::export!(Component);
}

/// `host/components/build` sets it; a linter does not.
fn toolset_digest() -> &'static str {
    option_env!("TABWARDEN_TOOLSET_SHA256").unwrap_or_default()
}

struct Component;

impl wasip2::exports::cli::run::Guest for Component {
    fn run() -> Result<(), ()> {
        finish(steps::run_command(toolset_digest())).map(drop).map_err(drop)
    }
}

impl tasks::Guest for Component {
    fn open(flags: Vec<String>) -> Result<String, String> {
        finish(steps::open(toolset_digest(), &flags))
    }

    fn invoke(export: String) -> Result<String, String> {
        finish(steps::invoke(&export))
    }
}

fn finish(mut step: Step) -> Result<String, String> {
    loop {
        let export = match step {
            Step::Done(result) => return result,
            Step::Invoke(export) => serde_json::from_str(&export),
        };
        let returned = export.and_then(|export| serde_json::to_string(&dispatch(export)));
        step = steps::resume(&returned.map_err(|error| error.to_string())?);
    }
}

fn dispatch(export: Export) -> Returned {
    match export {
        Export::Open { config, saved_state } => {
            Returned::Done(session::open(&config, saved_state.as_deref()))
        }
        Export::ListTools { format } => Returned::Text(session::list_tools(&format)),
        Export::Call { tool, arguments } => Returned::Answer(session::call(&tool, &arguments)),
        Export::RunTurn { blocks } => Returned::Answer(session::run_turn(&blocks)),
        Export::Redeem { token } => Returned::Answer(session::redeem(&token)),
        Export::Pump => {
            session::pump();
            Returned::Done(Ok(()))
        }
        Export::PruneScreenshots { history, options } => {
            Returned::Text(helpers::prune_screenshots(&history, &options))
        }
        Export::FormatResult { format, tool, call_id, answer } => {
            Returned::Text(helpers::format_result(&format, &tool, &call_id, &answer))
        }
        Export::SelectProvider { facts } => Returned::Text(helpers::select_provider(&facts)),
    }
}
