//! Asks Chrome's own viewer for the text of the PDF that a tab shows.

use super::pages::Pages;
use crate::browser::methods;
use crate::browser::replies::{Pdf, PdfState};
use crate::error::Result;

pub const PDF: &str = "application/pdf";
/// The viewer starts only after the tab has loaded.
const VIEWER_MS: u64 = 10_000;
const RETRY_MS: u64 = 50;

/// None while there is no viewer.
pub fn read_pdf(pages: &mut Pages, tab: &str) -> Result<Option<Pdf>> {
    Ok(pages.browser.ask_all_frames(tab, &methods::Pdf {})?.into_iter().find_map(|(_, pdf)| pdf))
}

pub fn await_pdf(pages: &mut Pages, tab: &str) -> Result<()> {
    let until = pages.env.now() + VIEWER_MS;
    while read_pdf(pages, tab)?.is_none_or(|pdf| pdf.state == PdfState::Loading) && pages.env.now() < until {
        pages.browser.pause(RETRY_MS)?;
    }
    Ok(())
}
