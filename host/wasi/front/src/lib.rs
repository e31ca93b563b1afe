//! The outside of the `recording` component. It tells the tap of each call, which the tap cannot see from below.
#![cfg(target_arch = "wasm32")]

use bindings::exports::tabwarden::core::session::Guest;
use bindings::tabwarden::core::session;
use bindings::tabwarden::parts::watching;
use serde_json::json;
use tabwarden_common::seam::{Export, Returned};
use tabwarden_primitives::answers::Answer;

#[allow(unsafe_code, reason = "generated bindings")]
mod bindings {
    use super::Component;

    wit_bindgen::generate!({
        path: ["../../../wit", "../wit"],
        world: "tabwarden:parts/front",
        with: {
            "tabwarden:core/answers@0.1.0": tabwarden_primitives::answers,
            "tabwarden:core/session@0.1.0": generate,
        },
    });
    export!(Component);
}

struct Component;

fn watched<T: Clone>(export: Export, run: impl FnOnce() -> T, kind: fn(T) -> Returned) -> T {
    watching::enter(&json!(export).to_string());
    let result = run();
    watching::leave(&json!(kind(result.clone())).to_string());
    result
}

impl Guest for Component {
    fn open(config: String, saved_state: Option<String>) -> Result<(), String> {
        let config = watching::begin(&config)?;
        let export = Export::Open { config: config.clone(), saved_state: saved_state.clone() };
        watched(export, || session::open(&config, saved_state.as_deref()), Returned::Done)
    }

    fn list_tools(format: String) -> Result<String, String> {
        session::list_tools(&format)
    }

    fn call(tool: String, arguments: String) -> Answer {
        let export = Export::Call { tool: tool.clone(), arguments: arguments.clone() };
        watched(export, || session::call(&tool, &arguments), Returned::Answer)
    }

    fn run_turn(blocks: String) -> Answer {
        watched(Export::RunTurn { blocks: blocks.clone() }, || session::run_turn(&blocks), Returned::Answer)
    }

    fn redeem(token: String) -> Answer {
        watched(Export::Redeem { token: token.clone() }, || session::redeem(&token), Returned::Answer)
    }

    fn pump() {
        watched(Export::Pump, session::pump, |()| Returned::Done(Ok(())));
    }
}
