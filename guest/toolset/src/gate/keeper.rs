//! Judges effects and performs those that are cleared. It holds the browser's only [`Controls`].

mod relay;

use std::rc::Rc;

use serde_json::json;
use tabwarden_policy::{Context, Decision, Element, Question};
use tabwarden_primitives::browser::{
    Command, DialogAnswer, FileChoice, Input, InputEvent, Script, ScriptWorld, Ticket,
};

use super::changed::Changed;
use super::effect::Effect;
use super::events::{input_events, strokes};
use super::intent;
use super::navigation::{leave_page, load, tab_for, traverse};
use super::questions::{choosing, questions};
use super::surroundings::{options_in_reach, permit};
use super::tripwires::{Count, Tripwires};
use super::typed::Typed;
use crate::browser::element::{Handle, Point};
use crate::browser::{Controls, SCRIPT_MS, methods};
use crate::env::Env;
use crate::error::{Code, Result, ToolError};
use crate::judge::{Judge, Ruling};
use crate::reading::{Found, Pages};
use crate::requests::Prompt;
use crate::settle::Settler;
use crate::text::quote;

const EVALUATOR: &str = include_str!("../../page/built/evaluate.js");
const UNDELIVERED: &str = "The input did not reach the page: something that the browser itself shows has taken it. \
                           Open the page in a new tab.";
const EVALUATE_MS: u64 = 30_000;

/// What the page script says of an element.
#[derive(Clone, serde::Deserialize)]
struct Facts {
    #[serde(flatten)]
    element: Element,
    #[serde(default)]
    context: Context,
}

/// An effect that may be performed, once. Nothing outside this file can make one or change what it holds.
pub struct Cleared {
    effect: Effect,
    facts: Option<Facts>,
    tripwires: Tripwires,
    /// The value of a named secret, or the real paths of files.
    from_host: Vec<String>,
}

/// What came of an effect.
#[derive(Default)]
pub struct Delivery {
    /// The presses or strokes that reached the page, if they were counted.
    pub delivered: Option<usize>,
    /// Where swallowed input would have landed.
    pub strayed_to: Option<String>,
    /// Whether a field took its value, or a navigation brought a page.
    pub was_taken: bool,
    /// A script's reply, or the id of a call of a page's tool.
    pub reply: String,
}

pub struct Gate {
    env: Env,
    judge: Rc<Judge>,
    controls: Controls,
    typed: Typed,
    changed: Changed,
    /// Where the left button went down, while it is held.
    held_at: Option<Point>,
    /// The element that had the latest input.
    pub last_element: Option<Handle>,
    /// The tool that is running, for the audit pack.
    pub tool: &'static str,
    /// Whether the client's command in hand has been sent on.
    pub has_relayed: bool,
}

impl Gate {
    pub fn new(env: Env, judge: Rc<Judge>, controls: Controls) -> Self {
        Self {
            env,
            judge,
            controls,
            typed: Typed::default(),
            changed: Changed::default(),
            held_at: None,
            last_element: None,
            tool: "",
            has_relayed: false,
        }
    }

    pub fn held_at(&self) -> Option<Point> {
        self.held_at
    }

    /// Judges without clearing, so that a field which will be refused is not even focused.
    pub fn preview(&self, pages: &mut Pages, effect: &Effect) -> Result<()> {
        self.judge.without_spending(|| self.examine(pages, effect).map(drop))
    }

    pub fn clear(&self, pages: &mut Pages, effect: Effect) -> Result<Cleared> {
        let strict = self.is_strict(&effect) || matches!(effect, Effect::Abort { .. });
        // With no guard on, a client's input is never swallowed.
        let laid = effect
            .expected()
            .filter(|_| strict || !self.env.config.clients)
            .map(|input| Tripwires::lay(pages, effect.tab(), effect.element(), input, strict));
        let mut tripwires = laid.transpose()?.unwrap_or_default();
        // The facts are read after the tripwires are laid, so nothing can change unseen in between.
        let judged = self.examine(pages, &effect).and_then(|facts| {
            tripwires.confirm(pages, effect.element(), self.env.now())?;
            Ok((facts, self.ask_host(&effect)?))
        });
        match judged {
            Ok((facts, from_host)) => Ok(Cleared { effect, facts, tripwires, from_host }),
            Err(error) => {
                tripwires.lift(pages);
                Err(error)
            }
        }
    }

    fn is_strict(&self, effect: &Effect) -> bool {
        self.judge.is_guarded() || matches!(effect, Effect::Secret { .. })
    }

