//! Plays the scripts in `cases/` against the ledger. `cases/README.md` has their steps.

use std::fs;

use crate::reply::markup;
use crate::verify::{Case, Reloaded};
use crate::{
    Answer, BodyState, By, Cause, Input, InputKind, Ledger, Line, Message, Past, Reading, Request, Signs,
    Treatment, Write,
};

const SITE: &str = "http://site.test";
const TAB: &str = "tab-1";

#[derive(Default)]
struct Player {
    ledger: Ledger,
    now: u64,
    hop: u32,
    /// The page as the agent last read it.
    page: Reading,
    past: Past,
    /// The past of the last action that sent anything.
    past_of_write: Past,
    reloaded: Reloaded,
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// `/notes heading:Notes | cell:Tide tables`
fn reading(text: &str) -> Reading {
    let (path, lines) = first_word(text);
    let line = |text: &str| {
        let (role, name) =
            text.split_once(':').filter(|(role, _)| !role.contains(' ')).unwrap_or(("text", text));
        let is_control = ["button", "link", "textbox", "password"].contains(&role);
        Line {
            role: role.into(),
            name: name.into(),
            is_control,
            is_secret: role == "password",
            ..Line::default()
        }
    };
    Reading::new(format!("{SITE}{path}"), lines.split(" | ").map(line).collect())
}

/// `rejected page_error: The reason`
fn brief(write: &Write) -> String {
    let owner = if write.by == By::Page { "page's " } else { "" };
    let cause = write.cause_code.map(|cause| format!(" {}", serde_json::json!(cause).as_str().unwrap()));
    let reason = write.excerpt.as_ref().map(|reason| format!(": {reason}"));
    format!("{owner}{}{}{}", write.result.word(), cause.unwrap_or_default(), reason.unwrap_or_default())
}

impl Player {
    fn input(&mut self, kind: InputKind, text: &str) {
        if kind.enters() && self.past.before_entry.is_none() {
            self.past.before_entry = Some(self.page.clone());
        }
        self.past.before = self.page.clone();
        let (caption, typed) = if kind.enters() { ("", text) } else { (text, "") };
        let input = Input {
            tab: TAB.into(),
            kind,
            element: text.into(),
            caption: caption.into(),
            is_in_search_box: false,
            text: typed.into(),
        };
        self.ledger.begin_input(input, self.now);
    }

    fn request(&mut self, kind: &str, text: &str) -> Request {
        let (method, rest) = first_word(text);
        let (path, body) = first_word(rest);
        self.hop += 1;
        Request {
            id: self.hop.to_string(),
            tab: Some(TAB.into()),
            kind: kind.into(),
            method: method.into(),
            url: format!("{SITE}{path}"),
            body: body.into(),
            ..Request::default()
        }
    }

    /// As with the `repeat-write` guard on.
    fn send(&mut self, kind: &str, text: &str) {
        let request = self.request(kind, text);
        let treatment = if request.method == "GET" { Treatment::Read } else { Treatment::LikelyWrite };
        self.past_of_write = self.past.clone();
        let Some(sending) = self.ledger.consider(&request, treatment, self.now, 1 << 40) else { return };
        match sending.repeat.is_some_and(|repeat| repeat.is_blind && !repeat.is_own_retry) {
            true => self.ledger.stop(sending, Cause::Guard, ""),
            false => self.ledger.send(sending),
        };
    }

    fn answer(&mut self, text: &str) {
        let (status, body) = first_word(text);
        let kind = if body.starts_with("data:") { "text/event-stream" } else { "text/plain" };
        let headers = vec![("content-type".into(), kind.into())];
        let (hop, answer) =
            (self.hop.to_string(), Answer { status: status.parse().unwrap(), headers, body: None });
        self.ledger.note_answer(&hop, &answer, self.now);
        if !(300..400).contains(&answer.status) {
            self.ledger.note_body(&hop, &body.replace("\\n", "\n"), BodyState::Ended, self.now);
        }
    }

    fn redirect(&mut self, text: &str) {
        let ((status, path), from) = (first_word(text), self.hop.to_string());
        self.answer(status);
        let next = self.request("document", &format!("GET {path}"));
        self.ledger.note_redirect(&from, &next, true);
    }

