//! Uses the Rust API of 0.1.0: `embedder_0_1_0 URL POLICY-FILE AUDIT-FOLDER`. It panics on a surprise.

use std::path::Path;
use std::sync::Arc;
use std::task::Waker;
use std::time::Duration;

use tabwarden_policy::{Decision, Guard, Policy, Question, Request, Traffic, card_numbers, classify_request};
use tabwarden_runtime::audit::Pack;
use tabwarden_runtime::browser::{BrowserError, Command, Completion, Event, Ticket};
use tabwarden_runtime::{Answer, Config, Driver, Error, Runtime, Session};

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [url, policy, audit] = &arguments[..] else { return Err("give URL POLICY-FILE AUDIT-FOLDER".into()) };
    decide_natively()?;
    browse(url, policy, audit)?;
    read_pack(Path::new(audit))?;
    bring_a_driver(url)
}

fn decide_natively() -> Outcome {
    let overrides = r#"{"guards": ["submit"]}"#;
    let policy = Policy::parse(&tabwarden_policy::validate("version = 1\nread_only = true", overrides)?)?;
    assert!(policy.guards(Guard::Submit) && !policy.guards(Guard::RepeatWrite) && policy.judges_input());
    assert!(policy.secret_names().is_empty() && policy.verifier().is_none());
    assert_eq!(Policy::parse("version = 1\ngaurds = []").err().and_then(|error| error.line()), Some(2));

    let private = policy.decide(&Question::from_json(r#"{"url": "http://localhost/"}"#)?);
    assert!(!private.allow && !private.ask && private.reasons.len() == 1);
    assert_eq!(private.and(Decision::refuse("own", "No.")).rules, ["url.private-host", "own"]);

    let post = Request { method: "POST".into(), url: "https://example.com/a".into(), ..Request::default() };
    assert_eq!(classify_request(&post), Traffic::Write);
    assert_eq!(policy.decide(&Question::Request(post)).rules, ["read-only"]);

    let cards = card_numbers("Pay 4242 4242 4242 4242");
    assert_eq!((&cards[0].range, cards[0].digits.as_str()), (&(4..23), "4242424242424242"));
    Ok(())
}

fn click(session: &Session, caption: &str) -> Answer {
    session.call("browser_click", &format!(r#"{{"ref": {caption:?}}}"#)).wait()
}

fn browse(url: &str, policy: &str, audit: &str) -> Outcome {
    let mut config = Config::default();
    config.policy_file = Some(policy.into());
    config.audit = Some(audit.into());
    config.tools = Some("browser".into());
    config.groups = vec!["storage".into()];
    config.allow_hosts = vec!["127.0.0.1".into()];
    config.inline_images = true;
    config.chrome.isolate_sessions = true;
    config.limits.call_time = Duration::from_secs(60);
    let runtime = Runtime::new(config)?;
    assert!(runtime.policy().effective().contains("submit"));
    assert!(runtime.policy().decide(r#"{"url": "http://localhost/"}"#).contains("url.private-host"));

    let mut session = runtime.session()?;
    session.ready().wait()?;
    assert!(session.list_tools("openai").wait()?.contains("browser_storage_state_restore"));
    assert!(matches!(session.list_tools("morse").wait(), Err(Error::Invalid(_))));

    let open =
        format!(r#"[{{"type":"tool_use","id":"a","name":"browser_navigate","input":{{"url":{url:?}}}}}]"#);
    assert!(session.run_turn(&open).wait().text.contains("tool_result"));
    let saved = click(&session, "Save");
    assert_eq!(saved.outcome["receipt"]["writes"][0]["result"], "accepted");
    assert!(session.format_result("openai", "browser_click", "b", &saved).wait()?.contains("tool_call_id"));

    let trial = click(&session, "Start free trial");
    assert_eq!(trial.outcome["rules"][0], "submit.trial");
    assert!(!trial.is_error() && trial.approval.is_none());
    let approval = click(&session, "Pay now").approval.ok_or("no approval was offered")?;
    assert!(approval.question.contains("Pay now"));
    assert_eq!(session.redeem(approval).wait().outcome["status"], "ok");

    let picture = &session.call("browser_screenshot", "{}").wait().images[0];
    assert!(picture.mime_type.starts_with("image/") && !picture.base64.is_empty());
    assert_eq!(session.prune_screenshots("[]", "{}").wait()?, "[]");
    session.close().wait();
    runtime.shutdown();
    Ok(())
}

fn read_pack(folder: &Path) -> Outcome {
    let pack = Pack::open(&Pack::find(folder)?[0])?;
    assert!(pack.sealed && pack.faults.is_empty() && pack.head().len() == 64);
    let first_call = pack.records.iter().find(|record| record.kind == "action").ok_or("no action")?;
    assert!(first_call.seq > 1 && first_call.at > 0 && first_call.data["tool"] == "browser_navigate");
    let replay = pack.replay()?;
    assert!(replay.same > 0 && replay.same_component && replay.difference.is_none());
    Ok(())
}

/// A driver with exactly the methods that 0.1.0 asked for, and no browser behind it.
#[derive(Default)]
struct NoBrowser(Vec<Event>);

impl NoBrowser {
    fn fail(&mut self, ticket: Ticket, error: BrowserError) {
        self.0.push(Event::Completed(Completion { ticket, outcome: Err(error) }));
    }
}

impl Driver for NoBrowser {
    fn submit(&mut self, ticket: Ticket, _command: Command) {
        self.fail(ticket, BrowserError::BrowserMissing("This driver has no browser.".into()));
    }

    fn extension(&mut self, ticket: Ticket, name: &str, _json: &str) {
        self.fail(ticket, BrowserError::Unsupported(name.into()));
    }

    fn features(&self) -> Vec<String> {
        Vec::new()
    }

    fn poll_events(&mut self, _waker: &Waker) -> Vec<Event> {
        std::mem::take(&mut self.0)
    }
}

fn bring_a_driver(url: &str) -> Outcome {
    let mut config = Config::default();
    config.allow_private_hosts = true;
    config.guards = Some(vec!["all".into()]);
    config.approver = Some(Arc::new(|_question| false));
    let session = Runtime::new(config)?.session_with(NoBrowser::default())?;
    let answer = session.call("browser_navigate", &format!(r#"{{"url": {url:?}}}"#)).wait();
    assert!(answer.is_error() && answer.text.contains("This driver has no browser."));
    Ok(())
}
