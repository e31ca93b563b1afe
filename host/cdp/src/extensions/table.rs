//! Finds an extension by its name and starts it.

use serde::Deserialize;
use tabwarden_primitives::browser::BrowserError;

use super::emulation::{self, Emulation, Overrides};
use super::inspection::Inspections;
use super::invocation::{Invocation, OnTab};
use super::tracing::Tracing;
use super::{page_tools, reading, screencast, storage};
use crate::connection::Connection;
use crate::network::{Documents, History, Interception, WantedBody};
use crate::plans::{Plan, Planned, Plans};
use crate::sessions::{Following, Sessions};

enum Handler {
    Stateless(fn(&Invocation) -> Planned),
    Emulate(fn(&Invocation) -> Result<Overrides, BrowserError>),
    StartTrace,
    StopTrace,
    FollowReplies,
    TakeDocument,
    LoadBody,
    LoadTimes,
    Inspect,
    AmendRequest,
}

const EXTENSIONS: [(&str, Handler); 25] = [
    ("set-viewport", Handler::Emulate(emulation::set_viewport)),
    ("emulate-media", Handler::Emulate(emulation::emulate_media)),
    ("throttle-network", Handler::Emulate(emulation::throttle_network)),
    ("throttle-cpu", Handler::Emulate(emulation::throttle_cpu)),
    ("set-geolocation", Handler::Emulate(emulation::set_geolocation)),
    ("grant-permissions", Handler::Stateless(storage::grant_permissions)),
    ("get-cookies", Handler::Stateless(storage::get_cookies)),
    ("set-cookies", Handler::Stateless(storage::set_cookies)),
    ("delete-cookies", Handler::Stateless(storage::delete_cookies)),
    ("print-pdf", Handler::Stateless(reading::print_pdf)),
    ("start-trace", Handler::StartTrace),
    ("stop-trace", Handler::StopTrace),
    ("start-screencast", Handler::Stateless(screencast::start)),
    ("stop-screencast", Handler::Stateless(screencast::stop)),
    ("accessibility-tree", Handler::Stateless(reading::accessibility_tree)),
    ("follow-replies", Handler::FollowReplies),
    ("amend-request", Handler::AmendRequest),
    ("take-document", Handler::TakeDocument),
    ("history", Handler::Stateless(reading::history)),
    ("count-layouts", Handler::Stateless(reading::count_layouts)),
    ("load-body", Handler::LoadBody),
    ("load-times", Handler::LoadTimes),
    ("inspect-element", Handler::Inspect),
    ("announce-page-tools", Handler::Stateless(page_tools::announce)),
    ("call-page-tool", Handler::Stateless(page_tools::call)),
];

/// The names of the extensions that a router serves.
pub fn features() -> Vec<String> {
    EXTENSIONS.iter().map(|(name, _)| (*name).into()).collect()
}

/// The parts that serve an extension from their own state.
pub struct Parts<'a> {
    pub emulation: &'a mut Emulation,
    pub tracing: &'a mut Tracing,
    pub documents: &'a mut Documents,
    pub inspections: &'a mut Inspections,
    pub interception: &'a mut Interception,
    pub history: &'a History,
}

pub fn start(
    name: &str,
    invocation: &Invocation,
    Parts { emulation, tracing, documents, inspections, interception, history }: Parts,
    plans: &mut Plans,
    connection: &mut Connection,
    sessions: &mut Sessions,
) -> Result<(), BrowserError> {
    let Some((_, handler)) = EXTENSIONS.iter().find(|(known, _)| *known == name) else {
        return Err(BrowserError::Unsupported(format!("This host has no extension named {name}.")));
    };
    let plan = match handler {
        Handler::Stateless(plan) => plan(invocation),
        Handler::Emulate(overrides) => emulation.apply(overrides(invocation)?, invocation, connection),
        Handler::StartTrace => return tracing.start(invocation, connection),
        Handler::StopTrace => return tracing.stop(invocation.job, connection),
        Handler::FollowReplies => return follow_replies(invocation, sessions),
        Handler::TakeDocument => {
            let OnTab { tab } = invocation.arguments()?;
            documents.take(&tab, invocation.live_tab(&tab)?)
        }
        Handler::LoadBody => {
            let wanted: WantedBody = invocation.arguments()?;
            let cdp_session = invocation.live_tab(&wanted.tab)?;
            Ok(history.body(wanted, cdp_session))
        }
        Handler::LoadTimes => {
            let OnTab { tab } = invocation.arguments()?;
            invocation.tab(&tab).map(|_| history.times(&tab))
        }
        Handler::AmendRequest => {
            interception.amend(invocation.job.session, invocation.arguments()?);
            Ok(Plan::Done("{}".into()))
        }
        Handler::Inspect => inspections.start(invocation),
    };
    plans.run(invocation.job, plan, connection, sessions);
    Ok(())
}

fn follow_replies(invocation: &Invocation, sessions: &mut Sessions) -> Result<(), BrowserError> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Wanted {
        #[serde(default)]
        messages: bool,
    }
    let Wanted { messages } = invocation.arguments()?;
    let following = if messages { Following::RepliesAndMessages } else { Following::Replies };
    sessions.follow(invocation.job.session, following);
    sessions.complete(invocation.job, Ok("{}".into()));
    Ok(())
}
