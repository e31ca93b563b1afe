//! Shares one connection to Chrome among clients. Each has its own attachment to the browser, so each sees
//! what it would see alone, and none can use another's sessions or the component's.
//!
//! Its calls have negative ids, and those of the component's driver have positive ones.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::downloads::Downloads;
use super::message::{
    Address, Command, Ending, Fault, FromChrome, NO_SESSION, SERVER_ERROR, call_text, console_error_text,
    root_event_text,
};
use super::retries::Retries;
use super::routes::Routes;
use super::targets::Targets;
use crate::chrome::SharedChrome;

pub type ClientId = u64;
/// Gets a client's messages, and none when it is to be disconnected.
pub type Sink = Box<dyn Fn(Option<String>) + Send>;
type OnScript = Box<dyn Fn(&str) + Send>;
type Then = Box<dyn FnOnce(Result<Value, String>) + Send>;

const OWN_WORLD: &str = "Refused (command): Tabwarden watches this browser already, and its scripts are not for clients. \
    To attach Tabwarden's own tools, start `browser serve` with no guard, rule, secret, --receipts or --audit.";

/// A command that waits for the component, or for its turn behind one that does.
#[derive(Clone)]
pub struct Held {
    pub client: ClientId,
    pub session: String,
    pub tab: Option<String>,
    pub target: String,
    pub command: Command,
    pub is_judged: bool,
}

/// Whom Chrome's answer to a call is for.
enum Caller {
    Client(ClientId, Address),
    /// The command that is being judged.
    Judged(Then),
    Operator(Then),
}

/// The command that the component is judging, and the latest call that it has made of it.
struct Judged {
    held: Held,
    call: Option<i32>,
    ending: Option<Ending>,
    /// Whether the client gets Chrome's answer at once.
    answers: bool,
}

#[derive(Default)]
pub struct Switchboard {
    chrome: Option<SharedChrome>,
    /// Tells the component that a client's script runs in this tab.
    pub on_script: Option<OnScript>,
    routes: Routes,
    pub downloads: Downloads,
    /// Tabwarden's own attachment to the browser, apart from the component's.
    pub operator: String,
    clients: BTreeMap<ClientId, (String, Sink)>,
    last_client: ClientId,
    targets: Targets,
    calls: HashMap<i32, Caller>,
    last_call: i32,
    /// How many commands of each session are held.
    waiting: HashMap<String, usize>,
    judged: Option<Judged>,
    retries: Retries,
}

impl Switchboard {
    pub fn new(chrome: SharedChrome) -> Self {
        Self { chrome: Some(chrome), ..Self::default() }
    }

    pub fn set_routes(&mut self, routes: Routes) {
        self.routes = routes;
        self.confine_downloads(None);
    }

    fn confine_downloads(&mut self, context: Option<&str>) {
        if self.routes.confines_downloads {
            self.ask("Browser.setDownloadBehavior", &self.downloads.confined(context), Box::new(drop));
        }
    }

    pub fn join(&mut self, root: String, sink: Sink) -> ClientId {
        self.last_client += 1;
        self.targets.give(&root, self.last_client);
        self.clients.insert(self.last_client, (root, sink));
        self.last_client
    }

    pub fn leave(&mut self, client: ClientId) {
        if let Some((root, _)) = self.clients.remove(&client) {
            self.ask("Target.detachFromTarget", &json!({"sessionId": root}), Box::new(drop));
            self.targets.forget(&root);
            if self.downloads.setters.remove(&client) {
                self.confine_downloads(None);
            }
            self.calls.retain(|_, caller| !matches!(caller, Caller::Client(own, _) if *own == client));
        }
    }

    pub fn ask(&mut self, method: &str, params: &Value, then: Then) {
        self.call(&self.operator.clone(), method, params, Caller::Operator(then));
    }

