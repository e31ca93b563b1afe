//! All that is known of one write, and the verdict that follows from it.

use serde::Deserialize;

use crate::page::{Finding, Judgement};
use crate::reply::{self, Answer, Says, markup};
use crate::request::{Sent, purpose};
use crate::words::{clip, letters};
use crate::{Cause, Redirect, WriteResult};

/// So much of the replies is kept, to find the page's messages in.
const HEARD_BYTES: usize = 256 << 10;
const REASON_BYTES: usize = 2_000;

/// How far an answer's body has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BodyState {
    More,
    Ended,
    /// The page did not wait for the rest.
    Abandoned,
    Broke,
    TooLarge,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Stage {
    /// The latest hop has no answer yet.
    #[default]
    Sent,
    /// Its body is still coming.
    Answering,
    Answered,
    /// With the network's error, if it gave one.
    Broke(String),
    TooLarge,
    /// It never left, for these rules if they are named.
    Stopped(Cause, String),
}

#[derive(Debug, Clone, Default)]
pub struct Evidence {
    pub stage: Stage,
    /// The status of the last hop that carried the data.
    pub status: Option<u16>,
    pub redirects: Vec<Redirect>,
    /// Whether the latest hop only fetches the page that the write led to.
    only_follows: bool,
    redirect_blocked: bool,
    is_stream: bool,
    is_json: bool,
    location: Option<String>,
    /// How long the server asks the client to wait, if it was only too early.
    pub retry_after_ms: Option<u64>,
    body: String,
    /// The body, if it was markup, until the page has been compared with it.
    pub markup: Option<String>,
    answer: Says,
    error_reason: Option<String>,
    /// Whether its result comes apart from its answer, as a job's or a socket message's does.
    pub awaits_reply: bool,
    /// Whether it carries a choice, such as a switch, which the page shows by keeping it.
    pub is_choice: bool,
    /// What those replies say, and when the last came.
    pub reply: Says,
    pub last_reply_at: Option<u64>,
    pub is_named_in_replies: bool,
    pub heard: String,
    pub page: Option<Judgement>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub result: WriteResult,
    pub cause: Option<Cause>,
    /// Takes the place of the cause's own sentence.
    pub detail: Option<String>,
    pub reason: Option<String>,
}

impl Verdict {
    const ACCEPTED: Self = Self { result: WriteResult::Accepted, cause: None, detail: None, reason: None };

    fn rejected(cause: Option<Cause>, reason: Option<&str>) -> Self {
        let reason = reason.map(|reason| clip(reason, REASON_BYTES).to_owned());
        Self { result: WriteResult::Rejected, cause, detail: None, reason }
    }

    fn unknown(cause: Cause, reason: Option<&str>) -> Self {
        Self { result: WriteResult::Unknown, ..Self::rejected(Some(cause), reason) }
    }
}

impl Evidence {
    pub fn of_socket_message(is_choice: bool) -> Self {
        Self { stage: Stage::Answered, awaits_reply: true, is_choice, ..Self::default() }
    }

    pub fn is_in_flight(&self) -> bool {
        matches!(self.stage, Stage::Sent | Stage::Answering)
    }

    /// Whether the server has had its say, or at least has begun to.
    pub fn has_answer(&self) -> bool {
        matches!(self.stage, Stage::Answering | Stage::Answered | Stage::TooLarge)
    }

    /// Whether its answer says in so many words that it worked.
    pub fn is_affirmed(&self) -> bool {
        !self.awaits_reply && (self.status == Some(201) || self.answer.is_success())
    }

    /// Whether the replies or the page say that its work is going on.
    pub fn is_at_work(&self) -> bool {
        self.awaits_result()
            && self.page.as_ref().is_some_and(|page| page.is_busy && page.finding != Finding::Succeeded)
    }

    pub fn is_unanswered(&self) -> bool {
        self.status.is_none() && !self.awaits_reply
    }

    pub fn awaits_result(&self) -> bool {
        self.awaits_reply && !self.reply.is_success() && self.reply.reason().is_none()
    }

