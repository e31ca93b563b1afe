//! One frame beside a write: what is new in it, and how it stands to the page before.

use super::{Age, Field, FieldKind, Message, Place, Scene, Signs, forms};
use crate::request::hash;
use crate::words::letters;

/// With more new prose than this, a page is content, and its plain words say nothing of the write.
pub const FEW: usize = 6;

/// One frame beside the write.
pub struct Frame<'a> {
    pub signs: &'a Signs,
    pub scene: Scene<'a>,
    /// Its new messages, each with whether it only says again what an earlier write was told.
    pub news: Vec<(&'a Message, bool)>,
    /// Whether it shows the form that was sent, with what was typed.
    pub has_sent_form: bool,
    /// Whether it is still the place where the write was made.
    pub stayed: bool,
    pub prose: usize,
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
    pub fn is_repeated(&self, text: &str, age: Age, is_old: impl Fn() -> bool) -> Option<bool> {
        let letters = letters(text);
        let was_decisive = self.scene.decisive.contains(&hash(&letters));
        if age != Age::Untouched && !is_old() {
            return Some(false);
        }
        (was_decisive && (age == Age::Drawn || self.scene.heard.contains(&letters))).then_some(true)
    }

    /// Whether the server answered the write with this very document.
    pub fn is_direct_answer(&self) -> bool {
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

    /// Whether the write led to a page that is headed by what was typed. Its banners are about the record.
    pub fn is_records_page(&self) -> bool {
        let is_title = |(message, _): &(&Message, bool)| {
            message.role == "heading" && self.scene.sent.words.was_typed(&message.text)
        };
        self.scene.was_redirected && !self.has_sent_form && self.news.iter().any(is_title)
    }

    /// Whether the page before had no such field, as in a wizard's next step.
    pub fn is_further_field(&self, field: &Field) -> bool {
        let before = &self.scene.past.before.lines;
        let is_known = before.iter().any(|line| letters(&line.name) == letters(&field.label));
        !before.is_empty()
            && !is_known
            && field.value.is_empty()
            && self.scene.sent.value_of(&field.name).is_none()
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
