use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, kill_process_group, test_kill_process};

use super::requests::{WRITERS, every_writer_is_judged};
use super::*;
use crate::chrome::find_chrome;

fn program(folder: &Path, script: &str) -> Option<PathBuf> {
    let path = folder.join("browser");
    fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    Some(path)
}

fn connect(options: ChromeOptions, source: BrowserSource) -> Result<String, BrowserError> {
    Session::new(&chrome(options)).run(Command::Connect(source))
}

/// A Chrome that a person started, with one tab.
struct PersonsChrome {
    child: process::Child,
    endpoint: String,
    _profile: TempDir,
}

impl PersonsChrome {
    fn start(url: &str) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let mut child = process::Command::new(find_chrome(None).unwrap())
            .args([
                "--headless",
                "--no-sandbox",
                "--remote-debugging-port=0",
                "--disable-background-networking",
            ])
            .arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
            .args([&format!("--user-data-dir={}", profile.path().display()), url])
            .env("TMPDIR", profile.path())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let endpoint =
            lines.find_map(|line| line.strip_prefix("DevTools listening on ").map(str::to_owned)).unwrap();
        thread::spawn(move || lines.count());
        Self { child, endpoint, _profile: profile }
    }

    fn options(&self, share_tabs: bool) -> ChromeOptions {
        options_with(|options| {
            (options.attach, options.share_tabs) = (Some(self.endpoint.clone()), share_tabs)
        })
    }
}

impl Drop for PersonsChrome {
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.child), Signal::KILL).unwrap();
        self.child.wait().unwrap();
    }
}

fn until(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "never saw {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_failed_launch_says_why() {
    let _turn = turn();
    let folder = tempfile::tempdir().unwrap();
    let launch =
        |executable| connect(options_with(|options| options.executable = executable), BrowserSource::Launch);
    let missing = launch(Some(folder.path().join("absent")));
    assert!(matches!(missing, Err(BrowserError::BrowserMissing(text)) if text.contains("absent")));
    let Err(BrowserError::LaunchFailed(text)) =
        launch(program(folder.path(), "echo No usable sandbox >&2; exit 1"))
    else {
        panic!("the stub launched");
    };
    assert!(text.contains("No usable sandbox") && text.contains("--chrome-arg=--no-sandbox"), "{text}");
}

#[test]
fn a_killed_chrome_is_launched_again_and_leaves_nothing() {
    let _turn = turn();
    let folder = tempfile::tempdir().unwrap();
    let (note, real) = (folder.path().join("note"), find_chrome(None).unwrap());
    let script = format!("printf '%s\\n' $$ \"$@\" > '{}'; exec '{}' \"$@\"", note.display(), real.display());
    let chrome = chrome(options_with(|options| options.executable = program(folder.path(), &script)));
    let running = || {
        let note = fs::read_to_string(&note).unwrap();
        let profile = note.lines().find_map(|line| line.strip_prefix("--user-data-dir=")).unwrap();
        (Pid::from_raw(note.lines().next().unwrap().parse().unwrap()).unwrap(), PathBuf::from(profile))
    };
    let mut session = Session::open(&chrome);
    assert_eq!(
        session.run(Command::Connect(BrowserSource::Launch)).unwrap(),
        r#"{"mode":"launch","reused":true}"#
    );
    let pending = session.submit(session.main_script("window.kept = new Promise(() => {})"));
    let first = running();
    kill_process(first.0, Signal::KILL).unwrap();
    event!(session, Event::Disconnected(_) => ());
    assert!(matches!(session.outcome(pending), Err(BrowserError::Disconnected(_))));
    assert!(matches!(session.run(Command::OpenTab), Err(BrowserError::Disconnected(_))));
    assert!(!first.1.exists());

    assert_eq!(
        session.run(Command::Connect(BrowserSource::Configured)).unwrap(),
        r#"{"mode":"launch","reused":false}"#
    );
    let second = running();
    assert!(second.1.exists());
    drop((session, chrome));
    assert!(test_kill_process(second.0).is_err() && !second.1.parent().unwrap().exists());
}

#[test]
fn a_named_profile_keeps_its_cookies() {
    let _turn = turn();
    let (site, profile) = (Site::serve(&[]), tempfile::tempdir().unwrap());
    let options = options_with(|options| options.profile = Some(profile.path().into()));
    for expected in ["", "kept=1"] {
        let mut session = Session::open(&chrome(options.clone()));
        session.load(&site.url("/"));
        assert_eq!(
            session.eval("before = document.cookie; document.cookie = 'kept=1; max-age=999'; before"),
            expected
        );
        let second = connect(options.clone(), BrowserSource::Launch);
        assert!(matches!(second, Err(BrowserError::LaunchFailed(text)) if text.contains("in use")));
    }
}

