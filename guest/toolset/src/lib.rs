//! Tabwarden's tools, gate, snapshots and receipts.
