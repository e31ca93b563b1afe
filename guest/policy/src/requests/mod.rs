//! The rules on requests, other than where they may go.

mod contents;
mod entries;
mod payload;
mod ruling;
mod urls;

pub(crate) use contents::{Contents, is_operation_key};
pub(crate) use entries::{Entry, Verdict};
pub(crate) use urls::{UrlPattern, canonical, path_fits};
