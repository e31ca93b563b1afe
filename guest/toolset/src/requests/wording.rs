//! A write as the model is told of it.

use tabwarden_receipts::Write;

use crate::text::{count, quote, split_after, word};
use crate::vault::Vault;

const EXCERPT_LIMIT: usize = 300;

/// The write without secrets. They go before any cut, which could leave half of one.
pub fn presentable(vault: &Vault, mut write: Write) -> Write {
    let urls = write.redirects.iter_mut().map(|redirect| &mut redirect.url);
    urls.chain([&mut write.url]).for_each(|url| *url = vault.url(url));
    write.excerpt =
        write.excerpt.map(|excerpt| split_after(&vault.text(excerpt), EXCERPT_LIMIT).0.to_owned());
    write
}

/// `POST /review → 503, rejected`. A URL on `origin` is shortened to its path.
pub fn write_line(write: &Write, origin: &str) -> String {
    let short = |url: &str| {
        let same_site = url.strip_prefix(origin).or(url.strip_prefix(&origin.replacen("http", "ws", 1)));
        word(same_site.filter(|path| path.starts_with('/')).unwrap_or(url), 150)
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