    /// Puts the effect's questions to the policy. Returns its element's facts, if anything needs them.
    fn examine(&self, pages: &mut Pages, effect: &Effect) -> Result<Option<Facts>> {
        let mut facts = self.gather_facts(pages, effect)?;
        if let Some((facts, element)) = facts.as_mut().zip(effect.element()) {
            facts.context.changed = self.changed.beside(element);
        }
        let Some(Facts { element: about, mut context }) =
            facts.clone().or_else(|| self.page_facts(pages, effect))
        else {
            return Ok(None);
        };
        context.uploads = matches!(effect, Effect::Files { .. } | Effect::DropFiles { .. });
        let mut asked = questions(effect, &about, &self.typed.earlier(effect.element()));
        asked.extend(options_in_reach(pages, effect, &about)?.iter().map(|label| choosing(&about, label)));
        for question in &asked {
            if let Question::Type { element, text, .. } = question {
                self.env.vault.note_field_value(text, element.is_secret());
            }
        }
        let mut ruling = Ruling::from(Decision::allow());
        for question in asked {
            ruling =
                ruling.and(self.judge.decide_beside(Decision::allow(), &question, context.clone(), || {
                    permit(pages, effect, &question)
                }));
        }
        self.judge.enforce(ruling).map(|()| facts)
    }

    /// What is known of an effect that has no element.
    fn page_facts(&self, pages: &mut Pages, effect: &Effect) -> Option<Facts> {
        let top = pages.tab(effect.tab()).map(|tab| tab.url.clone()).unwrap_or_default();
        let (url, tag) = match effect {
            // A frame that does not say where it is may be anywhere.
            Effect::Files { tab, frame, .. } if self.judge.is_guarded() => {
                let place = pages.browser.ask_frame(tab, frame, &methods::Place {});
                (place.map(|(_, url)| url).unwrap_or_default(), "input")
            }
            Effect::Answer { .. } | Effect::Navigate { .. } | Effect::PageTool { .. } => (top, ""),
            _ => return None,
        };
        let element = Element { url, tag: tag.into(), top: true, ..Element::default() };
        Some(Facts { element, context: Context::default() })
    }

    fn gather_facts(&self, pages: &mut Pages, effect: &Effect) -> Result<Option<Facts>> {
        let is_needed = self.is_strict(effect) && !effect.is_inert();
        let unreadable =
            || ToolError::Refused(Decision::refuse("unreadable", "The element could not be examined."));
        let Some(element) = effect.element().filter(|_| is_needed || self.env.config.audit) else {
            return if is_needed && effect.expected().is_some() { Err(unreadable()) } else { Ok(None) };
        };
        match pages.about(element, |browser| browser.ask_element(element, &methods::Facts {})) {
            Ok(facts) => serde_json::from_value(facts).map(Some).map_err(|_| unreadable()),
            Err(ToolError::Browser(_)) if is_needed && pages.browser.lost.is_none() => Err(unreadable()),
            Err(error) => Err(error),
        }
    }

    fn ask_host(&self, effect: &Effect) -> Result<Vec<String>> {
        match effect {
            Effect::Secret { name, letter, time, .. } => {
                let lacking = |what| {
                    let message = format!(
                        "The secret {} {what}. Ask the operator to set it, and to start the session anew.",
                        quote(name, 60)
                    );
                    ToolError::failed(Code::UnknownSecret, message)
                };
                let mut value = self.env.vault.named(name).ok_or_else(|| lacking("has no value"))?;
                if self.judge.policy.is_totp(name) {
                    let code = self.env.vault.one_time_code(&value, *time);
                    value = code.ok_or_else(|| lacking("is no key in base 32 and no otpauth://totp URL"))?;
                }
                if let Some((nth, boxes)) = *letter {
                    let letter = value.chars().nth(nth).filter(|_| value.chars().count() == boxes);
                    value = letter.ok_or_else(|| lacking("does not have a character for each box"))?.into();
                    self.env.vault.keep(&value);
                }
                Ok(vec![value])
            }
            Effect::Files { paths, .. } | Effect::DropFiles { paths, .. } => {
                let resolved = paths.iter().map(|path| self.env.outlet.resolve_upload(path));
                resolved
                    .collect::<Result<_, _>>()
                    .map_err(|cause| ToolError::failed(Code::UploadFailed, cause))
            }
            _ => Ok(Vec::new()),
        }
    }

