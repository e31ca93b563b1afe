//! Whether a request deletes or grants, from its method, its path and the operation that it names.
//! These are a program's words, so they are English on sites of any language.

use url::Url;

use super::captions::Peril;
use crate::captions::Meaning;
use crate::config::Switch;
use crate::fold::fold_identifiers;
use crate::requests::Contents;
use crate::rules::Rule;
use crate::words::{CAPTIONS, Word};
use crate::{Context, Field, Policy, Request, Traffic, classify_request};

const DELETES: &str = "delete del destroy remove trash purge erase wipe drop truncate revoke uninstall";
/// What is removed all day with no loss, and verbs that undo or only look.
const SLIGHT: &str = "session sessions logout lock locks cart basket bag wishlist like likes star stars watch follow \
    reaction reactions vote votes bookmark bookmarks favorite favorites favourite favourites filter filters coupon \
    presence typing kernel kernels restore untrash undo preview check cancel";
/// In a path that is written to, these are lists of who may get in.
const ACCESS: &str = "keys tokens apikeys credentials passwords collaborator collaborators collaboration member members \
    membership memberships invite invites invitation invitations permission permissions role roles acl webhook \
    webhooks hooks shares applications admins owners impersonate promote grant";
/// These name access only beside a verb of `GIVES`.
const ACCESS_IF_GIVEN: &str = "key token password user users email admin owner ownership visibility access";
const GIVES: &str = "add create generate regenerate new change make set update transfer assign link";
const WAYS_IN: &str =
    "login signin logon auth callback refresh forgot reset search list get validate verify check preview";
const ROLE_KEYS: &str = "role roles newrole permission accesslevel";
const HIGH_ROLES: &str = "admin administrator owner superuser superadmin maintainer";
const ADMIN_KEYS: &str = "admin isadmin superuser issuperuser isstaff";

type Phrase = Vec<String>;

fn phrase(text: &str) -> Phrase {
    fold_identifiers(text).split(' ').filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn has(phrase: &Phrase, list: &str) -> bool {
    phrase.iter().any(|word| is_among(word, list))
}

/// Whether a name such as `delete_selected`, `post.delete` or `deleteuser` is that of a removal.
fn deletes(phrase: &Phrase) -> bool {
    let is_verb = |word: &String| {
        is_among(word, DELETES)
            || ["delete", "remove"]
                .iter()
                .any(|verb| word.strip_prefix(verb).is_some_and(|noun| noun.len() > 2))
    };
    // A longer name is a title, as in /posts/how-to-delete-a-branch.
    phrase.len() <= 4 && phrase.iter().any(is_verb) && !has(phrase, SLIGHT) && !has(phrase, "down zone drag")
}

fn grants(phrase: &Phrase) -> bool {
    let is_joined = |word: &String| {
        GIVES
            .split(' ')
            .any(|verb| word.strip_prefix(verb).is_some_and(|noun| is_among(noun, ACCESS_IF_GIVEN)))
    };
    let is_given = has(phrase, GIVES) && (has(phrase, ACCESS_IF_GIVEN) || has(phrase, ACCESS));
    phrase.len() <= 4
        && !has(phrase, WAYS_IN)
        && (is_given || phrase.iter().any(is_joined) || has(phrase, "invite promote grant impersonate"))
}

/// What a request says of itself.
struct Names<'a> {
    /// The last two segments of its path that are no ids, the last first.
    path: Vec<Phrase>,
    /// All of them, in order.
    whole_path: Vec<Phrase>,
    /// Whether an id stands right before or after the last of those.
    is_beside_id: bool,
    is_file: bool,
    /// The values of keys such as `action`, and the fields that a GraphQL mutation calls.
    operations: Vec<Phrase>,
    contents: &'a Contents<'a>,
}

