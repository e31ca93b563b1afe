//! Sorts what is new in one frame into clues for and against a write.

use super::frame::{FEW, Frame};
use super::weights::Weight;
use super::{Age, Field, Message, Place, forms};
use crate::request::hash;
use crate::words::letters;

const SHORTEST_NOTE: usize = 20;

pub struct Clue {
    pub weight: Weight,
    pub text: String,
    pub hash: u64,
    pub is_from_server: bool,
    /// Whether the text only names an invalid field.
    pub is_label: bool,
}

impl Frame<'_> {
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
        let weighed = self.news.iter().filter_map(|&(message, is_repeated)| {
            let mut clue = self.clue(self.weigh(message), &message.text, is_repeated);
            // Such as the "Welcome" that has headed every page since the log-in.
            if is_repeated && clue.weight == Weight::SuccessWords && self.signs.is_new_document {
                return None;
            }
            if !message.field.is_empty() && !letters(&clue.text).contains(&letters(&message.field)) {
                clue.text = format!("{}: {}", message.field.trim_end_matches([':', '*', ' ']), clue.text);
            }
            Some(clue)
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
}