    /// The id or address by which later messages name its job.
    pub fn ticket(&self) -> Option<&str> {
        match &self.answer {
            Says::Queued(Some(ticket)) => Some(ticket),
            _ => self.location.as_deref().filter(|_| self.awaits_reply),
        }
    }

    pub fn note_redirect(&mut self, url: &str, is_allowed: bool) {
        // After any other redirect the write is done, even where the browser repeats its method.
        self.only_follows |= !matches!(self.status, Some(307 | 308));
        self.redirect_blocked = !is_allowed && !self.only_follows;
        self.stage = if is_allowed { Stage::Sent } else { Stage::Answered };
        self.redirects.push(Redirect { url: url.to_owned(), status: None });
    }

    pub fn note_answer(&mut self, answer: &Answer, sent: &Sent) {
        if self.stage != Stage::Sent {
            return;
        }
        if let Some(redirect) = self.redirects.last_mut() {
            redirect.status = Some(answer.status);
        }
        // Chrome makes up a bare 200 when the connection ends after an interim status such as 102.
        if answer.status < 200 || (answer.status == 200 && answer.headers.is_empty()) {
            return self.note_failure("");
        }
        if !self.only_follows {
            self.status = Some(answer.status);
            self.answer = answer.announces(sent);
            self.retry_after_ms = answer.retry_after_ms();
        }
        self.is_stream = answer.is_stream();
        self.is_json = answer.header("content-type").is_some_and(|kind| kind.contains("json"));
        self.location = answer.header("location").map(str::to_owned);
        self.stage = Stage::Answering;
    }

    pub fn note_body(&mut self, text: &str, state: BodyState, sent: &Sent) {
        if self.stage != Stage::Answering {
            return;
        }
        if self.is_stream {
            self.hear(text);
            self.answer = std::mem::take(&mut self.answer).or(reply::read(text, sent));
        } else {
            self.body += text;
        }
        self.stage = match state {
            BodyState::More => return,
            BodyState::Ended | BodyState::Abandoned => Stage::Answered,
            BodyState::Broke => Stage::Broke(String::new()),
            BodyState::TooLarge if self.is_json => Stage::TooLarge,
            BodyState::TooLarge => Stage::Answered,
        };
        let body = std::mem::take(&mut self.body);
        self.hear(&body);
        if self.status.is_some_and(|status| status >= 400) {
            self.error_reason = reply::reason_in(&body);
            return;
        }
        let says = reply::read(&body, sent);
        if says == Says::Nothing && markup::is_markup(&body) && reply::documents(&body).is_empty() {
            self.markup = Some(body);
        }
        // The page that a write leads to may list records of any state.
        if !self.only_follows || matches!(says, Says::Refused(_)) {
            self.answer = std::mem::take(&mut self.answer).or(says);
        }
        let is_ticket = matches!(self.answer, Says::Queued(_)) && self.status != Some(201);
        let is_deferred = self.status == Some(202) && !matches!(self.answer, Says::GoTo(_));
        self.awaits_reply = is_ticket || is_deferred || purpose::is_tunnelled_message(&sent.url);
    }

    pub fn note_failure(&mut self, error: &str) {
        if !self.only_follows && self.stage == Stage::Sent {
            self.status = None;
        }
        self.stage = if self.only_follows { Stage::Answered } else { Stage::Broke(error.to_owned()) };
    }

    pub fn note_reply(&mut self, text: &str, says: Says, now: u64) {
        self.hear(text);
        self.reply = std::mem::take(&mut self.reply).or(says);
        self.last_reply_at = Some(now);
    }

    fn hear(&mut self, text: &str) {
        if self.heard.len() < HEARD_BYTES {
            let text = clip(text, HEARD_BYTES);
            // JSON may spell letters as escapes.
            let spelt =
                text.contains("\\u").then(|| serde_json::Value::from(reply::documents(text)).to_string());
            self.heard += &letters(spelt.as_deref().unwrap_or(text));
        }
    }

