//! What a request is for, as far as its address and keys say. Words count whole, never as parts of others.

use super::Pair;
use super::fingerprint::{is_forgery_token, is_nonce_key};
use crate::words::{REMOVALS, SIGN_OUTS, fold, identifier_words, is_among, plain};

/// Keys whose value names the operation.
const OPERATION_KEYS: &str = "action action2 op operation cmd command do task act method mode intent";
const READ_VERBS: &str =
    "get list search find fetch load query read lookup count suggest autocomplete filter";
/// As the last word of a path, these only read whatever the body holds.
const READ_PATHS: &str = "search lookup suggest suggestions autocomplete typeahead preview validate exists \
    availability";
const SEARCH_KEYS: &str = "q s query search term terms keyword keywords filter filters";
const PAGING_KEYS: &str = "page pagesize perpage limit offset sort order orderby cursor size";
const CHANGE_VERBS: &str = "delete remove trash untrash destroy purge archive restore approve unapprove spam \
    publish unpublish enable disable activate deactivate toggle close reopen move duplicate subscribe \
    unsubscribe vote save update add set";

/// The words of each segment of a URL's path.
fn segments(url: &str) -> Vec<Vec<String>> {
    let address = url.split(['?', '#']).next().unwrap_or_default();
    let path = address
        .split_once("://")
        .map_or(address, |(_, rest)| rest.split_once('/').map_or("", |(_, path)| path));
    let without_extension = |segment: &str| {
        let stem =
            segment.rsplit_once('.').filter(|(_, end)| is_among(end, "php html htm json aspx jsp do cgi"));
        identifier_words(stem.map_or(segment, |(stem, _)| stem))
    };
    path.split('/').map(without_extension).filter(|words| !words.is_empty()).collect()
}

/// The words that name the operation: each value of a key such as `action`, then the path's last segment.
fn operations(url: &str, pairs: &[Pair]) -> Vec<Vec<String>> {
    let named = pairs.iter().filter(|(key, value)| value.len() < 60 && is_among(&plain(key), OPERATION_KEYS));
    named
        .map(|(_, value)| identifier_words(value))
        .chain(segments(url).pop())
        .filter(|words| !words.is_empty())
        .collect()
}

fn names(url: &str, pairs: &[Pair], list: &str) -> bool {
    operations(url, pairs).iter().flatten().any(|word| is_among(word, list))
}

/// Whether a POST most likely only reads.
pub fn only_reads(url: &str, pairs: &[Pair]) -> bool {
    if names(url, pairs, CHANGE_VERBS) || names(url, pairs, "create saved new") {
        return false;
    }
    let keys = || pairs.iter().map(|(key, _)| plain(key)).filter(|key| !is_nonce_key(key));
    let only_searches = keys().any(|key| is_among(&key, SEARCH_KEYS))
        && keys().all(|key| is_among(&key, SEARCH_KEYS) || is_among(&key, PAGING_KEYS));
    let last = segments(url).pop().unwrap_or_default();
    let is_rpc_read = |words: &[String]| words.len() > 1 && is_among(&words[0], READ_VERBS);
    let mut named = pairs.iter().filter(|(key, _)| is_among(&plain(key), OPERATION_KEYS));
    let is_named_read = |(key, value): &Pair| {
        let words = identifier_words(value);
        // `method=GET` may describe what is being stored, such as a web hook.
        let is_verb = !(plain(key) == "method" && value.eq_ignore_ascii_case("get"));
        is_verb && [words.first(), words.last()].into_iter().flatten().any(|word| is_among(word, READ_VERBS))
    };
    last.last().is_some_and(|word| is_among(word, READ_PATHS))
        || is_rpc_read(&last)
        || named.any(is_named_read)
        || (only_searches && !keys().any(|key| key == "query"))
}

/// Whether a GET names a change, such as `?action=delete`.
pub fn names_change(url: &str, pairs: &[Pair]) -> bool {
    names(url, pairs, CHANGE_VERBS)
}

/// Whether it is named, or was captioned, as a removal.
pub fn removes(method: &str, url: &str, pairs: &[Pair], caption: &str) -> bool {
    method == "DELETE" || names(url, pairs, "delete remove trash destroy") || REMOVALS.are_in(&fold(caption))
}

/// Whether it carries a token against forgery, which a site asks only of requests that change something.
pub fn has_forgery_token(pairs: &[Pair]) -> bool {
    pairs.iter().any(|(key, value)| !value.is_empty() && is_forgery_token(key))
}

pub fn has_search_term(pairs: &[Pair]) -> bool {
    pairs.iter().any(|(key, value)| !value.is_empty() && is_among(&plain(key), SEARCH_KEYS))
}

