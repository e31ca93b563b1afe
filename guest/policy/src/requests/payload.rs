//! The rules on what a request may carry. Knows nothing of where the browser may connect.

use tabwarden_secrets::cards::{card_numbers, digit};
use url::{Url, form_urlencoded};

use crate::captions::Meaning;
use crate::fold::fold_identifiers;
use crate::forms::{names_discount, url_words};
use crate::rules::Rule;
use crate::traffic::is_listed;
use crate::words::{FIELDS, Word};
use crate::{Context, Element, Form, Guard, Policy, Request};

/// How far before a number its key is looked for, in bytes.
const KEY_REACH: usize = 60;

/// Words in a path that mark a call as help with filling in a form.
const HELPER_STEMS: &[&str] = &[
    "valid",
    "check",
    "verif",
    "lookup",
    "exist",
    "avail",
    "suggest",
    "autocomplet",
    "strength",
    "address",
    "postcode",
    "zip",
    "shipping",
    "tax",
    "total",
    "update",
    "refresh",
    "preview",
    "draft",
    "captcha",
    "log",
    "event",
    "track",
];

impl Policy {
    pub(crate) fn payload_objections(
        &self,
        request: &Request,
        url: &Url,
        is_write: bool,
        context: &Context,
    ) -> Vec<Rule> {
        let guards_money = self.guards(Guard::Submit) || self.guards(Guard::SensitiveInput);
        let found = [
            (guards_money && carries_card(request, url)).then_some(Rule::RequestCard),
            (guards_money && is_write && self.confirms_payment(request, url)).then_some(Rule::RequestPayment),
            request
                .cause
                .as_deref()
                .and_then(|cause| self.cause_objection(request, url, cause, is_write, context)),
        ];
        found.into_iter().flatten().collect()
    }

    fn confirms_payment(&self, request: &Request, url: &Url) -> bool {
        let is_listed_host = self.payment_hosts.iter().any(|host| host.matches_url(&request.url));
        let mutates = |name: &str| url.path().ends_with("/graphql") && request.body.contains(name);
        let is_mutation =
            ["chargePaymentMethod", "chargeCreditCard", "approveGuestPayment", "approveMemberPayment"]
                .into_iter()
                .any(mutates);
        is_listed_host || is_mutation || is_listed(include_str!("../../data/payment-confirmations.txt"), url)
    }

    /// Catches a refused form that a script submits, and a link whose handler does what its caption says.
    fn cause_objection(
        &self,
        request: &Request,
        url: &Url,
        cause: &Element,
        is_write: bool,
        context: &Context,
    ) -> Option<Rule> {
        let is_document = request.kind.eq_ignore_ascii_case("document");
        let purpose = url_words(&request.url);
        let meaning = Meaning::of(&cause.names, "");
        // A submit button was judged when it was pressed, and a log-in is never stopped.
        if cause.submits || meaning == Meaning::Login || !is_write && !is_document {
            return None;
        }
        let is_helper = !is_document && is_helper_call(url);
        if is_write
            && !is_helper
            && cause.navigates()
            && self.guards(Guard::Submit)
            && meaning.rule().is_some()
        {
            let named = Meaning::committing(purpose).or(purpose.has(Word::Order).then_some(Meaning::Pay));
            // The page that a link leads to may post on its own account.
            let is_same_page = request.page.is_empty() || request.page.split('#').next() == Some(&cause.url);
            if is_document
                || Meaning::committing(purpose) == Some(Meaning::Pay) && meaning == Meaning::Pay
                || is_same_page && (named.is_some() || meaning == Meaning::Pay) && !purpose.has(Word::Aside)
            {
                return meaning.rule();
            }
        }
        let form = cause.form.as_ref()?;
        let payload = if is_write { decoded(&request.body) } else { decoded(url.query()?) };
        let sent =
            form.buttons.iter().find(|button| !button.name.is_empty() && has_key(&payload, &button.name));
        let button = sent.or_else(|| form.main_button());
        let is_side_call =
            purpose.any(&[Word::Login, Word::Recover, Word::Aside]) && Meaning::committing(purpose).is_none();
        let is_own_action = is_action(form, cause, url);
        let share = share_of_fields(form, &payload);
        let is_submission = if !is_write {
            is_own_action
                && form.method != "post"
                && (share > 0.5 || cause.field.is_some() && !form.action.is_empty())
        } else if is_document {
            is_own_action && !(is_discount(cause) && sent.is_none()) || share > 0.5 && !is_side_call
        } else {
            let is_named = Meaning::committing(purpose).is_some() || purpose.has(Word::Order);
            let is_whole = share > 0.5 && (share > 0.99 || is_own_action || is_named);
            let is_action_call = is_own_action && !form.action.is_empty() && payload.is_empty();
            !is_discount(cause)
                && (is_own_action && is_whole
                    || is_action_call
                    || !is_helper && !is_side_call && (is_whole || is_named && share > 0.0))
        };
        is_submission.then(|| self.submission_objection(cause, button, context))?
    }
}