    pub fn perform(
        &mut self,
        pages: &mut Pages,
        settler: &mut Settler,
        cleared: Cleared,
    ) -> Result<Delivery> {
        let Cleared { effect, facts, tripwires, from_host } = cleared;
        let taken = |was_taken| Delivery { was_taken, ..Delivery::default() };
        match &effect {
            Effect::Navigate { url, place } => {
                let tab = tab_for(&mut pages.browser, *place)?;
                self.judge.exposure.borrow_mut().note_chosen(url);
                self.commit_navigation(pages, settler, &tab, Some(url))?;
                return load(&self.controls, &mut pages.browser, &tab, url, self.env.now()).map(taken);
            }
            Effect::Traverse { tab, delta } => {
                self.commit_navigation(pages, settler, tab, None)?;
                pages.requests().revisiting = Some(pages.tab(tab)?.name());
                return traverse(&self.controls, &mut pages.browser, tab, *delta, self.env.now())
                    .map(|()| taken(true));
            }
            _ => self
                .commit_input(pages, settler, &effect, facts)
                .inspect_err(|_| drop(tripwires.lift(pages)))?,
        }
        let controls = &self.controls;
        match effect {
            Effect::Choose { select, options } => {
                let indexes = options.into_iter().map(|(index, _)| index).collect();
                pages
                    .about(&select.element, |browser| controls.choose(browser, &select.element, indexes))
                    .map(|()| taken(true))
            }
            Effect::SetValue { field, value } => pages
                .about(&field.element, |browser| controls.set_value(browser, &field.element, value))
                .map(taken),
            Effect::Paste { field: Found { element, .. }, text, replaces } => {
                self.typed.note(&element, &text, replaces);
                pages.about(&element, |browser| controls.paste(browser, &element, text)).map(taken)
            }
            Effect::Leave { field: Found { element, .. } } => {
                pages.about(&element, |browser| controls.leave(browser, &element)).map(|()| taken(true))
            }
            Effect::DropFiles { zone: Found { element, .. }, .. } => {
                pages.about(&element, |browser| controls.drop_files(browser, &element, from_host)).map(taken)
            }
            Effect::Files { tab, frame, input, .. } => {
                let choice = FileChoice {
                    tab,
                    frame,
                    element: input.map(|input| input.element.expression()),
                    paths: from_host,
                };
                controls.run(&mut pages.browser, Command::SetFiles(choice)).map(|()| taken(true))
            }
            Effect::Answer { dialog, accept, text } => {
                // Another dialog may have taken its place while the intent was stored.
                if pages.tab(&dialog.tab)?.dialog.as_ref() != Some(&dialog) {
                    return Err(ToolError::NoDialog);
                }
                let answer = DialogAnswer { tab: dialog.tab, accept, text };
                controls.run(&mut pages.browser, Command::AnswerDialog(answer)).map(|()| taken(true))
            }
            Effect::Script { tab, expression } => {
                let source = format!("({EVALUATOR})({})", json!(expression));
                let script =
                    Script { tab: tab.clone(), frame: tab.clone(), world: ScriptWorld::Main, source };
                let ticket = controls.start(&mut pages.browser, Command::RunScript(script));
                let reply = pages.browser.finish_in_tab(ticket, &tab, self.env.now() + EVALUATE_MS)?;
                Ok(Delivery { reply, ..Delivery::default() })
            }
            Effect::PageTool { tool, input, .. } => {
                let reply = controls.call_page_tool(&mut pages.browser, &tool, &input)?;
                Ok(Delivery { reply, ..Delivery::default() })
            }
            effect => {
                let events =
                    input_events(&effect).into_iter().chain(from_host.into_iter().map(InputEvent::Text));
                let Count { delivered, strayed_to } = self.send(pages, effect.tab(), events, &tripwires)?;
                let must_arrive = matches!(effect, Effect::Click { .. } | Effect::Text { .. });
                if must_arrive && delivered == Some(0) && strayed_to.is_none() {
                    return Err(ToolError::CannotAct(UNDELIVERED.into()));
                }
                self.remember(&effect, delivered.filter(|_| strayed_to.is_some()));
                Ok(Delivery { delivered, strayed_to, ..Delivery::default() })
            }
        }
    }

    fn commit_navigation(
        &self,
        pages: &mut Pages,
        settler: &mut Settler,
        tab: &str,
        url: Option<&String>,
    ) -> Result<()> {
        leave_page(&mut pages.browser, tab)?;
        let page = &pages.tab(tab)?.url;
        self.env.record("intent", || json!({"tool": self.tool, "page": page}))?;
        let prompt = Prompt {
            chosen: url.cloned(),
            is_choice: url.is_some(),
            lifted: self.judge.lifted(),
            ..Prompt::default()
        };
        (pages.requests().prompt, pages.requests().revisiting) = (prompt, None);
        settler.begin_navigation(pages, tab)
    }

