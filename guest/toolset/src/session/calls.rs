//! The exports of the `session` interface.

use std::mem::take;
use std::rc::Rc;

use serde_json::json;
use tabwarden_policy::Policy;
use tabwarden_primitives::answers::Answer;
use tabwarden_receipts::Outcome;
use tabwarden_secrets::Masked;

use super::approvals::{Approvals, Request};
use super::turn::{Turn, Untold};
use crate::actions::Stage;
use crate::answer::{self, Reply};
use crate::browser::Browser;
use crate::call::Call;
use crate::checkpoint::Checkpoint;
use crate::clients::Clients;
use crate::config::{Config, Vocabulary};
use crate::env::Env;
use crate::error::{Code, ToolError};
use crate::extras::Extras;
use crate::extras::storage::state_file;
use crate::gate::{Gate, note_reading};
use crate::host::Host;
use crate::judge::{Judge, Permit};
use crate::reading::Pages;
use crate::requests::Requests;
use crate::settle::{Settler, catch_up};
use crate::text::{quote, word};
use crate::{ports, tools};

/// Hosts end a call at 45 seconds; the rest is for writing the answer.
const CALL_MS: u64 = 42_000;
/// A person who approves a script should be able to read it.
const ARGUMENTS_SHOWN: usize = 2_000;

/// A session over a [`Host`]. `wit/session.wit` specifies its methods.
pub struct Session {
    stage: Stage,
    extras: Extras,
    approvals: Approvals,
    untold: Untold,
    clients: Clients,
}

impl Session {
    pub fn open(host: Box<dyn Host>, config: &str, saved_state: Option<&str>) -> Result<Self, String> {
        let config: Config = serde_json::from_str(config)
            .map_err(|cause| format!("The session's configuration is wrong: {cause}"))?;
        tools::check_groups(&config)?;
        let policy = Policy::parse(&config.policy).map_err(|cause| cause.to_string())?;
        let (checkpoint, ledger, exposure) =
            saved_state.map(Checkpoint::load).transpose()?.unwrap_or_default();
        let (primitives, time, outlet) = ports::split(host);
        let env = Env::new(config, time, outlet);
        // A page may show a secret before it is typed, or still show it after a trap.
        policy.secret_names().into_iter().for_each(|name| drop(env.vault.named(name)));

        let read_state = || state_file::read(&env.outlet.service("storage-state", &json!({}))?);
        let first_state = env.config.storage_state.then(read_state).transpose();
        let first_state =
            first_state.map_err(|fault| format!("--storage-state cannot use its file. {fault}."))?;

        let (judge, given_out) =
            (Rc::new(Judge::new(policy, env.clone(), exposure)), (checkpoint.refs, checkpoint.tabs));
        let requests = Requests::new(env.clone(), judge.clone(), checkpoint, ledger);
        let (mut browser, controls) = Browser::new(env.clone(), primitives, requests);
        browser.is_new = saved_state.is_none();
        let mut pages = Pages::new(env.clone(), browser, judge.is_guarded());
        (pages.refs.issued, pages.browser.tabs.numbered) = given_out;
        let (gate, settler) = (Gate::new(env.clone(), judge.clone(), controls), Settler::new(env.clone()));
        let stage = Stage { env, judge, pages, gate, settler, call: Call::default() };
        Ok(Self {
            stage,
            extras: Extras { first_state, ..Extras::default() },
            approvals: Approvals::default(),
            untold: Untold::default(),
            clients: Clients::default(),
        })
    }

    pub fn list_tools(&self, format: &str) -> Result<String, String> {
        tools::declarations(&self.stage.env.config, format).map(|list| list.to_string())
    }

    pub fn pump(&mut self) {
        self.stage.pages.browser.handle_events(0);
        self.stage.pages.browser.listen_as_needed();
        if cfg!(feature = "clients") && self.stage.env.config.clients {
            self.clients.call_for_receipt(&mut self.stage);
        }
    }

    /// Unlike a tool's call, a client's command leaves its action open, and a later call tells what came of it.
    fn run_command(&mut self, method: &str, arguments: &str) -> Reply {
        let stage = &mut self.stage;
        (stage.pages.browser.cancelled, stage.pages.browser.deadline) = (false, stage.env.now() + CALL_MS);
        stage.pages.browser.handle_events(0);
        let reply = self.clients.run(stage, method, arguments);
        take(&mut stage.pages.browser.tickets);
        self.pump();
        reply
    }

    pub fn call(&mut self, tool: &str, arguments: &str) -> Answer {
        if cfg!(feature = "clients") && self.stage.env.config.clients {
            return self.run_command(tool, arguments).into();
        }
        self.approvals.expire();
        self.run(
            Request { tool: tool.to_owned(), arguments: arguments.to_owned(), ..Request::default() },
            false,
        )
        .into()
    }