    fn call(&mut self, session: &str, method: &str, params: &Value, caller: Caller) -> i32 {
        self.last_call = self.last_call.checked_sub(1).unwrap_or(-1);
        self.calls.insert(self.last_call, caller);
        self.chrome.iter().for_each(|chrome| chrome.send(call_text(self.last_call, session, method, params)));
        self.last_call
    }

    fn tell(&self, client: ClientId, message: Option<String>) {
        self.clients.get(&client).into_iter().zip([message]).for_each(|((_, sink), message)| sink(message));
    }

    fn answer(&self, client: ClientId, to: &Address, ending: &Ending) {
        self.tell(client, Some(ending.text(to)));
    }

    /// Returns the command if it must wait.
    pub fn take_from_client(&mut self, client: ClientId, command: Result<Command, Fault>) -> Option<Held> {
        let held = command.and_then(|command| self.admit(client, command));
        let held = held
            .inspect_err(|fault| {
                self.answer(client, &fault.address, &Ending::error(fault.code, &fault.message))
            })
            .ok()?;
        let method = &held.command.method;
        if method == "Browser.close" {
            // The browser is the server's, and other clients may be using it.
            self.answer(client, &held.command.address, &Ending::result(&json!({})));
            self.tell(client, None);
        } else if let Some(exception) = self.retries.exception_for(&held.session, &held.command) {
            self.answer(client, &held.command.address, &exception);
        } else if held.is_judged || method.starts_with("Input.") && self.waiting.contains_key(&held.session) {
            *self.waiting.entry(held.session.clone()).or_default() += 1;
            return Some(held);
        } else {
            self.forward(held);
        }
        None
    }

    fn admit(&self, client: ClientId, command: Command) -> Result<Held, Fault> {
        let fault =
            |code, message: &str| Fault { address: command.address.clone(), code, message: message.into() };
        let root = self.clients.get(&client).map(|(root, _)| root);
        let session = command.address.session.as_ref().or(root).cloned().unwrap_or_default();
        let own = self.targets.get(&session).filter(|own| own.client == Some(client));
        let own = own.ok_or_else(|| fault(NO_SESSION, "Session with given id not found."))?;
        if self.routes.watches && self.targets.names_own_world(&own.target, &command.params) {
            return Err(fault(SERVER_ERROR, OWN_WORLD));
        }
        let is_judged = !self.routes.passes(&command.method, &command.params, !own.is_browser);
        Ok(Held { client, tab: own.tab.clone(), target: own.target.clone(), session, command, is_judged })
    }

    fn forward(&mut self, Held { client, session, tab, command, .. }: Held) {
        if let Some((tab, on_script)) = tab.zip(self.on_script.as_ref())
            && self.routes.scripts.contains(&command.method)
        {
            on_script(&tab);
        }
        self.call(&session, &command.method, &command.params, Caller::Client(client, command.address));
    }

    /// Its turn has come. Returns whether the component is to judge it.
    pub fn begin(&mut self, held: &Held) -> bool {
        let is_wanted = self.clients.contains_key(&held.client);
        if is_wanted && held.is_judged {
            self.judged = Some(Judged { held: held.clone(), call: None, ending: None, answers: false });
            return true;
        }
        self.release(&held.session);
        if is_wanted {
            self.forward(held.clone());
        }
        false
    }

    fn release(&mut self, session: &str) {
        if let Some(count) = self.waiting.remove(session).filter(|count| *count > 1) {
            self.waiting.insert(session.to_owned(), count - 1);
        }
    }

