//! What a page's forms say of a write: the same one handed back, invalid fields, a log-in form.

use super::{Field, FieldKind, Finding, Place, Scene, Signs, Tone, path};
use crate::Cause;
use crate::request::{Sent, purpose};
use crate::words::{Phrases, SIGN_INS, SIGN_OUTS, fold};

/// A page with less text than this is about its log-in form. On a longer one the form is a side box.
const SHORT_PAGE: usize = 1_200;
/// The same in lines of a snapshot.
const SHORT_SNAPSHOT: usize = 40;

/// Whether the form holds what was sent. Servers leave out passwords and files when they hand one back.
pub fn is_handed_back(form: &[Field], sent: &Sent) -> bool {
    let squeezed = |text: &str| text.chars().filter(|c| !c.is_whitespace()).take(100).collect::<String>();
    let filled = || form.iter().filter(|field| field.kind == FieldKind::Text && !field.value.is_empty());
    let named: Vec<bool> = filled()
        .filter_map(|field| Some(squeezed(sent.value_of(&field.name)?) == squeezed(&field.value)))
        .collect();
    if named.is_empty() {
        let is_sent = |field: &Field| sent.value_of(&field.name).is_some();
        let only_secrets =
            form.iter().any(|field| field.kind == FieldKind::Password) && form.iter().all(is_sent);
        return only_secrets || filled().any(|field| sent.words.is_echoed_in(&field.value));
    }
    let was_emptied = |field: &Field| {
        field.kind == FieldKind::Text
            && field.value.is_empty()
            && sent.value_of(&field.name).is_some_and(|value| !value.is_empty())
    };
    2 * named.iter().filter(|same| **same).count()
        > named.len() + form.iter().filter(|field| was_emptied(field)).count()
}

/// A field that held typed words and now holds others, on a page where nothing typed is left.
pub fn reverted_field<'a>(signs: &'a Signs, scene: Scene) -> Option<&'a Field> {
    let (words, before) = (&scene.sent.words, &scene.past.before);
    let mut fields = signs.forms.iter().flatten().filter(|field| field.kind == FieldKind::Text);
    let mut texts =
        fields.clone().map(|field| &field.value).chain(signs.messages.iter().map(|message| &message.text));
    if !before.is_at(&signs.url) || texts.any(|text| words.is_echoed_in(text)) {
        return None;
    }
    let held_typed = |field: &Field| {
        before.lines.iter().any(|line| line.name == field.label && words.is_echoed_in(&line.value))
    };
    // A site may tidy or shorten what it stores.
    fields.find(|field| held_typed(field) && !words.is_part_of_typed(&field.value))
}

/// Whether a link or a button has one of these captions.
pub fn offers(signs: &Signs, captions: &Phrases) -> bool {
    signs
        .messages
        .iter()
        .any(|message| message.place == Place::Control && captions.are_in(&fold(&message.text)))
}

/// A form with one password that exists already, and at most a name and a code.
pub fn login_form(signs: &Signs) -> Option<&Vec<Field>> {
    signs.forms.iter().find(|form| {
        let of_kind = |kind| form.iter().filter(move |field| field.kind == kind);
        of_kind(FieldKind::Password).count() == 1
            && of_kind(FieldKind::Text).count() <= 2
            // Some pages call every password new, to keep autofill away.
            && (of_kind(FieldKind::Password).all(|field| field.autocomplete != "new-password")
                || offers(signs, &SIGN_INS))
    })
}

/// Whether the URL says where to go back to, as in `/login?next=/orders`.
fn has_way_back(url: &str) -> bool {
    let query = url.split('#').next().and_then(|url| url.split_once('?')).map_or("", |(_, query)| query);
    url::form_urlencoded::parse(query.as_bytes())
        .any(|(_, value)| value.starts_with('/') || value.starts_with("http"))
}

fn is_at_login(scene: Scene) -> bool {
    let before = &scene.past.before;
    let is_headed = before.lines.len() < SHORT_SNAPSHOT
        && before.lines.iter().any(|line| line.role == "heading" && SIGN_INS.are_in(&fold(&line.name)));
    is_headed || purpose::is_login_address(&before.url) || purpose::is_login_address(&scene.sent.url)
}

/// Whether a log-in was sent on to a page that offers to log out, or asks for no password.
pub fn has_let_in(signs: &Signs, scene: Scene) -> bool {
    let asks_again = signs.forms.iter().flatten().any(|field| field.kind == FieldKind::Password);
    let is_inside = offers(signs, &SIGN_OUTS) || (!asks_again && signs.text_length > SHORT_PAGE / 4);
    (scene.sent.is_captioned_login || is_at_login(scene))
        && scene.sent.has_password
        && scene.was_redirected
        && is_inside
        && !purpose::is_login_address(&signs.url)
}

/// What it means if a frame asks for a log-in.
pub fn login(signs: &Signs, scene: Scene, has_success_note: bool) -> Option<Finding> {
    let (sent, before, url) = (scene.sent, &scene.past.before, &signs.url);
    let form = login_form(signs);
    let is_address = purpose::is_login_address(url);
    let has_name_field = form.is_some_and(|form| form.iter().any(|field| field.kind == FieldKind::Text));
    let is_replaced = signs.is_new_document || !signs.lost.is_empty();
    let is_all_there_is = has_name_field && is_replaced && signs.text_length < SHORT_PAGE;
    let is_subject = is_address || is_all_there_is || (form.is_some() && has_way_back(url) && is_replaced);
    let was_logging_in = is_at_login(scene);
    if !is_subject || sent.leads_to_login {
        return None;
    }
    if sent.has_password && before.has_password_field() {
        let is_same_place = before.is_at(url) || path(&sent.url) == path(url);
        let is_asked_again = form.is_some() && signs.is_new_document && is_same_place;
        return match () {
            () if has_success_note => None,
            () if is_asked_again => Some(Finding::Refused { firm: true }),
            // A new password may end the session, but so may its age.
            () if has_way_back(url) && !was_logging_in && !is_same_place => {
                Some(Finding::Doubtful(Cause::Disagreement))
            }
            () => None,
        };
    }
    let is_news = !was_logging_in && (is_address || !before.has_password_field());
    match () {
        () if !is_news || (has_success_note && !has_way_back(url)) => None,
        () if signs.forms.is_empty() && !has_way_back(url) => Some(Finding::Doubtful(Cause::LoginRequired)),
        () => Some(Finding::LoginRequired),
    }
}

/// Classes such as `ng-invalid` are set on a field that nobody has touched, and do not count.
pub fn is_marked_invalid(field: &Field) -> bool {
    let mut names = field.marks.split_whitespace().filter(|name| !name.starts_with("ng-"));
    names.any(|name| Tone::of_marks(name) == Some(Tone::Error))
}