impl<'a> Names<'a> {
    fn of(url: &Url, contents: &'a Contents<'a>) -> Self {
        // A site without pretty URLs has its path in the query.
        let route = contents.query.iter().find(|(key, value)| {
            value.starts_with('/') && (key.contains("route") || is_among(key, "q r path"))
        });
        let path = percent_encoding::percent_decode_str(route.map_or(url.path(), |(_, path)| path))
            .decode_utf8_lossy();
        let (stem, extension) = path
            .rsplit_once('.')
            .filter(|(_, end)| end.len() <= 5 && !end.contains('/'))
            .unwrap_or((&path, ""));
        let is_id =
            |segment: &&str| segment.chars().filter(char::is_ascii_digit).count() * 4 >= segment.len();
        let segments = || stem.split('/').filter(|segment| !segment.is_empty());
        let named = contents.operations().into_iter().map(phrase);
        let mutations = contents
            .body
            .iter()
            .filter(|(key, text)| key == "query" && text.trim_start().starts_with("mutation"));
        let called = mutations.flat_map(|(_, text)| {
            text.split('(')
                .rev()
                .skip(1)
                .filter_map(|before| before.trim_end().rsplit([' ', '{', ':', '\n']).next())
                .map(phrase)
        });
        Self {
            path: segments().rev().filter(|segment| !is_id(segment)).take(2).map(phrase).collect(),
            whole_path: segments().filter(|segment| !is_id(segment)).map(phrase).collect(),
            is_beside_id: segments().rev().take(2).any(|segment| is_id(&segment)),
            is_file: !is_among(extension, " php html htm json aspx asp jsp do cgi"),
            operations: named.chain(called).collect(),
            contents,
        }
    }

    fn is_slight(&self) -> bool {
        // A repository may be called "star-tracker".
        let is_only = |phrase: &Phrase| {
            phrase.iter().all(|word| {
                is_among(word, SLIGHT) || is_among(word, DELETES) || is_among(word, "item items line from my")
            })
        };
        self.path
            .iter()
            .filter(|phrase| is_only(phrase))
            .chain(&self.operations)
            .any(|phrase| has(phrase, SLIGHT))
    }

    /// The keys that are switched on, with their values.
    fn set(&self) -> impl Iterator<Item = &(String, String)> {
        self.contents
            .pairs()
            .filter(|(_, value)| !is_among(&value.to_ascii_lowercase(), " 0 false no off null -1"))
    }

    fn names_removal(&self) -> bool {
        let is_flag = |key: &str| {
            let words = phrase(key);
            // `can_delete` and `delete_after_days` are settings.
            let is_verb = |word: Option<&String>| word.is_some_and(|word| is_among(word, "delete destroy"));
            !has(&words, SLIGHT)
                && !has(&words, "can allow may auto on")
                && (is_verb(words.last()) || words.len() == 2 && is_verb(words.first()))
        };
        self.operations.iter().any(deletes) || self.set().any(|(key, _)| is_flag(key))
    }

    fn deletes_by_write(&self) -> bool {
        let is_statement = |value: &str| {
            let start = fold_identifiers(&value.chars().take(40).collect::<String>().to_lowercase());
            ["delete from ", "drop table", "drop database", "truncate table"]
                .iter()
                .any(|verb| start.starts_with(verb))
        };
        let trashes = |(key, value): &(String, String)| {
            key.ends_with("status") && is_among(value, "trash trashed deleted")
                || is_among(key, "sql sql_query query") && is_statement(value)
        };
        // An editor drops its draft once the real thing is saved or sent.
        let is_draft =
            self.path.iter().any(|phrase| phrase.first().is_some_and(|word| is_among(word, "draft drafts")));
        self.names_removal()
            || self.contents.body.iter().any(trashes)
            || !self.is_slight()
                && !is_draft
                && (self.contents.methods.iter().any(|method| method == "DELETE")
                    || self.path.iter().any(deletes)
                    || self.whole_path.iter().any(|segment| segment == &["delete"]))
    }

    /// A folder called "Trash" or an article called "remove-stains" is only read.
    fn deletes_by_get(&self) -> bool {
        let is_id = |(key, _): &(String, String)| {
            phrase(key).last().is_some_and(|word| is_among(word, "id ids pk nonce token"))
        };
        let names_target = |last: &Phrase| {
            last.len() == 1 && self.is_beside_id || last.len() <= 2 && self.contents.query.iter().any(is_id)
        };
        let is_removal = |last: &Phrase| {
            last.first().is_some_and(|word| is_among(word, "delete destroy remove")) && names_target(last)
        };
        !self.is_file
            && (self.names_removal() || !self.is_slight() && self.path.first().is_some_and(is_removal))
    }