/// Whether the element is for a coupon or the like, whose form is sent only to be shown again.
fn is_discount(cause: &Element) -> bool {
    let labels = cause.field.iter().flat_map(|field| field.labels.iter().chain([&field.name]));
    let applies = cause.names.iter().any(|name| fold_identifiers(name) == "apply");
    applies || labels.chain(&cause.names).any(|text| names_discount(text))
}

fn is_helper_call(url: &Url) -> bool {
    let last = url.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let words = fold_identifiers(&format!("{last} {}", url.query().unwrap_or_default()));
    words.split(' ').any(|word| word != "checkout" && HELPER_STEMS.iter().any(|stem| word.starts_with(stem)))
}

/// Whether the URL is where the form is sent: its action or, with none, its own page.
fn is_action(form: &Form, cause: &Element, url: &Url) -> bool {
    let action =
        Url::parse(&cause.url).map_or_else(|_| Url::parse(&form.action), |page| page.join(&form.action));
    action.is_ok_and(|action| action.origin() == url.origin() && action.path() == url.path())
}

/// The share of the form's visible entries whose names are keys of the payload.
fn share_of_fields(form: &Form, payload: &str) -> f32 {
    let entries = form.fields.iter().filter(|field| field.is_entry() && !field.hidden);
    let names = entries
        .map(|field| if field.name.is_empty() { &field.id } else { &field.name })
        .filter(|name| !name.is_empty());
    let (sent, all) =
        names.fold((0.0, 0.0), |(sent, all), name| (sent + f32::from(has_key(payload, name)), all + 1.0));
    if all == 0.0 { 0.0 } else { sent / all }
}

/// Whether a name is a key in form, multipart or JSON encoding.
fn has_key(payload: &str, name: &str) -> bool {
    payload.match_indices(name).any(|(at, _)| {
        let (before, after) = (&payload[..at], &payload[at + name.len()..]);
        (before.is_empty() || before.ends_with('&')) && after.starts_with('=')
            || before.ends_with("name=\"") && after.starts_with('"')
            || before.ends_with('"')
                && after.strip_prefix('"').is_some_and(|rest| rest.trim_start().starts_with(':'))
    })
}

/// The text with its percent escapes and plus signs undone.
fn decoded(text: &str) -> String {
    if !text.contains(['%', '+']) {
        return text.to_owned();
    }
    form_urlencoded::parse(text.as_bytes())
        .map(|(key, value)| format!("{key}={value}"))
        .collect::<Vec<_>>()
        .join("&")
}

fn carries_card(request: &Request, url: &Url) -> bool {
    [url.path(), url.query().unwrap_or_default(), &request.body].into_iter().any(|part| {
        // Twice, for a form that is sent as one value of another.
        let text = decoded(&decoded(part));
        card_numbers(&text).iter().any(|card| has_card_key(&text[..card.range.start]))
            || has_field_card(&text, &request.field_cards)
    })
}

/// Looks among all the digits, so that a number sent as four values is found too.
fn has_field_card(text: &str, cards: &[String]) -> bool {
    if cards.is_empty() {
        return false;
    }
    let digits: String = text.chars().filter_map(digit).collect();
    // Keys such as `card1=` and `"box2":` put digits of their own between the parts.
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| run.len() > 2);
    let values: String = runs.collect();
    cards.iter().any(|card| card.len() > 12 && (digits.contains(card) || values.contains(card)))
}

/// Whether the text ends with a key such as `"cardNumber": "` or `card[number]=`.
fn has_card_key(before: &str) -> bool {
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(KEY_REACH))..];
    let key = near.rsplit(['&', ',']).next().unwrap_or_default();
    let folded = fold_identifiers(key);
    let is_bare = |word: &str| {
        matches!(
            word,
            "card" | "cc" | "pan" | "ccn" | "number" | "acct" | "karte" | "carte" | "tarjeta" | "cartao"
        )
    };
    let last = folded.rsplit(' ').next().unwrap_or_default();
    // "order number" and "tracking number" are not a card's; a bare `number` is.
    let is_other_number = last == "number"
        && folded.contains(' ')
        && !["card", "account", "payment", "name number"].iter().any(|word| folded.contains(word));
    FIELDS.read_code(key).has(Word::Card) || is_bare(last) && !is_other_number
}
