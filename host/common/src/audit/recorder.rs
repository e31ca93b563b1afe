//! Records a session from between the guest and its real imports.
//!
//! The guest learns that a text is a password only when it meets the field, so a call's arguments and
//! imports are written when the call ends. What the guest records itself is written as it comes.

use std::collections::BTreeMap;
use std::mem::take;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use tabwarden_audit::{Masker, Style, Typing};
use tabwarden_primitives::browser::{Completion, Event, Header, Load, LoadStep, Ticket};

use super::sink::{Sink, Unmasked};
use super::tape;
use super::writer::Packs;
use crate::seam::{Export, Import, Reply, Returned, Seam};
use crate::services::STORAGE_STATE;
use crate::{Error, System};

pub struct Recorder {
    system: &'static dyn System,
    live: Box<dyn Seam>,
    sink: Box<dyn Sink>,
    masker: Masker,
    running: Option<Running>,
    /// Decisions wait until the guest does: it judges a key before it marks it.
    held: Vec<Value>,
    /// Tapes from before the first call. A session that makes no call leaves no pack.
    prelude: Option<Vec<Value>>,
    /// The commands whose results need more than masking.
    special: BTreeMap<Ticket, String>,
    /// Whether the calls are other programs' commands.
    has_clients: bool,
    is_pumping: bool,
    /// The latest call that waits for a person with text that has not met its field.
    offered: Option<Offered>,
}

struct Offered {
    export: Value,
    arguments: String,
    typing: Typing,
}

struct Running {
    export: Value,
    /// The `call` record, unless this is only an opening or a pump.
    call: Option<Value>,
    arguments: Option<String>,
    started: Duration,
    imports: Vec<Value>,
    has_events: bool,
    typing: Typing,
}

impl Recorder {
    pub fn new(live: Box<dyn Seam>, packs: &Packs) -> Result<Self, Error> {
        Self::with_sink(packs.system, live, Box::new(packs.writer()))
    }

    pub fn with_sink(
        system: &'static dyn System,
        live: Box<dyn Seam>,
        sink: Box<dyn Sink>,
    ) -> Result<Self, Error> {
        let mut key = [0; 32];
        system.random(&mut key).map_err(|error| Error::Component(error.to_string()))?;
        Ok(Self {
            system,
            live,
            sink,
            masker: Masker::new(key),
            running: None,
            held: Vec::new(),
            prelude: Some(Vec::new()),
            special: BTreeMap::new(),
            has_clients: false,
            is_pumping: false,
            offered: None,
        })
    }

    fn write(&mut self, kind: &str, data: Value, style: Style) -> Result<(), String> {
        let is_traffic = kind == "tape" || data["decision"]["allow"] == true || data["by"] == "page";
        let is_idle = self.is_pumping && is_traffic;
        self.sink.write(&mut self.masker, Unmasked { kind: kind.into(), data, style, is_idle })
    }

    fn release(&mut self) -> Result<(), String> {
        take(&mut self.held).into_iter().try_for_each(|held| self.write("decision", held, Style::StandIn))
    }

    fn record(&mut self, kind: &str, json: &str) -> Result<(), String> {
        let data: Value = serde_json::from_str(json).map_err(|error| error.to_string())?;
        if kind == "decision" {
            if let Some(running) = &mut self.running {
                running.typing.note_decision(&data);
            }
            self.held.push(data);
            return Ok(());
        }
        self.release()?;
        if kind == "screenshot" {
            return self.sink.show(&decoded(data["base64"].as_str().unwrap_or_default())?);
        }
        self.write(kind, data, Style::Dots)?;
        if kind == "intent" { self.sink.sync() } else { Ok(()) }
    }