#[test]
fn isolated_sessions_share_nothing_and_do_not_wait_on_each_other() {
    let _turn = turn();
    let site = Site::serve(&[]);
    let chrome = chrome(options_with(|options| options.isolate_sessions = true));
    let (mut first, mut second) = (Session::open(&chrome), Session::open(&chrome));
    first.load(&site.url("/"));
    first.eval("document.cookie = 'mine=1'; fetch('/held', { method: 'POST' }); 0");
    let request = first.paused("/held").id;
    first.submit(first.main_script("for (;;);"));

    second.load(&site.url("/"));
    assert_eq!(second.eval("document.cookie"), "");
    assert!(matches!(second.run(first.main_script("1")), Err(BrowserError::Gone(_))));
    second.run(Command::AnswerRequest(RequestAnswer { request, verdict: Verdict::Proceed })).unwrap();
    assert!(!format!("{:?}", second.events).contains(&first.tab));
    drop(first);
    second.load(&site.url("/after"));
    assert_eq!(site.count("held"), 0);
}

#[test]
fn an_attached_chrome_keeps_its_own_tabs_and_requests() {
    let _turn = turn();
    let own = "<iframe src=OTHER/frame></iframe><script>setInterval(() => fetch('/held-own', { method: 'POST' }), 50)</script>";
    let (persons, site) = (Site::serve(&[("/", own)]), Site::serve(&WRITERS));
    let person = PersonsChrome::start(&persons.url("/"));
    let goes_on = || {
        let before = persons.count("held-own");
        until("the person's requests", || persons.count("held-own") > before + 2);
    };
    goes_on();

    let chrome = chrome(ChromeOptions::default());
    let mut session = Session::new(&chrome);
    let browser_url = format!("http://{}", person.endpoint.split('/').nth(2).unwrap());
    let answer = session.run(Command::Connect(BrowserSource::Attach(browser_url))).unwrap();
    assert_eq!((answer.as_str(), session.events.len()), (r#"{"mode":"attach","reused":false}"#, 0));
    session.tab = session.run(Command::OpenTab).unwrap();
    every_writer_is_judged(&mut session, &site);
    assert_eq!(session.eval("'x'.repeat(2e7)").len(), 20_000_000);
    goes_on();
    session.eval("fetch('/held', { method: 'POST' }); 0");
    session.paused("/held");
    assert!(!format!("{:?}", session.events).contains("held-own"));
    drop((session, chrome));
    goes_on();
    assert_eq!(site.count("held"), 0);

    // Shared, the tab that was loaded before we came is judged too.
    let mut session = Session::open(&super::chrome(person.options(true)));
    session.paused("/held-own");
    drop(person);
    event!(session, Event::Disconnected(_) => ());
}

#[test]
fn what_is_not_chrome_is_never_quoted() {
    let site = Site::serve(&[("/json/version", "private words")]);
    let dead = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (address, cause) in [(site.url(""), "not Chrome"), (format!("ws://{dead}"), "connection refused")] {
        let Err(BrowserError::AttachFailed(text)) =
            connect(ChromeOptions::default(), BrowserSource::Attach(address))
        else {
            panic!("attached");
        };
        assert!(text.contains(cause) && !text.contains("private"), "{text}");
    }
}

#[test]
fn binary_frames_are_read_and_a_dropped_link_fails_what_is_pending() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let attach = Some(format!("ws://{}/relay", listener.local_addr().unwrap()));
    thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        loop {
            let call: serde_json::Value =
                serde_json::from_slice(&socket.read().unwrap().into_data()).unwrap();
            if call["method"] == "Target.createTarget" {
                return;
            }
            socket
                .send(tungstenite::Message::binary(format!(r#"{{"id":{},"result":{{}}}}"#, call["id"])))
                .unwrap();
        }
    });
    let mut session = Session::new(&chrome(options_with(|options| options.attach = attach)));
    session.run(Command::Connect(BrowserSource::Configured)).unwrap();
    assert!(matches!(session.run(Command::OpenTab), Err(BrowserError::Disconnected(_))));
    event!(session, Event::Disconnected(_) => ());
}
