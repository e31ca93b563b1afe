//! A request's headers and bodies, masked.

use tabwarden_primitives::browser::Header;
use tabwarden_secrets::payload::Context;
use tabwarden_secrets::{DOTS, names};
use url::Url;

use crate::actions::Stage;
use crate::browser::bodies::{BODY_BYTES, Body, Side};
use crate::browser::loads::LoadEntry;
use crate::browser::traffic::{LOAD_BODY, body_arguments};
use crate::error::{Result, tolerate};
use crate::vault::Vault;

const READING_MS: u64 = 2_000;

pub fn masked_header(load: &LoadEntry, Header { name, value }: &Header, vault: &Vault) -> String {
    match name.to_lowercase().as_str() {
        name if !names::in_header(name, value).is_empty()
            || (name.ends_with("-key") && names::is_token(value)) =>
        {
            DOTS.to_owned()
        }
        "location" | "content-location" | "referer" => {
            let whole = Url::parse(&load.request.url).and_then(|base| base.join(value));
            whole.map_or_else(|_| DOTS.to_owned(), |whole| vault.valid_url(whole.as_str()))
        }
        _ => names::without_credentials(&vault.text(value)),
    }
}

pub enum Content {
    /// With its text masked.
    Known(Body),
    Empty,
    /// Why it cannot be had.
    Missing(&'static str),
}

impl Content {
    /// What a reader must know besides the text, if anything.
    pub fn caveat(&self) -> Option<String> {
        match self {
            Self::Known(Body { bytes, text: None }) => Some(format!("{bytes} bytes that are not text")),
            Self::Known(Body { bytes, .. }) if *bytes > BODY_BYTES => {
                Some(format!("only the first {BODY_BYTES} of its {bytes} bytes were kept"))
            }
            Self::Known(_) | Self::Empty => None,
            Self::Missing(why) => Some((*why).to_owned()),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Known(body) = self { body.text.as_deref() } else { None }
    }
}

fn masked(load: &LoadEntry, body: &Body, is_refusal: bool, vault: &Vault) -> Content {
    let headers = load.request.headers.iter().chain(load.head().into_iter().flat_map(|head| &head.headers));
    let headers = Vec::from_iter(headers.map(|header| (header.name.as_str(), header.value.as_str())));
    let text = body
        .text
        .as_ref()
        .map(|text| vault.body(text, Context { headers: &headers, is_refusal }).into_inner());
    if body.bytes == 0 { Content::Empty } else { Content::Known(Body { bytes: body.bytes, text }) }
}

pub fn sent(stage: &Stage, load: &LoadEntry) -> Content {
    match stage.pages.browser.traffic.bodies.get(load.number, Side::Sent) {
        Some(body) => masked(load, body, false, &stage.env.vault),
        None if matches!(load.request.method.as_str(), "GET" | "HEAD" | "OPTIONS") => Content::Empty,
        None if load.paused_as.is_some() => Content::Missing("it was dropped to make room for newer bodies"),
        None => Content::Missing("it was not kept"),
    }
}

/// What has been kept of the response's body.
pub fn received(stage: &Stage, load: &LoadEntry) -> Content {
    match stage.pages.browser.traffic.bodies.get(load.number, Side::Received) {
        Some(body) => masked(load, body, load.is_refused(), &stage.env.vault),
        None if load.head().is_none() || load.is_redirect() || load.request.method == "HEAD" => {
            Content::Empty
        }
        None if load.status() == Some(204) => Content::Empty,
        None if load.end.is_none() => Content::Missing("it has not ended, or the page has not read it"),
        None if load.error().is_some() => Content::Missing("it did not arrive"),
        None => Content::Missing("it was dropped, as happens to old bodies and when their page is left"),
    }
}

/// Asks the browser for a response's body that has not been kept. No request is sent.
pub fn recover(stage: &mut Stage, tab: &str, number: u32) -> Result<()> {
    let browser = &mut stage.pages.browser;
    let load = browser.tabs.known(tab)?.loads.numbered(number);
    let load = load.filter(|load| load.end.is_some() && !load.is_redirect());
    let Some(load) = load.filter(|_| browser.traffic.bodies.get(number, Side::Received).is_none()) else {
        return Ok(());
    };
    let (arguments, until) = (body_arguments(tab, &load.id, BODY_BYTES), stage.env.now() + READING_MS);
    let completion = tolerate(browser.extension_in_tab(tab, LOAD_BODY, &arguments, until))?;
    if let Some(body) = completion.and_then(|json| serde_json::from_str(&json).ok()) {
        browser.traffic.bodies.keep(number, Side::Received, body);
    }
    Ok(())
}
