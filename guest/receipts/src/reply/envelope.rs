//! Reads the ways in which JSON tells success from failure. A record's own status is not the write's.

use serde_json::{Map, Value};

use super::{Says, reason};
use crate::request::Sent;
use crate::words::{Wording, identifier_words, is_among, plain};

const DEEPEST: usize = 6;
const FLAGS: &str = "success succeeded successful issuccess ok valid isvalid";
const ERRORS: &str = "error err errormessage errormsg errmsg errordescription exception fault haserror iserror \
    errorcode errcode errno";
const ERROR_LISTS: &str = "errors errormessages fielderrors formerrors validationerrors usererrors haserrors";
const STATUSES: &str = "status result outcome state code executionstate";
/// Their value names the kind of a message, such as `save_failed`.
const KINDS: &str = "type event kind msg msgtype typename";
const FAILED: &str = "error err fail failed failure ko nok invalid denied forbidden unauthorized conflict \
    exception rejected refused";
const SUCCEEDED: &str = "ok success succeeded successful done complete completed finished saved stored created \
    updated deleted ack";
const WORKING: &str = "queued enqueued pending processing running started starts generating progress busy";
/// Members that wrap the real answer.
const WRAPPERS: &str =
    "data result response responses results content payload output body json value props d meta flash";
const TICKETS: &str = "jobid taskid eventid operationid queueid job task ticket";

pub fn read(document: &Value, sent: &Sent) -> Says {
    Reader { sent }.value(document, 0)
}

struct Reader<'a> {
    sent: &'a Sent,
}

/// An object's members by their plain names, without those that only repeat the request.
struct Members<'a> {
    own: Vec<(String, &'a Value)>,
    /// Whether it repeats a text that was sent.
    echoes: bool,
}

impl<'a> Members<'a> {
    fn each(&self, names: &'static str) -> impl Iterator<Item = &'a Value> {
        self.own.iter().filter(move |(key, _)| is_among(key, names)).map(|(_, value)| *value)
    }

    fn has(&self, names: &'static str) -> bool {
        self.each(names).any(is_set)
    }

    /// The words that give its state: a status whole, and the last word of its kind.
    fn states(&self) -> Vec<String> {
        let statuses = self.each(STATUSES).filter_map(Value::as_str).map(plain);
        let kinds = self.each(KINDS).filter_map(Value::as_str).filter(|kind| !kind.contains(' '));
        statuses.chain(kinds.filter_map(|kind| identifier_words(kind).pop())).collect()
    }

    fn flag(&self) -> Option<bool> {
        let named = self.each(FLAGS).find_map(|value| match plain(&value.to_string()).as_str() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        });
        named.or_else(|| self.each("status result").find_map(Value::as_bool))
    }

    fn has_failing_status(&self) -> bool {
        self.each("status statuscode httpstatus code").any(|code| matches!(code.as_u64(), Some(400..600)))
    }
}

