//! What a field asks for. Knows nothing of buttons.

use tabwarden_secrets::names::is_card_code_name;
use url::Url;

use crate::traffic::is_listed;
use crate::words::{FIELDS, Word, Words};
use crate::{Element, Field, Form, Frame};

/// A label longer than this is a sentence, which may mention a password or a card without asking for one.
const MAX_LABEL_CHARS: usize = 70;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Password,
    Card,
    /// An expiry date or a security code: a card's if there is one beside it.
    CardDetail,
    Other,
}

impl Field {
    /// Whether text is entered in it or picked from a list, rather than ticked.
    pub(crate) fn is_entry(&self) -> bool {
        !matches!(&*self.kind, "hidden" | "checkbox" | "radio" | "file" | "range" | "color")
    }

    pub(crate) fn takes_text(&self) -> bool {
        self.is_entry() && self.kind != "select"
    }

    pub(crate) fn has_token(&self, prefix: &str) -> bool {
        let starts =
            |token: &str| token.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
        self.autocomplete.split_whitespace().any(starts)
    }

    fn label_words(&self) -> Words {
        let is_short = |text: &&String| !self.is_entry() || text.chars().count() <= MAX_LABEL_CHARS;
        FIELDS.read(self.labels.iter().filter(is_short))
    }

    fn name_words(&self) -> Words {
        FIELDS.read_code(&self.name) | FIELDS.read_code(&self.id)
    }

    /// Beside a placeholder in words, the text before a field may be anything, so only a card's name counts there.
    fn nearby_words(&self) -> Words {
        let words = FIELDS.read((self.nearby.chars().count() <= MAX_LABEL_CHARS / 2).then_some(&self.nearby));
        let is_labelled = self.labels.iter().any(|label| label.contains(char::is_alphabetic));
        if is_labelled && words.has(Word::Password) { Words::default() } else { words }
    }

    /// Whether its placeholder draws a card number: four groups of four.
    fn draws_card(&self) -> bool {
        let is_blank = |group: &str| {
            group.chars().count() == 4 && group.chars().all(|c| c.is_ascii_digit() || "xX•*#_·".contains(c))
        };
        let draws = |label: &String| {
            // It may come after a word for "example".
            let drawn = label.rsplit([')', '）', ':', '：']).next().unwrap_or(label).trim();
            drawn.split(' ').count() == 4 && drawn.split(' ').all(is_blank)
        };
        self.labels.iter().any(draws)
    }

    /// The concepts in its labels and names.
    pub(crate) fn words(&self) -> Words {
        let nearby = (self.labels.is_empty() || !self.is_entry()).then_some(&self.nearby);
        self.label_words() | self.name_words() | FIELDS.read(nearby)
    }

    pub(crate) fn purpose(&self) -> Purpose {
        if !self.is_entry() {
            return Purpose::Other;
        }
        if self.has_token("cc-") {
            return Purpose::Card;
        }
        let is_masked = self.masked || self.kind == "password";
        let (labels, names) = (self.label_words(), self.name_words());
        let telling = [Word::Card, Word::CardDetail, Word::Password, Word::Unrelated];
        // The nearest source that says anything is believed: ids often carry the name of their whole form.
        let sources: [&dyn Fn() -> Words; 4] =
            [&|| labels, &|| names, &|| self.nearby_words(), &|| FIELDS.read_code(&self.hints)];
        let words = sources.iter().map(|read| read()).find(|words| words.any(&telling)).unwrap_or_default();
        let is_unrelated = words.has(Word::Unrelated)
            || matches!(&*self.kind, "email" | "search" | "url" | "textarea" | "editable");
        let is_card_name =
            names.has(Word::Card) && !names.has(Word::Unrelated) && words.has(Word::CardDetail);
        if !is_unrelated && (words.has(Word::Card) || is_card_name || self.draws_card()) {
            Purpose::Card
        } else if is_masked || self.has_token("current-password") {
            Purpose::Password
        } else if is_unrelated || self.kind == "select" && !words.has(Word::CardDetail) {
            Purpose::Other
        } else if words.has(Word::Password) && !self.is_postal_pin(labels, names) {
            Purpose::Password
        } else if words.has(Word::CardDetail) {
            Purpose::CardDetail
        } else if self.has_token("new-password") && self.labels.is_empty() && self.name.is_empty() {
            // Sites also put this token on named fields, only to keep autofill away.
            Purpose::Password
        } else {
            Purpose::Other
        }
    }

    /// India's postal code is a "PIN code".
    fn is_postal_pin(&self, labels: Words, names: Words) -> bool {
        let says_pin_code = |text: &String| crate::fold::fold_identifiers(text).contains("pin code");
        (labels | names).has(Word::Unrelated)
            || self.has_token("postal-code")
            || self.labels.iter().chain([&self.name]).any(says_pin_code)
    }
}

