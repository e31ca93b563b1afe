//! What differs between operating systems: process trees, pipes to a child, and who owns a file.
//! Both modules offer the same items.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;
