//! Performance traces, what they say, and Lighthouse audits.

use serde_json::{Map, Value, json};
use tabwarden_policy::Question;

use super::insights::{self, Finding, Insights, METRICS};
use crate::actions::Stage;
use crate::browser::methods::Painted;
use crate::error::{Code, Result, ToolError, failing_as, tolerate};
use crate::extras::output::deliver_file;
use crate::extras::storage::stores::page_origin;
use crate::text::{count, quote};

/// What storing the report may need of a call's time.
const RESERVE_MS: u64 = 3_000;

#[derive(Default)]
pub struct Tracer {
    /// The tab whose trace is running.
    traced: Option<String>,
    insights: Option<Insights>,
}

fn reading(metric: &str, finding: &Finding) -> String {
    let value =
        if metric == "CLS" { format!("{:.3}", finding.value) } else { format!("{:.0} ms", finding.value) };
    format!("{metric} {value} ({})", finding.rating(metric))
}

pub fn start_trace(stage: &mut Stage, tracer: &mut Tracer, screenshots: bool) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    if tracer.traced.as_ref().is_some_and(|traced| stage.pages.browser.tabs.get(traced).is_some()) {
        return Err(ToolError::failed(Code::TraceAlreadyRunning, "A trace is running. Stop it first."));
    }
    let options = json!({"tab": tab, "screenshots": screenshots});
    stage.pages.browser.extension("start-trace", &options).map_err(failing_as(Code::TraceAlreadyRunning))?;
    tracer.traced = Some(tab);
    stage.call.say("Tracing this tab. Navigate or act, then stop the trace.");
    Ok(())
}

pub fn stop_trace(stage: &mut Stage, tracer: &mut Tracer) -> Result<()> {
    let none = || {
        ToolError::failed(
            Code::NoTraceRunning,
            "No trace is running; one ends with its tab. Start one first.",
        )
    };
    let tab =
        tracer.traced.clone().filter(|tab| stage.pages.browser.tabs.get(tab).is_some()).ok_or_else(none)?;
    // Paints and interactions are traced only once they are on the screen.
    tolerate(stage.pages.browser.ask(&tab, &Painted {}))?;
    tracer.traced = None;
    let trace = match stage.pages.browser.extension("stop-trace", &json!({})) {
        Err(ToolError::DocumentGone) => return Err(none()),
        other => other?,
    };
    let trace = stage.env.vault.json_text(&trace);
    tracer.insights = insights::analyse(&trace, &tab).ok();
    let summary =
        tracer.insights.as_ref().map_or("A trace that could not be analysed".to_owned(), |insights| {
            let found = METRICS.iter().zip(&insights.findings);
            let readings: Vec<String> =
                found.filter_map(|(metric, finding)| Some(reading(metric, finding.as_ref()?))).collect();
            format!("{}; {}", readings.join(", "), count(insights.events, "trace event"))
        });
    let path = deliver_file(stage, "trace.json", trace.into(), &summary)?;
    stage.call.report_masked("trace_path", path);
    Ok(())
}

pub fn analyse_insight(stage: &mut Stage, tracer: &Tracer, metric: &str) -> Result<()> {
    let insights = tracer.insights.as_ref().ok_or_else(|| {
        ToolError::failed(
            Code::NoTraceRunning,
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
    stage.call.report("metric", metric);
    stage.call.report("found", value.is_some());
    stage.call.report("detail", detail.as_str());
    if let Some(value) = value {
        stage.call.report(
            if metric == "CLS" { "value" } else { "value_ms" },
            json!((value * 10_000.0).round() / 10_000.0),
        );
    }
    stage.call.show(detail);
    Ok(())
}

/// Has the host audit the selected tab's URL in a fresh browser.
pub fn run_lighthouse(stage: &mut Stage, categories: &[String]) -> Result<()> {
    let failed = |message: String| ToolError::failed(Code::LighthouseFailed, message);
    let (tab, _) = page_origin(stage, Code::LighthouseFailed)?;
    let url = stage.pages.tab(&tab)?.url.clone();
    stage.require(&Question::Navigate { url: url.clone() })?;
    if stage.env.config.rules {
        return Err(failed(
            "The operator's rule components cannot follow Lighthouse's requests. Use a performance trace."
                .into(),
        ));
    }
    let timeout_ms = stage.pages.browser.deadline.saturating_sub(stage.env.now() + RESERVE_MS);
    let request = json!({"url": url, "categories": categories, "timeout_ms": timeout_ms});
    let report = stage.env.outlet.service("lighthouse", &request).map_err(|cause| match cause.as_str() {
        "unsupported" => {
            ToolError::failed(Code::Unsupported, "This host cannot run Lighthouse. Use a performance trace.")
        }
        _ => failed(cause),
    })?;
    let report: Value = serde_json::from_str(&report)
        .map_err(|_| failed("Lighthouse's report is not JSON. Tell the user.".into()))?;
    if let Some(cause) = report["runtimeError"]["message"].as_str() {
        return Err(failed(format!("Lighthouse could not audit the page: {}.", quote(cause, 400))));
    }
    let report = stage.env.vault.json(report);
    let scores: Map<String, Value> = categories
        .iter()
        .map(|name| (name.clone(), json!(report["categories"][name]["score"].as_f64())))
        .collect();
    let listed: Vec<String> = scores.iter().map(|(name, score)| format!("{name} {score}")).collect();
    let summary = format!("Scores from 0 to 1, in a fresh browser: {}", listed.join(", "));
    let path = deliver_file(stage, "lighthouse.json", report.written().into(), &summary)?;
    stage.call.report("scores", scores);
    stage.call.report_masked("report_path", path);
    Ok(())
}
