//! Tabwarden's tools, gate, snapshots and receipts.

pub mod providers;
