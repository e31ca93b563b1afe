//! One request or run of socket messages that the ledger follows, and how long it is worth waiting for.

use super::agent::InputKind;
use super::authorship::Trigger;
use crate::evidence::{Evidence, Verdict};
use crate::page::{Finding, path};
use crate::reply::{self, Says};
use crate::request::{Fingerprint, Sent, purpose};
use crate::write::SOCKET_METHOD;
use crate::{By, Cause, Write, WriteResult};

pub const IDS_KEPT: usize = 16;
/// A write that has no result after this long is reported as unknown.
const RESULT_MS: u64 = 5_000;
/// The same while the page shows that it is at work.
const BUSY_MS: u64 = 10_000;
/// How long a press waits for a reply that may never come.
const REPLY_MS: u64 = 2_500;
/// The same for typing, which seldom stores anything, and for a socket that is known not to answer.
const GLANCE_MS: u64 = 250;
/// After a reply that changed the page, how long a further one may take.
const LULL_MS: u64 = 600;
/// The same once the page shows success.
const AFTER_SUCCESS_MS: u64 = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Write,
    /// It looks like something that the page keeps sending. It is reported when it begins to fail.
    Polling,
    /// A POST that is named as a read. It is reported if it turns out to have stored something.
    Read,
    /// A GET that may change something. Its answer will tell.
    Get,
    /// A GET that may bring a queued write's result.
    JobPoll,
}

#[derive(Clone)]
pub struct Followed {
    pub id: u32,
    pub role: Role,
    pub by: By,
    pub tab: Option<String>,
    /// The latest hop; for socket messages, the socket.
    pub hop: String,
    pub sent: Sent,
    pub print: Fingerprint,
    pub evidence: Evidence,
    pub input_number: u32,
    pub action: u32,
    pub input: Option<InputKind>,
    pub trigger: Option<Trigger>,
    pub started: u64,
    /// Whether it began while no action was under way.
    pub is_between: bool,
    /// Whether it began after its action's receipt.
    pub is_late: bool,
    /// Whether it may change no more by what the page shows, since other input has come.
    pub is_page_closed: bool,
    /// Whether there is news of it since the page was read.
    pub is_page_stale: bool,
    /// The ids in its socket messages, which a reply may repeat.
    pub message_ids: Vec<String>,
    pub retries: u32,
    pub repeats: Option<WriteResult>,
    /// What the last receipt said of it.
    pub reported: Option<Verdict>,
    /// The result that the attempts and the rhythms know of.
    pub entered: Option<WriteResult>,
}

impl Followed {
    pub fn saves_typing(&self) -> bool {
        matches!(self.role, Role::Write | Role::Polling) && self.sent.words.has_typed()
    }

    pub fn is_socket(&self) -> bool {
        self.sent.method == SOCKET_METHOD
    }

    pub fn is_agents_write(&self) -> bool {
        self.role == Role::Write && self.by == By::Action
    }

    /// Whether it is the agent's write of which this socket message is a part.
    pub fn is_run_of(&self, message: &Self) -> bool {
        message.is_socket()
            && self.hop == message.hop
            && self.action == message.action
            && self.is_agents_write()
    }

    /// Takes in a further message of the same action.
    pub fn join(&mut self, next: Self) {
        self.message_ids.extend(next.message_ids);
        self.message_ids.drain(..self.message_ids.len().saturating_sub(IDS_KEPT));
        self.is_page_stale = true;
        if next.input_number > self.input_number {
            // Replies to what was typed are not the reply to what was then pressed.
            (self.input_number, self.input, self.started) = (next.input_number, next.input, next.started);
            (self.evidence, self.sent) = (next.evidence, next.sent);
        } else if next.sent.words.has_typed() || !self.sent.words.has_typed() {
            self.sent = next.sent;
        }
    }

    /// Whether the page has a say. Of what the page sends by itself, only the answer counts.
    pub fn heeds_page(&self) -> bool {
        self.by == By::Action && matches!(self.role, Role::Write | Role::Get) && !self.is_page_closed
    }

    pub fn verdict(&self) -> Verdict {
        let verdict = self.evidence.verdict(&self.sent, self.heeds_page());
        let is_noted = self.evidence.page.as_ref().is_some_and(|page| page.finding == Finding::Succeeded);
        match verdict.result {
            // A GET's success proves only that a page came.
            WriteResult::Accepted if self.sent.method == "GET" && self.role == Role::Get && !is_noted => {
                Verdict { result: WriteResult::Unknown, cause: Some(Cause::NoSign), ..verdict }
            }
            _ => verdict,
        }
    }

    /// Whether a receipt lists it.
    pub fn is_listed(&self) -> bool {
        match self.role {
            Role::Write => self.by == By::Action || !self.is_socket(),
            Role::Get => self.has_changed_something(),
            Role::Polling | Role::Read | Role::JobPoll => false,
        }
    }

    /// A GET that changes something is answered with a redirect, so that a reload does not repeat it.
    fn has_changed_something(&self) -> bool {
        let (sent, page) = (&self.sent, self.evidence.page.as_ref());
        let is_told = page
            .is_some_and(|page| matches!(page.finding, Finding::Succeeded | Finding::Refused { firm: true }));
        let (is_named, has_token) =
            (purpose::names_change(&sent.url, &sent.pairs), purpose::has_forgery_token(&sent.pairs));
        let Some(last) = self.evidence.redirects.last() else { return is_named && has_token };
        let is_form = self.input != Some(InputKind::Link)
            && !sent.pairs.is_empty()
            && !purpose::has_search_term(&sent.pairs);
        let is_dropped =
            |(key, value): &(String, String)| !value.is_empty() && !last.url.contains(&format!("{key}="));
        let is_only_moved = path(&last.url).trim_end_matches('/') == path(&sent.url).trim_end_matches('/')
            && !sent.pairs.iter().any(is_dropped);
        let is_bounced =
            !has_token && !is_form && page.is_some_and(|page| page.finding == Finding::LoginRequired);
        let leaves_form = is_form && sent.pairs.iter().all(is_dropped);
        !is_only_moved && !is_bounced && (is_named || leaves_form || (is_told && (has_token || is_form)))
    }

