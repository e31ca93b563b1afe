//! Runs the Tabwarden component in wasmtime and connects it to Chrome.
//! Invariant: it knows no tool's name and makes no decision; both are the component's.
//!
//! ```no_run
//! use tabwarden_runtime::{Config, Runtime};
//!
//! let mut config = Config::default();
//! config.guards = Some(vec!["all".into()]);
//! let session = Runtime::new(config)?.session()?;
//! let page = session.call("browser_navigate", r#"{"url": "https://example.com/"}"#).wait();
//! println!("{}", page.text);
//! # Ok::<(), tabwarden_runtime::Error>(())
//! ```
//!
//! In async code, write `.await` for `.wait()`. [`Runtime::session_with`] takes another browser
//! [`Driver`], and [`add_to_linker`] serves a runtime that has its own engine and store.

mod answer;
mod artifacts;
pub mod audit;
mod bindings;
mod chrome;
mod config;
mod driver;
mod engine;
mod error;
mod host;
mod instance;
mod live;
mod mutex;
mod pending;
mod policy;
mod proxy;
mod runtime;
mod seam;
mod services;
mod session;
mod signal;
#[cfg(test)]
mod tests;
mod text;
mod worker;

pub use answer::{Answer, Approval, Image};
use chrome::Chrome;
pub use chrome::ChromeOptions;
pub use config::{Approver, Config, Limits};
pub use driver::Driver;
pub use error::Error;
pub use host::{Host, add_clocks_to_linker, add_to_linker};
use mutex::lock;
pub use pending::Pending;
pub use policy::Policy;
pub use runtime::Runtime;
pub use session::Session;
pub use tabwarden_primitives::browser;

/// What the `tabwarden` binary shares with this crate. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::chrome::{chrome_downloads, downloaded_chrome, find_chrome};
    pub use crate::text::TextLines;
}
