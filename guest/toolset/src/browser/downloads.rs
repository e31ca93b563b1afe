//! The downloads that have not been handed over, in the order that they began.

use tabwarden_primitives::browser::{Download, DownloadState};

const CAPACITY: usize = 100;

#[derive(Default)]
pub struct Downloads(pub Vec<Download>);

impl Downloads {
    pub fn note(&mut self, download: &Download) {
        match self.0.iter_mut().find(|known| known.id == download.id) {
            Some(known) => known.state = download.state.clone(),
            None => self.0.push(download.clone()),
        }
        self.0.drain(..self.0.len().saturating_sub(CAPACITY));
    }

    pub fn newest_has_ended(&self) -> bool {
        self.0.last().is_some_and(|download| !matches!(download.state, DownloadState::Started))
    }
}
