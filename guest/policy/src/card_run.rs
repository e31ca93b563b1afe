//! Finds a card's fields by where they stand. They come in a run that its number opens, so those that no
//! list has a word for are known by their neighbours.

use crate::fields::Purpose;
use crate::fold::fold_identifiers;
use crate::words::{CARD_PARTS, FIELDS, Word, Words};
use crate::{Field, Form};

/// After the number: a holder, a month, a year and a code.
const REACH: usize = 4;
/// After the first box of a number that has four.
const BOXES: usize = 3;

impl Field {
    fn texts(&self) -> impl Iterator<Item = &String> {
        self.labels.iter().chain(self.labels.is_empty().then_some(&self.nearby))
    }

    fn card_words(&self) -> Words {
        CARD_PARTS.read(self.texts()) | CARD_PARTS.read_code(&self.name)
    }

    /// Whether it has a word for a card and one for a part of it, as in "Číslo platobnej karty".
    fn names_card_part(&self) -> bool {
        let words = self.card_words();
        words.has(Word::Plastic) && words.any(&[Word::Part, Word::Holder])
    }

    /// Whether it is the second, third or fourth box of a number.
    fn is_further_box(&self) -> bool {
        self.max_length == 4 && !self.texts().any(|text| text.contains(char::is_alphabetic))
    }

    /// Whether it is as short as a code, or its placeholder draws a date such as `KK/VV`.
    fn looks_like_detail(&self) -> bool {
        let is_blank = |part: &str| {
            let mut letters = part.trim().chars();
            matches!(part.trim().chars().count(), 2 | 4)
                && letters.next().is_some_and(|first| letters.all(|c| c == first))
        };
        let draws_date = |label: &String| label.split('/').count() == 2 && label.split('/').all(is_blank);
        matches!(self.max_length, 2..=4)
            || self.labels.iter().any(draws_date)
            || matches!(self.purpose(), Purpose::Card | Purpose::CardDetail)
    }

    /// Whether anything says that it is for something else.
    fn is_explained(&self) -> bool {
        let words = self.words() | FIELDS.read(self.texts());
        let is_filled_for_other = self.autocomplete.split_whitespace().any(|token| {
            [
                "address",
                "postal",
                "tel",
                "email",
                "given",
                "family",
                "country",
                "street",
                "organization",
                "username",
                "bday",
            ]
            .iter()
            .any(|other| token.starts_with(other))
        });
        is_filled_for_other
            || !matches!(&*self.kind, "" | "text" | "tel" | "number" | "password" | "month" | "select")
            || words.any(&[
                Word::Unrelated,
                Word::Person,
                Word::Email,
                Word::Phone,
                Word::Amount,
                Word::Payee,
                Word::Password,
            ])
    }

    fn may_name_holder(&self) -> bool {
        let is_name = |text: &String| matches!(&*fold_identifiers(text), "name" | "full name");
        self.texts().chain([&self.name]).any(is_name)
            || self.card_words().has(Word::Holder)
            || self.names_card_part()
    }

    fn is_same(&self, other: &Self) -> bool {
        (&self.name, &self.id, &self.labels, &self.nearby)
            == (&other.name, &other.id, &other.labels, &other.nearby)
    }
}

/// How many of the entries, from the first, are a card's. Zero unless the first may be its number.
fn run_length(entries: &[&Field], is_priced: bool) -> usize {
    let Some((first, rest)) = entries.split_first().filter(|(first, _)| first.takes_text()) else { return 0 };
    let is_known = first.purpose() == Purpose::Card;
    if first.is_card_code() || !is_known && first.is_explained() {
        return 0;
    }
    let boxes =
        rest.iter().take(BOXES).take_while(|field| first.max_length == 4 && field.is_further_box()).count();
    let belongs = |field: &&&Field| {
        field.purpose() == Purpose::Card || !field.is_explained() || field.may_name_holder()
    };
    let mut others: Vec<&Field> = rest[boxes..].iter().take(REACH).take_while(belongs).copied().collect();
    // Only the holder's name comes after the code.
    let code = others.iter().position(|field| field.is_card_code());
    if let Some(code) = code {
        others.truncate(
            code + 1 + usize::from(others.get(code + 1).is_some_and(|field| field.may_name_holder())),
        );
    }
    let details = others.iter().filter(|field| field.looks_like_detail()).count();
    let is_card = if is_known || first.names_card_part() {
        others.len() > 1 || details > 0 && (is_known || is_priced)
    } else {
        let is_shaped = boxes == BOXES
            || matches!(first.max_length, 16 | 19 | 23)
            || first.card_words().has(Word::Plastic);
        // An expiry date and a code follow it, and no other field could be the number.
        let is_only_number = code.is_some()
            && others.iter().all(|field| {
                field.is_card_code()
                    || field.purpose() == Purpose::CardDetail
                    || field.may_name_holder() && !field.names_card_part()
            });
        details > 1 && (is_shaped || is_only_number)
    };
    if is_card { 1 + boxes + others.len() } else { 0 }
}

impl Form {
    fn shown_entries(&self) -> Vec<&Field> {
        self.fields.iter().filter(|field| field.is_entry() && !field.hidden).collect()
    }

    /// A quick look that rules out most forms.
    fn may_have_card_run(&self) -> bool {
        let is_sign = |field: &Field| {
            matches!(field.max_length, 4 | 16 | 19 | 23)
                || field.has_token("cc-")
                || field.card_words().has(Word::Plastic)
                || field.words().any(&[Word::Card, Word::CardDetail])
        };
        self.fields.iter().filter(|field| field.takes_text() && !field.hidden).any(is_sign)
    }

    pub(crate) fn has_card_run(&self) -> bool {
        let entries = self.shown_entries();
        self.may_have_card_run()
            && (0..entries.len()).any(|start| run_length(&entries[start..], !self.prices.is_empty()) > 0)
    }

    pub(crate) fn has_in_card_run(&self, field: &Field) -> bool {
        let entries = self.shown_entries();
        let length = |start: usize| run_length(&entries[start..], !self.prices.is_empty());
        let is_holder = field.may_name_holder();
        let is_in_run = |at: usize| {
            (at.saturating_sub(BOXES + REACH)..=at).any(|start| start + length(start) > at)
                || is_holder && length(at + 1) > 0
        };
        (is_holder || !field.is_explained())
            && self.may_have_card_run()
            && (0..entries.len()).filter(|at| entries[*at].is_same(field)).take(REACH).any(is_in_run)
    }
}
