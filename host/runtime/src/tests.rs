//! The real components against a driver that the test plays by hand.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::task::Waker;
use std::time::Duration;

use serde_json::{Value, json};
use tabwarden_components::{EDGE, POLICY, TOOLSET};

use crate::browser::{BrowserError, Command, Completion, Event, PausedRequest, Ticket, Verdict};
use crate::outcome::Status;
use crate::{Answer, Config, Driver, Pending, Policy, Runtime, Session, engine};

#[derive(Default)]
struct Inbox {
    events: Vec<Event>,
    waker: Option<Waker>,
}

struct Puppet(Sender<(Ticket, Command)>, Arc<Mutex<Inbox>>);

impl Driver for Puppet {
    fn submit(&mut self, ticket: Ticket, command: Command) {
        let _ = self.0.send((ticket, command));
    }

    fn extension(&mut self, _: Ticket, _: &str, _: &str) {}

    fn features(&self) -> Vec<String> {
        Vec::new()
    }

    fn poll_events(&mut self, waker: &Waker) -> Vec<Event> {
        let mut inbox = self.1.lock().unwrap();
        inbox.waker = Some(waker.clone());
        std::mem::take(&mut inbox.events)
    }
}

struct Stage {
    session: Session,
    commands: Receiver<(Ticket, Command)>,
    inbox: Arc<Mutex<Inbox>>,
}

impl Stage {
    fn new(configure: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        configure(&mut config);
        let (sender, commands) = channel();
        let inbox = Arc::<Mutex<Inbox>>::default();
        let session = Runtime::new(config).unwrap().session_with(Puppet(sender, inbox.clone())).unwrap();
        session.ready().wait().unwrap();
        Self { session, commands, inbox }
    }

    fn tell(&self, event: Event) {
        let mut inbox = self.inbox.lock().unwrap();
        inbox.events.push(event);
        let waker = inbox.waker.take();
        drop(inbox);
        waker.into_iter().for_each(Waker::wake);
    }

    fn next_command(&self) -> (Ticket, Command) {
        self.commands.recv_timeout(Duration::from_secs(60)).unwrap()
    }

    /// Starts a call, and returns once it waits for the browser to connect.
    fn connecting(&self) -> (Pending<Answer>, Ticket) {
        let pending = self.session.call("browser_connect", "{}");
        let (ticket, command) = self.next_command();
        assert!(matches!(command, Command::Connect(_)), "{command:?}");
        (pending, ticket)
    }

    fn fail(&self, ticket: Ticket) {
        let outcome = Err(BrowserError::LaunchFailed("The puppet stays shut.".into()));
        self.tell(Event::Completed(Completion { ticket, outcome }));
    }

    fn pause(&self, body: Vec<u8>) {
        self.tell(Event::RequestPaused(PausedRequest {
            id: "held".into(),
            tab: None,
            frame: None,
            redirected_from: None,
            kind: "fetch".into(),
            method: "GET".into(),
            url: "https://example.com/".into(),
            headers: Vec::new(),
            body,
        }));
    }

    fn verdict(&self) -> Verdict {
        match self.next_command().1 {
            Command::AnswerRequest(answer) if answer.request == "held" => answer.verdict,
            other => panic!("{other:?}"),
        }
    }

    fn assert_trapped_and_works(&self, answer: &Answer, cause: &str) {
        assert_eq!(answer.outcome, json!({ "status": "error", "code": "internal_error" }), "{}", answer.text);
        assert!(answer.text.contains(cause) && answer.text.contains("may have been sent"), "{}", answer.text);
        assert_eq!(self.session.call("no_such_tool", "{}").wait().outcome["code"], "unknown_tool");
    }
}

fn imports(bytes: &[u8]) -> Vec<String> {
    let engine = engine::timed().unwrap();
    let component = wasmtime::component::Component::from_binary(&engine, bytes).unwrap();
    let mut names: Vec<_> =
        component.component_type().imports(&engine).map(|(name, _)| name.to_owned()).collect();
    names.sort();
    names
}