    /// Whether the server itself said that it worked, beyond a bare status or flag.
    pub fn is_vouched_for(&self) -> bool {
        let is_noted = |page: &Judgement| page.finding == Finding::Succeeded && page.is_from_server;
        self.status == Some(201) || self.answer == Says::Stored || self.page.as_ref().is_some_and(is_noted)
    }

    /// Whether a bare 200 is all that speaks for it.
    pub fn is_only_unopposed(&self) -> bool {
        let is_shown = |page: &Judgement| matches!(page.finding, Finding::Succeeded | Finding::Changed);
        self.status == Some(200)
            && !self.is_affirmed()
            && !self.awaits_reply
            && !self.page.as_ref().is_some_and(is_shown)
    }

    /// With `awaits_page`, nothing is accepted until the page has been read.
    pub fn verdict(&self, sent: &Sent, awaits_page: bool) -> Verdict {
        let on_the_wire =
            self.by_transport().or_else(|| self.by_replies()).or_else(|| self.by_redirect(sent));
        on_the_wire.unwrap_or_else(|| match &self.page {
            Some(page) => self.by_page(page),
            None if awaits_page && self.status.is_some() => Verdict::unknown(Cause::NoAnswer, None),
            None => self.by_page(&Judgement::default()),
        })
    }

    pub fn is_refused_on_the_wire(&self) -> bool {
        self.by_transport()
            .or_else(|| self.by_replies())
            .is_some_and(|verdict| verdict.result == WriteResult::Rejected)
    }

    fn page_reason(&self) -> Option<String> {
        let page = self.page.as_ref()?;
        let is_against =
            matches!(page.finding, Finding::Refused { .. } | Finding::LoginRequired | Finding::Doubtful(_));
        page.quotation().filter(|_| is_against)
    }

    fn by_transport(&self) -> Option<Verdict> {
        Some(match (&self.stage, self.status) {
            (Stage::Stopped(cause, rules), _) => {
                let detail = Some(rules.clone()).filter(|rules| !rules.is_empty());
                Verdict { result: WriteResult::Blocked, cause: Some(*cause), detail, reason: None }
            }
            _ if self.redirect_blocked => Verdict::rejected(Some(Cause::RedirectBlocked), None),
            (_, Some(502 | 504)) => Verdict::unknown(Cause::Gateway, None),
            (_, Some(400..)) => {
                let shown = self.page_reason().or_else(|| self.page.as_ref()?.headline.clone());
                Verdict::rejected(None, self.error_reason.as_deref().or(shown.as_deref()))
            }
            (Stage::Broke(error), _) if self.answer.reason().is_none() => {
                let detail =
                    (!error.is_empty()).then(|| format!("no answer, since the connection broke: {error}"));
                Verdict { detail, ..Verdict::unknown(Cause::ConnectionBroke, None) }
            }
            (Stage::Sent, _) => Verdict::unknown(Cause::NoAnswer, None),
            (Stage::TooLarge, _) => Verdict::unknown(Cause::TooLarge, None),
            _ => return None,
        })
    }

