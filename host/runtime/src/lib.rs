//! Runs the Tabwarden component in wasmtime and connects it to Chrome.
//! Invariant: it knows no tool's name and makes no decision; both are the component's.
//!
//! ```no_run
//! use tabwarden_runtime::{Config, Runtime};
//!
//! let config = Config::builder().guards(["all"]).build();
//! let session = Runtime::new(config)?.session()?;
//! let page = session.call("browser_navigate", r#"{"url": "https://example.com/"}"#).wait();
//! println!("{}", page.text);
//! # Ok::<(), tabwarden_runtime::Error>(())
//! ```
//!
//! In async code, write `.await` for `.wait()`. [`Runtime::session_with`] takes another browser
//! [`Driver`], and [`add_to_linker`] serves a runtime that has its own engine and store.

pub mod audit;
mod bindings;
mod chrome;
mod driver;
mod engine;
mod gateway;
mod host;
mod instance;
mod live;
mod local_files;
mod network;
mod os;
mod pending;
mod policy;
mod proxy;
mod runtime;
mod services;
mod session;
mod signal;
#[cfg(test)]
mod tests;
mod worker;

use chrome::Chrome;
pub use driver::Driver;
pub use host::{Host, add_clocks_to_linker, add_to_linker};
pub use pending::Pending;
pub use policy::Policy;
pub use runtime::Runtime;
pub use session::Session;
pub use tabwarden_common::{
    Answer, Approval, Approver, ChromeOptions, Config, ConfigBuilder, Error, Image, Limits,
};
use tabwarden_common::{lock, seam};
pub use tabwarden_primitives::browser;

/// What [`Answer::typed`] returns. `docs/outcome.schema.json` is generated from these types.
pub mod outcome {
    pub use tabwarden_receipts::{
        Blocked, By, Cause, ConsoleEntry, Dialog, DialogState, Download, DownloadState, InvalidField,
        Navigation, Outcome, Receipt, Redirect, Status, Tab, TurnCall, Write, WriteResult,
    };
}

/// What the `tabwarden` binary shares with this crate. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::chrome::{chrome_downloads, current_download, downloaded_chrome, find_chrome};
    pub use crate::gateway::{Client, Gateway, LARGEST_MESSAGE, Receipts};
    pub use crate::os::{Children, is_stdout_closed, leave_terminal, spawn_detached};
}
