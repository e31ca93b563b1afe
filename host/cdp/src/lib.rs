//! Tabwarden's browser primitives over the Chrome DevTools Protocol, without I/O.
