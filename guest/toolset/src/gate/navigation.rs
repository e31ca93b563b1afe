//! Carries out a navigation that has been cleared, up to the point where the settling takes over.

use tabwarden_primitives::browser::{BrowserError, Command, Destination, Traversal};

use super::effect::Place;
use crate::browser::tabs::Loading;
use crate::browser::{Browser, Controls};
use crate::error::{Code, Result, ToolError};
use crate::requests::Requests;
use crate::text::{quote, word};

const RESPONSE_MS: u64 = 30_000;
const START_MS: u64 = 1_000;
/// How `tabwarden browser serve` begins its refusals.
const REFUSED: &str = "Refused (";
const HUNG_UP: [&str; 4] =
    ["SOCKET_NOT_CONNECTED", "CONNECTION_CLOSED", "CONNECTION_RESET", "EMPTY_RESPONSE"];

/// A browser that has gone is started again.
pub fn tab_for(browser: &mut Browser<Requests>, place: Place) -> Result<String> {
    if place == Place::NewTab {
        return browser.open_tab();
    }
    browser.news.restarted |= browser.lost.take().is_some();
    match browser.active_tab() {
        Err(ToolError::NoActiveTab) => browser.open_tab(),
        other => other,
    }
}

/// A crashed tab can be navigated, but not one that shows a dialog.
pub fn leave_page(browser: &mut Browser<Requests>, tab: &str) -> Result<()> {
    let state = browser.tabs.get_mut(tab).ok_or(ToolError::NoActiveTab)?;
    if !std::mem::take(&mut state.crashed) {
        state.check_usable()?;
    }
    state.frames.values_mut().for_each(|frame| (frame.loading, frame.changed) = (Loading::Idle, 0));
    Ok(())
}

/// Returns whether a page came, rather than a download or a dialog.
pub fn load(
    controls: &Controls,
    browser: &mut Browser<Requests>,
    tab: &str,
    url: &str,
    now: u64,
) -> Result<bool> {
    let ticket =
        controls.start(browser, Command::Navigate(Destination { tab: tab.to_owned(), url: url.to_owned() }));
    browser.wait_until(now + RESPONSE_MS, |browser| {
        browser.tickets.is_complete(ticket) || browser.tabs.get(tab).is_none_or(|tab| tab.dialog.is_some())
    })?;
    let cause = match browser.tickets.take(ticket) {
        Some(Ok(kind)) if kind == "download" => {
            return browser.wait_for(START_MS, |browser| !browser.news.downloads.is_empty()).map(|_| false);
        }
        Some(Ok(_)) => return Ok(true),
        Some(Err(BrowserError::NavigationFailed(cause))) if cause.contains("RESPONSE_CODE_FAILURE") => {
            let status = browser
                .tabs
                .known(tab)?
                .loads
                .iter()
                .rfind(|load| load.request.kind == "document")
                .and_then(|load| load.status());
            status.map_or_else(|| word(&cause, 80), |status| format!("HTTP {status} with no page"))
        }
        Some(Err(BrowserError::NavigationFailed(cause))) if cause.starts_with(REFUSED) => quote(&cause, 300),
        Some(Err(BrowserError::NavigationFailed(cause))) => word(&cause, 80),
        Some(Err(error)) => return Err(error.into()),
        None if browser.tabs.known(tab)?.dialog.is_some() => return Ok(false),
        None => {
            browser.interrupt(tab);
            format!("no answer in {} seconds", RESPONSE_MS / 1_000)
        }
    };
    Err(ToolError::NavigationFailed { url: word(url, 200), advice: advice(&cause, url), cause })
}

pub fn traverse(
    controls: &Controls,
    browser: &mut Browser<Requests>,
    tab: &str,
    delta: i32,
    now: u64,
) -> Result<()> {
    let command = if delta == 0 {
        Command::Reload(tab.to_owned())
    } else {
        Command::Traverse(Traversal { tab: tab.to_owned(), delta })
    };
    match controls.run(browser, command) {
        Err(ToolError::DocumentGone) if delta != 0 => {
            let way = if delta < 0 { "earlier" } else { "later" };
            return Err(ToolError::failed(
                Code::NavFailed,
                format!("This tab has no {way} page. Navigate to a URL."),
            ));
        }
        other => other?,
    }
    let has_begun = |browser: &Browser<Requests>| {
        browser.tabs.get(tab).is_none_or(|state| {
            state.dialog.is_some() || state.frames.values().any(|frame| frame.changed >= now)
        })
    };
    browser.wait_until(now + START_MS, has_begun).map(drop)
}

fn advice(cause: &str, url: &str) -> &'static str {
    match cause {
        _ if cause.contains(REFUSED) => {
            "The operator can allow it where `tabwarden browser serve` is started."
        }
        _ if cause.contains("PROXY_AUTH") => {
            "The company's proxy wants a log-in. The operator can put a user and password into the URL of --proxy."
        }
        _ if cause.contains("PROXY_CONNECTION") => {
            "The company's proxy does not answer. The operator can check --proxy."
        }
        _ if cause.contains("TUNNEL_CONNECTION") => {
            "The company's proxy refused this host, or could not reach it. The operator can go round it with --proxy-bypass."
        }
        _ if cause.contains("INVALID_AUTH_CREDENTIALS") || cause.contains("HTTP 401") => {
            "The site wants an HTTP log-in. The operator can give one in the policy's [[http_auth]], or check its secret."
        }
        _ if cause.contains("CLIENT_AUTH") => {
            "The site wants a client certificate, or another one. The operator can give it with --client-cert ORIGIN=FILE."
        }
        _ if cause.contains("CERT_AUTHORITY_INVALID") => {
            "The certificate's issuer is not trusted. The operator can trust it with --ca-cert FILE."
        }
        _ if cause.contains("FILE_NOT_FOUND") => "There is no such file.",
        _ if cause.contains("NAME_NOT_RESOLVED") => "Check the spelling of the host.",
        _ if cause.contains("CONNECTION_REFUSED") => {
            "Nothing is listening there; check the port and that the server runs."
        }
        _ if cause.contains("CERT") || cause.contains("SSL") => {
            "The site's certificate or TLS is at fault; check the scheme."
        }
        _ if cause.contains("SOCKS_CONNECTION_FAILED") => {
            "The server is down, or the browser's proxy refused it. If `tabwarden browser serve` started the browser, it needs --allow-host too."
        }
        // In TLS 1.3, a server turns a client down only after the handshake.
        _ if url.starts_with("https:") && HUNG_UP.iter().any(|end| cause.contains(end)) => {
            "The server hung up. If it wants a client certificate, the operator can give one with --client-cert ORIGIN=FILE."
        }
        _ => "Check the URL and that the server is up.",
    }
}