    fn by_replies(&self) -> Option<Verdict> {
        let shown = self.page_reason();
        // A bare flag explains less than the page does.
        let best = |reason: &'_ str| {
            if reason.starts_with('{') { shown.clone() } else { None }.unwrap_or(reason.to_owned())
        };
        Some(match (&self.answer, &self.reply) {
            (Says::Refused(reason), _) if self.status == Some(201) => {
                Verdict::unknown(Cause::Disagreement, Some(reason))
            }
            (Says::Refused(reason), _) => Verdict::rejected(Some(Cause::BodyError), Some(&best(reason))),
            (Says::PartlyRefused(reason), _) => Verdict::rejected(Some(Cause::BatchError), Some(reason)),
            (_, Says::Refused(reason) | Says::PartlyRefused(reason)) => {
                Verdict::rejected(Some(Cause::ReplyError), Some(&best(reason)))
            }
            _ => return None,
        })
    }

    fn by_redirect(&self, sent: &Sent) -> Option<Verdict> {
        let last = self.redirects.last().filter(|_| self.only_follows && !sent.leads_to_login)?;
        let repeats_method = !matches!(sent.method.as_str(), "POST" | "GET") && self.status != Some(303);
        // With no page to judge, the address is all there is.
        let is_unseen_login = !sent.is_document
            && (repeats_method || self.heard.is_empty())
            && !sent.has_password
            && purpose::is_login_address(&last.url);
        let is_told_by_page = self.page.as_ref().is_some_and(|page| {
            matches!(
                page.finding,
                Finding::Refused { firm: true } | Finding::LoginRequired | Finding::Succeeded
            )
        });
        match last.status? {
            _ if is_unseen_login => Some(Verdict::rejected(Some(Cause::LoginRequired), None)),
            404 | 405 if repeats_method => None,
            401 | 403 => Some(Verdict::rejected(Some(Cause::RedirectFailed), self.page_reason().as_deref())),
            // An error page's words are about itself.
            404 | 410 | 500.. if !sent.is_document || !is_told_by_page || self.page_reason().is_some() => {
                Some(Verdict::unknown(Cause::RedirectFailed, None))
            }
            400.. if !is_told_by_page => Some(Verdict::unknown(Cause::RedirectFailed, None)),
            _ => None,
        }
    }

    fn by_page(&self, page: &Judgement) -> Verdict {
        let reason = self.page_reason();
        let reason = reason.as_deref();
        let is_affirmed = self.is_affirmed();
        match &page.finding {
            Finding::LoginRequired => return Verdict::rejected(Some(Cause::LoginRequired), reason),
            Finding::Refused { .. } if !is_affirmed || (page.is_from_server && self.status != Some(201)) => {
                return Verdict::rejected(Some(Cause::PageError), reason);
            }
            // A script may mark a form that it has just cleared.
            Finding::Refused { .. } if self.answer == Says::Stored && !page.is_from_server => {}
            Finding::Refused { firm: true } => return Verdict::unknown(Cause::Disagreement, reason),
            Finding::Doubtful(cause) if !is_affirmed => return Verdict::unknown(*cause, reason),
            _ => {}
        }
        let is_shown_stored = page.finding == Finding::Succeeded;
        match (&self.answer, &self.reply) {
            (Says::Doubt(reason), _) if self.status != Some(201) && !is_shown_stored => {
                Verdict::unknown(Cause::Disagreement, Some(reason))
            }
            // A job's own failure is the write's.
            (_, Says::Doubt(reason)) if self.status.is_some() => {
                Verdict::rejected(Some(Cause::ReplyError), Some(reason))
            }
            (_, Says::Doubt(reason)) if !is_shown_stored => {
                Verdict::unknown(Cause::Disagreement, Some(reason))
            }
            _ if self.stage == Stage::Answering && !self.answer.is_success() => {
                Verdict::unknown(Cause::NoAnswer, None)
            }
            _ if self.awaits_reply => self.by_later_reply(page),
            _ => Verdict::ACCEPTED,
        }
    }

    /// A page may announce success before it knows, so only what follows a reply counts.
    fn by_later_reply(&self, page: &Judgement) -> Verdict {
        let is_job = self.status.is_some();
        let is_running = is_job && self.reply.is_under_way();
        let is_over = !page.is_busy && !is_running;
        let is_shown = match page.finding {
            Finding::Succeeded => is_over || (page.is_from_server && !is_running),
            Finding::Changed => is_over && !is_job,
            Finding::Unchanged => is_over && !is_job && self.is_choice,
            _ => false,
        };
        match self.last_reply_at {
            // A reply's "ok" may only say that the code ran, while the page says what came of it.
            Some(_)
                if is_shown || (self.reply.is_success() && (is_job || page.finding != Finding::Reworded)) =>
            {
                Verdict::ACCEPTED
            }
            Some(_) if self.reply == Says::Stored => Verdict::ACCEPTED,
            _ if is_job || (page.is_busy && self.last_reply_at.is_some()) => {
                Verdict::unknown(Cause::Queued, None)
            }
            Some(_) => Verdict::unknown(Cause::NoSign, None),
            None => Verdict::unknown(Cause::NoReply, None),
        }
    }
}
