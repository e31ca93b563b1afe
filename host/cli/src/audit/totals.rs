//! Adds up a run. It knows no output format.

use serde_json::Value;
use tabwarden_runtime::audit::Pack;

use super::timeline::{Step, is_slip, text};
use super::writes::{Write, writes};

pub struct Totals<'a> {
    pub started: String,
    pub seconds: f64,
    pub calls: usize,
    pub actions: usize,
    pub errors: usize,
    pub selector_errors: usize,
    pub refusals: usize,
    pub writes: Vec<Write<'a>>,
    /// Polling, reads by POST, and writes of the page's that no receipt listed.
    pub untold: Vec<Write<'a>>,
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
        let (writes, untold): (Vec<_>, _) =
            writes(pack).into_iter().partition(|write| write.is_agents() || !write.told.is_null());
        let retries = |write: &Write| {
            let is_resent =
                matches!(text(&write.told["repeats"]), "rejected" | "unknown") && write.result() != "blocked";
            write.told["retries"].as_u64().unwrap_or(0).saturating_add(is_resent.into())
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
            selector_errors: outcomes(is_slip),
            refusals: outcomes(|outcome| outcome["status"] == "refused"),
            retries: writes.iter().map(retries).fold(0, u64::saturating_add),
            writes,
            untold,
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
        self.writes.iter().filter(|write| write.result() == result).count()
    }

    pub fn agents_writes_that_were(&self, result: &str) -> usize {
        self.writes.iter().filter(|write| write.is_agents() && write.result() == result).count()
    }
}
