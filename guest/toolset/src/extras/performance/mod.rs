//! Traces, web vitals and Lighthouse.

pub mod insights;
pub mod traces;