    fn taped(&mut self, name: &str, reply: &Reply) -> Value {
        match reply {
            Reply::Events(events) => {
                json!({"events": events.iter().map(|event| self.event(event)).collect::<Vec<_>>()})
            }
            Reply::Secret(Some(value)) => {
                self.masker.mark(value);
                json!({"secret": if value.chars().count() > 1 { value.clone() } else { self.masker.stand_in(value) }})
            }
            Reply::Text(Ok(text)) if name == STORAGE_STATE => {
                let mut state = serde_json::from_str(text).unwrap_or_default();
                self.masker.learn_cookies(text);
                tape::blank_stored(&mut state, false);
                // The guest compares these with the browser's, which get the same stand-ins.
                let cookies = state.get_mut("cookies").and_then(Value::as_array_mut).into_iter().flatten();
                for value in cookies.filter_map(|cookie| cookie.get_mut("value")) {
                    if let Some(text) = value.as_str().filter(|text| text.chars().count() > 1) {
                        *value = self.masker.stand_in(text).into();
                    }
                }
                json!(Reply::Text(Ok(state.to_string())))
            }
            Reply::Ticket(ticket)
                if matches!(
                    name,
                    "screenshot" | "print-pdf" | "take-document" | "stop-trace" | "get-cookies" | "load-body"
                ) =>
            {
                self.special.insert(*ticket, name.to_owned());
                json!(reply)
            }
            _ => json!(reply),
        }
    }

    fn event(&mut self, event: &Event) -> Value {
        let headers: &[Header] = match event {
            Event::Completed(Completion { ticket, outcome }) => {
                let done = |outcome| json!({"Completed": {"ticket": ticket, "outcome": outcome}});
                match (self.special.remove(ticket).as_deref(), outcome) {
                    (Some("screenshot"), Ok(image)) => {
                        return done(
                            json!({"File": decoded(image).and_then(|image| self.sink.store(&image)).ok()}),
                        );
                    }
                    (Some("get-cookies"), Ok(json)) => self.masker.learn_cookies(json),
                    (Some("load-body"), Ok(json)) => {
                        let mut body: Value = serde_json::from_str(json).unwrap_or_default();
                        if let Some(Value::String(text)) = body.get_mut("text") {
                            *text = self.masker.cover_body(text);
                        }
                        return done(json!({"Ok": body.to_string()}));
                    }
                    (Some(_), Ok(json)) => return done(json!({"Ok": tape::blanked(json)})),
                    (None, Ok(json)) if json.starts_with(r#"{"saved":"#) => {
                        let mut saved = serde_json::from_str(json).unwrap_or_default();
                        tape::blank_stored(&mut saved, false);
                        return done(json!({"Ok": saved.to_string()}));
                    }
                    _ => {}
                }
                &[]
            }
            Event::RequestPaused(request) => &request.headers,
            Event::RequestAnswered(response) => {
                self.masker.learn_body(&response.body);
                &response.headers
            }
            Event::Other(other) if other.name == "reply-body" => {
                let reply: Value = serde_json::from_str(&other.json).unwrap_or_default();
                self.masker.learn_body(reply["text"].as_str().unwrap_or_default());
                &[]
            }
            Event::Load(Load { step: LoadStep::Started(request), .. }) => &request.headers,
            Event::Load(Load { step: LoadStep::Responded(response), .. }) => &response.headers,
            _ => &[],
        };
        headers.iter().for_each(|header| self.masker.learn_header(&header.name, &header.value));
        tape::event(event)
    }

    /// Withholds the text that a call has not typed. After an approval, returns the export of the call that
    /// asked for it, since more of its text can be shown now.
    fn withhold_unplaced(&mut self, running: &mut Running, result: &mut Value) -> Option<Value> {
        let mut typing = take(&mut running.typing);
        let approved = self.offered.take_if(|_| running.export.get("redeem").is_some());
        let placed = approved.as_ref().map(|approved| approved.export.clone());
        let (export, arguments) = match approved {
            Some(Offered { export, arguments, typing: earlier }) => {
                typing.continue_from(earlier);
                (export, arguments)
            }
            None => (running.export.clone(), running.arguments.clone()?),
        };
        let unplaced = typing.unplaced(&arguments, export.get("run_turn").is_some(), result);
        if !result["asks"].is_null() {
            self.offered = (!unplaced.is_empty()).then_some(Offered { export, arguments, typing });
            // The question may quote that text.
            if self.offered.is_some() {
                result["asks"] = true.into();
            }
        }
        unplaced.into_iter().for_each(|text| self.masker.withhold(text));
        placed
    }

