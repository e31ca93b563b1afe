//! Judges the commands of other programs, which drive the browser through `tabwarden browser serve`.
//! The host holds each command that [`routes`] names, and sends it on only when told to.
//! `wit/extensions.md` specifies the exchange.

mod command;
mod commands;
mod keys;
mod pointer;
mod receipts;
mod routes;

pub use commands::Clients;
