//! Answers requests by the model's own rules. It sees only requests that the policy has allowed.

use tabwarden_primitives::browser::{CannedResponse, Command, PausedRequest, RequestAnswer, Verdict};

use super::fingerprint::Fingerprint;
use super::ledger::Open;
use super::outcome::{Write, WriteResult};
use crate::session::Session;

pub struct Route {
    /// A part of the URL; or, with `*` for any text, all of it.
    pub pattern: String,
    /// `None` blocks.
    pub response: Option<CannedResponse>,
}

fn matches(pattern: &str, url: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return url.contains(pattern) };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = url.strip_prefix(first).and_then(|url| url.strip_suffix(last));
    inner
        .and_then(|inner| middle.split('*').try_fold(inner, |left, part| Some(left.split_once(part)?.1)))
        .is_some()
}

impl Session {
    /// Returns whether a rule answered. A write that one answers never left, and the receipt says so.
    pub(super) fn answer_by_route(
        &mut self,
        paused: &PausedRequest,
        fingerprint: Option<Fingerprint>,
        now: u64,
    ) -> bool {
        let Some(route) = self.devtools.routes.iter().find(|route| matches(&route.pattern, &paused.url))
        else {
            return false;
        };
        let verdict = route.response.clone().map_or(Verdict::Block, Verdict::Respond);
        if let Some(fingerprint) = fingerprint {
            let mut write = Write::unanswered(&paused.method, &paused.url);
            write.conclude(WriteResult::Blocked, "a route rule answered it");
            write.late = !self.call.is_acting();
            let open = Open {
                write,
                fingerprint,
                is_polling: false,
                turn: self.wire.turn,
                started: now,
                hop: String::new(),
                hop_has_body: true,
                in_flight: false,
                reported: false,
            };
            self.news.unlisted_writes += usize::from(!self.wire.follow(open));
        }
        self.host.submit(Command::AnswerRequest(RequestAnswer { request: paused.id.clone(), verdict }));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn a_pattern_is_a_part_or_a_glob() {
        let url = "https://a.test/api/items.json";
        for pattern in ["/api/", "*", "*.json", "**/api/*", "https://*/api/*.json"] {
            assert!(matches(pattern, url), "{pattern}");
        }
        for pattern in ["/app/", "*.js", "/api/*", "*items*api*", "https://a.test/api/items*items.json"] {
            assert!(!matches(pattern, url), "{pattern}");
        }
    }
}
