//! The rules on presses, keys and text. Knows nothing of requests, exceptions or approvals.

use tabwarden_secrets::cards::{card_numbers, digit, is_card, is_separator};

use crate::captions::Meaning;
use crate::config::Switch;
use crate::fields::{Purpose, is_payment_url};
use crate::fold::{fold, is_unspaced};
use crate::forms::Evidence;
use crate::rules::Rule;
use crate::words::{CAPTIONS, Word};
use crate::{Button, Context, Element, Field, Form, Guard, Policy};

/// The most entries over which a card number can be spread: one digit in each.
const MAX_BOXES: usize = 19;

impl Element {
    /// Whether it is a link that leads somewhere, rather than a button written as a link.
    pub(crate) fn navigates(&self) -> bool {
        let href = self.href.trim().to_ascii_lowercase();
        let is_placeholder = matches!(&*href, "" | "#" | "#!" | "#0") || href.starts_with("javascript:");
        let is_hijacked =
            href.starts_with('#') && !href.starts_with("#/") && (self.scripted || self.role == "button");
        !is_placeholder && !is_hijacked
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.tag.is_empty()
            && self.names.is_empty()
            && self.href.is_empty()
            && self.field.is_none()
            && self.form.is_none()
            && self.frame.is_none()
    }

    pub(crate) fn is_pressable(&self) -> bool {
        self.submits
            || self.scripted
            || self.role == "button"
            || matches!(&*self.tag, "button" | "input" | "a")
    }
}

impl Form {
    /// The button that Enter presses or, where a script must do it, the one that it most likely stands for.
    pub(crate) fn default_button(&self) -> Option<&Button> {
        self.buttons.iter().find(|button| button.submits).or_else(|| self.main_button())
    }

    /// The button that finishes the form.
    pub(crate) fn main_button(&self) -> Option<&Button> {
        self.buttons.iter().max_by_key(|button| {
            let meaning = Meaning::of(&button.names, &button.hints);
            (meaning != Meaning::Aside, button.submits, meaning)
        })
    }
}

impl Policy {
    pub(crate) fn in_payment_frame(&self, element: &Element) -> bool {
        let is_processor =
            |url: &str| is_payment_url(url) || self.payment_hosts.iter().any(|host| host.matches_url(url));
        // A processor's own site also has documentation, a log-in and a contact form.
        let is_checkout = || {
            let place = element.url.split(['/', '?']).skip(2).take(4).enumerate();
            let mut parts = place
                .map(|(index, part)| if index == 0 { part.split('.').next().unwrap_or(part) } else { part });
            parts.any(|part| ["checkout", "pay", "buy", "secure"].iter().any(|word| part.starts_with(word)))
        };
        is_processor(&element.url) && (!element.top || !is_payment_url(&element.url) || is_checkout())
            || element.frame.as_ref().is_some_and(|frame| frame.takes_payment() || is_processor(&frame.url))
    }

    /// The rule for one of the operator's own captions. These apply even with the `submit` guard off.
    fn listed_caption(&self, names: &[String]) -> Option<Rule> {
        let (family, _) = self.captions.iter().find(|(_, captions)| {
            names.iter().any(|name| {
                let padded = format!(" {} ", fold(name));
                captions.iter().any(|caption| match fold(caption) {
                    folded if folded.is_empty() => name.contains(caption),
                    folded if folded.contains(is_unspaced) => padded.contains(&folded),
                    folded => padded.contains(&format!(" {folded} ")),
                })
            })
        })?;
        Rule::ALL.iter().copied().find(|rule| rule.id().strip_prefix("submit.") == Some(family))
    }

    pub(crate) fn press_objections(&self, element: &Element, context: &Context) -> Vec<Rule> {
        let peril = || {
            let meaning = Meaning::of(&element.names, &element.hints);
            let submits = element.submits
                || element.form.as_ref().is_some_and(|form| may_submit(element, form, meaning));
            element.press_peril(submits, context)
        };
        let peril = self.is_on(Switch::Destructive).then(peril).flatten();
        self.commitment(element, context).into_iter().chain(peril).collect()
    }

