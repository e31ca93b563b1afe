//! The report: one HTML file with no script, which loads nothing. It shows records and judges none.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;
use tabwarden_runtime::audit::Pack;

use super::html::Html;
use super::plural::count;
use super::timeline::{Step, Totals, element, question, steps, text, words};

pub const NAME: &str = "report.html";
const QUESTIONS_LISTED: usize = 200;

const HEAD: &str = concat!(
    r#"<!doctype html><html lang="en"><meta charset="utf-8">"#,
    r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">"#,
    r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#,
    "<title>Tabwarden audit report</title><style>",
    include_str!("report.css"),
    "</style><main>"
);

pub fn page(packs: &[Pack]) -> String {
    let mut html = Html::default();
    html.add(HEAD, &[]);
    if packs.len() > 1 {
        index(&mut html, packs);
    }
    for (pack, number) in packs.iter().zip(1..) {
        run(&mut html, pack, &format!("run{number}"));
    }
    html.add("</main></html>\n", &[]);
    html.finish()
}

fn index(html: &mut Html, packs: &[Pack]) {
    html.add(
        "<nav><h1>{}</h1><table><tr><th>Run<th>Started<th>Actions<th>Writes<th>Refusals<th>Verdict<th>Pack",
        &[&count(packs.len(), "run")],
    );
    for (pack, number) in packs.iter().zip(1_usize..) {
        let totals = Totals::of(pack);
        let [number, actions, writes, refusals] =
            [number, totals.actions, totals.writes.len(), totals.refusals].map(|figure| figure.to_string());
        html.add(
            r##"<tr><td><a href="#run{}">{}</a><td>{}<td>{}<td>{}<td>{}<td>"##,
            &[&number, &name(pack), &totals.started, &actions, &writes, &refusals],
        );
        totals.verdicts.iter().for_each(|verdict| badge(html, verdict));
        html.add("<td>", &[]);
        badge(html, totals.integrity);
    }
    html.add("</table></nav>", &[]);
}

