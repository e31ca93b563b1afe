//! The only road to an input event. Input needs a [`Cleared`], and only this module can make one.

use serde_json::{Value, json};
use tabwarden_policy::{Decision, Element, Question};
use tabwarden_primitives::browser::{Command, DialogAnswer, FileChoice, Input, InputEvent, Ticket};
use tabwarden_receipts::InputKind;

use crate::browser::Wait;
use crate::browser::page::{CHILD_FRAME_MS, Handle, Label, PageCall, SCRIPT_MS, tolerate};
use crate::error::{Result, ToolError};
use crate::session::Session;

/// What some input would do, in the terms that the policy judges.
#[derive(Clone, Copy)]
pub enum Intent<'a> {
    Press,
    /// Letting go of a held button: it presses what is under it, and may drop text there.
    Release,
    /// A middle click, which pastes on some systems.
    MiddlePress,
    Key(&'a str),
    Paste,
    Enter {
        text: &'a str,
        replaces: bool,
    },
    Secret(&'a str),
}

/// Leave to send input to one tab.
pub struct Cleared {
    tab: String,
    /// The frames whose tripwires are set, the element's own first.
    wired: Vec<String>,
}

/// What became of input that was sent under a tripwire.
#[derive(Default)]
pub struct Delivery {
    /// The presses or strokes that reached the page, if they were counted.
    pub delivered: Option<usize>,
    /// Where swallowed input would have landed.
    pub strayed_to: Option<String>,
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Released {
    delivered: usize,
    strayed_to: Option<Label>,
}

impl Session {
    /// Judges input to an element and sets the tripwires that hold it to that element as it is now.
    pub(crate) fn clear(&mut self, element: &Handle, intents: &[Intent]) -> Result<Cleared> {
        let (tab, frame) = (element.document.tab.clone(), element.document.frame.clone());
        let is_pointer =
            matches!(intents.first(), Some(Intent::Press | Intent::Release | Intent::MiddlePress));
        let strict = self.is_strict(intents);
        let state = self.tab(&tab)?;
        let others: Vec<String> = match (strict, is_pointer) {
            (true, _) => state.frames.keys().filter(|other| **other != frame).cloned().collect(),
            (false, true) => state.ancestors(&frame),
            (false, false) => Vec::new(),
        };

        let mut cleared = Cleared { tab: tab.clone(), wired: Vec::new() };
        let wire = json!({"id": 0, "input": if is_pointer { "pointer" } else { "keys" }, "strict": strict});
        let own = (strict || is_pointer).then(|| self.start_on(element, "expect", wire.clone()));
        let elsewhere: Vec<PageCall> =
            others.iter().map(|other| self.start_in_frame(&tab, other, "expect", &wire)).collect();
        if own.is_some() {
            cleared.wired = [frame].into_iter().chain(others).collect();
        }
        // The facts are read after the tripwire is set, so nothing can change unseen in between.
        let verdict = self.judge(element, intents).and_then(|facts| {
            own.map(|call| self.await_element::<Value>(element, call)).transpose()?;
            let until = self.now() + CHILD_FRAME_MS;
            for call in elsewhere {
                tolerate(self.finish_page::<Value>(call, until))?;
            }
            self.commit(&tab, Some(element), facts, self.kind_of(intents))
        });
        if verdict.is_err() {
            self.lift_tripwires(&cleared);
        }
        verdict.map(|()| cleared)
    }

    /// Judges a change that the page script makes, such as choosing an option, and makes it.
    pub(crate) fn change<T: serde::de::DeserializeOwned>(
        &mut self,
        element: &Handle,
        text: &str,
        method: &str,
        arguments: Value,
    ) -> Result<T> {
        let facts = self.judge(element, &[Intent::Enter { text, replaces: true }])?;
        self.commit(&element.document.tab, Some(element), facts, (InputKind::Choice, text))?;
        self.ask_element(element, method, arguments)
    }

    /// Judges without acting, so that a field which will be refused is not even focused.
    pub(crate) fn preview(&mut self, element: &Handle, intents: &[Intent]) -> Result<()> {
        let permits = self.call.permits.clone();
        let verdict = self.judge(element, intents).map(drop);
        self.call.permits = permits;
        verdict
    }

    /// Leave for input that activates nothing: moving the pointer, turning the wheel, letting a key go.
    pub(crate) fn clear_motion(&mut self, tab: &str, kind: InputKind) -> Result<Cleared> {
        let cause = self.requests.cause.take();
        self.commit(tab, None, cause.map(|facts| *facts), (kind, ""))?;
        Ok(Cleared { tab: tab.to_owned(), wired: Vec::new() })
    }

    /// Leave to let go of a held button with nothing hearing of it.
    pub(crate) fn clear_abort(&mut self, tab: &str) -> Result<Cleared> {
        self.ask_all_frames::<Value>(tab, "expect", &json!({"id": 0, "input": "pointer", "strict": true}))?;
        Ok(Cleared { tab: tab.to_owned(), wired: self.tab(tab)?.frames.keys().cloned().collect() })
    }

    /// Gives files that the operator allows to an input; without one, to the open file chooser.
    pub(crate) fn give_files(
        &mut self,
        tab: &str,
        frame: &str,
        input: Option<&Handle>,
        wanted: &[String],
    ) -> Result<()> {
        let resolve = |path: &String| {
            self.host.resolve_upload(path).map_err(|cause| ToolError::failed("upload_failed", cause))
        };
        let paths = wanted.iter().map(resolve).collect::<Result<_>>()?;
        let facts = input.map(|input| self.judge(input, &[Intent::Press])).transpose()?.flatten();
        self.commit(tab, input, facts, (InputKind::Choice, ""))?;
        let element = input.map(Handle::expression);
        self.command(Command::SetFiles(FileChoice {
            tab: tab.to_owned(),
            frame: frame.to_owned(),
            element,
            paths,
        }))
        .map(drop)
    }

    /// Answers the tab's dialog. Text for a prompt is judged as typing is, and agreeing as a press.
    pub(crate) fn give_dialog_answer(&mut self, answer: DialogAnswer) -> Result<()> {
        if let Some(text) = answer.text.clone() {
            let tab = self.tab(&answer.tab)?;
            let labels: Vec<&str> = tab.dialog.iter().map(|dialog| dialog.message.as_str()).collect();
            let field = json!({"url": tab.url, "top": true, "tag": "input", "field": {"type": "text", "labels": labels}});
            let element: Element = serde_json::from_value(field).unwrap_or_default();
            self.require(&Question::Type {
                element,
                text,
                replaces: true,
                earlier: self.inputs.earlier(None),
            })?;
        }
        let tab = self.tab(&answer.tab)?;
        if let Some(dialog) = tab.dialog.as_ref().filter(|dialog| answer.accept && dialog.kind == "confirm") {
            let button = json!({"url": tab.url, "top": true, "tag": "button", "names": ["OK"], "notice": dialog.message});
            self.require(&Question::Click { element: serde_json::from_value(button).unwrap_or_default() })?;
        }
        let cause = self.requests.cause.take();
        self.commit(&answer.tab, None, cause.map(|facts| *facts), (InputKind::Answer, ""))?;
        self.command(Command::AnswerDialog(answer)).map(drop)
    }

    /// What the ledger takes the input for, and the text that it enters.
    fn kind_of<'a>(&self, intents: &[Intent<'a>]) -> (InputKind, &'a str) {
        const CHOICES: &[&str] = &[
            "checkbox",
            "radio",
            "switch",
            "option",
            "combobox",
            "listbox",
            "slider",
            "menuitemcheckbox",
            "menuitemradio",
        ];
        let role = self.call.target.as_ref().map_or("", |found| found.role.as_str());
        match intents.last() {
            Some(Intent::Enter { text, .. }) => (InputKind::Typing, text),
            Some(Intent::Secret(_) | Intent::Paste | Intent::Key("Backspace" | "Tab")) => {
                (InputKind::Typing, "")
            }
            Some(Intent::Press | Intent::MiddlePress) if role == "link" => (InputKind::Link, ""),
            Some(Intent::Press) if CHOICES.contains(&role) => (InputKind::Choice, ""),
            _ => (InputKind::Press, ""),
        }
    }

    fn is_strict(&self, intents: &[Intent]) -> bool {
        self.is_guarded() || intents.iter().any(|intent| matches!(intent, Intent::Secret(_)))
    }

    fn judge(&mut self, element: &Handle, intents: &[Intent]) -> Result<Option<Element>> {
        if !self.is_strict(intents) && !self.config.audit {
            return Ok(None);
        }
        let facts: Element = match self.ask_element(element, "facts", json!({})) {
            Err(ToolError::Browser(_)) if self.link.lost.is_none() && self.is_strict(intents) => {
                return Err(ToolError::Refused(Decision::refuse(
                    "unreadable",
                    "The element could not be examined.",
                )));
            }
            other => other?,
        };
        let mut decision = Decision::allow();
        for intent in intents {
            if let Intent::Enter { text, .. } = intent {
                self.note_field_value(text, facts.is_secret());
            }
            let earlier = self.inputs.earlier(Some(element));
            for question in questions(*intent, &facts, earlier) {
                decision = decision.and(self.decide(&question));
            }
        }
        if decision.allow { Ok(Some(facts)) } else { Err(ToolError::Refused(decision)) }
    }

    /// The point of no return: the intent and the state to recover from are stored before any input.
    fn commit(
        &mut self,
        tab: &str,
        element: Option<&Handle>,
        facts: Option<Element>,
        (kind, text): (InputKind, &str),
    ) -> Result<()> {
        self.wait_until(0, |_| true)?;
        let reference =
            element.and_then(|element| self.refs.number(element)).map(|number| self.ref_name(number));
        let (page, tool) = (self.masker.masked(&self.tab(tab)?.url), self.call.tool);
        self.record("intent", || json!({"tool": tool, "ref": reference, "page": page, "element": facts}))?;
        self.save_state()?;
        let input = tabwarden_receipts::Input {
            tab: self.tab(tab)?.name(),
            kind,
            element: element
                .map(|element| format!("{} {}", element.document.name, element.id))
                .unwrap_or_default(),
            caption: self
                .call
                .target
                .as_ref()
                .filter(|_| !kind.enters())
                .map(|found| found.name.clone())
                .unwrap_or_default(),
            text: text.to_owned(),
        };
        self.requests.cause = facts.filter(|_| !self.call.approved).map(Box::new);
        self.open_turn(tab, Some(input));
        self.begin_watch(tab, element.map(|element| element.document.frame.as_str()))
    }

    /// Sends the events once, in order. A dialog or a navigation that they cause ends the wait.
    pub(crate) fn send(&mut self, cleared: Cleared, events: Vec<InputEvent>) -> Result<Delivery> {
        let tab = cleared.tab.as_str();
        let tickets: Vec<Ticket> = events
            .into_iter()
            .map(|event| self.start(Command::Input(Input { tab: tab.to_owned(), event })))
            .collect();
        let mut sent = Ok(String::new());
        for ticket in tickets {
            let until = self.now() + SCRIPT_MS;
            sent = sent.and_then(|_| self.finish_in_tab(ticket, Wait { tab, until }));
        }
        if let Err(ToolError::Unresponsive) = sent {
            self.host.submit(Command::Interrupt(tab.to_owned()));
        }
        let releases = self.lift_tripwires(&cleared);
        match sent {
            Ok(_) => self.read_delivery(tab, releases),
            Err(ToolError::DialogOpen { .. } | ToolError::DocumentGone | ToolError::StillLoading) => {
                Ok(Delivery::default())
            }
            Err(ToolError::Unresponsive) => Err(ToolError::Unconfirmed),
            Err(error) => Err(error),
        }
    }

    fn lift_tripwires(&mut self, cleared: &Cleared) -> Vec<PageCall> {
        cleared
            .wired
            .iter()
            .map(|frame| self.start_in_frame(&cleared.tab, frame, "release", &json!({})))
            .collect()
    }

    fn read_delivery(&mut self, tab: &str, releases: Vec<PageCall>) -> Result<Delivery> {
        let mut delivery = Delivery::default();
        let (until, documents) = (self.now() + CHILD_FRAME_MS, self.tabs.get(tab).map(|tab| tab.documents));
        for (nth, call) in releases.into_iter().enumerate() {
            let Some((document, released)) = self.finish_unless_leaving::<Released>(tab, call, until)? else {
                continue;
            };
            // A new document has no tripwire and has counted nothing.
            if nth == 0
                && self.tabs.get(tab).map(|tab| tab.documents) == documents
                && (released.delivered > 0 || released.strayed_to.is_some())
            {
                delivery.delivered = Some(released.delivered);
            }
            if let Some(label) = released.strayed_to {
                delivery.delivered.get_or_insert(0);
                delivery.strayed_to =
                    Some(self.describe(&Handle { document, id: label.id }, &label.role, &label.name));
            }
        }
        Ok(delivery)
    }
}

fn questions(intent: Intent, facts: &Element, earlier: Vec<String>) -> Vec<Question> {
    let element = facts.clone();
    match intent {
        Intent::Press => vec![Question::Click { element }],
        Intent::Release | Intent::MiddlePress => {
            vec![Question::Click { element }, Question::Paste { element: facts.clone() }]
        }
        Intent::Key(key) => vec![Question::Key { element, key: key.to_owned() }],
        Intent::Paste => vec![Question::Paste { element }],
        Intent::Secret(name) => vec![Question::Secret { element, name: name.to_owned() }],
        Intent::Enter { text, replaces } => {
            let typing = Question::Type { element, text: text.to_owned(), replaces, earlier };
            // A space typed on a button presses it.
            let space =
                text.contains(' ').then(|| Question::Key { element: facts.clone(), key: " ".to_owned() });
            [typing].into_iter().chain(space).collect()
        }
    }
}
