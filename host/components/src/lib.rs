//! Tabwarden's compiled WebAssembly components.
