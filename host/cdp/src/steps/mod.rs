//! The commands that must reach a frame in the order of their submission: input, scripts, `reveal`,
//! files and screenshots. Each is called a step.

mod editing;
mod files;
mod input;
mod queue;
mod reveal;
mod runner;
mod screenshot;
mod script;
mod step;

pub use runner::Steps;
pub use step::Step;