    pub fn write(&self) -> Write {
        let verdict = self.verdict();
        Write {
            id: self.id,
            by: self.by,
            method: self.sent.method.clone(),
            url: self.sent.url.clone(),
            status: self.evidence.status,
            result: verdict.result,
            cause: verdict.detail.or(verdict.cause.map(|cause| cause.sentence().to_owned())),
            cause_code: verdict.cause,
            excerpt: verdict.reason,
            redirects: self.evidence.redirects.clone(),
            retries: self.retries,
            repeats: self.repeats,
            late: self.is_late || self.reported.is_some(),
            tab_id: self.tab.clone(),
        }
    }

    /// Whether a GET of this address might bring its result.
    pub fn is_awaited_by(&self, url: &str) -> bool {
        let is_named = self.evidence.ticket().is_some_and(|ticket| names(url, ticket));
        self.is_agents_write()
            && !self.is_socket()
            && self.evidence.awaits_result()
            && (is_named || !self.is_page_closed)
    }

    /// Takes in a message if it may be the reply, and says whether it did.
    pub fn take_reply(&mut self, socket: Option<&str>, url: &str, text: &str, now: u64) -> bool {
        let is_over = self.is_page_closed && !self.evidence.awaits_result();
        if !self.evidence.awaits_reply || is_over || (self.is_socket() && socket != Some(&self.hop)) {
            return false;
        }
        let ids = self.message_ids.iter().map(String::as_str).chain(self.evidence.ticket());
        let own: Vec<&str> = match ids.clone().any(|id| names(url, id)) {
            true => vec![text],
            false if socket.is_some() => {
                Vec::from_iter(ids.clone().any(|id| names(text, id)).then_some(text))
            }
            false => text.split("\n\n").filter(|part| ids.clone().any(|id| names(part, id))).collect(),
        };
        // Once a reply has named it, or its job has an id, what names neither is about something else.
        let is_unnamed_reply = own.is_empty() && !self.is_page_closed && self.evidence.ticket().is_none();
        let says = match own.is_empty() {
            false => own.iter().map(|part| reply::read(part, &self.sent)).fold(Says::Nothing, Says::or),
            true if is_unnamed_reply && !self.evidence.is_named_in_replies => reply::read(text, &self.sent),
            true if self.is_page_closed => return false,
            true => Says::Nothing,
        };
        // A poll that does not name it may be of any list.
        let is_any_poll = own.is_empty()
            && socket.is_none()
            && !text.contains("data:")
            && !purpose::is_tunnelled_message(url);
        self.evidence.is_named_in_replies |= !own.is_empty();
        self.evidence.note_reply(text, if is_any_poll { Says::Nothing } else { says }, now);
        self.is_page_stale = true;
        true
    }

    /// Until when its answer is worth waiting for.
    pub fn answer_due(&self) -> Option<u64> {
        (self.is_agents_write() && self.evidence.is_in_flight()).then_some(self.started + RESULT_MS)
    }

    /// Until when a reply, or the page's account of one, is worth waiting for.
    pub fn reply_due(&self, is_socket_mute: bool) -> Option<u64> {
        let (evidence, verdict) = (&self.evidence, self.verdict());
        if !self.is_agents_write()
            || self.is_page_closed
            || evidence.is_in_flight()
            || verdict.result == WriteResult::Rejected
        {
            return None;
        }
        let page = evidence.page.as_ref()?;
        let commands = self.input.is_some_and(InputKind::commands);
        let limit = self.started
            + if commands && (page.is_busy || evidence.reply.is_under_way()) { BUSY_MS } else { RESULT_MS };
        let patience = self.started + if commands && !is_socket_mute { REPLY_MS } else { GLANCE_MS };
        let due = match (evidence.last_reply_at, verdict.result) {
            _ if !evidence.awaits_reply => return None,
            (_, WriteResult::Unknown) if !self.is_socket() && evidence.ticket().is_some() => limit,
            (None, _) => patience,
            (Some(at), WriteResult::Accepted) if page.finding == Finding::Succeeded => at + AFTER_SUCCESS_MS,
            _ if page.is_busy || evidence.reply.is_under_way() => limit,
            (Some(at), WriteResult::Accepted) => at + if commands { LULL_MS } else { AFTER_SUCCESS_MS },
            (Some(at), _) if !commands => at + AFTER_SUCCESS_MS,
            (Some(at), _) if page.finding == Finding::Unchanged => patience.max(at + LULL_MS),
            (Some(at), _) => at + LULL_MS,
        };
        Some(due.min(limit))
    }
}

/// Whether the text has this id as a whole word.
fn names(text: &str, id: &str) -> bool {
    let is_edge = |side: Option<char>| side.is_none_or(|c| !c.is_alphanumeric());
    let stands_alone = |at: usize| {
        (id.starts_with('/') || is_edge(text[..at].chars().next_back()))
            && is_edge(text[at + id.len()..].chars().next())
    };
    !id.is_empty() && text.match_indices(id).any(|(at, _)| id.len() >= 16 || stands_alone(at))
}
