//! The primitives outside `command`, JSON in and out. `wit/extensions.md` is their specification.

mod emulation;
mod reading;
mod recording;
mod storage;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tabwarden_primitives::browser::{BrowserError, TabId};

pub(crate) use recording::Trace;

use crate::router::{Job, Router};
use crate::wire;

type Started = Result<(), BrowserError>;
type Extension = fn(&mut Router, Job, &str) -> Started;

const EXTENSIONS: [(&str, Extension); 18] = [
    ("set-viewport", Router::set_viewport),
    ("emulate-media", Router::emulate_media),
    ("throttle-network", Router::throttle_network),
    ("throttle-cpu", Router::throttle_cpu),
    ("set-geolocation", Router::set_geolocation),
    ("grant-permissions", Router::grant_permissions),
    ("get-cookies", Router::get_cookies),
    ("set-cookies", Router::set_cookies),
    ("delete-cookies", Router::delete_cookies),
    ("print-pdf", Router::print_pdf),
    ("start-trace", Router::start_trace),
    ("stop-trace", Router::stop_trace),
    ("start-screencast", Router::start_screencast),
    ("stop-screencast", Router::stop_screencast),
    ("accessibility-tree", Router::accessibility_tree),
    ("follow-replies", Router::follow_replies),
    ("history", Router::history),
    ("count-layouts", Router::count_layouts),
];

/// The names of the extensions that a [`Router`] serves.
pub fn features() -> Vec<String> {
    EXTENSIONS.iter().map(|(name, _)| (*name).into()).collect()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OnTab {
    tab: TabId,
}

fn arguments<T: DeserializeOwned>(json: &str) -> Result<T, BrowserError> {
    serde_json::from_str(json)
        .map_err(|error| BrowserError::Other(format!("The arguments are wrong: {error}.")))
}

impl Router {
    pub(crate) fn extend(&mut self, job: Job, name: &str, json: &str) -> Started {
        match EXTENSIONS.iter().find(|(known, _)| *known == name) {
            Some((_, start)) => start(self, job, json),
            None => Err(BrowserError::Unsupported(format!("This host has no extension named {name}."))),
        }
    }

    fn follow_replies(&mut self, job: Job, json: &str) -> Started {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Wanted {
            #[serde(default)]
            messages: bool,
        }
        let Wanted { messages } = arguments(json)?;
        self.sessions.entry(job.session).and_modify(|session| session.wants_messages = Some(messages));
        self.complete(job, Ok("{}".into()));
        Ok(())
    }

    /// Sends calls together, and completes with `{}` if all succeed.
    fn acknowledge(&mut self, job: Job, link: &str, calls: Vec<(&str, Value)>) -> Started {
        self.call_all(link, calls, move |router, replies| {
            let outcome = replies.into_iter().try_for_each(|reply| reply.map(drop));
            router.complete(job, outcome.map(|()| "{}".into()));
        });
        Ok(())
    }

    /// Sends a call, and completes with the JSON that `shape` makes of its result.
    fn answer<T: DeserializeOwned>(
        &mut self,
        job: Job,
        link: &str,
        (method, params): (&str, Value),
        shape: impl FnOnce(T) -> Value + Send + 'static,
    ) -> Started {
        self.call(link, method, params, move |router, reply| {
            router.complete(job, wire::read(reply).map(|result| shape(result).to_string()));
        });
        Ok(())
    }
}
