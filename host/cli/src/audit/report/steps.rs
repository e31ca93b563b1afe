//! The timeline: every call in order, with what came of it.

use super::pictures::Pictures;
use super::run::Run;
use super::wording::{badge, listed, rank, title, tone};
use super::{changes, fields};
use crate::audit::html::Html;
use crate::audit::timeline::{Step, cut, question, steps, text, words};
use crate::audit::writes::Write;

const QUESTIONS_LISTED: usize = 50;
const WRITES_LISTED: usize = 50;

/// The steps' folded texts share `text_budget` bytes.
pub fn add(html: &mut Html, run: &Run, pictures: &Pictures, text_budget: usize) {
    let longest = (text_budget / (2 * run.totals.calls).max(1)).max(1_000);
    let mut writes = run.totals.writes.chunk_by(|one, next| one.step == next.step).peekable();
    html.add(r#"<h2 class="all">Every step</h2><ol class="timeline">"#, &[]);
    for (step, number) in steps(run.pack).zip(1_usize..) {
        while writes.next_if(|writes| writes[0].step < number).is_some() {}
        let writes = writes.next_if(|writes| writes[0].step == number).unwrap_or_default();
        let (state, label) = (state(step, writes), number.to_string());
        html.add(
            r#"<li id="{}-{}" class="{}"><span class="number">{}</span><article><div><h3>{} "#,
            &[&run.id, &label, state.map_or("", tone), &label, &title(step)],
        );
        state.into_iter().for_each(|state| badge(html, state));
        let offset = step.started().saturating_sub(Step(&run.pack.records).started());
        let took = step.last("answer")["ms"].as_u64().map(|ms| format!(", took {ms} ms")).unwrap_or_default();
        html.add(r#"</h3><p class="quiet">At {} s{}</p>"#, &[&format!("{:.1}", offset as f64 / 1e3), &took]);
        fields::add(html, &fields::of_call(step));
        notes(html, step, writes);
        folded(html, step, writes, longest);
        html.add(r#"</div><div class="shots">"#, &[]);
        pictures.add(html, number);
        html.add("</div></article>", &[]);
    }
    html.add("</ol>", &[]);
}

/// The worst thing that came of a step. The page's own traffic does not count.
fn state<'a>(step: Step<'a>, writes: &[Write<'a>]) -> Option<&'a str> {
    let found = [
        changes::errors(step, false),
        changes::verdicts(step),
        changes::refusals(step, true),
        changes::errors(step, true),
    ];
    let states = found
        .iter()
        .flatten()
        .map(|(state, _)| *state)
        .chain(writes.iter().filter(|write| write.is_agents()).map(Write::result));
    states.min_by_key(|state| rank(state))
}

fn note(html: &mut Html, tone: &str, lead: &str, rest: &str) {
    html.add(r#"<p class="note {}"><b>{}</b> {}</p>"#, &[tone, lead, rest]);
}

fn add_writes<'a>(html: &mut Html, writes: impl Iterator<Item = &'a Write<'a>>) {
    for write in writes.take(WRITES_LISTED) {
        note(html, tone(write.result()), &format!("Write {}.", write.result()), &write.line());
        fields::add(html, &fields::of_write(write));
    }
}

fn notes(html: &mut Html, step: Step, writes: &[Write]) {
    if !changes::refusals(step, true).is_empty() {
        for record in changes::stops(step).into_iter().take(QUESTIONS_LISTED) {
            let decision = &record["decision"];
            let lead = if record["approved"] == true { "A person lifted" } else { "Refused by" };
            let reasons = words(&decision["reasons"]).collect::<Vec<_>>().join(" ");
            note(html, "stop", &format!("{lead} {}.", listed(&decision["rules"])), &reasons);
        }
    }
    add_writes(html, writes.iter().filter(|write| write.is_agents()));
    for outcome in step.all("receipt") {
        for shown in words(&outcome["receipt"]["transient"]) {
            note(html, "aside", "Shown for a moment, and proof of nothing:", &format!("“{shown}”"));
        }
        if outcome["status"] == "error" {
            let told = text(&step.last("answer")["text"]);
            let cause =
                told.lines().find_map(|line| Some(line.strip_prefix("Error (")?.split_once("): ")?.1));
            note(html, "warn", &format!("Error {}.", text(&outcome["code"])), cause.unwrap_or_default());
        }
    }
    for (verdict, evidence) in changes::verdicts(step) {
        note(html, tone(verdict), &format!("Verdict: {}.", verdict.replace('_', " ")), &evidence);
    }
}

fn folded(html: &mut Html, step: Step, writes: &[Write], longest: usize) {
    if writes.iter().any(|write| !write.is_agents()) {
        html.add("<details><summary>The page's own writes</summary>", &[]);
        add_writes(html, writes.iter().filter(|write| !write.is_agents()));
        html.add("</details>", &[]);
    }
    for (summary, kind) in [("What the agent was told", "answer"), ("The page afterwards", "snapshot")] {
        if let Some(text) = step.last(kind)["text"].as_str() {
            html.add(
                "<details><summary>{}</summary><pre>{}</pre></details>",
                &[summary, &cut(text, longest)],
            );
        }
    }
    let line = |record: &serde_json::Value| {
        format!(
            "{}: {}",
            if record["decision"]["allow"] == true { "allowed" } else { "refused" },
            question(&record["question"])
        )
    };
    let lines: Vec<String> = step.all("decision").take(QUESTIONS_LISTED).map(line).collect();
    if !lines.is_empty() {
        html.add(
            "<details><summary>Policy decisions</summary><pre>{}</pre></details>",
            &[&cut(&lines.join("\n"), longest)],
        );
    }
}
