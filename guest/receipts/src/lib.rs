//! Says what became of each write, from what the server answered and what the page then showed.
//!
//! Invariant: no browser, clock or WIT type is involved. Events come in with their times, so equal
//! events give equal verdicts.

#[cfg(test)]
mod cases;
mod evidence;
mod ledger;
mod outcome;
mod page;
mod reply;
mod request;
pub mod verify;
mod words;
mod write;

pub use evidence::BodyState;
pub use ledger::{
    Input, InputKind, LastAction, Ledger, Message, Repeat, SavedLedger, ScriptSend, Sending, Treatment,
};
pub use outcome::{
    Blocked, ConsoleEntry, Dialog, DialogState, Download, DownloadState, FailedRequest, InvalidField,
    Navigation, Outcome, Receipt, Status, Tab, TurnCall,
};
pub use page::{Line, Past, Reading, Signs, TELLING_MARKS};
pub use reply::{Answer, reason_in};
pub use request::{Request, hash, shape};
pub use words::sounds_like_failure;
pub use write::{By, Cause, Redirect, Write, WriteResult};
