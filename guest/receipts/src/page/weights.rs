//! How much one new message says for or against a write.

use super::frame::{FEW, Frame};
use super::{Message, Place, Tone, forms};
use crate::words::{REMOVED, SIGN_INS, SIGN_OUTS, Wording, fold, letters};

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

impl<'a> Frame<'a> {
    pub fn weigh(&self, message: &Message) -> Weight {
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
