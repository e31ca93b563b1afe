//! Saves the PDF or the text file that a tab shows, and shows the beginning of one that was downloaded.
//! The bytes are those that the host kept of the response. Nothing is requested again.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{Download, DownloadState, SavedFile};
use tabwarden_secrets::names::without_credentials;
use tabwarden_secrets::{Exemption, Masked};

use crate::actions::Stage;
use crate::browser::methods::{Blob, Text};
use crate::browser::replies::PdfState;
use crate::error::{Result, tolerate};
use crate::extras::output::INLINE_BYTES;
use crate::reading::pdf::{PDF, read_pdf};
use crate::text::{collapse, count, fitting, quote};

const TAKE_DOCUMENT: &str = "take-document";
const MOST_BYTES: usize = 16 << 20;
const LINE_CHARS: usize = 2_000;

/// The completion of `take-document`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Kept {
    url: String,
    data: Option<String>,
    text: Option<String>,
    latin1: Option<String>,
}

impl Kept {
    fn text(&self) -> &str {
        self.text.as_ref().or(self.latin1.as_ref()).map_or("", String::as_str)
    }

    fn into_bytes(self) -> Option<Vec<u8>> {
        match self {
            Self { data: Some(data), .. } => STANDARD.decode(data).ok(),
            Self { latin1: Some(text), .. } => text.chars().map(|c| u8::try_from(c).ok()).collect(),
            Self { text, .. } => text.map(String::into_bytes),
        }
    }
}

pub fn hand_over_files(stage: &mut Stage) -> Result<()> {
    let Some(tab) = stage.pages.browser.tabs.active().filter(|tab| tab.is_readable()) else { return Ok(()) };
    let is_success = tab.loads.status.is_none_or(|status| (200..300).contains(&status));
    let load = tab.loads.iter().rfind(|load| Some(load.request.url.as_str()) == tab.url.split('#').next());
    let broke_off = load.is_some_and(|load| load.response.is_some() && matches!(load.end, Some((_, Err(_)))));
    let (tab, url) = (tab.id.clone(), tab.url.clone());
    show_download(stage, &tab)?;
    let views = stage.pages.views(&tab);
    let lines = views.latest.iter().flat_map(|tree| &tree.nodes).filter(|node| node.is_text());
    let (line_count, length) =
        lines.fold((0, 0), |(lines, length), node| (lines + 1, length + node.name.len()));
    // A short reply is no document, and the snapshot has all of it.
    let name = match views.content_type.as_str() {
        PDF => "document.pdf",
        json if json.ends_with("json") && (length >= INLINE_BYTES || broke_off) => "document.json",
        "text/plain" | "text/markdown" if line_count < 2 && length < INLINE_BYTES && !broke_off => {
            return Ok(());
        }
        "text/plain" if url.split(['?', '#']).next().is_some_and(|path| path.ends_with(".csv")) => {
            "document.csv"
        }
        "text/plain" | "text/markdown" => "document.txt",
        _ => return Ok(()),
    };
    if !is_success || views.is_saved {
        return Ok(());
    }
    if broke_off && views.content_type != PDF {
        views.is_saved = true;
        stage.call.say("The file broke off, so this is only its beginning and it was not saved.");
        return Ok(());
    }
    let content =
        if views.content_type == PDF { pdf_file(stage, &tab, &url) } else { text_file(stage, &tab, &url) }?;
    stage.pages.views(&tab).is_saved = true;
    let Some(content) = content else { return Ok(()) };
    let state = match stage.env.write_artifact(name, &content) {
        Ok(path) => DownloadState::Completed(SavedFile { path: Some(path), bytes: content.len() as f64 }),
        Err(cause) => DownloadState::Failed(cause),
    };
    let browser = &mut stage.pages.browser;
    let id = format!("document-{}", browser.tabs.generation_of(&tab, &tab));
    let download = Download { id, url: without_credentials(&url), name: name.into(), state };
    browser.downloads.note(&download);
    browser.news.note_download(download);
    Ok(())
}

