//! The page as a PDF and as a video, with its secrets veiled.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_secrets::{Exemption, Masked};

use super::avi;
use crate::actions::Stage;
use crate::browser::methods::{Medium, Painted};
use crate::browser::recording::{FRAMES_PER_SECOND, Recording};
use crate::error::{Code, Result, ToolError, tolerate};
use crate::extras::extension::{ask_extension, tell_extension};
use crate::extras::output::deliver_file;
use crate::reading::secrets::{unveil, veil};
use crate::text::count;

const FIRST_FRAME_MS: u64 = 5_000;

#[derive(Deserialize)]
struct Encoded {
    data: String,
}

/// `paper` holds the arguments of `print-pdf`.
pub fn print_pdf(stage: &mut Stage, mut paper: Value, format: &str) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    paper["tab"] = json!(tab);
    let printed = veil(&mut stage.pages, &tab, Medium::Print)
        .and_then(|()| ask_extension::<Encoded>(stage, "print-pdf", &paper, Code::PdfFailed));
    unveil(&mut stage.pages, &tab, Medium::Print);
    let bytes = STANDARD
        .decode(printed?.data)
        .map_err(|_| ToolError::failed(Code::PdfFailed, "The PDF was unreadable. Try again."))?;
    deliver_file(stage, "page.pdf", Masked::exempt(bytes, Exemption::Covered), &format!("PDF, {format}"))
        .map(drop)
}

pub fn start_screencast(stage: &mut Stage) -> Result<()> {
    if stage.pages.browser.recording.is_some() {
        return Err(ToolError::failed(
            Code::ScreencastAlreadyRunning,
            "A screencast is running. Stop it first.",
        ));
    }
    if !stage.pages.browser.has_extension("start-screencast") {
        return Err(ToolError::failed(
            Code::ScreencastNotSupported,
            "This host cannot record. Take screenshots.",
        ));
    }
    let tab = stage.pages.browser.ready_tab()?;
    stage.pages.browser.recording = Some(Recording::of(&tab));
    let started = begin_recording(stage, &tab);
    if started.is_err() {
        stage.pages.browser.recording = None;
        unveil(&mut stage.pages, &tab, Medium::Video);
    }
    started?;
    stage.call.say("Recording this tab until browser_screencast_stop.");
    stage.call.report("recording", true);
    Ok(())
}

fn begin_recording(stage: &mut Stage, tab: &str) -> Result<()> {
    veil(&mut stage.pages, tab, Medium::Video)?;
    stage.pages.browser.ask(tab, &Painted {})?;
    tell_extension(stage, "start-screencast", &json!({"tab": tab}), Code::ScreencastNotSupported)?;
    let has_picture = |recording: &Recording| recording.since.is_some();
    stage
        .pages
        .browser
        .wait_for(FIRST_FRAME_MS, |browser| browser.recording.as_ref().is_some_and(has_picture))
        .map(drop)
}

/// What was recorded is saved even if its tab or the browser has gone.
pub fn stop_screencast(stage: &mut Stage) -> Result<()> {
    let none = || ToolError::failed(Code::NoScreencastRunning, "No screencast is running. Start one first.");
    let tab = stage.pages.browser.recording.as_ref().ok_or_else(none)?.tab.clone();
    if stage.pages.browser.tabs.get(&tab).is_some() {
        let _ = stage.pages.browser.ask(&tab, &Painted {});
        tolerate(stage.pages.browser.extension("stop-screencast", &json!({"tab": tab})))?;
    }
    let mut cast = stage.pages.browser.recording.take().ok_or_else(none)?;
    unveil(&mut stage.pages, &tab, Medium::Video);
    let pictures = cast.frames.iter().filter(|frame| !frame.is_empty()).count();
    let last = cast.frames.iter().rfind(|frame| !frame.is_empty()).cloned().unwrap_or_default();
    let size = avi::jpeg_size(&last).ok_or_else(|| {
        ToolError::failed(Code::ScreencastNotSupported, "The browser sent no picture. Take screenshots.")
    })?;
    // Players end at the last picture, so it is repeated at the moment of stopping.
    let (was_full, now) = (cast.is_full, stage.env.now());
    cast.add(last, now);
    let seconds = cast.frames.len() as f64 / f64::from(FRAMES_PER_SECOND);
    let cut = if was_full { ", cut short at its size limit" } else { "" };
    let summary = format!(
        "Motion JPEG AVI, {}x{}, {seconds:.1} s, {}{cut}",
        size.0,
        size.1,
        count(pictures, "picture")
    );
    deliver_file(
        stage,
        "screencast.avi",
        Masked::exempt(avi::pack(&cast.frames, size), Exemption::Covered),
        &summary,
    )
    .map(drop)
}
