//! What the host knows about the Chrome that it connects to.

/// What kind of Chrome is at the other end.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The host started it: a session's tabs end with the session.
    pub launched: bool,
    /// No person sees it, so tabs get a viewport of 1280 by 720 at scale 1.
    pub fixed_viewport: bool,
    /// Tabs that no session opened go to the oldest session.
    pub share_tabs: bool,
    /// Each session gets a browser context of its own, which ends with it.
    pub isolate_sessions: bool,
    /// Other programs drive its tabs, so their viewport, prompts and downloads are left as those set them.
    pub accompanied: bool,
    /// A folder on Chrome's machine for downloads, named there by their ids. With none, Chrome's own choice stands.
    pub download_dir: Option<String>,
}

impl Settings {
    /// For a Chrome that no person uses, and that others may share.
    pub fn unseen() -> Self {
        Self { fixed_viewport: true, isolate_sessions: true, ..Self::default() }
    }
}
