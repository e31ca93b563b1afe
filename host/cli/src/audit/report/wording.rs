//! The words and tones that the report's parts share.

use serde_json::Value;
use tabwarden_runtime::audit::Pack;

use crate::audit::html::Html;
use crate::audit::timeline::{Step, cut, element, text, words};

pub fn name(pack: &Pack) -> String {
    pack.folder.file_name().unwrap_or(pack.folder.as_os_str()).to_string_lossy().into_owned()
}

pub fn badge(html: &mut Html, state: &str) {
    toned_badge(html, tone(state), &state.replace('_', " "));
}

pub fn toned_badge(html: &mut Html, tone: &str, label: &str) {
    html.add(r#"<span class="badge {}">{}</span> "#, &[tone, label]);
}

pub fn tone(state: &str) -> &'static str {
    match state {
        "accepted" | "confirmed" | "intact" | "allowed" => "good",
        "rejected" | "not_written" | "damaged" => "bad",
        "refused" | "blocked" | "approved" => "stop",
        "secret" | "upload" | "download" | "saved" | "sent" | "slip" => "aside",
        _ => "warn",
    }
}

/// Sorts the worst state first.
pub fn rank(state: &str) -> usize {
    ["bad", "warn", "stop", "good"].iter().position(|worst| *worst == tone(state)).unwrap_or(usize::MAX)
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn listed(json: &Value) -> String {
    words(json).collect::<Vec<_>>().join(", ")
}

/// What an intent aimed at, such as `checkbox in "Buy milk"`.
pub fn target(intent: &Value) -> Option<String> {
    let (target, facts) = (&intent["target"], &intent["element"]);
    let what = match (target["role"].as_str(), text(&target["name"])) {
        (Some(role), name) if !name.is_empty() => format!("{role} \"{}\"", cut(name, 80)),
        (Some(role), _) if !role.is_empty() && !element(facts).contains('"') => role.to_owned(),
        _ => element(Some(facts).filter(|facts| facts.is_object())?),
    };
    Some(target["row"].as_str().map_or(what.clone(), |row| format!("{what} in \"{row}\"")))
}

/// The tool in plain words, with the element or address that it was used on.
pub fn title(step: Step) -> String {
    let call = step.last("call");
    let questions = || step.all("decision").map(|record| &record["question"]);
    let mut tools: Vec<&str> = call["tool"].as_str().filter(|tool| *tool != "computer").into_iter().collect();
    if tools.is_empty() {
        tools.extend(questions().filter(|asked| asked["action"] == "tool").map(|asked| text(&asked["name"])));
        tools.retain(|tool| *tool != "computer");
    }
    let verb = cut(&tools.join(", ").replace("browser_", "").replace('_', " "), 120);
    let facts = || questions().map(|asked| &asked["element"]).find(|facts| facts.is_object()).map(element);
    let url =
        || questions().find(|asked| asked["action"] == "navigate").map(|asked| cut(text(&asked["url"]), 120));
    let subject = step.all("intent").find_map(target).or_else(facts).or_else(url);
    let title = match subject {
        _ if verb.is_empty() => "Turn".into(),
        Some(subject) if tools.len() == 1 && verb != "fill form" => format!("{} {subject}", capital(&verb)),
        _ => capital(&verb),
    };
    if call["approved"] == true { format!("Approved: {title}") } else { title }
}