    /// Sends on the command that is being judged. `how` is the argument of `relay-command`.
    pub fn relay(&mut self, how: &Value, then: Then) {
        let Some(mut judged) = self.judged.take() else { return then(Err("No command is held.".into())) };
        let Held { client, session, command, .. } = &mut judged.held;
        for (name, value) in how["params"].as_object().into_iter().flatten() {
            command.params[name] = value.clone();
        }
        let amended = how["downloads"].as_str().map_or(Ok(()), |way| {
            self.downloads.setters.insert(*client);
            self.downloads.amend(&mut command.params, way == "refuse")
        });
        (judged.call, judged.ending) = match amended {
            Ok(()) => {
                (Some(self.call(session, &command.method, &command.params, Caller::Judged(then))), None)
            }
            Err(refusal) => (None, Some(Ending::error(SERVER_ERROR, &refusal))),
        };
        judged.answers = how["answers"] == true;
        self.judged = Some(judged);
    }

    /// Some clients put words of their own in place of an error, so a page's console has the refusal too.
    pub fn note_refusal(&mut self, Held { client, session, tab, command, .. }: &Held, refusal: &str) {
        if self.retries.note_refusal(session, command, refusal) && tab.is_some() {
            self.tell(*client, Some(console_error_text(command.address.session.as_deref(), refusal)));
        }
    }

    /// The component is done with it. Without an `ending` of its own, the client gets Chrome's.
    pub fn end(&mut self, ending: Option<Ending>) {
        let Some(Judged { held, call, ending: chromes, answers }) = self.judged.take() else { return };
        self.release(&held.session);
        if answers && chromes.is_some() {
            return;
        }
        match (ending.or(chromes), call.and_then(|call| self.calls.get_mut(&call))) {
            (None, Some(caller)) => *caller = Caller::Client(held.client, held.command.address),
            (ending, _) => self.answer(
                held.client,
                &held.command.address,
                &ending.unwrap_or_else(|| Ending::result(&json!({}))),
            ),
        }
    }

    /// Returns whether the message was for a client or for the switchboard, and so is not the driver's.
    pub fn take_from_chrome(&mut self, text: &str) -> bool {
        let Ok(message) = serde_json::from_str::<FromChrome>(text) else { return false };
        let Some(method) = message.method else {
            return message.id.filter(|id| *id < 0).is_some_and(|id| {
                self.take_answer(id, &message);
                true
            });
        };
        let session = message.session_id.unwrap_or_default();
        let event =
            self.targets.note_event(session, method, message.params.map_or("{}", |params| params.get()));
        if let Some(gone) = event.detached {
            let ended = self.clients.values().filter(|(root, _)| *root == gone);
            ended.for_each(|(_, sink)| sink(None));
        }
        let client = self.targets.get(session).and_then(|own| own.client);
        if let Some((root, sink)) = client.and_then(|client| self.clients.get(&client))
            && !(event.is_of_own_world && self.routes.watches)
        {
            sink(Some(if root == session {
                root_event_text(method, message.params)
            } else {
                text.to_owned()
            }));
        }
        !event.is_drivers
    }

    fn take_answer(&mut self, id: i32, message: &FromChrome) {
        let payload = message.error.or(message.result).map_or("{}", |payload| payload.get());
        let ending = Ending { is_error: message.error.is_some(), json: payload.to_owned() };
        let read = || {
            let value: Value = serde_json::from_str(payload).unwrap_or_default();
            if message.error.is_some() {
                Err(value["message"].as_str().unwrap_or_default().to_owned())
            } else {
                Ok(value)
            }
        };
        if let Some(context) =
            payload.strip_prefix(r#"{"browserContextId":""#).and_then(|rest| rest.strip_suffix(r#""}"#))
        {
            self.confine_downloads(Some(context));
        }
        match self.calls.remove(&id) {
            Some(Caller::Client(client, address)) => self.answer(client, &address, &ending),
            Some(Caller::Operator(then)) => then(read()),
            Some(Caller::Judged(then)) => {
                then(read());
                if let Some(mut judged) = self.judged.take_if(|judged| judged.call == Some(id)) {
                    if judged.answers {
                        self.answer(judged.held.client, &judged.held.command.address, &ending);
                    }
                    judged.ending = Some(ending);
                    self.judged = Some(judged);
                }
            }
            None => {}
        }
    }
}