    /// The point of no return: the intent and the state to recover from are stored before any input.
    fn commit_input(
        &mut self,
        pages: &mut Pages,
        settler: &mut Settler,
        effect: &Effect,
        facts: Option<Facts>,
    ) -> Result<()> {
        pages.browser.wait_until(0, |_| true)?;
        if self.env.config.audit {
            let intent =
                intent::describe(pages, self.tool, effect, facts.as_ref().map(|facts| &facts.element))?;
            self.env.record("intent", || intent)?;
        }
        let (tab, element) = (pages.tab(effect.tab())?, effect.element());
        let is_pressed = |role: &str| {
            matches!(effect, Effect::Click { .. } | Effect::Hold { .. })
                || ["button", "link", "menuitem"].contains(&role)
        };
        let input = tabwarden_receipts::Input {
            tab: tab.name(),
            kind: effect.input_kind(),
            element: element
                .map(|element| format!("{} {}", element.document.name, element.id))
                .unwrap_or_default(),
            caption: effect
                .target()
                .filter(|target| is_pressed(&target.role))
                .map(|target| target.name.clone())
                .unwrap_or_default(),
            is_in_search_box: effect.target().is_some_and(|target| target.role == "searchbox"),
            text: effect.entered().unwrap_or_default(),
        };
        self.last_element = element.cloned().or(self.last_element.take());
        if let Some(entry) = effect.entry() {
            self.judge.exposure.borrow_mut().note_entry(entry.as_deref());
        }
        pages.save_checkpoint()?;
        let requests = pages.requests();
        requests.scripts.note_input(&input.tab);
        // A reload goes on once its "Leave this page?" has been answered.
        requests.revisiting.take_if(|_| !matches!(effect, Effect::Answer { .. }));
        // A form that a script submits later is judged by what was acted on last, unless a person approved that.
        let lifted = self.judge.lifted();
        if !effect.is_inert() && !matches!(effect, Effect::Answer { .. } | Effect::Release { .. }) {
            requests.prompt = facts.map_or_else(Prompt::default, |Facts { element: about, mut context }| {
                self.changed.note(effect, &about);
                context.changed = element.map(|element| self.changed.beside(element)).unwrap_or_default();
                Prompt {
                    frame: Some(about.url.clone()),
                    cause: Some(about.into()),
                    context,
                    ..Prompt::default()
                }
            });
        }
        if !lifted.is_empty() {
            requests.prompt.cause = None;
            requests.prompt.lifted.extend(lifted);
        }
        settler.begin_input(
            pages,
            effect.tab(),
            element.map(|element| element.document.frame.as_str()),
            input,
        )
    }

    /// Sends the events once, in order. A dialog or a navigation that they cause ends the wait.
    fn send(
        &self,
        pages: &mut Pages,
        tab: &str,
        events: impl Iterator<Item = InputEvent>,
        tripwires: &Tripwires,
    ) -> Result<Count> {
        let start = |event| {
            self.controls.start(&mut pages.browser, Command::Input(Input { tab: tab.to_owned(), event }))
        };
        let tickets = events.map(start).collect();
        self.await_input(pages, tab, tickets, tripwires)
    }

    fn await_input(
        &self,
        pages: &mut Pages,
        tab: &str,
        tickets: Vec<Ticket>,
        tripwires: &Tripwires,
    ) -> Result<Count> {
        let sent = tickets.into_iter().try_for_each(|ticket| {
            pages.browser.finish_in_tab(ticket, tab, self.env.now() + SCRIPT_MS).map(drop)
        });
        // A client may have paused the page on purpose.
        if matches!(sent, Err(ToolError::Unresponsive)) && !self.env.config.clients {
            pages.browser.interrupt(tab);
        }
        let lifted = tripwires.lift(pages);
        match sent {
            Ok(()) => tripwires.count(pages, lifted, self.env.now()),
            Err(ToolError::DialogOpen { .. } | ToolError::DocumentGone | ToolError::StillLoading) => {
                Ok(Count::default())
            }
            Err(ToolError::Unresponsive) => Err(ToolError::Unconfirmed),
            Err(error) => Err(error),
        }
    }

    /// `cut_at` is how many strokes arrived before the rest was swallowed.
    fn remember(&mut self, effect: &Effect, cut_at: Option<usize>) {
        match effect {
            Effect::Hold { point, .. } => self.held_at = Some(*point),
            Effect::Release { .. } | Effect::Abort { .. } => self.held_at = None,
            Effect::Text { field, text, replaces } => {
                let arrived: String = strokes(text).into_iter().take(cut_at.unwrap_or(usize::MAX)).collect();
                self.typed.note(&field.element, &arrived, *replaces);
            }
            Effect::Key { focused, .. } => {
                effect.entered().iter().for_each(|key| self.typed.note(&focused.element, key, false))
            }
            _ => {}
        }
    }
}