/// The host's copy of the response, if it is from one of these URLs.
fn take_kept(stage: &mut Stage, tab: &str, urls: &[String]) -> Result<Option<Kept>> {
    let completion = tolerate(stage.pages.browser.extension(TAKE_DOCUMENT, &json!({"tab": tab})))?;
    let kept = completion.and_then(|json| serde_json::from_str::<Kept>(&json).ok());
    Ok(kept.filter(|kept| urls.iter().any(|url| url.split('#').next() == kept.url.split('#').next())))
}

fn pdf_file(stage: &mut Stage, tab: &str, url: &str) -> Result<Option<Masked<Vec<u8>>>> {
    let pdf = read_pdf(&mut stage.pages, tab)?;
    stage.call.say(match &pdf {
        Some(pdf) if pdf.state == PdfState::Read && pdf.text.trim().is_empty() => {
            "The PDF has no text that can be copied. Take a screenshot to see it."
        }
        Some(pdf) if pdf.state == PdfState::Read => "",
        Some(pdf) if pdf.state == PdfState::Failed => "The browser could not open the PDF.",
        Some(pdf) if pdf.state == PdfState::Locked => "The PDF needs a password.",
        _ => "The PDF's text is not there yet. Read the page again.",
    });
    if pdf.is_some_and(|pdf| stage.env.vault.has_secret_in(&collapse(&pdf.text))) {
        stage.call.say("The PDF shows a secret, so its file was not saved.");
        return Ok(None);
    }
    // A tape would keep a script's value as it is, where it keeps only the size of a host's file.
    let kept = if url.starts_with("blob:") && !stage.env.config.audit {
        let data = tolerate(stage.pages.browser.ask(tab, &Blob { most_bytes: MOST_BYTES }))?;
        Some(Kept { data: data.flatten(), ..Kept::default() })
    } else {
        take_kept(stage, tab, &[url.to_owned()])?
    };
    Ok(exact(stage, kept))
}

fn text_file(stage: &mut Stage, tab: &str, url: &str) -> Result<Option<Masked<Vec<u8>>>> {
    let Some(kept) = take_kept(stage, tab, &[url.to_owned()])? else { return Ok(exact(stage, None)) };
    // Only the browser knows every other encoding.
    let decoded = if kept.text.is_some() {
        String::new()
    } else {
        stage.pages.browser.ask(tab, &Text { main: false })?
    };
    let Some(text) = [&decoded, kept.text()].into_iter().find(|text| stage.env.vault.has_secret_in(text))
    else {
        return Ok(exact(stage, Some(kept)));
    };
    stage.call.say("The file holds a secret, so the saved copy is masked.");
    Ok(Some(stage.env.vault.text(text).into()))
}

fn exact(stage: &mut Stage, kept: Option<Kept>) -> Option<Masked<Vec<u8>>> {
    let bytes = kept.and_then(Kept::into_bytes);
    if bytes.is_none() {
        stage.call.say("The file itself could not be kept.");
    }
    bytes.map(|bytes| Masked::exempt(bytes, Exemption::ServedFile))
}

/// A browser downloads a CSV rather than show it.
fn show_download(stage: &mut Stage, tab: &str) -> Result<()> {
    let urls = Vec::from_iter(stage.pages.browser.news.downloads.iter().map(|download| download.url.clone()));
    if urls.is_empty() {
        return Ok(());
    }
    let Some(kept) = take_kept(stage, tab, &urls)?.filter(|kept| !kept.text().is_empty()) else {
        return Ok(());
    };
    let text = stage.env.vault.text(kept.text().trim_start_matches('\u{feff}'));
    let fits = fitting(INLINE_BYTES);
    let shown = Vec::from_iter(text.lines().map(|line| quote(line, LINE_CHARS)).take_while(fits));
    stage.call.show(format!("The downloaded file reads:\n{}", shown.join("\n")));
    let rest = text.lines().count() - shown.len();
    if rest > 0 {
        stage.call.show(format!("… {} in the file.", count(rest, "more line")));
    }
    Ok(())
}
