//! One agent's session: the exports of the `session` interface, and the state that outlives a call.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tabwarden_policy::{Policy, Question, ToolEffect};
use tabwarden_primitives::answers::{Answer, Approval};
use tabwarden_receipts::{Ledger, SavedLedger, hash};

use crate::act::Inputs;
use crate::browser::Link;
use crate::browser::tabs::Tabs;
use crate::call::Call;
use crate::config::Config;
use crate::error::{Result, ToolError};
use crate::host::Host;
use crate::mask::Masker;
use crate::receipt::News;
use crate::requests::Requests;
use crate::snapshot::{History, Refs};
use crate::tools::{self, Args};
use crate::turn::Turns;

const STATE_VERSION: u32 = 1;
/// Refs are reserved in blocks, so that state need not be saved for each new one.
const REF_BLOCK: u32 = 1_000;
const ARGUMENT_LIMIT: usize = 1 << 20;

/// What a new instance needs so that old refs are stale and a failed write is not repeated.
#[derive(Serialize, Deserialize)]
struct SavedState {
    version: u32,
    refs: u32,
    tabs: u32,
    #[serde(flatten)]
    ledger: SavedLedger,
}

/// A call that a person may still approve.
struct Suspended {
    token: String,
    tool: String,
    arguments: String,
    permits: Vec<u64>,
    steps_done: usize,
}

/// A session over a [`Host`]. `wit/session.wit` specifies its methods.
pub struct Session {
    pub(crate) host: Box<dyn Host>,
    pub(crate) config: Config,
    pub(crate) policy: Policy,
    pub(crate) link: Link,
    pub(crate) tabs: Tabs,
    pub(crate) refs: Refs,
    pub(crate) requests: Requests,
    pub(crate) history: History,
    /// When the latest action began.
    pub(crate) action_began: u64,
    pub(crate) inputs: Inputs,
    pub(crate) masker: Masker,
    pub(crate) news: News,
    pub(crate) call: Call,
    pub(crate) turns: Turns,
    pub(crate) devtools: crate::devtools::Devtools,
    suspended: Option<Suspended>,
    /// A hash of the state that the host has.
    saved: u64,
}

impl Session {
    pub fn open(host: Box<dyn Host>, config: &str, saved_state: Option<&str>) -> Result<Self, String> {
        let config: Config = serde_json::from_str(config)
            .map_err(|cause| format!("The session's configuration is wrong: {cause}"))?;
        tools::check_groups(&config)?;
        let mut session = Self {
            host,
            policy: Policy::parse(&config.policy).map_err(|cause| cause.to_string())?,
            config,
            link: Link::default(),
            tabs: Tabs::default(),
            refs: Refs::default(),
            requests: Requests::default(),
            history: History::default(),
            action_began: 0,
            inputs: Inputs::default(),
            masker: Masker::default(),
            news: News::default(),
            call: Call::default(),
            turns: Turns::default(),
            devtools: Default::default(),
            suspended: None,
            saved: 0,
        };
        // A page may show a secret before it is typed, or still show it after a trap.
        for name in session.policy.secret_names().into_iter().map(str::to_owned).collect::<Vec<_>>() {
            let value = session.host.secret(&name).unwrap_or_default();
            session.keep_secret(&value);
        }
        if let Some(state) = saved_state {
            let state =
                serde_json::from_str::<SavedState>(state).ok().filter(|state| state.version == STATE_VERSION);
            let state = state
                .ok_or("The saved state is damaged or from a later release. Open the session without it.")?;
            (session.refs.issued, session.tabs.numbered, session.requests.ledger) =
                (state.refs, state.tabs, Ledger::restore(state.ledger));
        }
        Ok(session)
    }

    pub fn list_tools(&self, format: &str) -> Result<String, String> {
        tools::declarations(&self.config, format).map(|list| list.to_string())
    }

    pub fn call(&mut self, tool: &str, arguments: &str) -> Answer {
        self.forget_approval();
        self.run(tool, arguments, None)
    }

    pub fn redeem(&mut self, token: &str) -> Answer {
        if let Some(paused) = self.turns.paused.take() {
            return self.resume_turn(paused, token);
        }
        match self.suspended.take().filter(|suspended| suspended.token == token) {
            Some(suspended) => self.run(
                &suspended.tool,
                &suspended.arguments,
                Some((suspended.permits, suspended.steps_done)),
            ),
            None => self.answer(Err(ToolError::failed(
                "approval_expired",
                "That approval is used or out of date. Make the call again.",
            ))),
        }
    }

