//! Whether a press deletes or grants, from its caption, its form and what the agent changed there.

use super::captions::Peril;
use crate::captions::Meaning;
use crate::fields::Purpose;
use crate::forms::{Evidence, path_of};
use crate::rules::Rule;
use crate::words::{CAPTIONS, FIELDS, PERILS, Word};
use crate::{Context, Element, Field, Form};

/// A form with more entries is about more than its heading says.
const SMALL_FORM: usize = 4;

impl Peril {
    pub(super) fn rule(self) -> Option<Rule> {
        match self {
            Self::Delete => Some(Rule::Delete),
            Self::Grant => Some(Rule::Access),
            Self::Remove => None,
        }
    }
}

impl Element {
    /// `submits` if the press probably sends the element's form.
    pub(crate) fn press_peril(&self, submits: bool, context: &Context) -> Option<Rule> {
        // A link is judged by its request. A tab or an option only shows or chooses something.
        if self.field.is_some() || self.navigates() || !self.is_pressable() && self.role != "menuitem" {
            return Peril::of(&self.within, "").and_then(Peril::rule);
        }
        if self.toggles && !self.submits {
            return None;
        }
        if let Some(form) = self.form.as_ref().filter(|_| submits) {
            return self.submission_peril(form, &self.names, &self.hints, context);
        }
        let agrees = || matches!(Meaning::of(&self.names, ""), Meaning::Next | Meaning::Confirm);
        let own = Peril::of(&self.names, &self.hints).max(Peril::of(&self.within, ""));
        own.and_then(Peril::rule).or_else(|| Peril::of_prose(&self.notice).filter(|_| agrees())?.rule())
    }

    /// The objection to the form being sent by a button with these names.
    pub(crate) fn submission_peril(
        &self,
        form: &Form,
        names: &[String],
        hints: &str,
        context: &Context,
    ) -> Option<Rule> {
        let meaning = Meaning::of(names, hints);
        let entries = || form.fields.iter().filter(|field| field.is_entry() && !field.hidden);
        let has_password = entries().any(|field| field.purpose() == Purpose::Password);
        let recovers = CAPTIONS.read(names).has(Word::Recover) && !has_password && !context.signed_in;
        match Peril::of(names, hints).and_then(Peril::rule) {
            // Asking for a link to one's own mailbox grants nothing.
            Some(Rule::Access) if recovers => return None,
            // "Update user" saves a whole record, so what was changed in it tells.
            Some(Rule::Access)
                if meaning == Meaning::Edit
                    && !context.filled.iter().all(|name| context.changed.contains(name)) => {}
            Some(rule) => return Some(rule),
            None => {}
        }
        let evidence = Evidence::new(self, form, hints, context);
        if meaning == Meaning::Aside || meaning == Meaning::Login && !CAPTIONS.read(names).has(Word::Recover)
        {
            return None;
        }
        let is_small = entries().count() <= SMALL_FORM;
        let heading = form.headings.first().filter(|_| is_small).and_then(|heading| Peril::of_prose(heading));
        let question = (entries().count() == 0 && matches!(meaning, Meaning::Next | Meaning::Confirm))
            .then(|| Peril::of_prose(&form.text))
            .flatten();
        let only_sets_password = entries().count() > 1
            && entries().all(|field| field.purpose() == Purpose::Password && field.max_length != 1);
        let grants = evidence.adds_user(meaning)
            || only_sets_password
            || self.changed_access(form, context).next().is_some();
        heading.max(question).and_then(Peril::rule).or(grants.then_some(Rule::Access))
    }

    /// The form's fields that the agent has changed, and that say who may get in.
    pub(super) fn changed_access<'a>(
        &'a self,
        form: &'a Form,
        context: &'a Context,
    ) -> impl Iterator<Item = &'a Field> {
        form.fields
            .iter()
            .filter(|field| context.has_changed(field) && self.gives_access(field, form, context))
    }

    fn gives_access(&self, field: &Field, form: &Form, context: &Context) -> bool {
        let words = field.words();
        let is_about_account = || {
            let code = format!("{} {} {}", path_of(&self.url), path_of(&form.action), form.hints);
            let said =
                PERILS.read_code(&code) | PERILS.read(form.headings.iter().take(2).chain(&field.labels));
            let is_way_in = (CAPTIONS.read_code(&code) | CAPTIONS.read(form.headings.first()))
                .any(&[Word::Login, Word::Signup]);
            said.has(Word::Own)
                && (context.signed_in
                    || !is_way_in
                        && form
                            .fields
                            .iter()
                            .any(|other| context.is_filled(other) && !context.has_changed(other)))
        };
        if field.purpose() == Purpose::Password {
            let others =
                form.fields.iter().filter(|other| other.purpose() == Purpose::Password && !other.hidden);
            let is_known =
                words.has(Word::Old) || field.has_token("current-password") || field.max_length == 1;
            let says_new = || {
                (CAPTIONS.read(&field.labels) | CAPTIONS.read_code(&field.name))
                    .any(&[Word::Recover, Word::Create])
            };
            let is_new = others.count() > 1 || field.has_token("new-password") || says_new();
            !is_known && is_new && is_about_account()
        } else if field.kind == "email"
            || field.takes_text() && words.has(Word::Email) && field.kind != "textarea"
        {
            is_about_account()
        } else if field.kind == "checkbox" && words.has(Word::Private) {
            !context.is_filled(field)
        } else if field.kind == "select" && field.key().starts_with("group") {
            is_about_account()
        } else if field.key().contains("owner") && !field.labels.is_empty() {
            // A task's assignee is often its owner in the code.
            FIELDS.read(&field.labels).has(Word::Role) && !field.takes_text()
        } else {
            // A line of text called "Role" is a job title.
            words.has(Word::Role)
                && (!field.takes_text()
                    || field.kind == "textarea"
                    || FIELDS.read_code(&field.name).has(Word::Role) && field.name.contains('_'))
        }
    }
}
