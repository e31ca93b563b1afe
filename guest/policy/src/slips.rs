//! Finds a key in a question that was probably meant as another. Ignoring it would leave a fact unjudged.
//!
//! A later release may add facts that this one must still accept. So an unknown key is a slip only if it
//! resembles a real key and that key is missing; the toolset always sends every real key.

use serde_json::{Map, Value};

/// Real keys, each with what people write in its place.
const SYNONYMS: &[(&str, &str)] = &[
    ("addresses", "ip ips"),
    ("body", "content data json payload post_data text"),
    ("buttons", "submit"),
    ("cause", "element target"),
    ("content_type", "media_type mime mime_type"),
    ("earlier", "history previous"),
    ("field", "autocomplete control input placeholder type"),
    ("fields", "controls elements input inputs"),
    ("frame", "iframe"),
    ("frames", "iframe iframes"),
    ("headings", "legend legends title"),
    ("hints", "class class_name classes id"),
    ("href", "link"),
    ("kind", "resource_type type"),
    ("labels", "aria_label caption names placeholder text title"),
    ("method", "http_method verb"),
    ("names", "accessible_name alt aria_label caption captions content inner_text label labels"),
    ("names", "text text_content title value"),
    ("page", "origin page_url referer referrer"),
    ("prices", "amount amounts total"),
    ("replaces", "clear"),
    ("submits", "is_submit type"),
    ("tag", "node_name tag_name"),
    ("text", "content prose"),
    ("type", "input_type kind"),
    ("url", "address href origin page page_url src uri"),
];

#[derive(Debug, thiserror::Error)]
#[error("there is no key `{place}{written}`; did you mean `{}`?", meant.join("` or `"))]
pub(crate) struct Slip {
    /// The keys on the way to it, each with a dot.
    place: String,
    written: String,
    meant: Vec<String>,
}

/// `understood` is what was read from `written`, with every real key in it.
pub(crate) fn find(written: &Value, understood: &Value) -> Option<Slip> {
    match (written, understood) {
        (Value::Array(written), Value::Array(understood)) => {
            written.iter().zip(understood).find_map(|(written, understood)| find(written, understood))
        }
        (Value::Object(written), Value::Object(understood)) => {
            written.iter().find_map(|(key, value)| match understood.get(key) {
                Some(read) => {
                    find(value, read).map(|slip| Slip { place: format!("{key}.{}", slip.place), ..slip })
                }
                None => {
                    judge_unknown(key, written, understood).or_else(|| misplaced(key, written, understood))
                }
            })
        }
        _ => None,
    }
}

fn judge_unknown(key: &str, written: &Map<String, Value>, real: &Map<String, Value>) -> Option<Slip> {
    let plain_key = plain(key);
    let meant: Vec<String> = real.keys().filter(|real| resembles(&plain_key, real)).cloned().collect();
    let is_slip = !meant.is_empty() && meant.iter().all(|real| !written.contains_key(real));
    is_slip.then(|| Slip { place: String::new(), written: key.chars().take(40).collect(), meant })
}

/// The element's caption, written beside it.
fn misplaced(key: &str, written: &Map<String, Value>, real: &Map<String, Value>) -> Option<Slip> {
    let slip = judge_unknown(key, written.get("element")?.as_object()?, real.get("element")?.as_object()?)?;
    slip.meant.contains(&"names".into()).then(|| Slip { meant: vec!["element.names".into()], ..slip })
}

fn resembles(plain_key: &str, real: &str) -> bool {
    let plain_real = plain(real);
    let typos_allowed = match plain_real.len() {
        ..3 => 0,
        3..7 => 1,
        _ => 2,
    };
    let mut synonyms =
        SYNONYMS.iter().filter(|(key, _)| *key == real).flat_map(|(_, words)| words.split(' '));
    strsim::osa_distance(plain_key, &plain_real) <= typos_allowed
        || synonyms.any(|word| plain(word) == plain_key)
}

/// Makes `maxLength`, `max-length` and `max_length` equal.
fn plain(key: &str) -> String {
    key.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).take(40).map(|c| c.to_ascii_lowercase()).collect()
}
