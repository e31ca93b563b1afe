//! Sorts what is new in one frame into clues for and against a write.

use super::{Age, Field, FieldKind, Message, Place, Scene, Signs, Tone, forms};
use crate::request::hash;
use crate::words::{REMOVED, SIGN_INS, SIGN_OUTS, Wording, fold, letters};

/// With more new prose than this, a page is content, and its plain words say nothing of the write.
const FEW: usize = 6;
const SHORTEST_NOTE: usize = 20;
const LONGEST_PLAIN_MESSAGE: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// Presented as an error.
    Error,
    /// A warning that states a refusal.
    RefusingNote,
    /// Plain words that state a refusal, or an error that an earlier write got too.
    RefusingWords,
    /// Looks like a refusal, unless anything tells of success.
    Hint,
    /// Might be a refusal.
    Warning,
    SuccessNote,
    SuccessWords,
    /// What was typed stands among the site's content.
    Echo,
    Progress,
    Prose,
    Record,
}

impl Weight {
    fn is_against(self) -> bool {
        matches!(self, Self::Error | Self::RefusingNote | Self::RefusingWords | Self::Hint | Self::Warning)
    }
}

pub struct Clue {
    pub weight: Weight,
    pub text: String,
    pub hash: u64,
    pub is_from_server: bool,
    /// Whether the text only names an invalid field.
    pub is_label: bool,
}

/// One frame beside the write.
pub struct Frame<'a> {
    pub signs: &'a Signs,
    scene: Scene<'a>,
    /// Its new messages, each with whether it only says again what an earlier write was told.
    news: Vec<(&'a Message, bool)>,
    /// Whether it shows the form that was sent, with what was typed.
    has_sent_form: bool,
    /// Whether it is still the place where the write was made.
    stayed: bool,
    prose: usize,
}

impl<'a> Frame<'a> {
    pub fn new(signs: &'a Signs, scene: Scene<'a>) -> Self {
        let has_sent_form = signs.forms.iter().any(|form| forms::is_handed_back(form, scene.sent));
        let stayed = has_sent_form || is_same_view(signs, &scene.past.before.url);
        let mut frame = Self { signs, scene, news: Vec::new(), has_sent_form, stayed, prose: 0 };
        let lettered = signs.messages.iter().filter(|message| message.text.contains(char::is_alphabetic));
        let is_old = |message: &Message| scene.past.showed(&message.text, &signs.url);
        frame.news = lettered
            .filter_map(|message| {
                Some((message, frame.is_repeated(&message.text, message.age, || is_old(message))?))
            })
            .collect();
        frame.prose = frame
            .news
            .iter()
            .filter(|(message, _)| matches!(message.place, Place::Page | Place::Field))
            .count();
        frame
    }

    /// None if it is no news at all.
    fn is_repeated(&self, text: &str, age: Age, is_old: impl Fn() -> bool) -> Option<bool> {
        let letters = letters(text);
        let was_decisive = self.scene.decisive.contains(&hash(&letters));
        if age != Age::Untouched && !is_old() {
            return Some(false);
        }
        (was_decisive && (age == Age::Drawn || self.scene.heard.contains(&letters))).then_some(true)
    }

    /// Whether the server answered the write with this very document.
    fn is_direct_answer(&self) -> bool {
        self.signs.is_new_document && self.scene.sent.is_document && !self.scene.was_redirected
    }

    /// Whether what was typed may stand on the page as a preview only.
    pub fn may_preview(&self) -> bool {
        self.is_direct_answer() && self.has_sent_form
    }

    pub fn only_hands_form_back(&self) -> bool {
        let adds_content = self.prose > FEW
            || self.news.iter().any(|(message, _)| message.place == Place::Record)
            || self
                .signs
                .forms
                .iter()
                .flatten()
                .any(|field| field.kind == FieldKind::Text && self.is_further_field(field));
        self.may_preview() && !adds_content && !self.scene.sent.only_reads
    }

    /// Whether a log-in form has come or gone, as it does when logging in or out works.
    pub fn has_changed_user(&self) -> bool {
        let had_login = self.scene.past.before.has_password_field();
        let has_login = forms::login_form(self.signs).is_some();
        if had_login {
            !has_login && self.has_lost_content()
        } else {
            has_login && self.scene.sent.leads_to_login
        }
    }

    /// An earlier write's message that has gone is no change of content.
    pub fn has_lost_content(&self) -> bool {
        self.signs.lost.iter().any(|text| !self.scene.decisive.contains(&hash(&letters(text))))
    }