#[test]
fn each_component_imports_exactly_this() {
    let with_common = |own: &[&str]| -> Vec<String> {
        let core = ["answers"]
            .iter()
            .chain(own)
            .chain(&["services"])
            .map(|name| format!("tabwarden:core/{name}@0.1.0"));
        core.chain(["monotonic", "wall"].map(|name| format!("wasi:clocks/{name}-clock@0.2.0"))).collect()
    };
    assert_eq!(imports(POLICY), [""; 0]);
    assert_eq!(imports(TOOLSET), with_common(&["browser", "primitives"]));
    assert_eq!(imports(EDGE), with_common(&["channel", "primitives"]));
}

#[test]
fn the_memory_cap_fails_one_call() {
    let stage = Stage::new(|config| config.limits.memory = 16 << 20);
    let arguments = json!({ "url": "x".repeat(17 << 20) }).to_string();
    stage.assert_trapped_and_works(&stage.session.call("browser_navigate", &arguments).wait(), "memory");
}

#[test]
fn a_turn_that_traps_answers_each_block() {
    let stage = Stage::new(|config| config.limits.memory = 16 << 20);
    let block =
        |id| json!({ "type": "tool_use", "id": id, "name": "any", "input": { "text": "x".repeat(9 << 20) } });
    let answer = stage.session.run_turn(&json!([block("a"), block("b")]).to_string()).wait();
    let results: Vec<Value> = serde_json::from_str(&answer.text).unwrap();
    let summary: Vec<_> =
        results.iter().map(|result| json!([result["tool_use_id"], result["is_error"]])).collect();
    assert_eq!(summary, [json!(["a", true]), json!(["b", true])]);
}