/// Whether it is named as what a page sends to keep itself going.
pub fn is_housekeeping(url: &str, pairs: &[Pair]) -> bool {
    let is_named = |words: &Vec<String>| {
        is_among(&words.concat(), "autosave heartbeat keepalive ping poll")
            || words.iter().any(|word| is_among(word, "autosave heartbeat keepalive"))
    };
    operations(url, pairs).iter().any(is_named)
}

/// Whether it carries a message for a socket library that has fallen back to HTTP, as Engine.IO and SockJS do.
pub fn is_tunnelled_message(url: &str) -> bool {
    url.contains("transport=polling") || url.split('?').next().is_some_and(|path| path.ends_with("/xhr_send"))
}

pub fn has_password(pairs: &[Pair]) -> bool {
    let is_password = |key: &str| {
        plain(key).contains("passw") || identifier_words(key).iter().any(|word| is_among(word, "pass pwd pw"))
    };
    pairs.iter().any(|(key, value)| !value.is_empty() && is_password(key))
}

/// Whether it ends at a log-in page when it works: signing out, or recovering a password.
pub fn leads_to_login(method: &str, url: &str, pairs: &[Pair], caption: &str) -> bool {
    let operations = operations(url, pairs);
    let ends_session = method == "DELETE" && names(url, &[], "session sessions");
    let recovers = segments(url)
        .iter()
        .chain(&operations)
        .flatten()
        .any(|word| is_among(word, "forgot forgotten lostpassword password passwords recover recovery"));
    let signs_out = operations.iter().map(|words| words.join(" ")).chain([caption.to_owned()]);
    ends_session || recovers || signs_out.map(|text| fold(&text)).any(|text| SIGN_OUTS.are_in(&text))
}

/// Whether a page's address names it as the place to log in.
pub fn is_login_address(url: &str) -> bool {
    let segments = segments(url);
    let tail: Vec<String> = segments.iter().rev().take(2).map(|words| words.concat()).collect();
    let is_login = |segment: &String| {
        is_among(
            segment,
            "login signin logon wplogin userlogin loginform authorize authenticate anmelden connexion",
        )
    };
    tail.first().is_some_and(is_login)
        || matches!(&tail[..], [new, sessions] if new == "new" && sessions.starts_with("session"))
}

/// Whether a page's address names it as an error page, by its path or by a parameter.
pub fn is_error_address(url: &str) -> bool {
    let query = url.split('#').next().and_then(|url| url.split_once('?')).map_or("", |(_, query)| query);
    let is_set = |value: &str| !is_among(value, "0 false none") && !value.is_empty();
    segments(url)
        .last()
        .is_some_and(|words| is_among(&words.concat(), "error failed failure denied forbidden"))
        || url::form_urlencoded::parse(query.as_bytes())
            .any(|(key, value)| is_among(&plain(&key), "error err errormessage errormsg") && is_set(&value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Request;

    #[test]
    fn a_post_is_a_read_only_if_it_is_named_as_one() {
        for (url, body, reads) in [
            ("/api/search", r#"{"text":"ada"}"#, true),
            ("/items", "q=ada&page=2", true),
            ("/rpc", r#"{"method":"notes.list","id":1}"#, true),
            ("/api/getUser", "{}", true),
            ("/jobs", r#"{"op":"get","id":7}"#, true),
            ("/saved-search", "q=ada&name=Mine", false),
            ("/search", "q=ada&action=save", false),
            ("/sql", "query=DELETE+FROM+notes", false),
            ("/list", "item=milk", false),
            ("/hooks", "method=GET&url=x", false),
            ("/research", "title=x", false),
        ] {
            let request =
                Request { url: format!("http://a.test{url}"), body: body.into(), ..Request::default() };
            assert_eq!(only_reads(&request.url, &request.pairs()), reads, "{url} {body}");
        }
    }

    #[test]
    fn addresses_are_read_by_whole_words() {
        for (path, is_login) in [
            ("/users/sign_in?next=/a", true),
            ("/session/new", true),
            ("/login.php", true),
            ("/blog/index.html", false),
            ("/articles/designing-forms", false),
            ("/login/history", false),
        ] {
            assert_eq!(is_login_address(&format!("http://a.test{path}")), is_login, "{path}");
        }
        for (path, leads) in [("/log-out", true), ("/lessons/4/complete", false), ("/presets/save", false)] {
            assert_eq!(leads_to_login("POST", &format!("http://a.test{path}"), &[], "Go"), leads, "{path}");
        }
    }
}