    fn clue(&self, weight: Weight, text: &str, is_repeated: bool) -> Clue {
        let letters = letters(text);
        Clue {
            weight: if is_repeated && weight == Weight::Error { Weight::RefusingWords } else { weight },
            text: text.to_owned(),
            hash: hash(&letters),
            is_from_server: self.signs.is_new_document || self.scene.heard.contains(&letters),
            is_label: false,
        }
    }

    pub fn clues(&self) -> Vec<Clue> {
        let weighed = self.news.iter().map(|&(message, is_repeated)| {
            let mut clue = self.clue(self.weigh(message), &message.text, is_repeated);
            if !message.field.is_empty() && !letters(&clue.text).contains(&letters(&message.field)) {
                clue.text = format!("{}: {}", message.field.trim_end_matches([':', '*', ' ']), clue.text);
            }
            clue
        });
        let mut clues: Vec<Clue> = weighed.chain(self.typed_numbers()).collect();
        self.note_reverted_field(&mut clues);
        clues.extend(self.standing_errors().chain(self.invalid_fields()));
        clues
    }

    /// Numbers change by themselves, so one is news only in a record, and only if it was typed.
    fn typed_numbers(&self) -> impl Iterator<Item = Clue> {
        let is_typed_number = |message: &&Message| {
            (message.age, message.place) == (Age::Drawn, Place::Record)
                && !message.text.contains(char::is_alphabetic)
                && self.scene.sent.words.was_typed(&message.text)
        };
        self.signs
            .messages
            .iter()
            .filter(is_typed_number)
            .map(|message| self.clue(Weight::Record, &message.text, false))
    }

    /// If a field has lost what was typed to another value, a note of no known tone is the reason.
    fn note_reverted_field(&self, clues: &mut [Clue]) {
        let Some(field) = forms::reverted_field(self.signs, self.scene).filter(|_| self.prose <= FEW) else {
            return;
        };
        if clues.iter().any(|clue| matches!(clue.weight, Weight::Record | Weight::Progress)) {
            return;
        }
        // A script may also reset a form to the stale values that it began with.
        let weight = if field.age == Age::Drawn { Weight::Hint } else { Weight::Warning };
        let notes = clues.iter_mut().filter(|clue| clue.weight == Weight::Prose && clue.is_from_server);
        notes.filter(|note| note.text.chars().count() >= SHORTEST_NOTE).for_each(|note| note.weight = weight);
    }

    /// An earlier write's error that has not been taken away may be this one's too.
    fn standing_errors(&self) -> impl Iterator<Item = Clue> {
        let is_standing = |message: &&Message| {
            message.age != Age::Drawn
                && self.scene.decisive.contains(&hash(&letters(&message.text)))
                && matches!(
                    self.weigh(message),
                    Weight::Error | Weight::RefusingNote | Weight::RefusingWords | Weight::Hint
                )
        };
        self.signs
            .messages
            .iter()
            .filter(is_standing)
            .map(|message| self.clue(Weight::Warning, &message.text, true))
    }

    fn invalid_fields(&self) -> impl Iterator<Item = Clue> {
        let sent = self.scene.sent;
        // A form that is cleared after a success may mark its empty fields at once.
        let is_kept = |form: &&Vec<Field>| {
            self.stayed && (forms::is_handed_back(form, sent) || self.is_direct_answer())
        };
        let fields = self.signs.forms.iter().filter(is_kept).flatten();
        let fields = fields.filter(|field| !self.is_further_field(field));
        fields.filter(|field| field.invalid || forms::is_marked_invalid(field)).filter_map(|field| {
            let name = if field.label.is_empty() { &field.name } else { &field.label };
            let text = format!("{} is marked invalid.", name.trim_end_matches([':', '*', ' ']));
            let is_repeated =
                self.is_repeated(&text, field.age, || self.scene.past.was_invalid(&field.label))?;
            let weight = if field.invalid { Weight::Error } else { Weight::Hint };
            Some(Clue { is_label: true, ..self.clue(weight, &text, is_repeated) })
        })
    }

