//! Performance traces, what they say, and Lighthouse audits.

use serde_json::{Map, Value, json};
use tabwarden_policy::Question;

use super::failing_as;
use super::insights::{self, Finding, METRICS};
use crate::browser::page::tolerate;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::{count, quote};

/// What storing the report may need of a call's time.
const RESERVE_MS: u64 = 3_000;

fn reading(metric: &str, finding: &Finding) -> String {
    let value =
        if metric == "CLS" { format!("{:.3}", finding.value) } else { format!("{:.0} ms", finding.value) };
    format!("{metric} {value} ({})", finding.rating(metric))
}

impl Session {
    pub(crate) fn start_trace(&mut self, screenshots: bool) -> Result<()> {
        let tab = self.ready_tab()?;
        if self.devtools.traced.as_ref().is_some_and(|traced| self.tabs.get(traced).is_some()) {
            return Err(ToolError::failed("trace_already_running", "A trace is running. Stop it first."));
        }
        let options = json!({"tab": tab, "screenshots": screenshots});
        self.extension("start-trace", &options).map_err(failing_as("trace_already_running"))?;
        self.devtools.traced = Some(tab);
        self.say("Tracing this tab. Navigate or act, then stop the trace.".into());
        Ok(())
    }

    pub(crate) fn stop_trace(&mut self) -> Result<()> {
        let none = || {
            ToolError::failed(
                "no_trace_running",
                "No trace is running; one ends with its tab. Start one first.",
            )
        };
        let tab = self.devtools.traced.clone().filter(|tab| self.tabs.get(tab).is_some()).ok_or_else(none)?;
        // Paints and interactions are traced only once they are on the screen.
        tolerate(self.ask_frame::<()>(&tab, &tab, "painted", &json!({})))?;
        self.devtools.traced = None;
        let trace = match self.extension("stop-trace", &json!({})) {
            Err(ToolError::DocumentGone) => return Err(none()),
            other => other?,
        };
        self.devtools.insights = insights::analyse(&trace, &tab).ok();
        let summary = self.devtools.insights.as_ref().map_or(
            "A trace that could not be analysed".to_owned(),
            |insights| {
                let found = METRICS.iter().zip(&insights.findings);
                let readings: Vec<String> =
                    found.filter_map(|(metric, finding)| Some(reading(metric, finding.as_ref()?))).collect();
                format!("{}; {}", readings.join(", "), count(insights.events, "trace event"))
            },
        );
        let path = self.deliver_file("trace.json", trace.as_bytes(), &summary)?;
        self.report("trace_path", path.into());
        Ok(())
    }

    pub(crate) fn analyse_insight(&mut self, metric: &str) -> Result<()> {
        let insights = self.devtools.insights.as_ref().ok_or_else(|| {
            ToolError::failed(
                "no_trace_running",
                "There is no finished trace. Start one, use the page, and stop it.",
            )
        })?;
        let finding = METRICS
            .iter()
            .zip(&insights.findings)
            .find(|(name, _)| **name == metric)
            .and_then(|(_, found)| found.as_ref());
        let detail = match finding {
            Some(finding) => format!("{}: {}.", reading(metric, finding), finding.detail),
            None if metric == "INP" => "The trace has no INP. Click or type while tracing.".to_owned(),
            None => format!("The trace has no {metric}. Load a page while tracing."),
        };
        let value = finding.map(|finding| finding.value);
        self.report("metric", metric.into());
        self.report("found", value.is_some().into());
        self.report("detail", detail.as_str().into());
        if let Some(value) = value {
            self.report(
                if metric == "CLS" { "value" } else { "value_ms" },
                json!((value * 10_000.0).round() / 10_000.0),
            );
        }
        self.show(detail);
        Ok(())
    }

    /// Has the host audit the selected tab's URL in a fresh browser.
    pub(crate) fn run_lighthouse(&mut self, categories: &[String]) -> Result<()> {
        let failed = |message: String| ToolError::failed("lighthouse_failed", message);
        let (tab, _) = self.page_origin("lighthouse_failed")?;
        let url = self.tab(&tab)?.url.clone();
        self.require(&Question::Navigate { url: url.clone() })?;
        if self.config.rules {
            return Err(failed("The operator's rule components cannot follow Lighthouse's requests. Use a performance trace.".into()));
        }
        let timeout_ms = self.call.deadline.saturating_sub(self.now() + RESERVE_MS);
        let request = json!({"url": url, "categories": categories, "timeout_ms": timeout_ms});
        let report =
            self.host.service("lighthouse", &request.to_string()).map_err(|cause| match cause.as_str() {
                "unsupported" => ToolError::failed(
                    "unsupported",
                    "This host cannot run Lighthouse. Use a performance trace.",
                ),
                _ => failed(cause),
            })?;
        let mut report: Value = serde_json::from_str(&report)
            .map_err(|_| failed("Lighthouse's report is not JSON. Tell the user.".into()))?;
        if let Some(cause) = report["runtimeError"]["message"].as_str() {
            return Err(failed(format!("Lighthouse could not audit the page: {}.", quote(cause, 400))));
        }
        self.masker.mask_json(&mut report);
        let scores: Map<String, Value> = categories
            .iter()
            .map(|name| (name.clone(), json!(report["categories"][name]["score"].as_f64())))
            .collect();
        let listed: Vec<String> = scores.iter().map(|(name, score)| format!("{name} {score}")).collect();
        let summary = format!("Scores from 0 to 1, in a fresh browser: {}", listed.join(", "));
        let path = self.deliver_file("lighthouse.json", report.to_string().as_bytes(), &summary)?;
        self.report("scores", scores.into());
        self.report("report_path", path.into());
        Ok(())
    }
}
