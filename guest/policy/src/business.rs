//! Tells everyday work from the commitments that it shares its words with.

use crate::captions::{Meaning, has_price};
use crate::fold::fold_identifiers;
use crate::forms::path_of;
use crate::words::{CAPTIONS, PERILS, Word};
use crate::{Context, Element};

impl Element {
    /// Whether it is for people who have an account already, so that it cannot sign them up.
    pub(crate) fn is_back_office(&self, context: &Context) -> bool {
        let action = self.form.as_ref().map_or("", |form| &form.action);
        let is_admin_path = |url: &str| {
            let words = fold_identifiers(&path_of(url));
            let has = |list: &[&str]| words.split(' ').any(|word| list.contains(&word));
            has(&["admin", "administration", "administrator", "backoffice"])
                && !has(&["register", "signup", "install", "setup", "ajax", "post"])
        };
        // Nobody signs up by "adding" a user.
        let adds_user = |text: &String| {
            let (said, perils) = (CAPTIONS.read([text]), PERILS.read([text]));
            let gives_role = || {
                self.form
                    .iter()
                    .flat_map(|form| &form.fields)
                    .any(|field| field.kind == "select" && field.words().has(Word::Role))
            };
            perils.has(Word::Access)
                && perils.has(Word::Give)
                && (said.has(Word::Edit) && said.has(Word::Account)
                    || gives_role() && !said.has(Word::Recover))
        };
        let headings = self.form.iter().flat_map(|form| form.headings.first());
        context.signed_in
            || is_admin_path(&self.url)
            || is_admin_path(action)
            || headings.chain(&self.names).any(adds_user)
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
        let upgrades = self.names.iter().any(|name| fold_identifiers(name).contains("upgrad"));
        words.has(Word::Topic)
            && !upgrades
            && !words.any(&[Word::Pay, Word::Trial, Word::Free, Word::Newsletter])
    }
}