    fn show(&mut self, url: String, html: &str, is_new_document: bool) {
        let signs = Signs { is_new_document, ..markup::signs(html, &url) };
        if is_new_document {
            self.ledger.document_replaced(TAB);
        }
        let line = |text: &String| Line { role: "text".into(), name: text.clone(), ..Line::default() };
        self.page = Reading::new(url, signs.messages.iter().map(|message| line(&message.text)).collect());
        self.ledger.note_page(TAB, &[signs], &self.past, false);
    }

    fn message(socket: &str, text: &str) -> Message {
        let url = format!("{SITE}/live");
        Message { tab: Some(TAB.into()), socket: socket.into(), url, text: text.into(), ..Message::default() }
    }

    fn receipt(&mut self) -> String {
        if !self.ledger.tabs_to_read(true).is_empty() {
            let unchanged = Signs { url: self.page.url.clone(), ..Signs::default() };
            self.ledger.note_page(TAB, &[unchanged], &self.past, false);
        }
        self.ledger.end_action();
        let writes: Vec<String> = self.ledger.take_report().0.iter().map(brief).collect();
        if writes.is_empty() { "nothing".into() } else { writes.join("; ") }
    }

    fn verify(&self, text: &str, is_absent: bool) -> &'static str {
        let last = self.ledger.last_action();
        let case = Case {
            last: last.as_ref(),
            past: &self.past_of_write,
            shown: &self.page,
            reloaded: &self.reloaded,
        };
        let sighting = if is_absent { case.expect_absent(text) } else { case.expect_present(text) };
        case.verdict(&[sighting], None, false).word()
    }

    /// What a step that asks a question got, and what it should have.
    fn step<'a>(&mut self, line: &'a str) -> Option<(String, &'a str)> {
        self.now += 10;
        match first_word(line) {
            ("open", page) => {
                self.ledger.begin_navigation(true);
                self.page = reading(page);
                self.past.before_entry = None;
                self.past.earlier.push(self.page.clone());
            }
            ("type", text) => self.input(InputKind::Typing, text),
            ("press", caption) => self.input(InputKind::Press, caption),
            ("follow", caption) => self.input(InputKind::Link, caption),
            ("form", request) => self.send("document", request),
            ("fetch", request) => self.send("fetch", request),
            ("answer", answer) => self.answer(answer),
            ("redirect", redirect) => self.redirect(redirect),
            ("break", _) => self.ledger.note_failure(&self.hop.to_string(), ""),
            ("send", text) => {
                self.ledger.note_message_sent(&Self::message("1", text), Treatment::LikelyWrite, self.now)
            }
            ("reply", text) => self.ledger.note_message_received(&Self::message("1", text), self.now),
            ("event", text) => {
                self.ledger.note_message_received(&Self::message("", &format!("data: {text}")), self.now)
            }
            ("shows", html) => self.show(self.page.url.clone(), html, false),
            ("loads", page) => self.show(format!("{SITE}{}", first_word(page).0), first_word(page).1, true),
            ("reload", page) => {
                let (status, page) = first_word(page);
                self.reloaded =
                    Reloaded { reading: reading(page), status: status.parse().ok(), ..Reloaded::default() };
            }
            (word @ ("text" | "absent"), rest) => {
                let (text, wanted) = rest.split_once(" = ").unwrap();
                return Some((self.verify(text, word == "absent").into(), wanted));
            }
            ("=", wanted) => return Some((self.receipt(), wanted)),
            (unknown, _) => panic!("There is no step {unknown:?}."),
        }
        None
    }
}

#[test]
fn every_case_gets_its_answer() {
    let (mut wrong, mut asked) = (Vec::new(), 0);
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/cases"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let script = fs::read_to_string(&file).unwrap();
        let (mut player, mut name) = (Player::default(), "");
        for line in
            script.lines().filter(|line| !line.is_empty() && file.extension().is_some_and(|end| end == "txt"))
        {
            if let Some(title) = line.strip_prefix("# ") {
                (player, name) = (Player::default(), title);
                player.page = reading("/ heading:Notes");
            } else if let Some((got, wanted)) = player.step(line) {
                asked += 1;
                wrong.extend((got != wanted).then(|| format!("{name}\n  wanted: {wanted}\n  got:    {got}")));
            }
        }
    }
    assert!(asked > 0 && wrong.is_empty(), "{}", wrong.join("\n"));
}
