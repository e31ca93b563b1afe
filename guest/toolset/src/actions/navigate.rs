//! Going to a URL, or through a tab's history.

use super::stage::Stage;
use crate::error::{Result, ToolError};
use crate::gate::{Effect, Place};
use crate::text::quote;

/// Completes what a person would type in an address bar.
fn absolute(written: &str) -> Result<String> {
    let written = written.trim();
    let (before, after) = written.split_once(':').unwrap_or(("", written));
    let is_port = after.split(['/', '?', '#']).next().is_some_and(|port| port.parse::<u16>().is_ok());
    let has_scheme = !before.is_empty()
        && !is_port
        && before.chars().all(|c| c.is_ascii_alphanumeric() || "+-".contains(c));
    let is_local = ["localhost", "127.", "[::1]"].iter().any(|start| written.starts_with(start));
    let full = if has_scheme {
        written.to_owned()
    } else {
        format!("{}://{written}", if is_local { "http" } else { "https" })
    };
    let is_named = |url: &url::Url| {
        has_scheme || is_local || is_port || url.host_str().is_some_and(|host| host.contains(['.', ':']))
    };
    url::Url::parse(&full)
        .ok()
        .filter(is_named)
        .map(String::from)
        .ok_or_else(|| ToolError::InvalidUrl(quote(written, 100)))
}

/// Takes a URL, `back`, `forward` or `reload`.
pub fn navigate(stage: &mut Stage, written: &str) -> Result<()> {
    stage.step(|stage| {
        let account = match written.trim().to_lowercase().as_str() {
            "back" => traverse(stage, -1).map(|()| "Went back."),
            "forward" => traverse(stage, 1).map(|()| "Went forward."),
            "reload" => traverse(stage, 0).map(|()| "Reloaded."),
            _ => go_to(stage, written, Place::SelectedTab).map(|()| ""),
        };
        account.map(str::to_owned)
    })
}

/// A refused URL opens no tab.
pub fn navigate_new_tab(stage: &mut Stage, written: &str) -> Result<()> {
    stage.step(|stage| {
        go_to(stage, written, Place::NewTab)?;
        Ok(format!("Opened {}.", stage.pages.browser.tabs.active().ok_or(ToolError::NoActiveTab)?.name()))
    })
}

pub fn go_to(stage: &mut Stage, written: &str, place: Place) -> Result<()> {
    stage.call.wants_snapshot |= stage.act(Effect::Navigate { url: absolute(written)?, place })?.was_taken;
    Ok(())
}

/// `delta` 0 reloads.
pub fn traverse(stage: &mut Stage, delta: i32) -> Result<()> {
    let tab = stage.pages.browser.active_tab()?;
    stage.call.wants_snapshot |= stage.act(Effect::Traverse { tab, delta })?.was_taken;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_without_a_scheme_is_completed() {
        for (written, url) in [
            ("example.com/a?b=c:d", "https://example.com/a?b=c:d"),
            ("example.com:8443", "https://example.com:8443/"),
            ("localhost:3000/x", "http://localhost:3000/x"),
            ("file:///etc/hosts", "file:///etc/hosts"),
            ("javascript:alert(1)", "javascript:alert(1)"),
        ] {
            assert_eq!(absolute(written).as_deref(), Ok(url));
        }
        assert!(absolute("not a url").is_err() && absolute("").is_err() && absolute("word").is_err());
    }
}
