//! The WIT's side: the toolset's imports and the front's reports become calls on the seam.

use tabwarden_common::seam::{Import, Reply};
use tabwarden_primitives::browser::{Command, Event, Ticket};

use crate::bindings::Component;
use crate::bindings::exports::tabwarden::core::{browser, services};
use crate::bindings::exports::tabwarden::parts::{monotonic_clock, sealing, wall_clock, watching};
use crate::session;

include!("../../served.rs");

impl watching::Guest for Component {
    fn begin(config: String) -> Result<String, String> {
        session::begin(&config)
    }

    fn enter(export: String) {
        if let Ok(export) = serde_json::from_str(&export) {
            session::with_seam(|seam| seam.enter(&export));
        }
    }

    fn leave(returned: String) {
        let returned = serde_json::from_str(&returned);
        session::with_seam(|seam| seam.leave(returned.as_ref().map_err(|_| "its answer could not be read")));
    }
}

impl sealing::Guest for Component {
    fn seal() {
        session::seal();
    }
}

#[allow(unsafe_code, reason = "generated bindings")]
mod exported {
    use super::Component;

    crate::bindings::export!(Component with_types_in crate::bindings);
}
