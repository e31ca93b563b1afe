//! Matches URLs against a policy's patterns.
//!
//! Invariant: a pattern that lets something through matches only what it plainly says, and one that
//! stops something matches every spelling that a server may take for the same.

use percent_encoding::percent_decode_str;
use serde::Serialize;
use url::{Position, Url};

use crate::glob::{ANY, ID, fits};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct UrlPattern(String);

impl UrlPattern {
    /// The error is advice on how to write it.
    pub(crate) fn parse(written: &str) -> Result<Self, String> {
        let instead = |pattern: String| Err(format!("`url` must match the whole URL; write {pattern:?}"));
        if let Some((before, _)) = written.split_once('#') {
            return Err(format!("a request never has what follows `#`; write {before:?}"));
        }
        if let Some(name) = placeholders(written).find(|name| !["id", "any"].contains(name)) {
            return Err(format!("`{{{name}}}` is no wildcard; use `{{id}}`, `{{any}}` or `*`"));
        }
        let Some((origin, rest)) = split_origin(written) else {
            return match written.chars().next() {
                Some('*') if !written.starts_with("*.") || !written.contains('/') => {
                    Ok(Self(unescaped(written)))
                }
                Some('/') => instead(format!("https://HOST{written}")),
                _ if written.contains('/') => instead(format!("https://{written}")),
                _ => instead(format!("https://{written}/*")),
            };
        };
        let (scheme, host) = origin.split_once("://").unwrap_or_default();
        if !["http", "https", "ws", "wss"].iter().any(|known| fits(scheme, known)) {
            return instead(format!("https://{host}{rest}"));
        }
        if !rest.starts_with('/') && !origin.ends_with('*') {
            return instead(format!("{origin}/*"));
        }
        let origin = match Url::parse(origin) {
            _ if origin.contains(['*', '{']) => {
                origin.trim_end_matches(if scheme == "https" { ":443" } else { ":80" }).to_owned()
            }
            Ok(url) => origin_of(&url),
            Err(_) => {
                return Err(format!(
                    "{host:?} is not a host; write it like app.example.com or localhost:3000"
                ));
            }
        };
        Ok(Self(origin + &unescaped(rest)))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// A `*` stays within the host, or within the path, unless it ends the pattern.
    pub(crate) fn plainly_matches(&self, url: &Url) -> bool {
        let (pattern, whole) = (self.as_str(), canonical(url));
        let address = whole.split('?').next().unwrap_or_default();
        let is_on_origin = split_origin(pattern).is_none_or(|(origin, _)| fits(origin, &origin_of(url)));
        let is_in_path = match pattern.split_once('?') {
            Some((front, _)) => fits(front, address),
            None => {
                pattern.contains('=')
                    || !pattern.contains('/')
                    || fits(pattern, address) && (url.query().is_none() || pattern.ends_with('*'))
            }
        };
        is_on_origin && is_in_path && fits(pattern, &whole) && !climbs(url)
    }

    /// A query may be added or reordered, a path escaped or padded, and an id written in any way.
    pub(crate) fn may_match(&self, url: &Url) -> bool {
        let (pattern, whole) = (&self.0.replace(ID, ANY), canonical(url));
        let (front, wanted) = pattern.split_once('?').unwrap_or((pattern, ""));
        let pairs = Vec::from_iter(url.query_pairs().map(|(key, value)| format!("?{key}={value}")));
        let has_pair = |wanted: &str| {
            let wanted = format!("?{}", decoded(&wanted.replace('+', " ")));
            wanted == "?*"
                || pairs.iter().any(|pair| fits(&wanted, pair) || fits(&wanted, pair.trim_end_matches('=')))
        };
        let (address, loose) =
            (whole.split('?').next().unwrap_or_default(), origin_of(url) + &resolved(url.path()));
        // Some frameworks take `.json` after any path.
        let bare = [".json", ".xml", ".html", ".js"]
            .iter()
            .find_map(|format| loose.strip_suffix(format))
            .unwrap_or(&loose);
        fits(pattern, &whole)
            || pattern.contains('=') && pairs.iter().any(|pair| fits(pattern, &format!("{address}{pair}")))
            || [address, &loose, bare, &format!("{loose}/")].iter().any(|address| fits(front, address))
                && wanted.split('&').filter(|pair| !pair.is_empty()).all(has_pair)
    }
}

/// Whether a pattern that lets something through matches the URL's path.
pub(crate) fn path_fits(pattern: &str, url: &Url) -> bool {
    fits(&unescaped(pattern), &unescaped(url.path())) && !climbs(url)
}

/// The URL without a log-in, a fragment or needless escapes.
pub(crate) fn canonical(url: &Url) -> String {
    origin_of(url) + &unescaped(&url[Position::BeforePath..Position::AfterQuery])
}

fn origin_of(url: &Url) -> String {
    let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
    format!("{}://{}{port}", url.scheme(), url.host_str().unwrap_or_default().trim_end_matches('.'))
}

fn split_origin(pattern: &str) -> Option<(&str, &str)> {
    let host_at = pattern.find("://").filter(|at| !pattern[..*at].contains(['/', '?']))? + 3;
    Some(pattern.split_at(pattern[host_at..].find(['/', '?']).map_or(pattern.len(), |at| host_at + at)))
}

fn placeholders(pattern: &str) -> impl Iterator<Item = &str> {
    let names = pattern.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    names.filter(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '_'))
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Undoes the escapes, but for those of characters that give a URL its shape.
fn unescaped(text: &str) -> String {
    let is_structural = |escape: &&str| {
        ["%23", "%25", "%26", "%2a", "%2f", "%3f", "%5c"].contains(&&*escape.to_ascii_lowercase())
    };
    let kept: String = text
        .char_indices()
        .flat_map(|(at, c)| {
            match text.get(at..at + 3).filter(is_structural) {
                Some(_) => "%25",
                None => &text[at..at + c.len_utf8()],
            }
            .chars()
        })
        .collect();
    decoded(&kept)
}

/// The segments as the most lenient server reads them.
fn segments(path: &str) -> Vec<String> {
    let path = decoded(&decoded(path));
    path.split(['/', '\\']).map(|segment| segment.split(';').next().unwrap_or_default().to_owned()).collect()
}

/// Whether the path hides a step upwards from the browser, which resolves plain ones itself.
fn climbs(url: &Url) -> bool {
    segments(url.path()).iter().any(|segment| segment == "..")
}

fn resolved(path: &str) -> String {
    let mut kept = Vec::new();
    for segment in segments(path) {
        match &*segment {
            "" | "." => {}
            ".." => drop(kept.pop()),
            _ => kept.push(format!("/{segment}")),
        }
    }
    kept.concat()
}
