//! Records a tab over time: performance traces and screencasts.
//!
//! `Tracing.end` is answered at once; `Tracing.tracingComplete` follows with a stream to read.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Event, ExtensionEvent, TabId};

use super::{OnTab, Started, arguments};
use crate::connection::Link;
use crate::router::{Job, Router, SessionId};
use crate::wire;

const CATEGORIES: [&str; 6] = [
    "devtools.timeline",
    "disabled-by-default-devtools.timeline",
    "blink.user_timing",
    "loading",
    "latencyInfo",
    "v8.execute",
];
const TRACE_BUFFER_KIB: u32 = 16 << 10;
const CHUNK_BYTES: u32 = 4 << 20;

/// Chrome records one trace at a time.
pub(crate) struct Trace {
    owner: SessionId,
    link: Link,
    stopping: Option<Job>,
}

#[derive(Deserialize)]
pub(crate) struct TraceComplete {
    stream: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct ScreencastFrame {
    data: String,
    session_id: i64,
    metadata: FrameMetadata,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct FrameMetadata {
    timestamp: f64,
    device_width: f64,
    device_height: f64,
}

impl Router {
    pub(super) fn start_trace(&mut self, job: Job, json: &str) -> Started {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Options {
            tab: TabId,
            screenshots: bool,
        }
        let options: Options = arguments(json)?;
        let link = self.live_link(job, &options.tab)?;
        if self.trace.is_some() {
            return Err(BrowserError::Other(
                "A trace is already running in this browser. Stop it first.".into(),
            ));
        }
        let mut categories = CATEGORIES.to_vec();
        categories.extend(options.screenshots.then_some("disabled-by-default-devtools.screenshot"));
        let config = json!({
            "includedCategories": categories, "excludedCategories": ["*"], "traceBufferSizeInKb": TRACE_BUFFER_KIB,
        });
        self.trace = Some(Trace { owner: job.session, link: link.clone(), stopping: None });
        let params = json!({"transferMode": "ReturnAsStream", "traceConfig": config});
        self.call(&link, "Tracing.start", params, move |router, reply| {
            router.trace.take_if(|trace| reply.is_err() && trace.owner == job.session);
            router.complete(job, reply.map(|_| "{}".into()));
        });
        Ok(())
    }

    pub(super) fn stop_trace(&mut self, job: Job, _json: &str) -> Started {
        let trace =
            self.trace.as_mut().filter(|trace| trace.owner == job.session && trace.stopping.is_none());
        let trace = trace.ok_or(BrowserError::Gone("No trace is running. Start one first.".into()))?;
        trace.stopping = Some(job);
        let link = trace.link.clone();
        self.call(&link, "Tracing.end", json!({}), move |router, reply| {
            if let Err(error) = reply {
                router.trace.take_if(|trace| trace.stopping == Some(job));
                router.complete(job, Err(error));
            }
        });
        Ok(())
    }

    /// A trace ends with the tab that started it.
    pub(crate) fn drop_trace_on(&mut self, link: &str) {
        if let Some(job) = self.trace.take_if(|trace| trace.link == link).and_then(|trace| trace.stopping) {
            self.complete(job, Err(wire::gone("The traced tab")));
        }
    }

    pub(crate) fn on_trace_complete(&mut self, link: &str, complete: TraceComplete) {
        let Some(job) = self.trace.take_if(|trace| trace.link == link).and_then(|trace| trace.stopping)
        else {
            return;
        };
        match complete.stream {
            Some(stream) => self.read_trace(job, link.into(), stream, String::new()),
            None => self.complete(job, Err(wire::gone("The trace"))),
        }
    }

    fn read_trace(&mut self, job: Job, link: Link, stream: String, mut text: String) {
        #[derive(Deserialize)]
        struct Chunk {
            data: String,
            eof: bool,
        }
        let params = json!({"handle": stream, "size": CHUNK_BYTES});
        self.call(&link.clone(), "IO.read", params, move |router, reply| {
            let ended = wire::read::<Chunk>(reply).map(|chunk| {
                text.push_str(&chunk.data);
                chunk.eof
            });
            if ended == Ok(false) {
                return router.read_trace(job, link, stream, text);
            }
            router.send(&link, "IO.close", json!({"handle": stream}));
            router.complete(job, ended.map(|_| text));
        });
    }

    pub(super) fn start_screencast(&mut self, job: Job, json: &str) -> Started {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Options {
            tab: TabId,
            quality: Option<u8>,
            max_width: Option<u32>,
            max_height: Option<u32>,
        }
        let options: Options = arguments(json)?;
        let link = self.live_link(job, &options.tab)?;
        let params = json!({
            "format": "jpeg", "quality": options.quality.unwrap_or(60),
            "maxWidth": options.max_width.unwrap_or(1280), "maxHeight": options.max_height.unwrap_or(1280),
        });
        self.acknowledge(job, &link, vec![("Page.startScreencast", params)])
    }

    pub(super) fn stop_screencast(&mut self, job: Job, json: &str) -> Started {
        let link = self.live_link(job, &arguments::<OnTab>(json)?.tab)?;
        self.acknowledge(job, &link, vec![("Page.stopScreencast", json!({}))])
    }

    pub(crate) fn on_screencast_frame(&mut self, link: &str, frame: ScreencastFrame) {
        self.send(link, "Page.screencastFrameAck", json!({"sessionId": frame.session_id}));
        let Some(tab) = self.tab_of(link) else { return };
        let FrameMetadata { timestamp, device_width: width, device_height: height } = frame.metadata;
        let json =
            json!({"tab": tab, "timestamp": timestamp, "width": width, "height": height, "data": frame.data});
        self.emit_for(
            &tab,
            Event::Other(ExtensionEvent { name: "screencast-frame".into(), json: json.to_string() }),
        );
    }
}
