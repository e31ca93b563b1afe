//! Answering what the browser asks a person: files to upload, and dialogs.

use super::pointer::press;
use super::stage::Stage;
use crate::browser::replies::FieldKind;
use crate::error::{Code, Result, ToolError, tolerate};
use crate::gate::{Click, Effect};
use crate::reading::aim::aim;
use crate::reading::secrets::read_field;
use crate::reading::{Found, Target};
use crate::text::count;

const CHOOSER_MS: u64 = 2_000;
const DIALOG_CLOSING_MS: u64 = 200;

/// Uploads to a file input, through a button that opens a chooser, to a drop zone, or to the chooser that is open.
pub fn upload(stage: &mut Stage, target: Option<&Target>, paths: &[String]) -> Result<()> {
    stage.step(|stage| {
        let (tab, paths) = (stage.pages.browser.ready_tab()?, paths.to_vec());
        let account = format!("Chose {} to upload.", count(paths.len(), "file"));
        if let Some(target) = target {
            let found = stage.pages.resolve(target)?;
            let field = read_field(&mut stage.pages, &found.element)?;
            if field.kind == FieldKind::File {
                let (frame, input) =
                    (found.element.document.frame.clone(), Some(found.sibling(&field.label)));
                return stage.act(Effect::Files { tab, frame, input, paths }).map(|_| account);
            }
            stage.pages.browser.file_chooser = None;
            press(stage, &found, Click::default())?;
            stage.pages.browser.wait_for(CHOOSER_MS, |browser| browser.file_chooser.is_some())?;
            if stage.pages.browser.file_chooser.is_none()
                && let Some(zone) = tolerate(aim(&mut stage.pages, &found, true))?
                && stage
                    .act(Effect::DropFiles {
                        zone: Found { element: zone.hit, ..found.clone() },
                        paths: paths.clone(),
                    })?
                    .was_taken
            {
                return Ok(format!(
                    "Dropped {} on {}.",
                    count(paths.len(), "file"),
                    stage.pages.describe_found(&found)
                ));
            }
        }
        let none = || {
            ToolError::failed(
                Code::UploadFailed,
                "No file chooser is open. Give the file input, the button that opens one, or a drop zone.",
            )
        };
        let chooser =
            stage.pages.browser.file_chooser.clone().filter(|chooser| chooser.tab == tab).ok_or_else(none)?;
        stage.act(Effect::Files { tab, frame: chooser.frame, input: None, paths })?;
        (stage.pages.browser.file_chooser, stage.pages.browser.news.file_chooser) = (None, false);
        Ok(account)
    })
}

pub fn answer_dialog(stage: &mut Stage, accept: bool, text: Option<String>) -> Result<()> {
    stage.step(|stage| {
        stage.pages.browser.ensure_connected()?;
        // A popup shares its opener's thread, so its dialog holds up the selected tab too.
        let tabs = &stage.pages.browser.tabs;
        let dialog = tabs
            .active()
            .into_iter()
            .chain(tabs.iter())
            .find_map(|tab| tab.dialog.clone())
            .ok_or(ToolError::NoDialog)?;
        stage.act(Effect::Answer { dialog: dialog.clone(), accept, text })?;
        let (tab, browser) = (&dialog.tab, &mut stage.pages.browser);
        browser.wait_for(DIALOG_CLOSING_MS, |browser| {
            browser.tabs.get(tab).is_none_or(|tab| tab.dialog.as_ref() != Some(&dialog))
        })?;
        // A navigation that the dialog held up goes on now, as this answer's effect.
        if let Some(top) = browser.tabs.get_mut(tab).and_then(|state| state.frames.get_mut(tab)) {
            top.changed = stage.env.now();
        }
        if browser.tabs.get(tab).is_some_and(|state| !state.awaits_document()) {
            // The answer has been given, whatever becomes of the page.
            let _ = stage.settler.begin_watch(&mut stage.pages, tab, None);
        }
        Ok(format!("{} the dialog.", if accept { "Accepted" } else { "Dismissed" }))
    })
}