impl Reader<'_> {
    fn value(&self, value: &Value, depth: usize) -> Says {
        match value {
            Value::Object(object) if depth < DEEPEST => self.object(object, depth),
            Value::Array(items) if depth < DEEPEST => self.batch(items, depth),
            Value::String(text) if depth == 1 && text.starts_with('{') => {
                serde_json::from_str(text).map_or(Says::Nothing, |inner| self.value(&inner, depth + 1))
            }
            _ => Says::Nothing,
        }
    }

    fn batch(&self, items: &[Value], depth: usize) -> Says {
        // An event's name and its data, as Socket.IO sends them.
        if let [Value::String(name), data @ ..] = items
            && depth == 0
            && identifier_words(name).last().is_some_and(|word| is_among(word, FAILED))
        {
            return Says::Refused(data.first().map_or_else(|| name.clone(), reason::of));
        }
        let said: Vec<Says> = items.iter().map(|item| self.value(item, depth + 1)).collect();
        let refused = said.iter().filter(|says| matches!(says, Says::Refused(_))).count();
        // A list of records says nothing by the state of one.
        let telling = said.into_iter().filter(|says| !matches!(says, Says::Doubt(_) | Says::Queued(_)));
        match telling.fold(Says::Nothing, Says::or) {
            Says::Refused(reason) if refused < items.iter().filter(|item| item.is_object()).count() => {
                Says::PartlyRefused(reason)
            }
            says => says,
        }
    }

    fn members<'a>(&self, object: &'a Map<String, Value>) -> Members<'a> {
        let mut members = Members { own: Vec::new(), echoes: false };
        for (key, value) in object {
            let is_echo = match value {
                Value::String(text) => self.sent.carried(key, text),
                Value::Bool(_) | Value::Number(_) => self.sent.carried(key, &value.to_string()),
                _ => false,
            };
            if !is_echo {
                members.own.push((plain(key), value));
            }
            members.echoes |= is_echo && value.is_string() && !is_among(key, "id jsonrpc type");
        }
        members
    }

    fn object(&self, object: &Map<String, Value>, depth: usize) -> Says {
        let members = self.members(object);
        let has_id =
            ["id", "_id", "uuid", "pk", "ID", "Id"].iter().any(|key| object.get(*key).is_some_and(is_set));
        let is_record = has_id && !object.contains_key("jsonrpc");
        let inner = self.wrapped(&members, is_record, depth);
        if let Some(refusal) = self.refusal(object, &members, is_record, depth) {
            return refusal;
        }
        let states = members.states();
        let is_in = |list| states.iter().any(|state| is_among(state, list));
        let own =
            if let Some(ticket) = ticket(&members, is_in("queued enqueued")).filter(|_| !is_in(SUCCEEDED)) {
                ticket
            } else if let Some(address) = members.each("redirect location").find_map(Value::as_str) {
                Says::GoTo(address.to_owned())
            } else if is_record && members.echoes {
                Says::Stored
            } else if is_in(WORKING) {
                return Says::Working
                    .or(Some(inner).filter(|inner| inner.reason().is_some()).unwrap_or_default());
            } else if object.contains_key("reqid") && object.contains_key("msgtype") {
                // Bokeh's protocol acknowledges each message, whatever then comes of it.
                Says::Nothing
            } else if members.flag() == Some(true) || is_in(SUCCEEDED) {
                Says::Success
            } else {
                self.by_message(&members, is_record, depth)
            };
        match (own, inner) {
            (Says::Queued(ticket), inner) if inner.reason().is_none() => Says::Queued(ticket),
            (Says::Success, Says::Doubt(_)) => Says::Success,
            (own, inner) => own.or(inner),
        }
    }

    fn wrapped(&self, members: &Members, is_record: bool, depth: usize) -> Says {
        let is_rpc_answer = members.own.len() <= 2;
        let wrappers = members.each(WRAPPERS).filter(|_| !is_record || is_rpc_answer);
        // GraphQL names each payload after its mutation.
        let payloads = members.each("data").filter(|_| depth <= 1 && self.sent.value_of("query").is_some());
        let payloads = payloads.filter_map(Value::as_object).flat_map(Map::values);
        // Some APIs wrap the answer in the name of the call. A record has an id.
        let only = members
            .own
            .first()
            .filter(|(key, _)| depth == 0 && members.own.len() == 1 && !is_among(key, WRAPPERS));
        let named =
            only.map(|(_, inner)| *inner).filter(|inner| inner.is_object() && inner.get("id").is_none());
        let is_refusal = |says: &Says| matches!(says, Says::Refused(_));
        let named = named.map(|inner| self.value(inner, depth + 1)).filter(is_refusal).unwrap_or_default();
        wrappers.chain(payloads).map(|inner| self.value(inner, depth + 1)).fold(named, Says::or)
    }

    fn refusal(
        &self,
        object: &Map<String, Value>,
        members: &Members,
        is_record: bool,
        depth: usize,
    ) -> Option<Says> {
        let reason = || reason::of(&Value::Object(object.clone()));
        // Further in, a number is a count of errors in some report.
        let is_error = |value: &Value| is_set(value) && (depth == 0 || !value.is_number());
        let (has_list, has_error) =
            (members.each(ERROR_LISTS).any(is_error), members.each(ERRORS).any(is_error));
        let has_message = members.has("message msg detail reason");
        let states = members.states();
        let failed = states.iter().find(|state| is_among(state, FAILED) && !self.sent.words.asked_for(state));
        let is_flagged = members.flag() == Some(false) && !(is_record && members.echoes && !has_message);
        if is_flagged
            || (members.has_failing_status() && (has_message || has_error || members.has("body type")))
        {
            return Some(Says::Refused(reason()));
        }
        if !has_list && !has_error && failed.is_none() {
            return None;
        }
        let is_listed_record = depth > 0 && members.has("name title") && !has_message && !has_list;
        Some(match failed {
            _ if members.flag() == Some(true) && (has_list || has_error) => Says::Doubt(reason()),
            _ if members.flag() == Some(true) || is_listed_record => return None,
            _ if has_list || !(is_record || members.echoes) => Says::Refused(reason()),
            _ if is_record && members.echoes => return None,
            Some(state) if state != "error" && is_record => Says::Doubt(reason()),
            _ if (has_error || has_message) && members.own.len() <= 5 => Says::Refused(reason()),
            _ => Says::Doubt(reason()),
        })
    }

    /// An answer that is little more than a sentence.
    fn by_message(&self, members: &Members, is_record: bool, depth: usize) -> Says {
        let is_bare = depth <= 1 && !is_record && members.own.len() <= 4;
        let message = members.each("message msg detail").find_map(Value::as_str).filter(|_| is_bare);
        match message.map(|message| (self.sent.words.wording(message), message)) {
            Some((Wording::Refusal, message)) if depth == 0 => Says::Refused(message.to_owned()),
            Some((Wording::Success, _)) => Says::Success,
            _ => Says::Nothing,
        }
    }
}

/// A small answer that names a job, or says that it waits in a queue.
fn ticket(members: &Members, is_queued: bool) -> Option<Says> {
    let id = |names| {
        members
            .each(names)
            .find_map(|id| id.as_str().map(str::to_owned).or(id.as_u64().map(|id| id.to_string())))
    };
    let job = id(TICKETS).filter(|_| members.own.len() <= 4 && !members.echoes && members.flag().is_none());
    (is_queued || job.is_some()).then(|| Says::Queued(job.or_else(|| id(TICKETS)).or_else(|| id("id"))))
}

/// Whether a member holds anything. An error that has a message goes by that.
fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(set) => *set,
        Value::Number(code) => code.as_f64() != Some(0.0),
        Value::String(text) => {
            !text.is_empty() && !is_among(&text.to_lowercase(), "0 ok none false null success")
        }
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(members) => match members.get("message") {
            Some(Value::String(message)) => !message.is_empty(),
            _ => members.values().any(is_set),
        },
    }
}
