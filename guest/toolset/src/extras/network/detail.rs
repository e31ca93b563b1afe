//! Shows one request whole: its headers and its bodies.

use serde_json::{Value, json};
use tabwarden_primitives::browser::Header;

use super::contents::{self, Content, masked_header};
use super::summary::{Summary, own_times};
use crate::actions::Stage;
use crate::error::{Code, Result, ToolError, tolerate};
use crate::extras::output::{INLINE_BYTES, save};
use crate::reading::secrets;
use crate::text::{quote, split_after, word};

const HEADERS_LISTED: usize = 60;

pub fn read_request(stage: &mut Stage, number: u32) -> Result<()> {
    stage.pages.browser.ensure_connected()?;
    let unknown = || {
        let message =
            format!("No request has the id {number}, or it has been dropped. List them with filter \"all\".");
        ToolError::failed(Code::NoMatch, message)
    };
    let owner = stage.pages.browser.tabs.iter().find(|tab| tab.loads.numbered(number).is_some());
    let (tab, is_readable) = owner.map(|tab| (tab.id.clone(), tab.is_readable())).ok_or_else(unknown)?;
    if is_readable {
        tolerate(secrets::learn(&mut stage.pages, &tab))?;
        contents::recover(stage, &tab, number)?;
    }
    let times = own_times(stage, &tab)?;
    let (load, vault) =
        (stage.pages.tab(&tab)?.loads.numbered(number).ok_or_else(unknown)?, &stage.env.vault);
    let masked = |headers: &[Header]| {
        let masked =
            |header: &Header| Header { name: header.name.clone(), value: masked_header(load, header, vault) };
        Vec::from_iter(headers.iter().map(masked))
    };
    let summary = Summary::of(load, &times, vault);
    let sides = [
        ("Request", "request", masked(&load.request.headers), contents::sent(stage, load)),
        (
            "Response",
            "response",
            masked(load.head().map_or(&[], |head| &head.headers)),
            contents::received(stage, load),
        ),
    ];
    let mut report = json!(summary);
    stage.call.show(summary.numbered_line());
    for (title, key, headers, content) in sides {
        if !headers.is_empty() {
            let line =
                |header: &Header| format!("\n  {}: {}", word(&header.name, 80), quote(&header.value, 300));
            stage.call.show(format!(
                "{title} headers:{}",
                String::from_iter(headers.iter().take(HEADERS_LISTED).map(line))
            ));
        }
        report[format!("{key}_headers")] = json!(headers);
        report[format!("{key}_body")] = show_body(stage, title, &content)?;
    }
    stage.call.report("request", report);
    Ok(())
}

/// A long body is shown in part, and saved whole. Returns what the outcome says of it.
fn show_body(stage: &mut Stage, title: &str, content: &Content) -> Result<Value> {
    let text = content.text();
    let long = text.filter(|text| !split_after(text, INLINE_BYTES).1.is_empty());
    let path = long.map(|long| save(stage, "body.txt", &stage.env.vault.text(long).into())).transpose()?;
    let parts = [
        text.map(|text| quote(text, INLINE_BYTES)),
        path.as_ref().map(|path| format!("saved as {path}")),
        content.caveat(),
    ];
    let parts = Vec::from_iter(parts.into_iter().flatten());
    if !parts.is_empty() {
        stage.call.show(format!("{title} body: {}", parts.join("; ")));
    }
    Ok(
        json!({"text": text.map(|text| split_after(text, INLINE_BYTES).0), "path": path, "note": content.caveat()}),
    )
}
