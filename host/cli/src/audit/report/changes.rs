//! Picks from a run what a reviewer must see: writes, verdicts, refusals, secrets, files and errors.

use serde_json::Value;

use super::entries::Entry;
use super::fields;
use super::run::Run;
use super::wording::{listed, target, title};
use crate::audit::timeline::{Step, is_slip, items, question, steps, text, words};
use crate::audit::writes::Write;

pub fn writes<'a>(run: &Run<'a>, by_agent: bool) -> Vec<Entry<'a>> {
    let writes = run.totals.writes.iter().filter(|write| write.is_agents() == by_agent);
    writes
        .map(|write| Entry {
            fields: fields::of_write(write),
            ..Entry::new(write.step, write.result(), write.line())
        })
        .collect()
}

/// No receipt has a result for these.
pub fn untold_requests<'a>(run: &Run<'a>) -> Vec<Entry<'a>> {
    let state = |write: &Write| if write.result() == "blocked" { "blocked" } else { "sent" };
    let entry = |write| Entry {
        fields: fields::of_write(write),
        ..Entry::new(write.step, state(write), write.line())
    };
    run.totals.untold.iter().map(entry).collect()
}

/// What `find` gives for each step.
pub fn each_step<'a>(run: &Run<'a>, find: impl Fn(Step<'a>) -> Vec<(&'a str, String)>) -> Vec<Entry<'a>> {
    let entries =
        |(step, number)| find(step).into_iter().map(move |(state, text)| Entry::new(number, state, text));
    steps(run.pack).zip(1..).flat_map(entries).collect()
}

pub fn verdicts(step: Step<'_>) -> Vec<(&str, String)> {
    let evidence = |verdict: &Value| words(&verdict["evidence"]).collect::<Vec<_>>().join("\n");
    step.all("verdict").map(|verdict| (text(&verdict["verdict"]), evidence(verdict))).collect()
}

/// The decisions that stopped something, or that a person lifted. Each is given once.
pub fn stops<'a>(step: Step<'a>) -> Vec<&'a Value> {
    let mut stops: Vec<&Value> =
        step.all("decision").filter(|record| record["decision"]["allow"] != true).collect();
    stops.dedup_by(|next, last| next["decision"] == last["decision"] && next["approved"] == last["approved"]);
    stops
}

/// A request counts as the page's own unless the agent's call was refused for it.
pub fn refusals(step: Step<'_>, by_agent: bool) -> Vec<(&str, String)> {
    let is_refused = step.all("receipt").any(|outcome| outcome["status"] == "refused");
    let is_agents = |record: &&Value| {
        is_refused || record["approved"] == true || record["question"]["action"] != "request"
    };
    let entry = |record: &Value| {
        let state = if record["approved"] == true { "approved" } else { "refused" };
        (state, format!("{} ({})", question(&record["question"]), listed(&record["decision"]["rules"])))
    };
    stops(step).into_iter().filter(|record| is_agents(record) == by_agent).map(entry).collect()
}

pub fn secrets(step: Step<'_>) -> Vec<(&str, String)> {
    let passed = step
        .all("decision")
        .filter(|record| record["decision"]["allow"] == true || record["approved"] == true);
    let mut used: Vec<_> = passed
        .map(|record| &record["question"])
        .filter(|asked| asked["action"] == "secret")
        .map(|asked| {
            let page = url::Url::parse(text(&step.last("intent")["page"]))
                .map(|page| format!(" on {}", page.origin().ascii_serialization()));
            ("secret", format!("{}{}", text(&asked["name"]), page.unwrap_or_default()))
        })
        .collect();
    used.dedup();
    used
}

pub fn files(step: Step<'_>) -> Vec<(&str, String)> {
    let uploads = step.all("intent").flat_map(|intent| {
        let into = target(intent).map(|target| format!(" into {target}")).unwrap_or_default();
        words(&intent["files"]).map(move |path| ("upload", format!("{path}{into}")))
    });
    let downloads =
        step.all("receipt").flat_map(|outcome| items(&outcome["receipt"]["downloads"])).map(|file| {
            let state = if file["state"] == "completed" {
                String::new()
            } else {
                format!(" ({})", text(&file["state"]))
            };
            ("download", format!("{} from {}{state}", text(&file["name"]), text(&file["url"])))
        });
    let saved =
        step.all("receipt").filter_map(|outcome| Some(("saved", outcome["artifact"].as_str()?.to_owned())));
    uploads.chain(downloads).chain(saved).collect()
}

pub fn errors(step: Step<'_>, slips: bool) -> Vec<(&str, String)> {
    let answer = step.last("answer");
    let failed =
        step.all("receipt").filter(|outcome| outcome["status"] == "error" && is_slip(outcome) == slips);
    let state = if slips { "slip" } else { "error" };
    let mut errors: Vec<_> =
        failed.map(|outcome| (state, format!("{} ({})", title(step), text(&outcome["code"])))).collect();
    if !slips {
        errors.extend(
            answer
                .is_null()
                .then(|| ("cut_off", format!("{}: the pack ends during this call.", title(step)))),
        );
        errors.extend(
            answer["trap"].as_str().map(|cause| ("error", format!("The component stopped: {cause}"))),
        );
    }
    errors
}
