//! The page as a PDF and as a video, with its secrets veiled.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_policy::card_numbers;
use tabwarden_primitives::browser::{ExtensionEvent, Navigation, NavigationPhase};

use super::avi::{self, FRAMES_PER_SECOND};
use crate::browser::page::tolerate;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::count;

const VIDEO_BYTES: usize = 48 << 20;
const VIDEO_FRAMES: usize = 3_600 * FRAMES_PER_SECOND as usize;
const FIRST_FRAME_MS: u64 = 5_000;

pub struct Screencast {
    tab: String,
    /// When the first picture came.
    since: Option<u64>,
    /// Empty where the picture stayed the same.
    frames: Vec<Vec<u8>>,
    bytes: usize,
    is_full: bool,
}

#[derive(Deserialize)]
struct Encoded {
    #[serde(default)]
    tab: String,
    data: String,
}

impl Screencast {
    fn add(&mut self, picture: Vec<u8>, now: u64) {
        let frame = ((now - *self.since.get_or_insert(now)) * u64::from(FRAMES_PER_SECOND) / 1_000) as usize;
        self.is_full |= frame >= VIDEO_FRAMES || self.bytes + picture.len() > VIDEO_BYTES;
        if !self.is_full {
            self.frames.resize(frame + 1, Vec::new());
            self.bytes = self.bytes + picture.len() - self.frames[frame].len();
            self.frames[frame] = picture;
        }
    }
}

impl Session {
    /// Veils the secret fields, and text that shows a known secret or a card number.
    fn veil(&mut self, tab: &str, medium: &str) -> Result<()> {
        self.learn_secrets(tab)?;
        let mut values = self.masker.values();
        for (_, text) in self.ask_all_frames::<String>(tab, "text", &json!({}))? {
            values.extend(card_numbers(&text).into_iter().map(|card| card.digits));
        }
        self.ask_all_frames::<()>(tab, "veil", &json!({"medium": medium, "on": true, "values": values}))
            .map(drop)
    }

    fn unveil(&mut self, tab: &str, medium: &str) {
        let frames: Vec<String> =
            self.tabs.get(tab).map(|tab| tab.frames.keys().cloned().collect()).unwrap_or_default();
        for frame in frames {
            self.start_in_frame(tab, &frame, "veil", &json!({"medium": medium, "on": false}));
        }
    }

    /// `paper` holds the arguments of `print-pdf`.
    pub(crate) fn print_pdf(&mut self, mut paper: Value, format: &str) -> Result<()> {
        let tab = self.ready_tab()?;
        paper["tab"] = json!(tab);
        let printed = self
            .veil(&tab, "print")
            .and_then(|()| self.ask_extension::<Encoded>("print-pdf", &paper, "pdf_failed"));
        self.unveil(&tab, "print");
        let bytes = STANDARD
            .decode(printed?.data)
            .map_err(|_| ToolError::failed("pdf_failed", "The PDF was unreadable. Try again."))?;
        self.deliver_file("page.pdf", &bytes, &format!("PDF, {format}")).map(drop)
    }

    fn is_recorded(&self, tab: &str) -> bool {
        self.devtools.screencast.as_ref().is_some_and(|cast| cast.tab == tab)
    }

    /// Brings the veil up to date before input. A page that cannot answer fails the input itself.
    pub(crate) fn veil_if_recorded(&mut self, tab: &str) {
        if self.is_recorded(tab) {
            let _ = self.veil(tab, "video");
        }
    }

    /// It is called from an event, so it waits for nothing.
    pub(crate) fn veil_new_document(&mut self, step: &Navigation) {
        if matches!(step.phase, NavigationPhase::Committed | NavigationPhase::ContentLoaded)
            && self.is_recorded(&step.tab)
        {
            let arguments = json!({"medium": "video", "on": true, "values": self.masker.values()});
            self.start_in_frame(&step.tab, &step.frame, "veil", &arguments);
        }
    }

    pub(crate) fn note_screencast_frame(&mut self, event: &ExtensionEvent, now: u64) {
        if event.name == "screencast-frame"
            && let Some(cast) = &mut self.devtools.screencast
            && let Ok(frame) = serde_json::from_str::<Encoded>(&event.json)
            && frame.tab == cast.tab
            && let Ok(picture) = STANDARD.decode(frame.data)
        {
            cast.add(picture, now);
        }
    }

    pub(crate) fn start_screencast(&mut self) -> Result<()> {
        if self.devtools.screencast.is_some() {
            return Err(ToolError::failed(
                "screencast_already_running",
                "A screencast is running. Stop it first.",
            ));
        }
        if !self.host.features().iter().any(|name| name == "start-screencast") {
            return Err(ToolError::failed(
                "screencast_not_supported",
                "This host cannot record. Take screenshots.",
            ));
        }
        let tab = self.ready_tab()?;
        self.devtools.screencast =
            Some(Screencast { tab: tab.clone(), since: None, frames: Vec::new(), bytes: 0, is_full: false });
        let started = self.begin_recording(&tab);
        if started.is_err() {
            self.devtools.screencast = None;
            self.unveil(&tab, "video");
        }
        started?;
        self.say("Recording this tab until browser_screencast_stop.".into());
        self.report("recording", true.into());
        Ok(())
    }

    fn begin_recording(&mut self, tab: &str) -> Result<()> {
        self.veil(tab, "video")?;
        self.ask_frame::<()>(tab, tab, "painted", &json!({}))?;
        self.tell_extension("start-screencast", &json!({"tab": tab}), "screencast_not_supported")?;
        let until = self.now() + FIRST_FRAME_MS;
        self.wait_until(until, |session| {
            session.devtools.screencast.as_ref().is_some_and(|cast| cast.since.is_some())
        })
        .map(drop)
    }

    /// What was recorded is saved even if its tab or the browser has gone.
    pub(crate) fn stop_screencast(&mut self) -> Result<()> {
        let none =
            || ToolError::failed("no_screencast_running", "No screencast is running. Start one first.");
        let tab = self.devtools.screencast.as_ref().ok_or_else(none)?.tab.clone();
        if self.tabs.get(&tab).is_some() {
            let _ = self.ask_frame::<()>(&tab, &tab, "painted", &json!({}));
            tolerate(self.extension("stop-screencast", &json!({"tab": tab})))?;
        }
        let mut cast = self.devtools.screencast.take().ok_or_else(none)?;
        self.unveil(&tab, "video");
        let pictures = cast.frames.iter().filter(|frame| !frame.is_empty()).count();
        let last = cast.frames.iter().rfind(|frame| !frame.is_empty()).cloned().unwrap_or_default();
        let size = avi::jpeg_size(&last).ok_or_else(|| {
            ToolError::failed("screencast_not_supported", "The browser sent no picture. Take screenshots.")
        })?;
        // Players end at the last picture, so it is repeated at the moment of stopping.
        let (was_full, now) = (cast.is_full, self.now());
        cast.add(last, now);
        let seconds = cast.frames.len() as f64 / f64::from(FRAMES_PER_SECOND);
        let cut = if was_full { ", cut short at its size limit" } else { "" };
        let summary = format!(
            "Motion JPEG AVI, {}x{}, {seconds:.1} s, {}{cut}",
            size.0,
            size.1,
            count(pictures, "picture")
        );
        self.deliver_file("screencast.avi", &avi::pack(&cast.frames, size), &summary).map(drop)
    }
}
