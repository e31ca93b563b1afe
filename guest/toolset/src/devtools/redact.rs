//! Hides credentials in URLs and headers by their names, which catches those that nobody typed.

use url::Url;

use crate::mask::Masker;

pub const HIDDEN: &str = crate::mask::STAND_IN;

/// Whether a header, parameter or hidden field of this name holds a credential.
pub fn names_credential(name: &str) -> bool {
    const PARTS: [&str; 11] = [
        "authorization",
        "cookie",
        "password",
        "passwd",
        "secret",
        "token",
        "apikey",
        "csrf",
        "xsrf",
        "sessionid",
        "signature",
    ];
    let plain = name.to_lowercase().replace(['-', '_'], "");
    PARTS.iter().any(|part| plain.contains(part)) || ["pwd", "pass", "auth", "cvv", "cvc"].contains(&&*plain)
}

/// The URL, still a valid one, without its credentials or any known secret.
pub fn url(masker: &Masker, written: &str) -> String {
    const ENCODED: &str = "%E2%80%A2%E2%80%A2%E2%80%A2";
    let hide_pairs = |pairs: &str| {
        let hide = |pair: &str| match pair.split_once('=') {
            Some((name, value)) if names_credential(name) || holds_secret(masker, value) => {
                format!("{name}={HIDDEN}")
            }
            _ => pair.to_owned(),
        };
        pairs.split('&').map(hide).collect::<Vec<_>>().join("&")
    };
    let Ok(mut url) = Url::parse(written) else { return masker.masked(written) };
    let _ = (url.set_password(None), url.set_username(""));
    url.set_query(url.query().map(hide_pairs).as_deref());
    url.set_fragment(url.fragment().map(hide_pairs).as_deref());
    masker.masked(url.as_str()).replace(HIDDEN, ENCODED)
}

fn holds_secret(masker: &Masker, encoded: &str) -> bool {
    url::form_urlencoded::parse(encoded.as_bytes()).any(|(value, _)| masker.masked(&value) != value)
}

/// As [`url`], for reading.
pub fn readable_url(masker: &Masker, written: &str) -> String {
    url(masker, written).replace("%E2%80%A2", "•")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_leave_a_url_and_the_rest_stays() {
        let written = "https://me:pw@a.test/p?q=a%20b&api_key=k&n=4242+4242+4242+4242#access_token=t";
        assert_eq!(
            readable_url(&Masker::default(), written),
            "https://a.test/p?q=a%20b&api_key=•••&n=•••#access_token=•••"
        );
    }
}