    fn finish(&mut self, mut running: Running, result: Result<&Returned, &str>) -> Result<(), String> {
        let mut result = result.map_or_else(|cause| json!({"trap": cause}), tape::result);
        let placed = self.withhold_unplaced(&mut running, &mut result);
        self.release()?;
        if running.call.is_some() {
            let ms = (self.system.uptime() - running.started).as_millis() as u64;
            let answer = json!({
                "arguments": running.arguments,
                "text": result["text"],
                "trap": result["trap"],
                "ms": ms,
            });
            self.write("answer", answer, Style::Dots)?;
        } else if running.export == "pump" && !running.has_events && result["trap"].is_null() {
            return Ok(());
        }
        let mut tape = json!({"export": running.export, "imports": running.imports, "result": result});
        if let Some(placed) = placed {
            tape["placed"] = placed;
        }
        match &mut self.prelude {
            Some(prelude) => {
                prelude.push(tape);
                Ok(())
            }
            None => self.write("tape", tape, Style::StandIn),
        }
    }
}

fn decoded(base64: &str) -> Result<Vec<u8>, String> {
    STANDARD.decode(base64).map_err(|error| error.to_string())
}

impl Seam for Recorder {
    fn enter(&mut self, export: &Export) {
        self.live.enter(export);
        self.is_pumping = matches!(export, Export::Pump);
        let (export, call, arguments) = match export {
            // The saved state holds hashes of request bodies. A replay saves its own.
            Export::Open { config, saved_state } => {
                self.has_clients =
                    serde_json::from_str::<Value>(config).is_ok_and(|config| config["clients"] == true);
                let mut open = json!({"config": config});
                if saved_state.is_some() {
                    open["resumed"] = true.into();
                }
                (json!({"open": open}), None, None)
            }
            Export::Pump => (json!(export), None, None),
            Export::Call { tool, arguments } => {
                (json!(export), Some(json!({"tool": tool})), Some(arguments.clone()))
            }
            Export::RunTurn { blocks } => (json!(export), Some(json!({"turn": true})), Some(blocks.clone())),
            Export::Redeem { .. } => (json!(export), Some(json!({"approved": true})), None),
            // The others are pure, and touch no browser.
            _ => return,
        };
        if let Some(call) = &call {
            // The writer keeps a failure, and gives it to the guest with its next record.
            for tape in self.prelude.take().unwrap_or_default() {
                let _ = self.write("tape", tape, Style::StandIn);
            }
            let _ = self.write("call", call.clone(), Style::Dots);
        }
        self.running = Some(Running {
            export,
            call,
            arguments,
            started: self.system.uptime(),
            imports: Vec::new(),
            has_events: false,
            typing: if self.has_clients { Typing::of_command() } else { Typing::default() },
        });
    }

    fn serve(&mut self, import: Import) -> Result<Reply, String> {
        match &import {
            Import::Record { kind, json } => return Ok(Reply::Done(self.record(kind, json))),
            Import::MarkSecret { value } => self.masker.mark(value),
            Import::BrowserExtension { name, json } if name == "set-cookies" => {
                self.masker.learn_cookies(json)
            }
            Import::NextEvents { .. } => drop(self.release()),
            _ => {}
        }
        let name = tape::name(&import);
        let reply = self.live.serve(import)?;
        if let Some(name) = name {
            let taped = self.taped(&name, &reply);
            if let Some(running) = &mut self.running {
                running.has_events |= matches!(&reply, Reply::Events(events) if !events.is_empty());
                running.imports.push(Value::Object([(name, taped)].into_iter().collect()));
            }
        }
        Ok(reply)
    }

    fn leave(&mut self, result: Result<&Returned, &str>) {
        if let Some(running) = self.running.take() {
            let _ = self.finish(running, result);
            self.sink.end_export(&mut self.masker);
            self.masker.end_call();
        }
        self.live.leave(result);
    }
}
