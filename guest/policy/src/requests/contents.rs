//! What a request carries, decoded, and how much of it could not be read. Knows nothing of rules.

use serde_json::Value;
use tabwarden_secrets::json::literals;
use tabwarden_secrets::pairs::{Pair, UNNAMED, boundary, in_body, in_form};
use url::Url;
use wildmatch::WildMatchPattern;

use crate::glob::fits;
use crate::{Context, Request};

/// `*` stands for any text, and no other character is special.
type Part = WildMatchPattern<'*', '\0'>;

/// How many times a value may be JSON that holds further values.
const DEEPEST: usize = 3;

/// Whether the key's value names what a request is to do.
pub(crate) fn is_operation_key(key: &str) -> bool {
    const KEYS: &str =
        "action action2 act bulkaction cmd command do intent method mode op operation operationname task";
    let plain: String = key.chars().filter(char::is_ascii_alphanumeric).collect();
    KEYS.split(' ').any(|known| plain.eq_ignore_ascii_case(known))
}

pub(crate) struct Contents<'a> {
    text: &'a str,
    /// In upper case: the request's own, then each that a header or a `_method` field asks for in its place.
    pub(crate) methods: Vec<String>,
    pub(crate) query: Vec<Pair>,
    pub(crate) body: Vec<Pair>,
    /// The names of the body's fields.
    pub(crate) keys: Vec<String>,
    /// The values in JSON that is itself a value.
    pub(crate) nested: Vec<Pair>,
    unread: Unread,
}

enum Unread {
    Nothing,
    /// The files of a multipart body, by their keys.
    Parts(Vec<String>),
    Anything,
}

impl<'a> Contents<'a> {
    pub(crate) fn of(request: &'a Request, url: &Url, context: &Context) -> Self {
        let text = request.body.trim_start_matches('\u{feff}');
        let query = in_form(url.query().unwrap_or_default());
        let body = if text.is_empty() { Vec::new() } else { in_body(&request.content_type, text) };
        let mut nested = nested_in(&body, DEEPEST);
        // A server goes by the type that is declared, and a form can look like JSON.
        if request.content_type.contains("urlencoded") && text.starts_with(['{', '[', '"']) {
            nested.extend(in_form(text));
        }
        // A form's field keeps its name, though its value is JSON.
        let keys = match request.content_type.contains("urlencoded") {
            true => url::form_urlencoded::parse(text.as_bytes()).map(|(key, _)| key.into_owned()).collect(),
            false => body.iter().map(|(key, _)| key.clone()).collect(),
        };
        let is_binary = |text: &str| text.contains(['\0', '\u{fffd}']);
        let unread = match boundary(&request.content_type) {
            Some(boundary) if !body.is_empty() && text.trim_end().ends_with(&format!("{boundary}--")) => {
                let is_unread = |value: &str| is_binary(value) || context.unread_body && value.is_empty();
                let files = body.iter().filter(|(_, value)| is_unread(value));
                Unread::Parts(files.map(|(key, _)| key.clone()).collect())
            }
            Some(_) if !text.is_empty() => Unread::Anything,
            _ if context.unread_body || is_binary(text) || is_broken_json(text) => Unread::Anything,
            _ => Unread::Nothing,
        };
        let fields = query.iter().chain(&body).filter(|(key, _)| key == "_method").map(|(_, value)| value);
        let own = if request.method.is_empty() { "GET" } else { &request.method };
        let asked = fields.chain([&context.method_override]).map(|method| method.trim());
        let methods = [own].into_iter().chain(asked).filter(|method| !method.is_empty());
        Self {
            text,
            methods: methods.map(str::to_ascii_uppercase).collect(),
            query,
            body,
            keys,
            nested,
            unread,
        }
    }

    /// The method that a server which honours overrides acts on.
    pub(crate) fn method(&self) -> &str {
        self.methods.last().map_or("GET", |method| method)
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.query.iter().chain(&self.body).chain(&self.nested)
    }

    /// The values of keys such as `action`. One that is part of an `id`, or of a text that only begins as JSON,
    /// names a thing and is left out.
    pub(crate) fn operations(&self) -> Vec<&str> {
        let mut named =
            Vec::from_iter(self.pairs().filter(|(key, _)| is_operation_key(key) && key != "_method"));
        let json =
            Some(self.text).filter(|_| !named.is_empty()).and_then(|text| serde_json::from_str(text).ok());
        let mut open: Vec<&Value> = json.iter().collect();
        while let Some(value) = open.pop() {
            let label = value.as_str().and_then(|text| {
                let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
                values.next()?.ok().filter(|_| values.next().is_some())
            });
            for (key, part) in label.as_ref().unwrap_or(&value["id"]).as_object().into_iter().flatten() {
                let at = named.iter().position(|(name, value)| name == key && part == value);
                at.map(|at| named.remove(at));
            }
            open.extend(value.as_array().into_iter().flatten());
            open.extend(value.as_object().into_iter().flat_map(|members| members.values()));
        }
        named.into_iter().map(|(_, value)| &**value).collect()
    }

