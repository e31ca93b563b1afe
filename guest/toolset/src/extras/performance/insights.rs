//! Works out the web vitals from a trace in Chrome's Trace Event Format. It knows no browser.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::text::{count, word};

pub const METRICS: [&str; 5] = ["LCP", "INP", "CLS", "TTFB", "FCP"];

const START: &str = "navigationStart";
const FIRST_PAINT: &str = "firstContentfulPaint";
const LARGEST_PAINT: &str = "largestContentfulPaint::Candidate";
const RESPONSE: &str = "ResourceReceiveResponse";
const SHIFT: &str = "LayoutShift";
const INPUT: &str = "EventTiming";

pub struct Finding {
    /// Milliseconds; for CLS, a score.
    pub value: f64,
    pub detail: String,
}

/// In the order of [`METRICS`].
pub struct Insights {
    pub events: usize,
    pub findings: [Option<Finding>; 5],
}

#[derive(Deserialize)]
struct Trace<'a> {
    #[serde(rename = "traceEvents", borrow)]
    events: Vec<RawEvent<'a>>,
}

#[derive(Deserialize)]
struct RawEvent<'a> {
    #[serde(default)]
    name: String,
    #[serde(default)]
    ts: f64,
    #[serde(borrow)]
    args: Option<&'a RawValue>,
}

struct Event {
    name: String,
    ms: f64,
    data: Value,
}

/// The vitals of the last document that the frame held during the trace.
pub fn analyse(trace: &str, frame: &str) -> Result<Insights, serde_json::Error> {
    let trace: Trace = serde_json::from_str(trace)?;
    let total = trace.events.len();
    let telling = |event: RawEvent| {
        if ![START, FIRST_PAINT, LARGEST_PAINT, RESPONSE, SHIFT, INPUT].contains(&event.name.as_str()) {
            return None;
        }
        let args: Value = serde_json::from_str(event.args?.get()).ok()?;
        let is_ours = args["frame"] == frame || args["data"]["frame"] == frame;
        is_ours.then(|| Event { name: event.name, ms: event.ts / 1_000.0, data: args["data"].clone() })
    };
    let mut events: Vec<Event> = trace.events.into_iter().filter_map(telling).collect();
    events.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    let has_url = |event: &Event| event.data["documentLoaderURL"].as_str().is_some_and(|url| !url.is_empty());
    let start = events.iter().rfind(|event| event.name == START && has_url(event));
    let since = |name: &str| -> Vec<&Event> {
        events
            .iter()
            .filter(|event| event.name == name && start.is_none_or(|start| event.ms >= start.ms))
            .collect()
    };
    let after_start = |ms: f64, detail: String| Some(Finding { value: ms - start?.ms, detail });

    let largest = since(LARGEST_PAINT).last().and_then(|paint| {
        let kind = word(paint.data["type"].as_str().unwrap_or("element"), 20);
        after_start(
            paint.ms,
            format!("the largest {kind} covers {} square pixels", paint.data["size"].as_u64().unwrap_or(0)),
        )
    });
    let first = since(FIRST_PAINT)
        .first()
        .and_then(|paint| after_start(paint.ms, "until the first text or image".into()));
    let first_byte = start.and_then(|start| {
        let document = since(RESPONSE)
            .into_iter()
            .find(|event| event.data["requestId"] == start.data["navigationId"])?;
        let timing = &document.data["timing"];
        let headers = timing["receiveHeadersStart"]
            .as_f64()
            .filter(|ms| *ms > 0.0)
            .or(timing["receiveHeadersEnd"].as_f64())?;
        after_start(
            timing["requestTime"].as_f64()? * 1_000.0 + headers,
            "until the document's first byte".into(),
        )
    });
    let findings =
        [largest, slowest_input(&since(INPUT)), Some(worst_shifts(&since(SHIFT))), first_byte, first];
    Ok(Insights { events: total, findings })
}

/// The slowest interaction, after leaving out one in fifty.
fn slowest_input(events: &[&Event]) -> Option<Finding> {
    let timed = |event: &&Event| {
        let id = event.data["interactionId"].as_u64().filter(|id| *id > 0)?;
        Some((id, event.data["duration"].as_f64()?, word(event.data["type"].as_str().unwrap_or("input"), 20)))
    };
    let mut inputs: Vec<(u64, f64, String)> = events.iter().filter_map(timed).collect();
    inputs.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut seen = std::collections::BTreeSet::new();
    inputs.retain(|(id, ..)| seen.insert(*id));
    let (_, value, kind) = inputs.get(inputs.len() / 50)?;
    Some(Finding { value: *value, detail: format!("a {kind}, of {}", count(inputs.len(), "interaction")) })
}

/// The worst burst of shifts: each within a second of the last, and five seconds in all.
fn worst_shifts(events: &[&Event]) -> Finding {
    let (mut worst, mut sum, mut first, mut last, mut total) = (0.0_f64, 0.0, f64::MIN, f64::MIN, 0);
    for shift in events.iter().filter(|shift| shift.data["had_recent_input"] != true) {
        if shift.ms - last > 1_000.0 || shift.ms - first > 5_000.0 {
            (sum, first) = (0.0, shift.ms);
        }
        sum += shift.data["weighted_score_delta"].as_f64().unwrap_or(0.0);
        (worst, last, total) = (worst.max(sum), shift.ms, total + 1);
    }
    Finding { value: worst, detail: format!("{} while tracing", count(total, "unexpected shift")) }
}

impl Finding {
    /// By the thresholds that web.dev publishes.
    pub fn rating(&self, metric: &str) -> &'static str {
        let (good, poor) = match metric {
            "LCP" => (2_500.0, 4_000.0),
            "INP" => (200.0, 500.0),
            "CLS" => (0.1, 0.25),
            "TTFB" => (800.0, 1_800.0),
            _ => (1_800.0, 3_000.0),
        };
        match self.value {
            value if value <= good => "good",
            value if value <= poor => "needs improvement",
            _ => "poor",
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn shifts_count_by_their_worst_burst_in_our_frame() {
        let shift = |ms: u64, score: f64, frame: &str, prompted: bool| json!({"name": "LayoutShift", "ts": ms * 1_000, "args": {"frame": frame, "data": {"weighted_score_delta": score, "had_recent_input": prompted}}});
        let events = [
            shift(0, 0.25, "f", false),
            shift(2_000, 0.25, "f", false),
            shift(2_500, 0.125, "f", false),
            shift(2_600, 0.5, "f", true),
            shift(2_700, 0.5, "g", false),
        ];
        let insights = super::analyse(&json!({"traceEvents": events}).to_string(), "f").unwrap();
        assert_eq!(
            insights.findings.map(|finding| finding.map(|finding| finding.value)),
            [None, None, Some(0.375), None, None]
        );
    }
}