#[test]
fn computing_has_a_deadline() {
    let stage = Stage::new(|config| config.limits.compute_time = Duration::from_millis(250));
    // Several seconds of parsing, with no import on the way.
    let facts = format!(r#"{{"tools": [{}"a"]}}"#, r#""browser_click","#.repeat(3_000_000));
    let error = stage.session.select_provider(&facts).wait().unwrap_err();
    assert!(error.to_string().contains("computed for too long"), "{error}");
    assert_eq!(stage.session.call("no_such_tool", "{}").wait().outcome["code"], "unknown_tool");
}

#[test]
fn waiting_for_the_browser_is_not_computing() {
    let compute_time = Duration::from_secs(1);
    let stage = Stage::new(|config| config.limits.compute_time = compute_time);
    let (pending, ticket) = stage.connecting();
    std::thread::sleep(compute_time * 2);
    stage.fail(ticket);
    assert_eq!(pending.wait().outcome["code"], "launch_failed");
}

#[test]
fn a_call_has_a_ceiling_and_its_late_completion_is_dropped() {
    let stage = Stage::new(|config| config.limits.call_time = Duration::from_secs(2));
    let (pending, old) = stage.connecting();
    stage.assert_trapped_and_works(&pending.wait(), "out of time");

    let (pending, new) = stage.connecting();
    stage.tell(Event::Completed(Completion { ticket: old, outcome: Ok(String::new()) }));
    stage.fail(new);
    assert_eq!(pending.wait().outcome["code"], "launch_failed");
}

#[test]
fn cancelling_ends_a_running_call_and_a_queued_one_never_starts() {
    let stage = Stage::new(|_| {});
    let (running, _) = stage.connecting();
    let queued = stage.session.call("browser_connect", "{}");
    queued.cancel();
    running.cancel();
    assert_eq!(running.wait().outcome["code"], "cancelled");
    assert_eq!(queued.wait().outcome["code"], "cancelled");
    assert!(stage.commands.try_recv().is_err());
}

#[test]
fn a_request_between_calls_is_answered_even_if_it_traps_the_guest() {
    let stage = Stage::new(|config| config.limits.memory = 16 << 20);
    let (pending, ticket) = stage.connecting();
    stage.fail(ticket);
    pending.wait();

    stage.pause(Vec::new());
    assert_eq!(stage.verdict(), Verdict::Proceed);
    stage.pause(vec![0; 17 << 20]);
    assert_eq!(stage.verdict(), Verdict::Block);
}

#[test]
fn only_the_approvers_yes_lifts_a_refusal() {
    let policy = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&policy, "version = 1\nread_only = true\nask = ['tool.bypass']").unwrap();
    let evaluate = |approver: fn(&str) -> bool| {
        let stage = Stage::new(|config| {
            config.policy_file = Some(policy.path().into());
            config.groups = vec!["all".into()];
            config.approver = Some(Arc::new(approver));
            config.limits.approval_time = Duration::from_secs(2);
        });
        (stage.session.call("browser_evaluate", r#"{"expression": "1"}"#), stage)
    };
    let silent = |_: &str| loop {
        std::thread::park();
    };
    for approver in [|_: &str| false, silent] as [fn(&str) -> bool; 2] {
        let (pending, stage) = evaluate(approver);
        assert_eq!(pending.wait().outcome["status"], "refused");
        assert!(stage.commands.try_recv().is_err());
    }
    let (_pending, stage) = evaluate(|question| question.contains("browser_evaluate"));
    assert!(matches!(stage.next_command().1, Command::Connect(_)));
}

#[test]
fn only_a_kept_approval_outlasts_the_next_call() {
    let policy = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&policy, "version = 1\nread_only = true\nask = ['tool.bypass']").unwrap();
    let stage = Stage::new(|config| {
        config.policy_file = Some(policy.path().into());
        config.groups = vec!["all".into()];
    });
    let ask = |arguments| stage.session.call("browser_evaluate", arguments).wait().approval.unwrap();
    let [first, second, _] =
        [r#"{"expression": "1"}"#, r#"{"expression": "2"}"#, r#"{"expression": "3"}"#].map(ask);

    assert_eq!(stage.session.redeem(first).wait().outcome["code"], "approval_expired");
    assert!(stage.commands.try_recv().is_err());
    let _pending = stage.session.redeem_kept(second);
    assert!(matches!(stage.next_command().1, Command::Connect(_)));
}

#[test]
fn a_built_config_takes_a_policy_as_text() {
    let builder = Config::builder().policy("\u{feff}version = 1\r\ndeny_hosts = ['example.com']");
    let policy = Policy::load(&builder.clone().allow_host("localhost:1").build()).unwrap();
    assert!(policy.decide(r#"{"url": "https://example.com/"}"#).contains("url.denied-host"));
    assert!(policy.decide(r#"{"url": "http://localhost:1/"}"#).contains(r#""allow":true"#));

    let fault = |config| Policy::load(&config).err().unwrap().to_string();
    assert!(fault(builder.policy_file("policy.toml").build()).contains("give only one"));
    assert!(fault(Config::builder().policy(" ").build()).contains("empty"));
    assert!(fault(Config::builder().policy("version = 1\ngaurds = []").build()).contains("line 2"));
}

#[test]
fn a_turn_keeps_the_typed_outcome_of_each_call_that_ran() {
    let stage = Stage::new(|config| config.tools = Some("direct".into()));
    let blocks = [("a", "done"), ("b", "no_such_tool"), ("c", "done")]
        .map(|(id, name)| json!({"id": id, "name": name, "input": {"message": ""}}));
    let outcome = stage.session.run_turn(&json!(blocks).to_string()).wait().typed();
    let calls: Vec<_> = outcome.calls.iter().map(|call| (call.id.as_str(), call.outcome.status)).collect();
    assert_eq!(calls, [("a", Status::Ok), ("b", Status::Error)]);
    assert_eq!(outcome.code.as_deref(), Some("unknown_tool"));
}
