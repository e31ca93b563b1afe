//! A write as the model is told of it.

use tabwarden_receipts::{Write, WriteResult};

use crate::text::{count, quote, split_after, word};
use crate::vault::Vault;

const EXCERPT_LIMIT: usize = 300;
const QUERY_VALUE_LIMIT: usize = 32;

/// The write without secrets. They go before any cut, which could leave half of one.
pub fn presentable(vault: &Vault, mut write: Write) -> Write {
    let urls = write.redirects.iter_mut().map(|redirect| &mut redirect.url);
    urls.chain([&mut write.url]).for_each(|url| *url = vault.url(url));
    write.excerpt =
        write.excerpt.map(|excerpt| split_after(&vault.text(excerpt), EXCERPT_LIMIT).0.to_owned());
    write
}

/// Tokens and time stamps in a query say nothing about a write. The outcome has the whole address.
fn with_short_query(url: &str) -> String {
    let Some((path, query)) = url.split_once('?') else { return url.to_owned() };
    let short = |part: &str| match part.split_once('=') {
        Some((key, value)) if value.len() > QUERY_VALUE_LIMIT => format!("{key}=…"),
        None if part.len() > 9 && part.bytes().all(|byte| byte.is_ascii_digit()) => "…".to_owned(),
        _ => part.to_owned(),
    };
    format!("{path}?{}", Vec::from_iter(query.split('&').map(short)).join("&"))
}

/// `POST /review → 503, rejected`. A URL on `origin` is shortened to its path.
pub fn write_line(write: &Write, origin: &str) -> String {
    let short = |url: &str| {
        let same_site = url.strip_prefix(origin).or(url.strip_prefix(&origin.replacen("http", "ws", 1)));
        let url = same_site.filter(|path| path.starts_with('/')).unwrap_or(url);
        match write.result {
            WriteResult::Accepted => word(&with_short_query(url), 150),
            _ => word(url, 150),
        }
    };
    let mut line = format!("{} {} → ", word(&write.method, 12), short(&write.url));
    line.extend(write.status.map(|status| format!("{status}, ")));
    line += write.result.word();
    line.extend(write.cause.as_ref().map(|cause| format!(" ({cause})")));
    line.extend(write.excerpt.as_ref().map(|excerpt| format!(": {}", quote(excerpt, EXCERPT_LIMIT))));
    line.extend(write.redirects.last().map(|redirect| format!(", then to {}", short(&redirect.url))));
    line.extend(
        (write.retries > 0)
            .then(|| format!(", after the page retried {}", count(write.retries as usize, "time"))),
    );
    line
}
