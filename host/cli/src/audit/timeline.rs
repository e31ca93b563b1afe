//! Groups a pack's records by call, and adds them up. It knows no output format.

use serde_json::Value;
use tabwarden_runtime::audit::{Pack, Record};

const SELECTOR_ERRORS: &[&str] =
    &["stale_ref", "unknown_ref", "ambiguous_match", "no_match", "coord_out_of_viewport"];

/// A `call` record, and all up to the next one.
#[derive(Clone, Copy)]
pub struct Step<'a>(pub &'a [Record]);

impl<'a> Step<'a> {
    pub fn all(self, kind: &'a str) -> impl Iterator<Item = &'a Value> {
        self.0.iter().filter(move |record| record.kind == kind).map(|record| &record.data)
    }

    /// Null if there is none.
    pub fn last(self, kind: &'a str) -> &'a Value {
        self.all(kind).last().unwrap_or(&Value::Null)
    }

    pub fn writes(self) -> impl Iterator<Item = &'a Value> {
        self.all("receipt").flat_map(|outcome| items(&outcome["receipt"]["writes"]))
    }

    pub fn started(self) -> u64 {
        self.0.first().map_or(0, |record| record.at)
    }
}

pub fn steps(pack: &Pack) -> impl Iterator<Item = Step<'_>> {
    pack.records.chunk_by(|_, next| next.kind != "call").filter(|records| records[0].kind == "call").map(Step)
}

pub struct Totals<'a> {
    pub started: String,
    pub seconds: f64,
    pub calls: usize,
    pub actions: usize,
    pub errors: usize,
    pub selector_errors: usize,
    pub refusals: usize,
    /// Each write once, as it was last reported.
    pub writes: Vec<&'a Value>,
    /// Sendings after a write's first, by the page or by the agent.
    pub retries: u64,
    pub verdicts: Vec<&'a str>,
    pub first_url: &'a str,
    pub integrity: &'static str,
}

impl<'a> Totals<'a> {
    pub fn of(pack: &'a Pack) -> Self {
        let all = Step(&pack.records);
        let outcomes =
            |wanted: fn(&Value) -> bool| all.all("receipt").filter(|outcome| wanted(outcome)).count();
        let mut writes: Vec<&Value> = Vec::new();
        for write in all.writes() {
            match writes.iter_mut().find(|earlier| is_reported_again(earlier, write)) {
                Some(earlier) => *earlier = write,
                None => writes.push(write),
            }
        }
        let retries = |write: &&Value| {
            let is_resent =
                matches!(text(&write["repeats"]), "rejected" | "unknown") && write["result"] != "blocked";
            write["retries"].as_u64().unwrap_or(0).saturating_add(is_resent.into())
        };
        let started =
            i64::try_from(all.started() / 1_000).ok().and_then(|at| jiff::Timestamp::from_second(at).ok());
        let mut questions = all.all("decision").map(|decision| &decision["question"]);
        Self {
            started: started
                .filter(|_| !pack.records.is_empty())
                .map(|at| at.to_string())
                .unwrap_or_default(),
            seconds: pack.records.last().map_or(0, |last| last.at.saturating_sub(all.started())) as f64 / 1e3,
            calls: all.all("call").count(),
            actions: all.all("action").count(),
            errors: outcomes(|outcome| outcome["status"] == "error")
                + all.all("answer").filter(|answer| !answer["trap"].is_null()).count(),
            selector_errors: outcomes(|outcome| SELECTOR_ERRORS.contains(&text(&outcome["code"]))),
            refusals: outcomes(|outcome| outcome["status"] == "refused"),
            retries: writes.iter().map(retries).fold(0, u64::saturating_add),
            writes,
            verdicts: all.all("verdict").map(|verdict| text(&verdict["verdict"])).collect(),
            first_url: questions
                .find(|asked| asked["action"] == "navigate")
                .map_or("", |asked| text(&asked["url"])),
            integrity: match (pack.faults.is_empty(), pack.sealed) {
                (false, _) => "damaged",
                (true, false) => "cut_off",
                (true, true) => "intact",
            },
        }
    }

    pub fn writes_that_were(&self, result: &str) -> usize {
        self.writes.iter().filter(|write| write["result"] == result).count()
    }
}

/// A write that had no result yet is reported again when it has one.
fn is_reported_again(earlier: &Value, write: &Value) -> bool {
    /// 0.1.0 gave writes no id and no cause code, and its packs will always have these words.
    const UNANSWERED_IN_0_1_0: &str = "no answer yet";
    if write["id"].is_u64() {
        return earlier["id"] == write["id"];
    }
    let is_alike = ["method", "url"].iter().all(|key| earlier[key] == write[key]);
    is_alike && write["late"] == true && earlier["cause"] == UNANSWERED_IN_0_1_0
}

/// A policy question in a few words. Typed text is left out: it may be a stand-in, which reads as real.
pub fn question(question: &Value) -> String {
    let url = text(&question["url"]).chars().take(200).collect::<String>();
    match text(&question["action"]) {
        "tool" => format!("use {}", text(&question["name"])),
        "navigate" => format!("go to {url}"),
        "request" => format!("{} {url}", text(&question["method"])),
        "repeat" => format!("repeat {} {url}", text(&question["method"])),
        "type" => format!("type into {}", element(&question["element"])),
        "secret" => {
            format!("type the secret {} into {}", text(&question["name"]), element(&question["element"]))
        }
        "key" => format!("press a key on {}", element(&question["element"])),
        action => format!("{action} {}", element(&question["element"])),
    }
}

pub fn element(facts: &Value) -> String {
    let kind = [&facts["role"], &facts["tag"]]
        .map(text)
        .into_iter()
        .find(|kind| !kind.is_empty())
        .unwrap_or("element");
    let field = &facts["field"];
    let mut names = words(&field["labels"]).chain(words(&facts["names"])).chain(field["name"].as_str());
    let kind = if kind == "a" { "link" } else { kind };
    names
        .find(|name| !name.is_empty())
        .map_or_else(|| kind.to_owned(), |name| format!("{kind} {}", Value::from(name)))
}

pub fn text(json: &Value) -> &str {
    json.as_str().unwrap_or_default()
}

pub fn items(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}

pub fn words(json: &Value) -> impl Iterator<Item = &str> {
    items(json).filter_map(Value::as_str)
}