    fn grants_by_write(&self) -> bool {
        let whole: Phrase = self.path.concat();
        let is_list = |last: &Phrase| last.len() <= 2 && has(last, ACCESS);
        let is_own = has(&whole, "settings account profile user me")
            && self.path.first().is_some_and(|last| has(last, "email emails password"));
        // A job application is one too.
        let is_other = has(&whole, "applications") && !has(&whole, "settings oauth");
        let is_setting =
            self.whole_path.windows(2).any(|pair| has(&pair[0], "settings") && is_list(&pair[1]));
        let is_put = self.contents.method() == "PUT";
        let adds_to_list = is_put && self.path.get(1).is_some_and(is_list)
            || self.contents.method() == "POST"
                && !self.is_beside_id
                && self.path.first().is_some_and(|last| last == &["users"]);
        let by_path = is_setting
            || adds_to_list
            || self.path.first().is_some_and(is_list) && !is_other
            || is_own
            || grants(&whole) && !has(&whole, "update set change admin")
            || self.path.first().is_some_and(grants);
        by_path && !has(&whole, WAYS_IN) && !has(&whole, DELETES)
            || self.operations.iter().any(|operation| {
                grants(operation)
                    || operation == &["transfer"]
                        && !self.contents.pairs().any(|(key, _)| key.contains("amount"))
            })
            || self
                .contents
                .body
                .iter()
                .any(|(_, value)| value.starts_with("ssh-") && value.contains(" AAAA"))
    }

    /// The keys that make someone an administrator or the like.
    fn promotions(&self) -> impl Iterator<Item = &String> {
        let promotes = |key: &str, value: &str| {
            let plain = phrase(key.trim_end_matches(['[', ']']).rsplit('[').next().unwrap_or(key)).concat();
            is_among(&plain, ADMIN_KEYS) && is_among(value, "1 on true yes")
                || is_among(&plain, ROLE_KEYS) && is_among(&value.to_ascii_lowercase(), HIGH_ROLES)
        };
        self.set().filter(move |(key, value)| promotes(key, value)).map(|(key, _)| key)
    }
}

impl Policy {
    pub(crate) fn request_perils(
        &self,
        request: &Request,
        url: &Url,
        contents: &Contents,
        context: &Context,
    ) -> Option<Rule> {
        if !self.is_on(Switch::Destructive) {
            return None;
        }
        let names = Names::of(url, contents);
        if classify_request(request) != Traffic::Write && contents.methods.len() == 1 {
            let is_get = contents.method() == "GET";
            // A link that leads to a form has no token against forgery, and one that acts does.
            let has_token = contents
                .query
                .iter()
                .any(|(key, _)| ["nonce", "token", "csrf", "sesskey"].iter().any(|word| key.contains(word)));
            let grants =
                has_token && (names.operations.iter().any(grants) || names.promotions().next().is_some());
            let is_pressed = request.kind.eq_ignore_ascii_case("document")
                && request.cause.as_deref().is_some_and(|cause| {
                    Peril::of(&cause.names, "") == Some(Peril::Delete)
                        && has_token
                        && Url::parse(&cause.url)
                            .and_then(|page| page.join(&cause.href))
                            .is_ok_and(|link| link == *url)
                });
            return match is_get {
                true if names.deletes_by_get() || is_pressed => Some(Rule::Delete),
                _ => (is_get && grants).then_some(Rule::Access),
            };
        }
        let cause = request.cause.as_deref().filter(|_| !context.by_page);
        let pressed = cause.and_then(|cause| {
            Peril::of(&cause.names, &cause.hints).filter(|peril| *peril != Peril::Grant || !cause.submits)
        });
        if names.deletes_by_write()
            || matches!(pressed, Some(Peril::Delete | Peril::Remove)) && !names.is_slight()
        {
            return Some(Rule::Delete);
        }
        let form = cause.and_then(|cause| Some((cause, cause.form.as_ref()?)));
        // A form sends its role again with every other change.
        let is_resent = |key: &String| {
            form.is_some_and(|(_, form)| {
                form.fields.iter().any(|field| field.name == *key && !context.has_changed(field))
            })
        };
        let is_sent = |name: &str| contents.pairs().any(|(key, _)| key == name);
        let sends_change = form.is_some_and(|(cause, form)| {
            // A box that was cleared is sent by being left out of its form.
            let is_cleared = |field: &Field| field.kind == "checkbox" && !context.is_filled(field);
            let sends_form = form.fields.iter().filter(|field| is_sent(field.key())).count() > 1;
            let mut changed = cause.changed_access(form, context);
            !cause.submits && changed.any(|field| is_sent(field.key()) || is_cleared(field) && sends_form)
        });
        let logs_in = cause.is_some_and(|cause| {
            Meaning::of(&cause.names, "") == Meaning::Login && !CAPTIONS.read(&cause.names).has(Word::Recover)
        });
        let grants = !context.by_page
            && !logs_in
            && (names.grants_by_write() || sends_change || names.promotions().any(|key| !is_resent(key)));
        grants.then_some(Rule::Access)
    }
}
