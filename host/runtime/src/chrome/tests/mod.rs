//! The driver against a real Chromium, with a loopback site's own record as the judge.

mod extensions;
mod lifecycle;
mod pages;
mod requests;
mod site;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Wake, Waker};
use std::time::{Duration, Instant};

use tabwarden_primitives::browser::*;
use tempfile::TempDir;

use super::{Chrome, ChromeDriver, ChromeOptions};
use crate::{Driver, lock};
use site::Site;

const PATIENCE: Duration = Duration::from_secs(60);
const REFUSED_HOST: &str = "refused.localhost";

/// Finds the first unclaimed event that matches, waiting for it if need be.
macro_rules! event {
    ($session:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        $session.wait(stringify!($pattern $(if $guard)?), |event| match event.clone() {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        })
    };
}
use event;

/// Tests take turns, so that only one browser runs.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    lock(&TURN)
}

fn options_with(change: impl FnOnce(&mut ChromeOptions)) -> ChromeOptions {
    let mut options = ChromeOptions::default();
    change(&mut options);
    options
}

/// A Chrome that may reach only the loopback names that the tests use.
fn chrome(options: ChromeOptions) -> Chrome {
    let is_allowed = |host: &str| host == "127.0.0.1" || host == "localhost";
    Chrome::new(options, Arc::new(move |host, _, _| if is_allowed(host) { Ok(()) } else { Err("{}".into()) }))
}

struct Bell(Sender<()>);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(());
    }
}

/// Plays the toolset: blocks what has `blocked` in its URL, leaves `held` unanswered, and watches writes.
struct Session {
    driver: ChromeDriver,
    downloads: TempDir,
    bell: (Waker, Receiver<()>),
    last_ticket: Ticket,
    events: Vec<Event>,
    tab: TabId,
}

impl Session {
    fn new(chrome: &Chrome) -> Self {
        let (downloads, (ring, rung)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        let (driver, bell) = (chrome.driver(downloads.path().into()), (Arc::new(Bell(ring)).into(), rung));
        Self { driver, downloads, bell, last_ticket: 0, events: Vec::new(), tab: TabId::new() }
    }

    /// Connected, with a tab.
    fn open(chrome: &Chrome) -> Self {
        let mut session = Self::new(chrome);
        session.run(Command::Connect(BrowserSource::Configured)).unwrap();
        if session.events.is_empty() {
            session.run(Command::OpenTab).unwrap();
        }
        session.tab = event!(session, Event::TabOpened(info) => info.tab);
        session
    }

    fn launch() -> Self {
        Self::open(&chrome(ChromeOptions::default()))
    }

    fn submit(&mut self, command: Command) -> Ticket {
        self.last_ticket += 1;
        self.driver.submit(self.last_ticket, command);
        self.last_ticket
    }

    fn outcome(&mut self, ticket: Ticket) -> Result<String, BrowserError> {
        event!(self, Event::Completed(done) if done.ticket == ticket => done.outcome)
    }

    fn run(&mut self, command: Command) -> Result<String, BrowserError> {
        let ticket = self.submit(command);
        self.outcome(ticket)
    }

    fn wait<T>(&mut self, what: &str, find: impl Fn(&Event) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some((index, found)) =
                self.events.iter().enumerate().find_map(|(index, event)| Some((index, find(event)?)))
            {
                self.events.remove(index);
                return found;
            }
            let events = self.driver.poll_events(&self.bell.0);
            if events.is_empty()
                && self.bell.1.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_err()
            {
                let seen: Vec<_> =
                    self.events.iter().map(|event| format!("{:.260}", format!("{event:?}"))).collect();
                panic!("no {what} among:\n{}", seen.join("\n"));
            }
            for event in events {
                if let Event::RequestPaused(request) = &event {
                    self.judge(request);
                }
                self.events.push(event);
            }
        }
    }

    fn judge(&mut self, request: &PausedRequest) {
        let verdict = match (&request.url, request.method.as_str()) {
            (url, _) if url.contains("held") => return,
            (url, _) if url.contains("blocked") => Verdict::Block,
            (_, "GET") => Verdict::Proceed,
            _ => Verdict::Watch,
        };
        self.driver.submit(0, Command::AnswerRequest(RequestAnswer { request: request.id.clone(), verdict }));
    }

    fn navigate(&mut self, url: &str) -> Result<String, BrowserError> {
        self.events.clear();
        self.run(Command::Navigate(Destination { tab: self.tab.clone(), url: url.into() }))
    }

    fn load(&mut self, url: &str) {
        self.navigate(url).unwrap();
        let top = self.tab.clone();
        event!(self, Event::Navigation(step) if step.frame == top && step.phase == NavigationPhase::Committed && step.url == url => ());
        self.eval("new Promise(done => document.readyState === 'complete' ? done() : addEventListener('load', done))");
    }

    fn script(&self, frame: &str, world: ScriptWorld, source: &str) -> Command {
        Command::RunScript(Script {
            tab: self.tab.clone(),
            frame: frame.into(),
            world,
            source: source.into(),
        })
    }

    fn main_script(&self, source: &str) -> Command {
        self.script(&self.tab, ScriptWorld::Main, source)
    }

    fn eval(&mut self, source: &str) -> String {
        self.run(self.main_script(source)).unwrap()
    }

    fn input(&mut self, event: InputEvent) -> Ticket {
        self.submit(Command::Input(Input { tab: self.tab.clone(), event }))
    }

    fn mouse(&mut self, action: MouseAction, (x, y): (f64, f64), button: Option<MouseButton>) -> Ticket {
        let clicks = u8::from(action != MouseAction::Move);
        self.input(InputEvent::Mouse(MouseEvent { action, x, y, button, clicks, modifiers: 0 }))
    }

    fn click(&mut self, point: (f64, f64), button: MouseButton) -> Ticket {
        self.mouse(MouseAction::Down, point, Some(button));
        self.mouse(MouseAction::Up, point, Some(button))
    }

    /// The paused request for a path.
    fn paused(&mut self, path: &str) -> PausedRequest {
        self.wait(path, |event| match event {
            Event::RequestPaused(request) if request.url.ends_with(path) => Some(request.clone()),
            _ => None,
        })
    }
}
