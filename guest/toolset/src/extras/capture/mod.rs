//! Files of a page: PDFs, videos and downloads.

mod avi;
pub mod download;
pub mod recordings;
