//! The part of a draft before its `[[requests]]`: guards, hosts, and what is kept of the runs' own policies.

use serde_json::{Map, Value, json};
use url::Url;

use super::entries::requests;
use super::runs::{DraftError, Run, Step};
use super::shape;
use crate::config::Switch;
use crate::host_pattern::endpoint;
use crate::{Policy, Question, Traffic, classify_request};

const INTRODUCTION: &str = "\
# Drafted by `tabwarden policy learn`. It allows what the recorded runs did and refuses the rest, so read it
# before you rely on it. In a pattern, {id} is an id, {any} is one segment or one value, and * is any text.
";

/// Lists and tables are joined. Of two plain values, the first stands.
fn merge(kept: &mut Value, more: Value) {
    match (kept, more) {
        (Value::Array(kept), Value::Array(more)) => {
            for item in more {
                if !kept.contains(&item) {
                    kept.push(item);
                }
            }
        }
        (Value::Object(kept), Value::Object(more)) => {
            for (key, value) in more {
                merge(kept.entry(key).or_insert(Value::Null), value);
            }
        }
        (kept @ Value::Null, more) => *kept = more,
        _ => {}
    }
}

fn steps(runs: &[Run]) -> impl Iterator<Item = &Step> {
    runs.iter().flat_map(|run| &run.steps)
}

/// The runs' settings, narrowed to the hosts, secrets and tools that they used.
fn narrowed(runs: &[Run]) -> Value {
    let mut all = json!({});
    for run in runs {
        let mut own = json!(run.policy);
        (own["allow_hosts"], own["only_hosts"], own["allow_tools"]) = (json!([]), json!([]), json!([]));
        for (host, port) in requests(run).filter_map(|(_, _, url)| endpoint(&url)) {
            let is_named = run.policy.allow_hosts.iter().any(|pattern| pattern.matches(&host, port));
            let name = json!([format!("{host}:{port}")]);
            if is_named || run.policy.allow_private_hosts {
                merge(&mut own["allow_hosts"], name.clone());
            }
            merge(&mut own["only_hosts"], name);
        }
        merge(&mut all, own);
    }
    let is_used = |secret: &str| {
        steps(runs).any(|step| matches!(&step.question, Question::Secret { name, .. } if name.eq_ignore_ascii_case(secret)))
    };
    all["secrets"].as_object_mut().into_iter().for_each(|secrets| secrets.retain(|name, _| is_used(name)));
    all["allow_private_hosts"] = json!(false);
    all["read_only"] = json!(runs.iter().all(|run| run.policy.read_only));
    all["max_writes"] = json!(
        runs.iter()
            .map(|run| run.policy.max_writes)
            .collect::<Option<Vec<_>>>()
            .and_then(|all| all.into_iter().max())
    );
    all["requests"] = Value::Null;
    // With one host there is nowhere to leak to. With more, a run without that guard does not show what it would refuse.
    let may_leak = all["only_hosts"][1].is_string() && !runs.iter().all(|run| run.policy.is_on(Switch::Leak));
    all["guards"] = if may_leak { json!(["all", "destructive"]) } else { json!("strict") };
    all
}

/// Excuses each step that the draft's guards would refuse, on its own path.
fn excuse(settings: &mut Value, runs: &[Run]) -> Result<(), DraftError> {
    let policy = Policy { read_only: false, ..Policy::parse(&without_defaults(settings).to_string())? };
    for step in steps(runs).filter(|step| !step.was_approved) {
        let rules = policy.decide_in(&step.question, &step.context).rules;
        let (place, own) = match &step.question {
            _ if rules.is_empty() => continue,
            Question::Tool { name, .. } => {
                merge(&mut settings["allow_tools"], json!([name]));
                continue;
            }
            Question::Request(request) if !request.page.is_empty() => (&request.page, &request.url),
            Question::Request(request) => (&request.url, &request.url),
            Question::Navigate { url } | Question::Repeat { url, .. } => (url, url),
            Question::Click { element }
            | Question::Key { element, .. }
            | Question::Type { element, .. }
            | Question::Paste { element }
            | Question::Secret { element, .. } => (&element.url, &element.url),
            Question::Connect { .. } => continue,
        };
        let (Ok(place), Ok(own)) = (Url::parse(place), Url::parse(own)) else { continue };
        let is_liftable =
            |rule: &&String| !["url.", "secret.", "facts."].iter().any(|family| rule.starts_with(family));
        let path = shape::path(if own.origin() == place.origin() { own.path() } else { place.path() }, &[]);
        for rule in rules.iter().filter(is_liftable).filter(|_| place.origin().is_tuple()) {
            let exception =
                json!({"origins": [place.origin().ascii_serialization()], "paths": [path], "rules": [rule]});
            merge(&mut settings["exceptions"], json!([exception]));
        }
    }
    Ok(())
}

fn without_defaults(settings: &Value) -> Value {
    let is_set = |(key, value): &(&String, &Value)| {
        *key == "max_writes" && !value.is_null()
            || ![json!(null), json!(false), json!(0), json!([]), json!({})].contains(value)
    };
    let members = settings.as_object().into_iter().flatten().filter(is_set);
    members.map(|(key, value)| (key.clone(), value.clone())).collect::<Map<_, _>>().into()
}

pub(super) fn head(runs: &[Run]) -> Result<String, DraftError> {
    let mut settings = narrowed(runs);
    excuse(&mut settings, runs)?;
    let writes = |run| {
        requests(run)
            .filter(|(step, request, _)| !step.context.by_page && classify_request(request) == Traffic::Write)
            .count()
    };
    let most = runs.iter().map(writes).max().unwrap_or_default();
    let budget = match settings["max_writes"] {
        Value::Null => format!("\n# To allow the job only once in a session, add: max_writes = {most}\n"),
        _ => "\n".to_owned(),
    };
    let text = toml::to_string(&without_defaults(&settings))?;
    let text = text.replace(
        "\n[[exceptions]]\n",
        "\n# The runs did this, or their policy allowed it.\n[[exceptions]]\n",
    );
    Ok([INTRODUCTION, &budget, &text].concat())
}