    fn weigh(&self, message: &Message) -> Weight {
        let words = &self.scene.sent.words;
        let is_content = matches!(message.place, Place::Record | Place::Control) || message.is_chat();
        let is_notice = message.is_notice();
        if words.quotes(&message.text) && (!is_notice || is_content) {
            let is_typed =
                words.is_echoed_in(&message.text) || (words.has_typed() && message.text.len() > 12);
            return if is_typed && message.place != Place::Field { Weight::Echo } else { Weight::Record };
        }
        if (is_content || message.is_badge()) && !is_notice {
            return self.weigh_record(message);
        }
        let wording = words.wording(&self.scene.past.news_in(&message.text));
        match if is_notice { self.weigh_notice(message, wording) } else { self.weigh_prose(message, wording) }
        {
            weight if weight.is_against() && weight != Weight::Error && self.scene.sent.only_looks => {
                Weight::Prose
            }
            weight if weight.is_against() && words.affirms(&message.text) => Weight::SuccessWords,
            weight if weight.is_against() && self.is_about_site(weight) => Weight::Prose,
            // A program's log paints its warnings red.
            Weight::Error | Weight::RefusingWords | Weight::Hint
                if !message.is_announced() && message.text.contains("Warning:") =>
            {
                Weight::Warning
            }
            weight => weight,
        }
    }

    /// The page that a log-in leads to may warn of anything. An error needs a way to log out beside it.
    fn is_about_site(&self, weight: Weight) -> bool {
        forms::has_let_in(self.signs, self.scene)
            && !forms::offers(self.signs, &SIGN_INS)
            && (weight != Weight::Error || forms::offers(self.signs, &SIGN_OUTS))
    }

    fn weigh_record(&self, message: &Message) -> Weight {
        let words = &self.scene.sent.words;
        let is_marked = self.stayed
            && message.place == Place::Record
            && Tone::marked(message) == Some(Tone::Error)
            && !message.is_badge();
        if is_marked && message.text.contains(' ') && words.wording(&message.text) <= Wording::Negative {
            Weight::RefusingWords
        } else if words.is_echoed_in(&message.text) {
            Weight::Echo
        } else {
            Weight::Record
        }
    }

    fn weigh_notice(&self, message: &Message, wording: Wording) -> Weight {
        let is_near = self.stayed || self.is_direct_answer();
        // A page that asks whether to go on paints its warning red.
        let asks = || {
            self.is_direct_answer()
                && !self.has_sent_form
                && self.news.iter().any(|(other, _)| other.text.contains(['?', '？']))
        };
        match (Tone::of(message), wording) {
            // Some sites dress every note alike.
            (Some(Tone::Success), Wording::Refusal) => {
                match self.scene.sent.words.success_in(&message.text) {
                    Some(true) => Weight::SuccessNote,
                    Some(false) => Weight::RefusingWords,
                    None => Weight::Warning,
                }
            }
            (Some(Tone::Success), _) => Weight::SuccessNote,
            (Some(Tone::Error), Wording::Success) if self.scene.sent.removes && message.text.len() < 60 => {
                Weight::SuccessWords
            }
            (Some(Tone::Error), Wording::Success) if Tone::marked(message).is_none() => Weight::Warning,
            (Some(Tone::Error | Tone::Warning), _) if wording != Wording::Refusal && asks() => Weight::Prose,
            (Some(Tone::Error | Tone::Warning), _)
                if wording != Wording::Refusal && self.is_furniture(message) =>
            {
                Weight::Prose
            }
            (Some(Tone::Error | Tone::Warning), _)
                if wording != Wording::Refusal && self.is_records_page() =>
            {
                Weight::Prose
            }
            (Some(Tone::Error), _)
                if message.place == Place::Record && !is_near && message.role.is_empty() =>
            {
                Weight::Hint
            }
            (Some(Tone::Error), _) => Weight::Error,
            (Some(Tone::Warning), Wording::Refusal) => Weight::RefusingNote,
            (Some(Tone::Info), Wording::Refusal) if !is_near => Weight::Warning,
            (_, Wording::Refusal) => Weight::RefusingWords,
            (None, Wording::Negative) if self.has_kept_all(message) => Weight::Hint,
            (None, Wording::Neutral | Wording::Success) if self.has_kept_all(message) => Weight::Warning,
            (_, Wording::Success) => Weight::SuccessNote,
            (_, Wording::Progress) => Weight::Progress,
            (Some(Tone::Warning), Wording::Negative) if is_near => Weight::Hint,
            (Some(Tone::Warning), _) if self.is_direct_answer() => Weight::Hint,
            (Some(Tone::Warning), _) => Weight::Warning,
            (None, _) if message.role == "alert" && self.has_sent_form => Weight::Hint,
            (None, Wording::Negative) if self.has_sent_form => Weight::Warning,
            _ => Weight::Prose,
        }
    }