    /// The objection to a press by the `submit` guard or the operator's captions.
    fn commitment(&self, element: &Element, context: &Context) -> Option<Rule> {
        // Among a card's fields, a link that calls itself a button is one.
        let is_disguised = || {
            element.role == "button"
                && element.form.as_ref().is_some_and(|form| !form.formless && form.takes_card())
        };
        if element.navigates() && !is_disguised() {
            return None;
        }
        let listed = self.listed_caption(&element.names).or_else(|| self.listed_caption(&element.within));
        if listed.is_some() || !self.guards(Guard::Submit) {
            return listed;
        }
        let outer = Meaning::of(&element.within, "").rule();
        if element.field.is_some() {
            return outer;
        }
        let meaning = Meaning::of(&element.names, &element.hints);
        // A tab or an option named "Sign up" or "Pay by card" only shows a form.
        let is_button = element.role.is_empty() && element.tag == "button" || element.role == "button";
        if element.toggles && !element.submits && (!is_button || meaning == Meaning::Unknown) {
            return outer;
        }
        if self.in_payment_frame(element) && !matches!(meaning, Meaning::Aside | Meaning::Login) {
            let is_active = element.is_pressable() || element.frame.is_some();
            return meaning.rule().or(is_active.then_some(Rule::Payment));
        }
        let own = match &element.form {
            Some(form) if element.submits || may_submit(element, form, meaning) => {
                self.form_objection(element, form, meaning, &element.hints, element.submits, context)
            }
            // Plain text is refused only where a delegated listener would cost money.
            _ if !element.is_pressable() => {
                meaning.rule().filter(|rule| matches!(rule, Rule::Payment | Rule::Trial))
            }
            _ if element.only_watches(meaning)
                || meaning == Meaning::Signup && element.is_back_office(context) =>
            {
                None
            }
            _ => meaning.rule().or(agrees_to_charge(element, meaning).then_some(Rule::Payment)),
        };
        own.or(outer)
    }

    fn form_objection(
        &self,
        element: &Element,
        form: &Form,
        meaning: Meaning,
        hints: &str,
        submits: bool,
        context: &Context,
    ) -> Option<Rule> {
        let has_listed_frame = form
            .frames
            .iter()
            .any(|frame| self.payment_hosts.iter().any(|host| host.matches_url(&frame.url)));
        let is_paid = has_listed_frame && !matches!(meaning, Meaning::Aside | Meaning::Login);
        Evidence::new(element, form, hints, context)
            .objection(meaning, submits)
            .or(is_paid.then_some(Rule::Payment))
    }

    /// The objection to the element's form being sent by one of its buttons, or by none.
    pub(crate) fn submission_objection(
        &self,
        element: &Element,
        button: Option<&Button>,
        context: &Context,
    ) -> Option<Rule> {
        let form = element.form.as_ref()?;
        let (names, hints) = button.map_or((&[][..], ""), |button| (&button.names, &button.hints));
        let submits = button.is_some_and(|button| button.submits);
        // A log-in form often has a "Register" button too, and which one a script stands for is a guess.
        let has_rival = || {
            let mut rivals = form.buttons.iter().filter(|other| other.submits == submits);
            rivals.any(|other| {
                matches!(Meaning::of(&other.names, ""), Meaning::Login | Meaning::Next | Meaning::Enrol)
            })
        };
        let is_certain = submits && button == form.buttons.iter().find(|button| button.submits);
        let meaning = match Meaning::of(names, hints) {
            Meaning::Signup if !is_certain && has_rival() => Meaning::Enrol,
            meaning => meaning,
        };
        let judged = || {
            self.guards(Guard::Submit)
                .then(|| self.form_objection(element, form, meaning, hints, submits, context))?
        };
        self.listed_caption(names).or_else(judged)
    }

    pub(crate) fn key_objections(&self, element: &Element, key: &str, context: &Context) -> Vec<Rule> {
        let key = match key {
            "Space" | "Spacebar" => " ",
            "\n" | "\r" | "Return" | "NumpadEnter" => "Enter",
            key => key,
        };
        let mut rules = Vec::new();
        match (&element.field, key) {
            (Some(field), "Enter") if matches!(&*field.kind, "textarea" | "editable") => {}
            (Some(_), "Enter") => {
                let is_paid = self.guards(Guard::Submit)
                    && (self.in_payment_frame(element) || element.purpose() == Purpose::Card);
                let button = element.form.as_ref().and_then(Form::default_button);
                let logs_in = button.is_some_and(|button| Meaning::of(&button.names, "") == Meaning::Login);
                rules.extend(
                    self.submission_objection(element, button, context)
                        .or((is_paid && !logs_in).then_some(Rule::Payment)),
                );
                let (names, hints) = button.map_or((&[][..], ""), |button| (&button.names, &button.hints));
                // Without a button that submits, what Enter does is a guess, and its request will tell.
                let is_sent = |form: &&Form| {
                    self.is_on(Switch::Destructive)
                        && !form.formless
                        && button.is_none_or(|button| button.submits)
                };
                let form = element.form.as_ref().filter(is_sent);
                rules.extend(form.and_then(|form| element.submission_peril(form, names, hints, context)));
            }
            (None, "Enter" | " ") => rules.extend(self.press_objections(element, context)),
            _ => {}
        }
        let is_press = key == " " && element.field.is_none();
        if key.chars().count() == 1 && !is_press {
            rules.extend(self.text_objections(element, key, false, &[]));
        }
        rules
    }

