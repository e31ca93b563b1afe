//! Answering what the browser asks a person: files to upload, and dialogs.

use tabwarden_primitives::browser::DialogAnswer;

use super::choose::FieldKind;
use super::pointer::Click;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::target::Target;
use crate::text::count;

const CHOOSER_MS: u64 = 2_000;

impl Session {
    /// Uploads to a file input, through a button that opens a chooser, or to the chooser that is open.
    pub(crate) fn upload(&mut self, target: Option<&Target>, paths: &[String]) -> Result<()> {
        self.step(|session| {
            let tab = session.ready_tab()?;
            let account = format!("Chose {} to upload.", count(paths.len(), "file"));
            if let Some(target) = target {
                let found = session.resolve(target)?;
                let field = session.field(&found)?;
                if field.kind == FieldKind::File {
                    let input = found.element.sibling(field.label.id);
                    return session
                        .give_files(&tab, &input.document.frame, Some(&input), paths)
                        .map(|()| account);
                }
                session.inputs.file_chooser = None;
                session.press(&found, Click::default())?;
                let until = session.now() + CHOOSER_MS;
                session.wait_until(until, |session| session.inputs.file_chooser.is_some())?;
            }
            let none = || {
                ToolError::failed(
                    "upload_failed",
                    "No file chooser is open. Give the file input, or the button that opens one.",
                )
            };
            let chooser =
                session.inputs.file_chooser.clone().filter(|chooser| chooser.tab == tab).ok_or_else(none)?;
            session.give_files(&tab, &chooser.frame, None, paths)?;
            (session.inputs.file_chooser, session.news.file_chooser) = (None, false);
            Ok(account)
        })
    }

    pub(crate) fn answer_dialog(&mut self, accept: bool, text: Option<String>) -> Result<()> {
        self.step(|session| {
            session.ensure_connected()?;
            // A popup shares its opener's thread, so its dialog holds up the selected tab too.
            let asking =
                session.tabs.active().into_iter().chain(session.tabs.iter()).find(|tab| tab.dialog.is_some());
            let tab = asking.ok_or(ToolError::NoDialog)?.id.clone();
            let shown = session.tab(&tab)?.dialog.clone();
            session.give_dialog_answer(DialogAnswer { tab: tab.clone(), accept, text })?;
            let until = session.now() + 200;
            session
                .wait_until(until, |session| session.tabs.get(&tab).is_none_or(|tab| tab.dialog != shown))?;
            // A navigation that the dialog held up goes on now, as this answer's effect.
            let now = session.now();
            if let Some(top) = session.tabs.get_mut(&tab).and_then(|state| state.frames.get_mut(&tab)) {
                top.changed = now;
            }
            if session.tabs.get(&tab).is_some_and(|state| !state.awaits_document()) {
                crate::browser::page::tolerate(session.begin_watch(&tab, None)).ok();
            }
            Ok(format!("{} the dialog.", if accept { "Accepted" } else { "Dismissed" }))
        })
    }
}
