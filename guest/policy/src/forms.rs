//! What submitting a form would do, from its button, fields, headings and action together.

use url::Url;

use crate::captions::Meaning;
use crate::fields::Purpose;
use crate::fold::fold_identifiers;
use crate::rules::Rule;
use crate::scorer::SCORER;
use crate::words::{CAPTIONS, Word, Words};
use crate::{Button, Context, Element, Field, Form};

/// The evidence from which a form whose button does not say so is taken for a sign-up.
const SIGNUP_THRESHOLD: i32 = 3;
/// The evidence that overrules a harmless caption.
const SIGNUP_BEYOND_DOUBT: i32 = 7;

/// A form's evidence, read once.
pub(crate) struct Evidence<'a> {
    element: &'a Element,
    form: &'a Form,
    context: &'a Context,
    shown: Vec<(&'a Field, Words)>,
    /// The words of its action's URL, and those of its own and its button's names.
    action: Words,
    hints: Words,
    headings: Words,
    title: Words,
    text: Words,
}

/// The part of a URL that says what it is for.
pub(crate) fn url_words(url: &str) -> Words {
    let Ok(url) = Url::parse(url) else { return CAPTIONS.read_code(url) };
    // Other parameters name where to go afterwards, or a campaign.
    let verbs = url.query_pairs().filter(|(key, _)| {
        ["action", "do", "mode", "act", "op", "route", "task", "wc-ajax"].contains(&&**key)
    });
    verbs.fold(CAPTIONS.read_code(url.path()), |words, (_, value)| words | CAPTIONS.read_code(&value))
}

pub(crate) fn path_of(url: &str) -> String {
    Url::parse(url).map_or_else(|_| url.to_owned(), |url| url.path().to_owned())
}

/// Whether a label or caption is about a coupon or the like.
pub(crate) fn names_discount(text: &str) -> bool {
    let folded = fold_identifiers(text);
    let stems = [
        "coupon",
        "promo",
        "voucher",
        "discount",
        "gift",
        "gutschein",
        "rabatt",
        "cupon",
        "cupom",
        "kupon",
        "korting",
        "sconto",
    ];
    stems.iter().any(|stem| folded.contains(stem))
}

/// A title without the site's name after it.
fn subject_of(title: &str) -> &str {
    title.split(['|', '–', '—', '·']).next().and_then(|part| part.split(" - ").next()).unwrap_or(title)
}

/// What a heading says in words that no list has.
fn scored(heading: &str) -> Words {
    (Meaning::of_caption(heading, &SCORER) == Meaning::Signup).then_some(Word::Signup).into_iter().collect()
}