    pub(crate) fn forget_approval(&mut self) {
        (self.suspended, self.turns.paused) = (None, None);
    }

    pub fn pump(&mut self) {
        self.handle_events(0);
        self.listen_as_needed();
    }

    fn run(&mut self, tool: &str, arguments: &str, approved: Option<(Vec<u64>, usize)>) -> Answer {
        self.pump();
        let now = self.now();
        self.call = Call::starting(now);
        self.suspended = None;
        // What was stopped between calls is still reported, but is no refusal of this one.
        (self.news.refusal, self.requests.refusals) = (None, Vec::new());
        // A page that cannot be read now fails the tool itself.
        let _ = self.catch_up();
        let (mut permits, steps_done_before) = approved.unwrap_or_default();
        (self.call.permits, self.call.steps_done_before) = (permits.clone(), steps_done_before);
        let result = match arguments.len() {
            0..=ARGUMENT_LIMIT => Args::read(arguments).and_then(|arguments| self.dispatch(tool, arguments)),
            _ => Err(ToolError::BadArguments("The arguments are over 1 MiB. Send less at a time.".into())),
        };
        let (result, needs_permit) = (self.observe(result), self.call.needs_permit);
        let asked = match &result {
            Err(ToolError::Refused(decision)) if decision.ask => {
                needs_permit.zip(Some(self.approval_question(tool, arguments, &decision.reasons)))
            }
            _ => None,
        };
        self.requests.ledger.end_action();
        let mut answer = self.answer(result);
        if let Some(((permit, steps_done), question)) = asked {
            let token = format!("{:016x}", hash(&format!("{permit} {now} {}", self.requests.ledger.turn())));
            // One step may meet several rules that ask; approvals of earlier steps are spent.
            permits.retain(|_| steps_done == steps_done_before);
            permits.push(permit);
            answer.approval = Some(Approval { token: token.clone(), question });
            self.suspended = Some(Suspended {
                token,
                tool: tool.to_owned(),
                arguments: arguments.to_owned(),
                permits,
                steps_done,
            });
        }
        // Input saves the state first and fails if it cannot; here only newer refs are at stake.
        let _ = self.save_state();
        self.listen_as_needed();
        self.link.forget_all();
        self.call = Call::default();
        answer
    }

    /// Runs one tool within the current call.
    pub(crate) fn dispatch(&mut self, name: &str, arguments: Value) -> Result<()> {
        self.turns.check_wanted()?;
        let tool = tools::find(&self.config, name)?;
        self.call.tool = tool.name;
        let arguments = Args::check(tool, arguments)?;
        self.require(&Question::Tool { name: tool.name.to_owned(), effect: tool.effect })?;
        if tool.effect != ToolEffect::Reads {
            self.record("action", || json!({"tool": tool.name}))?;
        }
        (tool.run)(self, &arguments)
    }

    fn approval_question(&self, tool: &str, arguments: &str, reasons: &[String]) -> String {
        let page = self
            .tabs
            .active()
            .map(|tab| format!(" on {}", crate::text::word(&tab.url, 200)))
            .unwrap_or_default();
        let subject = self.call.subject.clone().unwrap_or_else(|| crate::text::quote(arguments, 200));
        self.masker.masked(&format!(
            "The agent wants to use {tool} with {subject}{page}. {} Allow it this once?",
            reasons.join(" ")
        ))
    }

    pub(crate) fn save_state(&mut self) -> Result<()> {
        let refs = (self.refs.issued / REF_BLOCK + 1) * REF_BLOCK;
        let ledger =
            self.requests.ledger.save(|url| crate::devtools::redact::readable_url(&self.masker, url));
        let state =
            json!(SavedState { version: STATE_VERSION, refs, tabs: self.tabs.numbered, ledger }).to_string();
        if hash(&state) != self.saved {
            self.host.save_state(&state).map_err(ToolError::NotRecorded)?;
            self.saved = hash(&state);
        }
        Ok(())
    }

    /// Writes to the audit pack, if there is one.
    pub(crate) fn record(&mut self, kind: &str, content: impl FnOnce() -> Value) -> Result<()> {
        if !self.config.audit {
            return Ok(());
        }
        let mut content = content();
        self.masker.mask_json(&mut content);
        self.host.record(kind, &content.to_string()).map_err(ToolError::NotRecorded)
    }
}