    /// Whether the write led to a page that is headed by what was typed. Its banners are about the record.
    fn is_records_page(&self) -> bool {
        let is_title = |(message, _): &(&Message, bool)| {
            message.role == "heading" && self.scene.sent.words.was_typed(&message.text)
        };
        self.scene.was_redirected && !self.has_sent_form && self.news.iter().any(is_title)
    }

    /// Whether the page before had no such field, as in a wizard's next step.
    fn is_further_field(&self, field: &Field) -> bool {
        let before = &self.scene.past.before.lines;
        let is_known = before.iter().any(|line| letters(&line.name) == letters(&field.label));
        !before.is_empty()
            && !is_known
            && field.value.is_empty()
            && self.scene.sent.value_of(&field.name).is_none()
    }

    /// Whether a removal left the page as it was, with a note that does not tell of one.
    fn has_kept_all(&self, note: &Message) -> bool {
        self.scene.sent.removes
            && !self.signs.is_new_document
            && self.stayed
            && !self.has_lost_content()
            && !REMOVED.are_in(&fold(&note.text))
    }

    /// Whether a red or yellow text belongs to the page itself, as a "Danger zone" or an avatar does.
    fn is_furniture(&self, message: &Message) -> bool {
        let is_elsewhere = !self.stayed && !self.is_direct_answer();
        let toned = |message: &'a Message| message.marks.iter().find(|marks| Tone::of_marks(marks).is_some());
        let own = message.marks.iter().find(|marks| Tone::of_marks(marks).is_some());
        let has_buttons = || {
            self.news
                .iter()
                .any(|(other, _)| other.place == Place::Control && own.is_some() && toned(other) == own)
        };
        let words = message.text.split(' ').count();
        let is_ornament = own.is_none() && message.role.is_empty() && words == 1 && message.text.is_ascii();
        let is_section = !message.is_announced()
            && (message.text.is_ascii() && words <= 2 && message.text.ends_with(char::is_alphabetic)
                || has_buttons());
        is_ornament || (is_elsewhere && (is_section || forms::has_let_in(self.signs, self.scene)))
    }

    fn weigh_prose(&self, message: &Message, wording: Wording) -> Weight {
        let is_near = self.stayed || self.is_direct_answer();
        let is_by_field = message.place == Place::Field
            && self.has_sent_form
            && letters(&message.text) != letters(&message.field);
        let stands_out = message.text.len() <= LONGEST_PLAIN_MESSAGE && (self.prose <= FEW || is_by_field);
        let is_sentence = message.text.contains(' ') || !message.text.is_ascii();
        let is_echo = self.scene.sent.words.is_echoed_in(&message.text);
        let is_verdict = message.role == "heading" && message.text.split(' ').count() <= 4;
        match (Tone::of(message).filter(|_| message.role != "heading"), wording) {
            (_, Wording::Refusal) if stands_out && (is_near || is_verdict) => Weight::RefusingWords,
            (_, Wording::Refusal) if message.role == "heading" && self.is_direct_answer() => {
                Weight::RefusingWords
            }
            (Some(Tone::Error), Wording::Refusal) => Weight::Hint,
            (_, Wording::Success) if stands_out => Weight::SuccessWords,
            (_, Wording::Progress) if stands_out => Weight::Progress,
            (Some(Tone::Error), _) if is_sentence && is_near && (stands_out || self.has_sent_form) => {
                Weight::Hint
            }
            (Some(Tone::Error), _) if is_sentence && stands_out => Weight::Warning,
            (Some(Tone::Success), _) if is_sentence && stands_out && is_near => Weight::SuccessWords,
            _ if is_by_field && is_sentence && self.is_direct_answer() => Weight::Hint,
            // A preview, or the stored record, repeats more than a name.
            _ if self.prose > FEW && is_echo => Weight::Echo,
            (_, Wording::Neutral) if is_echo && !self.has_sent_form && self.has_lost_content() => {
                Weight::Echo
            }
            _ => Weight::Prose,
        }
    }
}

/// A script may rewrite the query to note a filter, and still show the same view.
fn is_same_view(signs: &Signs, before: &str) -> bool {
    let route =
        |url: &'_ str| (super::path(url).to_owned(), url.split_once("#/").map(|(_, route)| route.to_owned()));
    let unanchored = |url: &'_ str| url.split('#').next().unwrap_or_default().to_owned();
    if signs.is_new_document {
        unanchored(&signs.url) == unanchored(before)
    } else {
        route(&signs.url) == route(before)
    }
}