fn says_signup(words: Words) -> bool {
    words.has(Word::Signup) || words.has(Word::Create) && words.has(Word::Account)
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(
        element: &'a Element,
        form: &'a Form,
        button_hints: &str,
        context: &'a Context,
    ) -> Self {
        let shown = form.fields.iter().filter(|field| !field.hidden && field.kind != "hidden");
        Self {
            element,
            form,
            context,
            shown: shown.map(|field| (field, field.words())).collect(),
            action: url_words(&form.action),
            hints: CAPTIONS.read_code(&form.hints) | CAPTIONS.read_code(button_hints),
            headings: CAPTIONS.read(form.headings.iter().take(3))
                | scored(form.headings.first().map_or("", |heading| heading)),
            title: CAPTIONS.read([&element.title]) | scored(subject_of(&element.title)),
            text: CAPTIONS.read([&form.text]),
        }
    }

    /// The rule that objects to submitting the form by a button with this meaning.
    pub(crate) fn objection(&self, meaning: Meaning, submits: bool) -> Option<Rule> {
        match self.commitment(meaning, submits)? {
            Rule::Signup if self.element.is_back_office(self.context) || self.registers_a_thing() => None,
            Rule::Subscription | Rule::Newsletter if self.element.only_watches(meaning) => None,
            rule => Some(rule),
        }
    }

    /// Whether someone who is logged in makes an account for another.
    pub(crate) fn adds_user(&self, meaning: Meaning) -> bool {
        let names_user = (self.action | self.hints | self.headings | self.title).has(Word::Account);
        self.element.is_back_office(self.context)
            && (names_user || !self.passwords().is_empty() && says_signup(self.labels()))
            && self.commitment(meaning, true) == Some(Rule::Signup)
            && !self.edits_record()
    }

    /// Whether it came with a record in it, and no password is being set.
    fn edits_record(&self) -> bool {
        let Self { context, .. } = self;
        let came_filled =
            |field: &Field| field.takes_text() && context.is_filled(field) && !context.has_changed(field);
        let passwords = self.passwords();
        self.entries().any(|(field, _)| came_filled(field))
            && !passwords.is_empty()
            && !passwords.iter().any(|(field, _)| context.is_filled(field))
            && !says_signup(self.action | self.headings | self.title)
    }

    /// Whether it asks several things, and none that a person is known by.
    fn registers_a_thing(&self) -> bool {
        let is_personal = |(field, words): &(&Field, Words)| {
            let name = CAPTIONS.read(&field.labels) | CAPTIONS.read_code(&field.name);
            words.any(&[Word::Person, Word::Terms, Word::Unrelated])
                || name.any(&[Word::Account, Word::Login])
                || field.name.contains("name")
        };
        let is_about_account = (self.headings | self.title | self.text).any(&[Word::Account, Word::Newcomer]);
        self.entries().count() > 1
            && self.passwords().is_empty()
            && !self.has_contact()
            && !is_about_account
            && !self.shown.iter().any(is_personal)
    }

    /// An account is known by an email address or, as often, a phone number.
    fn has_contact(&self) -> bool {
        self.has_email() || self.entries().any(|(field, words)| field.kind == "tel" || words.has(Word::Phone))
    }

    /// Whether it names a sum and whom to send it to.
    fn sends_money(&self) -> bool {
        let has = |word| self.entries().any(|(_, words)| words.has(word));
        has(Word::Payee) && (has(Word::Amount) || !self.form.prices.is_empty())
    }

    fn commitment(&self, meaning: Meaning, submits: bool) -> Option<Rule> {
        match meaning {
            Meaning::Aside | Meaning::Login if submits && self.has_one_way() => self.beyond_doubt(meaning),
            Meaning::Aside | Meaning::Login => None,
            Meaning::Pay | Meaning::Trial => meaning.rule(),
            _ if self.form.takes_card() => Some(self.kind_of_payment(meaning)),
            Meaning::Unknown | Meaning::Next | Meaning::Confirm if self.sends_money() => Some(Rule::Payment),
            Meaning::Newsletter | Meaning::Signup | Meaning::Subscribe => {
                Some(self.kind_of_enrolment(meaning))
            }
            _ if self.signup_score(meaning) >= SIGNUP_THRESHOLD => {
                Some(self.kind_of_enrolment(Meaning::Signup))
            }
            _ if self.is_mailing_list() => Some(Rule::Newsletter),
            Meaning::Edit => None,
            _ => self.stated_commitment(meaning),
        }
    }

    /// Whether one button submits it and no other could finish it, so that its caption may be a poor one.
    fn has_one_way(&self) -> bool {
        let finishes = |button: &&Button| {
            button.submits || !matches!(Meaning::of(&button.names, ""), Meaning::Aside | Meaning::Unknown)
        };
        self.form.buttons.iter().filter(finishes).count() == 1
    }

    /// What the form is, whatever its button says.
    fn beyond_doubt(&self, meaning: Meaning) -> Option<Rule> {
        let mut texts = self.entries().flat_map(|(field, _)| field.labels.iter().chain([&field.name]));
        let button = self.form.buttons.iter().find(|button| button.submits)?;
        if meaning == Meaning::Aside && self.form.takes_card() && !texts.any(|text| names_discount(text)) {
            // A bank's log-in may ask for a card number, so only an aside is overruled.
            (!button.names.iter().any(|name| names_discount(name))).then_some(Rule::Payment)
        } else if self.signup_score(meaning) >= SIGNUP_BEYOND_DOUBT
            && !self.passwords().is_empty()
            && !CAPTIONS.read(&button.names).has(Word::Recover)
        {
            Some(Rule::Signup)
        } else {
            let is_leaving = meaning == Meaning::Aside && !button.names.is_empty();
            (!is_leaving && self.action.has(Word::Newsletter) && self.is_mailing_list())
                .then_some(Rule::Newsletter)
        }
    }

    fn labels(&self) -> Words {
        self.action | self.hints | self.headings
    }

    fn entries(&self) -> impl Iterator<Item = &(&'a Field, Words)> {
        self.shown.iter().filter(|(field, _)| field.is_entry())
    }

    fn passwords(&self) -> Vec<&(&'a Field, Words)> {
        let may_be = |(field, words): &&(&Field, Words)| {
            field.masked || field.kind == "password" || words.has(Word::Password)
        };
        // A box for one digit holds a one-time code.
        self.entries()
            .filter(|(field, _)| field.max_length != 1 && !field.has_token("one-time-code"))
            .filter(may_be)
            .filter(|(field, _)| field.purpose() == Purpose::Password)
            .collect()
    }

    fn has_email(&self) -> bool {
        self.entries().any(|(field, words)| {
            field.kind == "email"
                || words.has(Word::Email)
                || field.labels.iter().any(|label| label.contains('@'))
        })
    }

    fn has_message(&self) -> bool {
        self.shown.iter().any(|(field, _)| field.kind == "textarea" && !field.name.contains("captcha"))
    }

    fn kind_of_payment(&self, meaning: Meaning) -> Rule {
        if self.labels().has(Word::Trial) {
            Rule::Trial
        } else if meaning == Meaning::Subscribe {
            Rule::Subscription
        } else {
            Rule::Payment
        }
    }

    /// "Sign up" and "Subscribe" are written on accounts, paid plans and newsletters alike.
    fn kind_of_enrolment(&self, meaning: Meaning) -> Rule {
        let is_priced = !self.form.prices.is_empty();
        if self.labels().has(Word::Trial) {
            Rule::Trial
        } else if meaning == Meaning::Newsletter
            || self.is_mailing_list() && !(is_priced && meaning == Meaning::Subscribe)
        {
            Rule::Newsletter
        } else if meaning == Meaning::Signup {
            Rule::Signup
        } else if is_priced
            || !self.has_email()
            || !self.passwords().is_empty()
            || self.labels().has(Word::Free)
        {
            Rule::Subscription
        } else {
            Rule::Newsletter
        }
    }

    fn is_mailing_list(&self) -> bool {
        let count = self.entries().count();
        if !self.has_email() || count > 6 || self.has_message() || !self.passwords().is_empty() {
            return false;
        }
        let names =
            self.entries().map(|(field, _)| CAPTIONS.read_code(&field.hints) | CAPTIONS.read(&field.labels));
        let labels = names.fold(self.labels(), |words, more| words | more);
        let is_other = (self.action | self.headings).any(&[Word::Login, Word::Recover, Word::Order]);
        let is_said =
            labels.has(Word::Newsletter) || labels.has(Word::Subscribe) && self.form.prices.is_empty();
        !is_other && (is_said || count <= 2 && self.text.any(&[Word::Newsletter, Word::Subscribe]))
    }

    /// Weighs what speaks for a new account against what speaks for a log-in or a change of password.
    fn signup_score(&self, meaning: Meaning) -> i32 {
        let passwords = self.passwords();
        let others = || {
            self.entries().filter(|entry| !passwords.iter().any(|password| std::ptr::eq(*entry, *password)))
        };
        let entries = others().count();
        let has_password = !passwords.is_empty();
        if entries == 0 && !has_password {
            // A step that only has terms to agree to.
            let agrees =
                !self.shown.is_empty() && meaning >= Meaning::Next && self.headings.has(Word::Signup);
            return if agrees { SIGNUP_THRESHOLD } else { 0 };
        }
        let has_contact = self.has_contact();
        let any_password = |word| passwords.iter().any(|(_, words)| words.has(word));
        let is_repeated = passwords.len() > 1 && !any_password(Word::Old)
            || passwords.len() == 2 && any_password(Word::Again);
        let is_new = passwords.iter().any(|(field, _)| field.has_token("new-password"));
        let is_known = passwords
            .iter()
            .any(|(field, words)| field.has_token("current-password") || words.has(Word::Old));
        let has_terms =
            self.shown.iter().any(|(field, words)| field.kind == "checkbox" && words.has(Word::Terms));
        let remembers = self.shown.iter().any(|(field, _)| {
            field.kind == "checkbox"
                && (CAPTIONS.read(&field.labels) | CAPTIONS.read_code(&field.name)).has(Word::Login)
        });
        let lean = |words: Words, weight: i32| match (
            says_signup(words),
            words.any(&[Word::Login, Word::Recover]),
        ) {
            (true, false) => weight,
            (false, true) => -weight.min(2),
            _ => 0,
        };
        let read = |words: &dyn Fn(&Field) -> Words| {
            self.entries().fold(Words::default(), |all, (field, _)| all | words(field))
        };
        let labels = read(&|field| CAPTIONS.read(&field.labels));
        let names = read(&|field| CAPTIONS.read_code(&field.name) | CAPTIONS.read_code(&field.id));
        // What its other buttons offer is what the form itself is not for.
        let offers = CAPTIONS.read(
            self.form.buttons.iter().filter(|button| !button.submits).flat_map(|button| button.names.first()),
        );
        let opening: String =
            self.form.text.chars().take(if self.form.headings.is_empty() { 40 } else { 0 }).collect();
        let subject = scored(subject_of(&self.element.title));
        let is_first_step = subject.has(Word::Signup) && !self.title.any(&[Word::Login, Word::Recover]);
        let signs = [
            (is_repeated && entries > 0, 4),
            (is_repeated && entries == 0, 1),
            (is_new, 3),
            ((has_password || entries <= 3) && (self.text | labels).has(Word::Newcomer), 3),
            (!has_password && has_contact && others().any(|(_, words)| words.has(Word::Person)), 1),
            (offers.has(Word::Recover) && !is_repeated, -3),
            (
                says_signup(offers)
                    && !offers.has(Word::Login)
                    && self.form.buttons.iter().any(|button| button.submits),
                -1,
            ),
            (says_signup(names) && !names.has(Word::Login), 2),
            (!has_password && has_terms && self.has_email(), 1),
            (entries == 0, -2),
            (has_password && others().any(|(_, words)| words.has(Word::Person)), 3),
            (has_password && entries >= 2, 1),
            (has_password && entries >= 4, 2),
            (has_password && has_terms, 2),
            (meaning == Meaning::Enrol && !has_password, 1),
            (
                self.form.headings.is_empty()
                    && (has_contact || has_password)
                    && meaning == Meaning::Next
                    && is_first_step,
                2,
            ),
            (is_known, -2),
            (self.edits_record(), -12),
            (passwords.len() > 1 && !is_repeated, -6),
            (remembers, -2),
            (self.labels().has(Word::Recover), -4),
            (meaning == Meaning::Edit, -2),
            (!has_password && self.has_message(), -3),
            (!has_password && !has_contact, -1),
            (!has_password && self.labels().has(Word::Aside), -2),
            (!has_password && (self.labels() | self.title).has(Word::Order), -4),
        ];
        signs.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<i32>()
            + lean(self.action, 3)
            + lean(self.hints, 2)
            + lean(self.headings, 3)
            + lean(CAPTIONS.read([&opening]), 2)
            + lean(self.title, if has_password { 2 } else { 1 })
    }

    /// What the form says of itself, for a button that only says "Continue" or "Confirm".
    fn stated_commitment(&self, meaning: Meaning) -> Option<Rule> {
        let is_priced = !self.form.prices.is_empty();
        let labels = self.labels();
        if (self.action | self.headings).any(&[Word::Login, Word::Recover]) || self.action.has(Word::Aside) {
            return None;
        }
        let is_last_step = self.entries().count() <= 2;
        if (self.action | self.headings).has(Word::Trial) && !self.headings.has(Word::Aside)
            || is_priced && self.text.has(Word::Trial)
        {
            Some(Rule::Trial)
        } else if is_priced && (self.action | self.headings).any(&[Word::Subscribe, Word::Plan]) {
            Some(Rule::Subscription)
        } else if self.action.has(Word::Pay) && (is_priced || is_last_step)
            || Meaning::committing(self.action) == Some(Meaning::Pay)
                && is_last_step
                && (is_priced || meaning == Meaning::Confirm)
            || is_priced && is_last_step && Meaning::committing(self.headings) == Some(Meaning::Pay)
            || is_priced && meaning >= Meaning::Next && self.text.has(Word::Charge)
            || is_priced && meaning == Meaning::Confirm && (labels | self.text).any(&[Word::Order, Word::Pay])
        {
            Some(Rule::Payment)
        } else {
            None
        }
    }
}
