//! Reads HTML and XML that a script fetched, which the page may never show. It knows no styles.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::page::{self, Field, FieldKind, Message, Place, Signs, Tone};
use crate::words::{clip, identifier_words, is_among};

const READ_BYTES: usize = 512 << 10;
const MOST_MESSAGES: usize = 400;
const DEEPEST: usize = 200;
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
const UNSHOWN: &str = "script style noscript select textarea svg nav";
const INLINE: &str = "a abbr b code em i small span strong sub sup u";

pub fn is_markup(text: &str) -> bool {
    text.contains("</") || text.contains("/>") || text.trim_start().starts_with('<')
}

/// Whether it is a whole page rather than a part of one.
pub fn is_page(text: &str) -> bool {
    let opening = clip(text, 500).to_lowercase();
    opening.contains("<html") || opening.contains("<!doctype")
}

struct Open {
    name: String,
    marks: String,
    role: String,
    is_hidden: bool,
}

#[derive(Default)]
struct Reader {
    signs: Signs,
    open: Vec<Open>,
    text: String,
}

pub fn signs(html: &str, url: &str) -> Signs {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let html = clip(html, READ_BYTES).replace("<![CDATA[", "").replace("]]>", "");
    let signs = Signs { url: url.to_owned(), is_new_document: true, ..Signs::default() };
    let mut reader = Reader { signs, ..Reader::default() };
    for token in Tokenizer::new_with_emitter(html.as_str(), emitter).flatten() {
        match token {
            Token::StartTag(tag) => reader.enter(&tag),
            Token::EndTag(tag) => reader.leave(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.text += &String::from_utf8_lossy(&text),
            _ => {}
        }
    }
    reader.end_message();
    reader.signs
}

impl Reader {
    fn enter(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let attribute = |key: &str| {
            tag.attributes.get(key.as_bytes()).map(|value| String::from_utf8_lossy(value).into_owned())
        };
        let written = |key: &str| attribute(key).unwrap_or_default();
        let marks = format!("{name} {} {}", written("class"), written("id"));
        if !is_among(&name, INLINE) || Tone::of_marks(&marks).is_some() {
            self.end_message();
        }
        let is_hidden = attribute("hidden").is_some()
            || written("style").replace(' ', "").contains("display:none")
            || written("class").split(' ').any(|class| is_among(class, "hidden hide d-none"))
            || is_among(&name, UNSHOWN);
        if name == "form" {
            self.signs.forms.push(Vec::new());
        }
        if name == "input" && !is_hidden && !self.is_hidden() {
            let kind = match written("type").to_lowercase().as_str() {
                "password" => Some(FieldKind::Password),
                "" | "text" | "email" | "tel" => Some(FieldKind::Text),
                _ => None,
            };
            if let Some((form, kind)) = self.signs.forms.last_mut().zip(kind) {
                form.push(Field {
                    name: written("name"),
                    kind,
                    autocomplete: written("autocomplete"),
                    value: if kind == FieldKind::Text { written("value") } else { String::new() },
                    invalid: written("aria-invalid") == "true",
                    ..Field::default()
                });
            }
        }
        if !is_among(&name, VOID) && !tag.self_closing && self.open.len() < DEEPEST {
            let role = if is_among(&name, "h1 h2 title") { "heading".into() } else { written("role") };
            self.open.push(Open { name, marks, role, is_hidden });
        }
    }

    fn leave(&mut self, name: &str) {
        let Some(at) = self.open.iter().rposition(|open| open.name == name) else { return };
        if !is_among(name, INLINE) || Tone::of_marks(&self.open[at].marks).is_some() {
            self.end_message();
        }
        self.open.truncate(at);
    }

    fn is_hidden(&self) -> bool {
        self.open.iter().any(|open| open.is_hidden)
    }

    fn end_message(&mut self) {
        let text = std::mem::take(&mut self.text).split_whitespace().collect::<Vec<_>>().join(" ");
        if text.is_empty() || self.is_hidden() {
            return;
        }
        self.signs.text_length += text.len();
        let near = || self.open.iter().rev().take(4);
        let is_in = |names| self.open.iter().any(|open| is_among(&open.name, names));
        let place = if is_in("button") {
            Place::Control
        } else if is_in("tr li article") {
            Place::Record
        } else {
            Place::Page
        };
        if self.signs.messages.len() < MOST_MESSAGES {
            self.signs.messages.push(Message {
                text,
                marks: near().map(|open| open.marks.clone()).collect(),
                role: near()
                    .map(|open| &open.role)
                    .find(|role| !role.is_empty())
                    .cloned()
                    .unwrap_or_default(),
                place,
                ..Message::default()
            });
        }
    }
}

/// All its text, on one line.
pub fn text(html: &str) -> String {
    signs(html, "")
        .messages
        .into_iter()
        .filter(|message| message.place != Place::Control)
        .map(|message| message.text)
        .collect::<Vec<_>>()
        .join(" ")
}

/// What an error page says: its marked errors, or else how it begins.
pub fn headline(html: &str) -> String {
    page::headline(&signs(html, "")).unwrap_or_default()
}

/// The text of an element such as `<error>` or SOAP's `<Fault>`, or the message beside a failed `<status>`.
pub fn xml_fault(xml: &str) -> Option<String> {
    let is_fault = |marks: &String| {
        let name = marks.split(' ').next().unwrap_or_default();
        identifier_words(name).last().is_some_and(|word| is_among(word, "error errors fault"))
    };
    let messages = signs(xml, "").messages;
    let is_in = |message: &Message, names| {
        message
            .marks
            .first()
            .and_then(|marks| marks.split(' ').next())
            .is_some_and(|name| is_among(name, names))
    };
    let is_failed = |message: &Message| {
        is_in(message, "status result") && is_among(&message.text.to_lowercase(), "failure failed error")
    };
    // In a longer document a status is some record's.
    let failure = messages.iter().find(|message| is_failed(message) && messages.len() <= 6);
    let reason =
        failure.map(|failure| messages.iter().find(|message| is_in(message, "message")).unwrap_or(failure));
    let fault =
        messages.iter().find(|message| message.marks.iter().any(is_fault) && message.text.contains(' '));
    fault.or(reason).map(|message| message.text.clone())
}