    /// Whether the names of all the body's fields are known.
    pub(crate) fn shows_keys(&self) -> bool {
        !matches!(self.unread, Unread::Anything)
    }

    /// Whether all that could hold this part was read.
    pub(crate) fn shows(&self, part: &str) -> bool {
        match (&self.unread, wanted_pairs(part)) {
            (Unread::Nothing, _) => true,
            (Unread::Parts(files), Some(wanted)) => {
                !wanted.iter().any(|(key, _)| files.iter().any(|file| fits(key, file)))
            }
            (Unread::Parts(files), None) => files.is_empty(),
            (Unread::Anything, _) => false,
        }
    }

    /// For `key=value`, the key must have that value wherever it stands.
    pub(crate) fn plainly_has(&self, part: &str) -> bool {
        let has_pair = |(key, value): &(&str, &str)| {
            let mut values = self.pairs().filter(|(name, _)| fits(key, name)).peekable();
            values.peek().is_some() && values.all(|(_, sent)| Part::new(value).matches(sent))
        };
        match wanted_pairs(part) {
            Some(wanted) => wanted.iter().all(has_pair),
            None => self.spellings().iter().any(|text| Part::new(&format!("*{part}*")).matches(text)),
        }
    }

    /// Letter case, the order of fields and the spaces in JSON do not count.
    pub(crate) fn may_have(&self, part: &str) -> bool {
        let is_json = part.contains('"');
        let plain = |text: &str| text.to_lowercase().replace(|c: char| is_json && c.is_whitespace(), "");
        let is_in = |part: &str, text: &str| Part::new(&format!("*{}*", plain(part))).matches(&plain(text));
        let has_pair = |(key, value): &(&str, &str)| {
            // Frameworks write a field `role` as `user[role]` or `role[0]`.
            let named = |name: &str| {
                name.trim_end_matches(|c: char| name.ends_with(']') && !c.is_alphabetic()).replace('[', ".")
            };
            let wanted = format!("{}={value}", named(key));
            self.pairs().any(|(name, sent)| is_in(&wanted, &format!("{}={sent}", named(name))))
        };
        self.spellings().iter().any(|text| is_in(part, text))
            || wanted_pairs(part).is_some_and(|wanted| wanted.iter().all(has_pair))
    }

    pub(crate) fn has_only(&self, names: &[String]) -> bool {
        self.keys.iter().all(|key| names.iter().any(|name| fits(name, key)))
    }

    /// As it is sent, as `key=value&…`, and as JSON without escapes.
    fn spellings(&self) -> Vec<String> {
        let pairs = self.body.iter().chain(&self.nested).map(|(key, value)| format!("{key}={value}"));
        let values = self.body.iter().map(|(_, value)| &**value);
        let json = [self.text].into_iter().chain(values).filter_map(without_escapes);
        [self.text.to_owned(), pairs.collect::<Vec<_>>().join("&")].into_iter().chain(json).collect()
    }
}

/// The pairs of a pattern such as `action=delete&force=*`.
fn wanted_pairs(part: &str) -> Option<Vec<(&str, &str)>> {
    let is_key = |key: &str| !key.is_empty() && !key.contains(['*', '"', ' ', '<']);
    part.split('&').map(|pair| pair.split_once('=').filter(|(key, _)| is_key(key))).collect()
}

fn nested_in(pairs: &[Pair], depth: usize) -> Vec<Pair> {
    let texts =
        pairs.iter().filter(|(key, value)| key != UNNAMED && value.trim_start().starts_with(['{', '[']));
    let mut inner: Vec<Pair> =
        texts.filter(|(_, json)| literals(json).is_some()).flat_map(|(_, json)| in_body("", json)).collect();
    if depth > 1 {
        inner.extend(nested_in(&inner, depth - 1));
    }
    inner
}

/// Works on the text, since a parsed object would lose a key that is given twice.
fn without_escapes(json: &str) -> Option<String> {
    if !json.contains('\\') {
        return None;
    }
    let (mut plain, mut copied) = (String::new(), 0);
    for literal in literals(json)? {
        if let Ok(text) = serde_json::from_str::<String>(&json[literal.range.clone()]) {
            plain.extend([&json[copied..literal.range.start], "\"", &text, "\""]);
            copied = literal.range.end;
        }
    }
    Some(plain + &json[copied..])
}

/// A lenient server may read escapes in JSON that does not parse here.
fn is_broken_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
        && text.contains("\\u")
        && serde_json::from_str::<Value>(text).is_err()
}