fn run(html: &mut Html, pack: &Pack, id: &str) {
    let totals = Totals::of(pack);
    html.add(
        r#"<section id="{}"><header><p class="brand">Tabwarden audit report</p><h1>{}</h1><p class="quiet">{} · {} s · {} "#,
        &[
            id,
            if totals.first_url.is_empty() { "No page was opened" } else { totals.first_url },
            &totals.started.replace('T', " ").replace('Z', " UTC"),
            &format!("{:.1}", totals.seconds),
            &name(pack),
        ],
    );
    badge(html, totals.integrity);
    html.add("</p>", &[]);
    pack.faults
        .iter()
        .for_each(|fault| html.add(r#"<p class="note bad">Do not rely on this pack: {}.</p>"#, &[fault]));
    if totals.integrity == "cut_off" {
        html.add(r#"<p class="note warn">The pack was never closed. The session may have done more than is shown.</p>"#, &[]);
    }
    html.add(r#"<ul class="totals">"#, &[]);
    for (figure, label, tone) in [
        (totals.actions, "actions", ""),
        (totals.writes_that_were("accepted"), "writes accepted", "good"),
        (totals.writes_that_were("rejected"), "writes rejected", "bad"),
        (totals.writes_that_were("unknown"), "writes unknown", "warn"),
        (totals.refusals, "refusals", "stop"),
        (totals.errors, "errors", "warn"),
    ] {
        html.add(
            r#"<li class="{}"><b>{}</b> {}"#,
            &[if figure == 0 { "quiet" } else { tone }, &figure.to_string(), label],
        );
    }
    html.add(r#"</ul><ul class="findings">"#, &[]);
    for (step, number) in steps(pack).zip(1_usize..) {
        if let Some((state, finding)) = finding(step) {
            let number = number.to_string();
            html.add(r##"<li><a href="#{}-{}">Step {}</a>"##, &[id, &number, &number]);
            badge(html, state);
            html.add("<span>{}</span>", &[&finding]);
        }
    }
    html.add(r#"</ul></header><ol class="timeline">"#, &[]);
    for (step, number) in steps(pack).zip(1_usize..) {
        self::step(html, pack, step, id, &number.to_string());
    }
    html.add(
        "</ol><footer>{} · head <code>{}</code><br>This page is a view. <code>tabwarden audit verify</code> checks the pack itself.</footer></section>",
        &[&count(pack.records.len(), "record"), pack.head()],
    );
}

/// What a reviewer should see first of a step, if anything.
fn finding(step: Step<'_>) -> Option<(&str, String)> {
    let (outcome, verdict, answer) = (step.last("receipt"), step.last("verdict"), step.last("answer"));
    let write = step.writes().min_by_key(|write| (write["by"] == "page", write["result"] == "accepted"));
    if answer.is_null() {
        Some(("cut_off", "The pack ends during this call.".into()))
    } else if !answer["trap"].is_null() {
        Some(("error", format!("The component stopped: {}", text(&answer["trap"]))))
    } else if outcome["status"] == "refused" {
        Some((
            "refused",
            format!("{} ({})", title(step), words(&outcome["rules"]).collect::<Vec<_>>().join(", ")),
        ))
    } else if let Some(write) = write {
        Some((text(&write["result"]), write_line(write)))
    } else if !verdict.is_null() {
        Some((text(&verdict["verdict"]), words(&verdict["evidence"]).last().unwrap_or_default().into()))
    } else {
        (outcome["status"] == "error")
            .then(|| ("error", format!("{} ({})", title(step), text(&outcome["code"]))))
    }
}

fn step(html: &mut Html, pack: &Pack, step: Step, run: &str, number: &str) {
    let (answer, state) = (step.last("answer"), finding(step).map(|(state, _)| state));
    html.add(
        r#"<li id="{}-{}" class="{}"><span class="number">{}</span><article><div><h2>{} "#,
        &[run, number, state.map_or("", tone), number, &title(step)],
    );
    state.into_iter().for_each(|state| badge(html, state));
    let offset = step.started().saturating_sub(Step(&pack.records).started());
    let took = answer["ms"].as_u64().map(|ms| format!(", took {ms} ms")).unwrap_or_default();
    html.add(r#"</h2><p class="quiet">At {} s{}</p>"#, &[&format!("{:.1}", offset as f64 / 1e3), &took]);
    if let Some(arguments) = answer["arguments"].as_str() {
        html.add(r#"<p class="call"><b>{}</b> {}</p>"#, &[text(&step.last("call")["tool"]), arguments]);
    }
    notes(html, step);
    if let Some(told) = answer["text"].as_str() {
        html.add(
            "<details><summary>What the agent was told</summary><pre>{}</pre></details>",
            &[&told_text(told)],
        );
    }
    for snapshot in step.all("snapshot") {
        html.add(
            "<details><summary>The page afterwards</summary><pre>{}</pre></details>",
            &[text(&snapshot["text"])],
        );
    }
    decisions(html, step);
    html.add(r#"</div><div class="shots">"#, &[]);
    for image in step.all("screenshot").filter_map(|shot| pack.file(text(&shot["file"]))) {
        html.add(
            r#"<img tabindex="0" alt="The page after step {}" src="data:image/{};base64,{}">"#,
            &[number, if image.starts_with(b"\x89PNG") { "png" } else { "jpeg" }, &STANDARD.encode(image)],
        );
    }
    html.add("</div></article>", &[]);
}

fn notes(html: &mut Html, step: Step) {
    let mut said = Vec::new();
    let mut note = |tone: &str, lead: &str, rest: String| {
        html.add(r#"<p class="note {}"><b>{}</b> {}</p>"#, &[tone, lead, &rest]);
    };
    for record in step.all("decision").filter(|record| record["decision"]["allow"] != true) {
        let decision = &record["decision"];
        if !said.contains(&decision) {
            said.push(decision);
            let lead = if record["approved"] == true { "A person lifted" } else { "Refused by" };
            let rules = words(&decision["rules"]).collect::<Vec<_>>().join(", ");
            note(
                "stop",
                &format!("{lead} {rules}."),
                words(&decision["reasons"]).collect::<Vec<_>>().join(" "),
            );
        }
    }
    for write in step.writes() {
        note(tone(text(&write["result"])), &format!("Write {}.", text(&write["result"])), write_line(write));
    }
    for outcome in step.all("receipt") {
        for shown in words(&outcome["receipt"]["transient"]) {
            note("aside", "Shown for a moment, and proof of nothing:", format!("“{shown}”"));
        }
        if outcome["status"] == "error" {
            let told = told_text(text(&step.last("answer")["text"]));
            let cause =
                told.lines().find_map(|line| Some(line.strip_prefix("Error (")?.split_once("): ")?.1));
            note("warn", &format!("Error {}.", text(&outcome["code"])), cause.unwrap_or_default().into());
        }
    }
    for verdict in step.all("verdict") {
        let (word, evidence) = (text(&verdict["verdict"]), words(&verdict["evidence"]).collect::<Vec<_>>());
        note(
            tone(word),
            &format!("Verdict: {}.", word.replace('_', " ")),
            format!("\n{}", evidence.join("\n")),
        );
    }
}

fn decisions(html: &mut Html, step: Step) {
    let total = step.all("decision").count();
    if total == 0 {
        return;
    }
    html.add(r#"<details><summary>{}</summary><ul class="decisions">"#, &[&count(total, "policy decision")]);
    for record in step.all("decision").take(QUESTIONS_LISTED) {
        html.add("<li>", &[]);
        badge(html, if record["decision"]["allow"] == true { "allowed" } else { "refused" });
        html.add("{}", &[&question(&record["question"])]);
    }
    if total > QUESTIONS_LISTED {
        html.add("<li>The rest are in the pack.", &[]);
    }
    html.add("</ul></details>", &[]);
}

/// The tool in plain words, with the element or address that it was used on.
fn title(step: Step) -> String {
    let call = step.last("call");
    let questions = || step.all("decision").map(|record| &record["question"]);
    let Some(tool) = call["tool"].as_str() else {
        let tools: Vec<&str> =
            questions().filter(|asked| asked["action"] == "tool").map(|asked| text(&asked["name"])).collect();
        return format!(
            "{}: {}",
            if call["approved"] == true { "Approved" } else { "Turn" },
            tools.join(", ")
        );
    };
    let verb = tool.trim_start_matches("browser_").replace('_', " ");
    let mut letters = verb.chars();
    let verb: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let facts =
        questions().chain(step.all("intent")).map(|about| &about["element"]).find(|facts| facts.is_object());
    let url = || {
        questions()
            .find(|asked| asked["action"] == "navigate")
            .map(|asked| text(&asked["url"]).chars().take(120).collect())
    };
    facts.map(element).or_else(url).map_or(verb.clone(), |subject| format!("{verb} {subject}"))
}

/// A turn's answer is a list of blocks.
fn told_text(answer: &str) -> String {
    let Ok(Value::Array(blocks)) = serde_json::from_str(answer) else { return answer.to_owned() };
    let parts = blocks.iter().flat_map(|block| {
        block["content"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|part| part["text"].as_str())
            .chain(block["content"].as_str())
    });
    parts.collect::<Vec<_>>().join("\n\n")
}

fn write_line(write: &Value) -> String {
    let mut line = format!("{} {}", text(&write["method"]), text(&write["url"]));
    line.extend(write["status"].as_u64().map(|status| format!(" → {status}")));
    line.extend(write["cause"].as_str().map(|cause| format!(" ({cause})")));
    line.extend(write["excerpt"].as_str().map(|excerpt| format!(": “{excerpt}”")));
    line.extend(write["retries"].as_u64().map(|retries| format!(", retried {retries}×")));
    line
}

fn name(pack: &Pack) -> String {
    pack.folder.file_name().unwrap_or(pack.folder.as_os_str()).to_string_lossy().into_owned()
}

fn badge(html: &mut Html, state: &str) {
    html.add(r#"<span class="badge {}">{}</span> "#, &[tone(state), &state.replace('_', " ")]);
}

fn tone(state: &str) -> &'static str {
    match state {
        "accepted" | "confirmed" | "intact" | "allowed" => "good",
        "rejected" | "not_written" | "damaged" => "bad",
        "refused" | "blocked" => "stop",
        _ => "warn",
    }
}
