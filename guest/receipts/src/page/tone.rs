//! How a message is dressed: as an error, a warning or a success. Its words play no part here.

use super::{Message, Place, Signs};
use crate::words::{identifier_words, is_among};

/// A pattern for the class names and attributes that bear on a message, so that the page script can
/// leave out the rest.
pub const TELLING_MARKS: &str = "err|danger|invalid|negative|fail|critical|destructive|exception|conflict|warn|caution|\
    succe|positive|confirm|updated|saved|\\bok\\b|info|alert|message|msg|notice|notif|flash|toast|snack|banner|\
    callout|feedback|growl|chat|badge|chip|pill|tag";

const ERROR: &str = "err danger invalid negative failure failed fail critical destructive exception conflict";
const WARNING: &str = "warning warnings warn caution";
const SUCCESS: &str = "success successful succeeded ok positive confirmation updated saved";
/// These float over a page, and so belong to no record.
const POPPING: &str = "toast toaster toastify snackbar snack flash flashes growl notyf messagelist errorlist";
const NOTICE: &str = "alert alerts message messages msg notice notices notification banner callout feedback";
const LABEL: &str = "badge chip pill tag";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Error,
    Warning,
    Success,
    Info,
}

/// The words of an element's marks. Utility classes for a state, such as `hover:bg-danger`, are left out.
fn words(marks: &str) -> impl Iterator<Item = String> {
    let is_denied = |words: &Vec<String>| words.iter().any(|word| is_among(word, "no non without boundary"));
    let names = marks.split_whitespace().filter(|name| !name.contains([':', '[']));
    names.map(identifier_words).filter(move |words| !is_denied(words)).flatten()
}

impl Tone {
    /// None also if its marks and its colours contradict each other.
    pub fn of(message: &Message) -> Option<Self> {
        match (Self::marked(message), Self::painted(message)) {
            (Some(Self::Error), Some(Self::Success)) | (Some(Self::Success), Some(Self::Error)) => None,
            (Some(Self::Info), Some(painted @ (Self::Error | Self::Success))) => Some(painted),
            (marked, painted) => marked.or(painted),
        }
    }

    pub fn marked(message: &Message) -> Option<Self> {
        message.marks.iter().find_map(|marks| Self::of_marks(marks))
    }

    fn painted(message: &Message) -> Option<Self> {
        message.colours.iter().find_map(|colour| Self::of_colour(*colour))
    }

    pub fn of_marks(marks: &str) -> Option<Self> {
        let words: Vec<String> = words(marks).collect();
        let has = |list| words.iter().any(|word| is_among(word, list));
        let is_error =
            has(ERROR) || words.iter().any(|word| word.starts_with("error") || word.ends_with("error"));
        match (is_error, has(SUCCESS)) {
            (true, true) => None,
            _ if has(WARNING) && !is_error => Some(Self::Warning),
            (true, false) => Some(Self::Error),
            (false, true) => Some(Self::Success),
            (false, false) => has("info information").then_some(Self::Info),
        }
    }

    fn of_colour(colour: [u8; 3]) -> Option<Self> {
        let [red, green, blue] = colour.map(f32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let saturation = (most - least) / (255.0 - (most + least - 255.0).abs()).max(1.0);
        let hue =
            (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
        match hue as u16 {
            _ if saturation < 0.25 || most - least < 8.0 => None,
            338.. | ..=16 => Some(Self::Error),
            22..=64 => Some(Self::Warning),
            80..=170 => Some(Self::Success),
            185..=250 => Some(Self::Info),
            _ => None,
        }
    }
}

impl Message {
    fn is_marked_as(&self, list: &str) -> bool {
        self.marks.iter().flat_map(|marks| words(marks)).any(|word| is_among(&word, list))
    }

    /// Whether it is a turn of a conversation, which may say anything.
    pub fn is_chat(&self) -> bool {
        self.is_marked_as("chat chatbot")
    }

    /// Whether its colour comes from a badge, which tells of a record's state.
    pub fn is_badge(&self) -> bool {
        self.marks.first().is_some_and(|marks| words(marks).any(|word| is_among(&word, LABEL)))
    }

    /// Whether its role or its marks name it as a message.
    pub fn is_announced(&self) -> bool {
        matches!(self.role.as_str(), "alert" | "status")
            || self.is_marked_as(POPPING)
            || self.is_marked_as(NOTICE)
    }

    /// Whether the page presents it as news for the reader, rather than as content.
    pub fn is_notice(&self) -> bool {
        let is_live = matches!(self.role.as_str(), "alert" | "status");
        let is_outcome = matches!(Tone::marked(self), Some(Tone::Error | Tone::Warning | Tone::Success));
        // A class such as `text-danger` only paints.
        let only_paints = || {
            let names = self.marks.iter().flat_map(|marks| marks.split_whitespace());
            let mut toned = names.filter(|name| Tone::of_marks(name).is_some());
            toned.all(|name| {
                ["text-", "bg-", "border-", "table-", "btn-", "status-"]
                    .iter()
                    .any(|use_| name.starts_with(use_))
            })
        };
        match self.place {
            _ if is_live || self.is_marked_as(POPPING) => true,
            _ if self.is_marked_as(LABEL) || (self.is_chat() && !is_outcome) => false,
            Place::Control => false,
            Place::Record => is_outcome && (self.is_marked_as(NOTICE) || self.is_marked_as("errors")),
            Place::Page | Place::Field => self.is_marked_as(NOTICE) || (is_outcome && !only_paints()),
        }
    }
}

/// What an error page says: its marked errors, or else its first heading and what follows.
pub fn headline(signs: &Signs) -> Option<String> {
    let prose = || signs.messages.iter().filter(|message| message.place != Place::Control);
    let mut telling: Vec<&Message> =
        prose().filter(|message| Tone::of(message) == Some(Tone::Error)).collect();
    if telling.is_empty() {
        let first = prose().position(|message| message.role == "heading").unwrap_or(0);
        telling = prose().skip(first).collect();
    }
    let mut texts: Vec<&str> = telling.iter().take(3).map(|message| message.text.as_str()).collect();
    texts.dedup();
    (!texts.is_empty()).then(|| texts.join(" "))
}

#[cfg(test)]
mod tests {
    use super::Tone::{self, Error, Info, Success, Warning};

    #[test]
    fn marks_are_read_by_their_words() {
        for (marks, tone) in [
            ("errornote", Some(Error)),
            ("MuiAlert-standardError", Some(Error)),
            ("ui negative message", Some(Error)),
            ("alert alert-warning", Some(Warning)),
            ("ok-message", Some(Success)),
            ("no-errors hover:text-danger", None),
            ("ErrorBoundary", None),
        ] {
            assert_eq!(Tone::of_marks(marks), tone, "{marks}");
        }
    }

    #[test]
    fn colours_are_read_by_their_hue() {
        for (colour, tone) in [
            ([248, 215, 218], Some(Error)),
            ([185, 28, 28], Some(Error)),
            ([255, 243, 205], Some(Warning)),
            ([209, 231, 221], Some(Success)),
            ([13, 110, 253], Some(Info)),
            ([108, 117, 125], None),
        ] {
            assert_eq!(Tone::of_colour(colour), tone, "{colour:?}");
        }
    }
}