    pub fn run_turn(&mut self, blocks: &str) -> Answer {
        self.approvals.expire();
        let reply = match Turn::read(blocks, self.stage.env.config.tools, self.untold.clone()) {
            Ok(turn) => self.go_on(turn, None),
            Err(cause) => {
                let vault = &self.stage.env.vault;
                let text = format!(
                    "The turn was not run: {}. Send an array such as \
                     [{{\"type\":\"tool_use\",\"id\":\"toolu_1\",\"name\":\"TOOL\",\"input\":{{}}}}].",
                    quote(&cause.to_string(), 200)
                );
                let outcome = vault.record(json!(Outcome::error(&Code::InvalidArguments.to_string())));
                Reply { text: vault.text(text), outcome, ..Reply::default() }
            }
        };
        reply.into()
    }

    pub fn redeem(&mut self, token: &str) -> Answer {
        match self.approvals.redeem(token) {
            (approved, Some(turn)) => self.go_on(turn, Some(approved)),
            (approved, None) => self.run_approved(approved, false),
        }
        .into()
    }

    /// `resumed` takes the place of the turn's next call.
    fn go_on(&mut self, mut turn: Turn, mut resumed: Option<Option<Request>>) -> Reply {
        self.stage.pages.browser.cancelled = false;
        self.pump();
        while let Some((tool, arguments)) = turn.next_call() {
            let reply = match resumed.take() {
                Some(approved) => self.run_approved(approved, true),
                None => self.run(Request { tool, arguments, ..Request::default() }, true),
            };
            self.approvals.turn = turn.take_reply(reply, self.stage.pages.browser.tab_summaries());
        }
        // The results have named the newest tab as the active one. Selecting it earlier would have sent
        // the rest of the turn to a tab that it was not meant for.
        let tabs = &mut self.stage.pages.browser.tabs;
        if self.stage.env.config.tools == Vocabulary::Anthropic && tabs.active().is_none() {
            tabs.select_any();
        }
        let (reply, untold) = turn.finish();
        self.untold = untold;
        reply
    }

    fn run_approved(&mut self, approved: Option<Request>, is_in_turn: bool) -> Reply {
        let expired = || {
            ToolError::failed(
                Code::ApprovalExpired,
                "That approval is used or out of date. Make the call again.",
            )
        };
        match approved {
            Some(request) => self.run(request, is_in_turn),
            None => answer::write(&mut self.stage, &Err(expired())),
        }
    }

    fn run(&mut self, request: Request, is_in_turn: bool) -> Reply {
        // A turn stays cancelled from one of its calls to the next. What the pump hears is about this call.
        self.stage.pages.browser.cancelled &= is_in_turn;
        self.pump();
        let (now, stage) = (self.stage.env.now(), &mut self.stage);
        stage.pages.browser.deadline = now + CALL_MS;
        stage.pages.requests().refusals.begin_call();
        // A page that cannot be read now fails the tool itself.
        let _ = catch_up(&stage.env, &mut stage.pages);
        stage.call = Call { resumes_at: request.resumes_at, is_in_turn, ..Call::default() };
        stage.judge.grant(request.permits.clone());

        let result = tools::dispatch(stage, &mut self.extras, &request.tool, &request.arguments);
        let result = answer::observe(stage, result);
        // A load that nobody waits for would hold up every later call. The answer to a write must still come.
        if stage.pages.browser.cancelled && !stage.pages.requests().ledger.has_written() {
            let browser = &stage.pages.browser;
            browser
                .tabs
                .active()
                .filter(|tab| tab.awaits_document())
                .inspect(|tab| browser.interrupt(&tab.id));
        }
        note_reading(&stage.judge, &mut stage.pages);
        let lacking = stage.judge.grant(Vec::new());
        stage.pages.requests().ledger.end_action();
        let arguments = take(&mut stage.call.arguments);
        let mut reply = answer::write(stage, &result);
        if let (Err(ToolError::Refused(decision)), Some((permit, at))) = (&result, lacking)
            && decision.ask
        {
            let question = question_for_person(stage, &arguments, &permit, &decision.reasons);
            reply.approval = Some((self.approvals.suspend(request, permit, at, now), question));
        }

        stage.pages.browser.end_visit();
        // Input saves the state first and fails if it cannot; here only newer refs are at stake.
        let _ = stage.pages.save_checkpoint();
        stage.pages.browser.listen_as_needed();
        take(&mut stage.pages.browser.tickets);
        (stage.settler, stage.pages.subject) = (Settler::new(stage.env.clone()), None);
        reply
    }
}

fn question_for_person(
    stage: &Stage,
    arguments: &str,
    permit: &Permit,
    reasons: &[String],
) -> Masked<String> {
    let vault = &stage.env.vault;
    let page =
        stage.pages.browser.tabs.active().map(|tab| format!(" on {}", word(&vault.url(&tab.url), 200)));
    let subject =
        stage.pages.subject.clone().unwrap_or_else(|| quote(&vault.text(arguments), ARGUMENTS_SHOWN));
    let why =
        reasons.iter().chain([&permit.detail]).filter(|sentence| !sentence.is_empty()).map(String::as_str);
    // The reason comes first, since a host may cut the question short.
    vault.text(format!(
        "{} The agent wants to use {} with {subject}{}. Allow it this once?",
        why.collect::<Vec<_>>().join(" "),
        stage.gate.tool,
        page.unwrap_or_default(),
    ))
}