impl Field {
    pub(crate) fn is_card_code(&self) -> bool {
        self.has_token("cc-csc")
            || [&self.name, &self.id].into_iter().chain(&self.labels).any(|name| is_card_code_name(name))
    }

    /// Whether its value must never be shown: a password, or a card's number or code, even in part.
    pub fn holds_secret(&self, value: &str) -> bool {
        let digits = value.chars().filter(char::is_ascii_digit).count();
        let is_number = value.chars().all(|c| c.is_ascii_digit() || " -".contains(c));
        let is_code = || self.is_card_code();
        match self.purpose() {
            Purpose::Password => self.takes_text(),
            // A month or a year never has three digits.
            Purpose::Card => self.takes_text() && (is_code() || (is_number && !matches!(digits, 0..=2 | 4))),
            Purpose::CardDetail => self.takes_text() && (is_code() || (is_number && digits == 3)),
            Purpose::Other => false,
        }
    }
}

impl Form {
    /// Whether it shows a field for a card, or a frame that may hold one.
    pub(crate) fn takes_card(&self) -> bool {
        let mut details = 0;
        for field in self.fields.iter().filter(|field| !field.hidden) {
            match field.purpose() {
                Purpose::Card => return true,
                Purpose::CardDetail if field.max_length != 2 && field.kind != "select" => details += 1,
                _ => {}
            }
        }
        details > 1 || self.frames.iter().any(Frame::takes_payment) || self.has_card_run()
    }
}

impl Frame {
    pub(crate) fn takes_payment(&self) -> bool {
        let words = FIELDS.read_code(&self.title);
        is_payment_url(&self.url) || words.has(Word::Card) && !words.has(Word::Unrelated)
    }
}

/// Whether a URL is a payment processor's.
pub(crate) fn is_payment_url(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| is_listed(include_str!("../data/payment-frames.txt"), &url))
}

impl Element {
    /// What its field asks for, in the light of the fields around it.
    pub(crate) fn purpose(&self) -> Purpose {
        let Some(field) = &self.field else { return Purpose::Other };
        match field.purpose() {
            Purpose::CardDetail if self.form.as_ref().is_some_and(Form::takes_card) => Purpose::Card,
            // A frame that holds this one field is how processors take a card's details.
            Purpose::CardDetail if self.form.as_ref().is_none_or(is_lone) && is_card_shaped(field) => {
                Purpose::Card
            }
            Purpose::CardDetail => Purpose::Other,
            Purpose::Other
                if self
                    .form
                    .as_ref()
                    .is_some_and(|form| is_among_card_fields(field, form) || form.has_in_card_run(field)) =>
            {
                Purpose::Card
            }
            purpose => purpose,
        }
    }

    /// Whether it is a password or payment-card field, whose value is never to be shown.
    pub fn is_secret(&self) -> bool {
        self.purpose() != Purpose::Other
    }
}

fn is_lone(form: &Form) -> bool {
    let mut entries = form.fields.iter().filter(|field| field.is_entry() && !field.hidden);
    entries.all(|field| field.purpose() == Purpose::CardDetail)
}

fn is_card_shaped(field: &Field) -> bool {
    let text =
        crate::fold::fold_identifiers(&format!("{} {} {}", field.labels.join(" "), field.name, field.id));
    matches!(field.max_length, 3 | 4)
        || text.contains("mm yy") && !text.contains("dd")
        || text.contains("exp month")
        || text.contains("exp year")
}

/// Whether an unexplained short field, such as a month or one box of four, stands right beside a card's.
fn is_among_card_fields(field: &Field, form: &Form) -> bool {
    let text =
        crate::fold::fold_identifiers(&format!("{} {} {}", field.labels.join(" "), field.name, field.id));
    let is_date_part =
        text.split(' ').any(|word| matches!(word, "month" | "year" | "mm" | "yy" | "yyyy" | "aa" | "jj"));
    let is_part = is_date_part || matches!(field.max_length, 2..=4);
    if !field.is_entry() || !is_part || field.words().any(&[Word::Unrelated, Word::Person]) {
        return false;
    }
    let entries: Vec<_> = form.fields.iter().filter(|other| other.is_entry()).collect();
    let is_same = |other: &&Field| {
        (&other.name, &other.id, &other.labels, &other.nearby)
            == (&field.name, &field.id, &field.labels, &field.nearby)
    };
    entries.iter().position(is_same).is_some_and(|at| {
        entries[at.saturating_sub(3)..entries.len().min(at + 2)]
            .iter()
            .any(|other| other.purpose() == Purpose::Card)
    })
}
