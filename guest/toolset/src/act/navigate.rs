//! Going to a URL, or through a tab's history.

use tabwarden_policy::Question;
use tabwarden_primitives::browser::{BrowserError, Command, Destination, Traversal};

use crate::browser::tabs::Loading;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::{quote, word};

const RESPONSE_MS: u64 = 30_000;
const START_MS: u64 = 1_000;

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

fn advice(cause: &str) -> &'static str {
    match cause {
        _ if cause.contains("NAME_NOT_RESOLVED") => "Check the spelling of the host.",
        _ if cause.contains("CONNECTION_REFUSED") => {
            "Nothing is listening there; check the port and that the server runs."
        }
        _ if cause.contains("CERT") || cause.contains("SSL") => {
            "The site's certificate or TLS is at fault; check the scheme."
        }
        _ => "Check the URL and that the server is up.",
    }
}

impl Session {
    /// Takes a URL, `back`, `forward` or `reload`.
    pub(crate) fn navigate(&mut self, written: &str) -> Result<()> {
        self.step(|session| {
            let account = match written.trim().to_lowercase().as_str() {
                "back" => session.traverse(-1).map(|()| "Went back."),
                "forward" => session.traverse(1).map(|()| "Went forward."),
                "reload" => session.traverse(0).map(|()| "Reloaded."),
                _ => session.go_to(&absolute(written)?).map(|()| ""),
            };
            account.map(str::to_owned)
        })
    }

    /// Opens a tab at a URL. A refused URL opens none.
    pub(crate) fn navigate_new_tab(&mut self, written: &str) -> Result<()> {
        let url = absolute(written)?;
        self.require(&Question::Navigate { url: url.clone() })?;
        let tab = self.open_tab()?;
        self.step(|session| {
            session.load(&tab, &url).and_then(|()| Ok(format!("Opened {}.", session.tab(&tab)?.name())))
        })
    }

    pub(super) fn go_to(&mut self, url: &str) -> Result<()> {
        self.require(&Question::Navigate { url: url.to_owned() })?;
        if self.link.lost.take().is_some() {
            self.news.restarted = true;
        }
        let tab = match self.active_tab() {
            Err(ToolError::NoActiveTab) => self.open_tab(),
            other => other,
        }?;
        self.load(&tab, url)
    }

    fn load(&mut self, tab: &str, url: &str) -> Result<()> {
        self.leave_page(tab)?;
        let ticket = self.start(Command::Navigate(Destination { tab: tab.to_owned(), url: url.to_owned() }));
        let until = self.now() + RESPONSE_MS;
        self.wait_until(until, |session| {
            session.link.is_complete(ticket) || session.tabs.get(tab).is_none_or(|tab| tab.dialog.is_some())
        })?;
        let cause = match self.link.take(ticket) {
            Some(Ok(kind)) => {
                self.call.wants_snapshot = kind != "download";
                return if kind == "download" { self.await_download_start() } else { Ok(()) };
            }
            Some(Err(BrowserError::NavigationFailed(cause))) => word(&cause, 80),
            Some(Err(error)) => return Err(error.into()),
            None if self.tab(tab)?.dialog.is_some() => return Ok(()),
            None => {
                self.host.submit(Command::Interrupt(tab.to_owned()));
                format!("no answer in {} seconds", RESPONSE_MS / 1_000)
            }
        };
        Err(ToolError::NavigationFailed { url: word(url, 200), advice: advice(&cause), cause })
    }

    /// `delta` 0 reloads.
    pub(super) fn traverse(&mut self, delta: i32) -> Result<()> {
        let tab = self.active_tab()?;
        self.leave_page(&tab)?;
        let before = self.now();
        let command = if delta == 0 {
            Command::Reload(tab.clone())
        } else {
            Command::Traverse(Traversal { tab: tab.clone(), delta })
        };
        match self.command(command) {
            Err(ToolError::DocumentGone) if delta != 0 => {
                let way = if delta < 0 { "earlier" } else { "later" };
                return Err(ToolError::failed(
                    "nav_failed",
                    format!("This tab has no {way} page. Navigate to a URL."),
                ));
            }
            other => other?,
        };
        self.call.wants_snapshot = true;
        let has_begun = |session: &Self| {
            session.tabs.get(&tab).is_none_or(|state| {
                state.dialog.is_some() || state.frames.values().any(|frame| frame.changed >= before)
            })
        };
        self.wait_until(before + START_MS, has_begun).map(drop)
    }

    /// A crashed tab can be navigated, but not one that shows a dialog.
    fn leave_page(&mut self, tab: &str) -> Result<()> {
        let state = self.tab(tab)?;
        if !state.crashed {
            state.check_usable()?;
        }
        if let Some(state) = self.tabs.get_mut(tab) {
            state.crashed = false;
            state.frames.values_mut().for_each(|frame| (frame.loading, frame.changed) = (Loading::Idle, 0));
        }
        self.begin_navigation(tab)
    }

    fn await_download_start(&mut self) -> Result<()> {
        let until = self.now() + START_MS;
        self.wait_until(until, |session| !session.news.downloads.is_empty()).map(drop)
    }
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
