//! Tells everyday work from the commitments that it shares its words with.

use crate::captions::{Meaning, has_price};
use crate::fold::fold_identifiers;
use crate::forms::path_of;
use crate::words::{CAPTIONS, PERILS, Word};
use crate::{Context, Element};

impl Element {
    /// Whether it is for people who have an account already, so that it cannot sign them up.
    pub(crate) fn is_back_office(&self, context: &Context) -> bool {
        let is_admin_path = |url: &str| {
            let words = fold_identifiers(&path_of(url));
            let has = |list: &[&str]| words.split(' ').any(|word| list.contains(&word));
            has(&["admin", "administration", "administrator", "backoffice"])
                && !has(&["register", "signup", "sign", "install", "setup", "ajax", "post"])
        };
        let fields = || self.form.iter().flat_map(|form| &form.fields);
        // Nobody signs up by "adding" a user.
        let adds_user = |text: &String| {
            let (said, perils) = (CAPTIONS.read([text]), PERILS.read([text]));
            let gives_role = || fields().any(|field| field.kind == "select" && field.words().has(Word::Role));
            perils.has(Word::Access)
                && perils.has(Word::Give)
                && (said.has(Word::Edit) && said.has(Word::Account)
                    || gives_role() && !said.has(Word::Recover))
        };
        let texts = || self.form.iter().flat_map(|form| form.headings.first()).chain(&self.names);
        let action = self.form.as_ref().map_or("", |form| &form.action);
        let is_for_staff =
            context.signed_in || is_admin_path(&self.url) || is_admin_path(action) || texts().any(adds_user);

        // A page may hide a way to log out from a visitor, so what the form says to one counts for more.
        let says_join =
            |name: &String| CAPTIONS.read([name]).has(Word::Signup) && !PERILS.read([name]).has(Word::Access);
        let says_own =
            |text: &String| fold_identifiers(text).split(' ').any(|word| matches!(word, "my" | "your"));
        let has_terms = || fields().any(|field| field.kind == "checkbox" && field.words().has(Word::Terms));
        is_for_staff && !self.names.iter().any(says_join) && !texts().any(says_own) && !has_terms()
    }

    /// Whether its "Subscribe" asks for notices about an issue, a thread or the like.
    pub(crate) fn only_watches(&self, meaning: Meaning) -> bool {
        let form = self.form.as_ref();
        let asks_for_more = form.is_some_and(|form| {
            let is_address = |field: &crate::Field| {
                !field.hidden
                    && field.takes_text()
                    && (field.kind == "email" || field.words().has(Word::Email))
            };
            !form.prices.is_empty() || form.takes_card() || form.fields.iter().any(is_address)
        });
        if meaning != Meaning::Subscribe
            || asks_for_more
            || CAPTIONS.read([&self.notice]).any(&[Word::Charge, Word::Pay, Word::Trial])
            || self.names.iter().any(|name| has_price(name))
        {
            return false;
        }
        let (action, hints) = form.map_or(("", ""), |form| (&form.action, &form.hints));
        let code =
            CAPTIONS.read_code(&format!("{} {} {hints} {}", path_of(&self.url), path_of(action), self.hints));
        let prose = form.into_iter().flat_map(|form| form.headings.iter().take(2).chain([&form.text]));
        let words = code | CAPTIONS.read(prose.chain(&self.names).chain([&self.title]));
        let is_paid = |text: &String| {
            let folded = fold_identifiers(text);
            ["upgrad", "bill", "per month", "per year", "a month", "a year"]
                .iter()
                .any(|word| folded.contains(word))
        };
        words.has(Word::Topic)
            && !words.any(&[Word::Pay, Word::Charge, Word::Trial, Word::Free, Word::Newsletter])
            && !self.names.iter().chain(form.map(|form| &form.text)).any(is_paid)
    }
}