    /// Judges text as it would be typed: a line end in it is a press of Enter.
    pub(crate) fn typing_objections(
        &self,
        element: &Element,
        text: &str,
        replaces: bool,
        earlier: &[String],
        context: &Context,
    ) -> Vec<Rule> {
        let mut rules = self.text_objections(element, text, replaces, earlier);
        if text.contains(['\n', '\r']) {
            rules.extend(self.key_objections(element, "Enter", context));
        } else if element.field.is_none() && text.contains(' ') {
            rules.extend(self.press_objections(element, context));
        }
        rules
    }

    fn text_objections(
        &self,
        element: &Element,
        text: &str,
        replaces: bool,
        earlier: &[String],
    ) -> Vec<Rule> {
        if !self.guards(Guard::SensitiveInput) || text.is_empty() {
            return Vec::new();
        }
        let field = element.field.as_ref().filter(|_| !replaces);
        let number = completes_card(field, text, earlier).then_some(Rule::CardNumber);
        self.field_objection(element).into_iter().chain(number).collect()
    }

    pub(crate) fn field_objection(&self, element: &Element) -> Option<Rule> {
        match element.purpose() {
            Purpose::Password => Some(Rule::Password),
            Purpose::Card | Purpose::CardDetail => Some(Rule::CardField),
            Purpose::Other => self.in_payment_frame(element).then_some(Rule::CardField),
        }
    }

    pub(crate) fn paste_objections(&self, element: &Element) -> Vec<Rule> {
        let is_editable = element.field.as_ref().is_some_and(Field::takes_text)
            || element.frame.is_some()
            || matches!(&*element.role, "textbox" | "searchbox");
        if self.guards(Guard::SensitiveInput) && is_editable {
            self.field_objection(element).into_iter().chain([Rule::Paste]).collect()
        } else {
            Vec::new()
        }
    }
}

/// Whether the press says "Yes" or "Confirm" to a notice of a payment.
fn agrees_to_charge(element: &Element, meaning: Meaning) -> bool {
    let notice = std::slice::from_ref(&element.notice);
    matches!(meaning, Meaning::Next | Meaning::Confirm)
        && (CAPTIONS.read(notice).has(Word::Charge) || Meaning::of(notice, "") == Meaning::Pay)
}

/// Whether a script probably submits the form when this element is pressed.
fn may_submit(element: &Element, form: &Form, meaning: Meaning) -> bool {
    let is_only_way = || {
        let is_other_way = |button: &Button| {
            button.submits
                || !matches!(
                    Meaning::of(&button.names, ""),
                    Meaning::Unknown | Meaning::Edit | Meaning::Aside
                )
        };
        !element.names.is_empty() && !form.buttons.iter().any(is_other_way)
    };
    let hints = element.hints.to_ascii_lowercase();
    element.is_pressable()
        && (meaning >= Meaning::Next
            || hints.contains("submit")
            || hints.contains("primary")
            || is_only_way())
}

/// Whether the text, alone or with what is in the field or was entered before, makes a card number.
fn completes_card(field: Option<&Field>, text: &str, earlier: &[String]) -> bool {
    if !text.chars().any(|c| digit(c).is_some()) {
        return false;
    }
    let value = field.map_or("", |field| &field.value);
    let mut results = vec![format!("{value}{text}")];
    if let Some((start, end)) = field.and_then(|field| field.selection) {
        let units: Vec<u16> = value.encode_utf16().collect();
        let part = |range: Option<&[u16]>| String::from_utf16_lossy(range.unwrap_or_default());
        results.push(format!("{}{text}{}", part(units.get(..start)), part(units.get(end..))));
    }
    !card_numbers(text).is_empty()
        || results.iter().any(|result| !card_numbers(result).is_empty() || ends_split_card(result, earlier))
}

/// Whether this entry and those just before it are all digits, and a card number together.
fn ends_split_card(entry: &str, earlier: &[String]) -> bool {
    let digits_of =
        |text: &str| text.chars().filter(|c| !is_separator(*c)).map(digit).collect::<Option<String>>();
    let Some(mut digits) = digits_of(entry) else { return false };
    earlier.iter().rev().take(MAX_BOXES).map_while(|entry| digits_of(entry)).any(|before| {
        digits.insert_str(0, &before);
        is_card(&digits)
    })
}
