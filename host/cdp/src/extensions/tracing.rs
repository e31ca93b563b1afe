//! Records performance traces. Chrome records one at a time.
//!
//! `Tracing.end` is answered at once; `Tracing.tracingComplete` follows with a stream to read.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, TabId};

use super::invocation::Invocation;
use crate::connection::{CallResult, Connection};
use crate::pending::Pending;
use crate::plans::{Plan, Plans};
use crate::protocol::{self, CdpSessionId};
use crate::sessions::{Job, SessionId, Sessions};

const CATEGORIES: [&str; 6] = [
    "devtools.timeline",
    "disabled-by-default-devtools.timeline",
    "blink.user_timing",
    "loading",
    "latencyInfo",
    "v8.execute",
];
const BUFFER_KIB: u32 = 16 << 10;
const CHUNK_BYTES: u32 = 4 << 20;

#[derive(Default)]
pub struct Tracing {
    running: Option<Trace>,
    starts: Pending<Job>,
    stops: Pending<Job>,
}

struct Trace {
    owner: SessionId,
    cdp_session: CdpSessionId,
    /// The `stop-trace` command that waits for it.
    stopping: Option<Job>,
}

#[derive(Deserialize)]
pub struct TracingComplete {
    stream: Option<String>,
}

impl Tracing {
    pub(super) fn start(
        &mut self,
        invocation: &Invocation,
        connection: &mut Connection,
    ) -> Result<(), BrowserError> {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Options {
            tab: TabId,
            screenshots: bool,
        }
        let options: Options = invocation.arguments()?;
        let cdp_session = invocation.live_tab(&options.tab)?;
        if self.running.is_some() {
            return Err(BrowserError::Other(
                "A trace is already running in this browser. Stop it first.".into(),
            ));
        }
        let mut categories = CATEGORIES.to_vec();
        categories.extend(options.screenshots.then_some("disabled-by-default-devtools.screenshot"));
        let config = json!({
            "includedCategories": categories, "excludedCategories": ["*"], "traceBufferSizeInKb": BUFFER_KIB,
        });
        self.running =
            Some(Trace { owner: invocation.job.session, cdp_session: cdp_session.into(), stopping: None });
        let params = json!({"transferMode": "ReturnAsStream", "traceConfig": config});
        self.starts.insert(connection.call(cdp_session, "Tracing.start", params), invocation.job);
        Ok(())
    }

    pub(super) fn stop(&mut self, job: Job, connection: &mut Connection) -> Result<(), BrowserError> {
        let trace =
            self.running.as_mut().filter(|trace| trace.owner == job.session && trace.stopping.is_none());
        let trace = trace.ok_or(BrowserError::Gone("No trace is running. Start one first.".into()))?;
        trace.stopping = Some(job);
        self.stops.insert(connection.call(&trace.cdp_session, "Tracing.end", json!({})), job);
        Ok(())
    }

    pub fn on_result(&mut self, result: &CallResult, sessions: &mut Sessions) {
        if let Some(job) = self.starts.take(result) {
            self.running.take_if(|trace| !result.is_ok() && trace.owner == job.session);
            sessions.complete(job, result.json().map(|_| "{}".into()));
        } else if let Some(job) = self.stops.take(result)
            && let Err(error) = result.json()
        {
            self.running.take_if(|trace| trace.stopping == Some(job));
            sessions.complete(job, Err(error));
        }
    }

    pub fn on_complete(
        &mut self,
        cdp_session: &str,
        TracingComplete { stream }: TracingComplete,
        plans: &mut Plans,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        if let Some(job) = self.end(cdp_session) {
            let plan = stream.map(|stream| read_stream(cdp_session, stream, String::new()));
            plans.run(job, plan.ok_or_else(|| protocol::gone("The trace")), connection, sessions);
        }
    }

    /// A trace ends with the tab that started it.
    pub fn forget_target(&mut self, cdp_session: &str, sessions: &mut Sessions) {
        if let Some(job) = self.end(cdp_session) {
            sessions.complete(job, Err(protocol::gone("The traced tab")));
        }
    }

    /// Ends the trace of a CDP session, and returns the command that waits for it.
    fn end(&mut self, cdp_session: &str) -> Option<Job> {
        self.running.take_if(|trace| trace.cdp_session == cdp_session)?.stopping
    }
}

/// Appends the rest of a stream to `text`, and completes with that.
fn read_stream(cdp_session: &str, stream: String, mut text: String) -> Plan {
    #[derive(Deserialize)]
    struct Chunk {
        data: String,
        eof: bool,
    }
    let page = cdp_session.to_owned();
    Plan::call(cdp_session, ("IO.read", json!({"handle": stream, "size": CHUNK_BYTES})), move |json| {
        let has_ended = protocol::read::<Chunk>(json).map(|chunk| {
            text.push_str(&chunk.data);
            chunk.eof
        });
        if has_ended == Ok(false) {
            return Ok(read_stream(&page, stream, text));
        }
        let call = ("IO.close", json!({"handle": stream}));
        Ok(Plan::CleanUp { cdp_session: page, call, outcome: has_ended.map(|_| text) })
    })
}
