//! How a tool is declared.

use serde_json::Value;
use tabwarden_policy::ToolEffect;

use super::params::{Member, Param, Values};
use crate::actions::Stage;
use crate::error::{Result, ToolError};
use crate::extras::Extras;

/// The group that is always enabled.
pub const CORE: &str = "core";

pub struct Tool {
    pub name: &'static str,
    pub group: &'static str,
    pub effect: ToolEffect,
    pub description: &'static str,
    /// A right call's arguments, shown after a wrong one.
    pub example: &'static str,
    pub run: &'static dyn Handler,
}

/// A tool of the core, in one line.
pub const fn tool(
    name: &'static str,
    effect: ToolEffect,
    description: &'static str,
    example: &'static str,
    run: &'static dyn Handler,
) -> Tool {
    Tool { name, group: CORE, effect, description, example, run }
}

/// Calls of other tools, each with its name and arguments.
pub type Steps = Vec<(String, Value)>;

pub trait Handler {
    fn params(&self) -> Vec<Param>;
    /// Returns the calls that are to follow.
    fn run(&self, stage: &mut Stage, extras: &mut Extras, values: Values) -> Result<Steps>;
}

pub struct Run<A>(pub fn(&mut Stage, A) -> Result<()>);
/// For a tool that keeps something between calls.
pub struct RunWith<A>(pub fn(&mut Stage, &mut Extras, A) -> Result<()>);
/// For a tool that only stands for others.
pub struct Expand<A>(pub fn(A) -> Result<Steps>);

fn read<A: Member>(mut values: Values) -> Result<A> {
    A::take(&Param::named(""), &mut values).map_err(ToolError::wrong)
}

impl<A: Member> Handler for Run<A> {
    fn params(&self) -> Vec<Param> {
        A::declare(Param::named(""))
    }

    fn run(&self, stage: &mut Stage, _: &mut Extras, values: Values) -> Result<Steps> {
        self.0(stage, read(values)?).map(|()| Steps::new())
    }
}

impl<A: Member> Handler for RunWith<A> {
    fn params(&self) -> Vec<Param> {
        A::declare(Param::named(""))
    }

    fn run(&self, stage: &mut Stage, extras: &mut Extras, values: Values) -> Result<Steps> {
        self.0(stage, extras, read(values)?).map(|()| Steps::new())
    }
}

impl<A: Member> Handler for Expand<A> {
    fn params(&self) -> Vec<Param> {
        A::declare(Param::named(""))
    }

    fn run(&self, _: &mut Stage, _: &mut Extras, values: Values) -> Result<Steps> {
        self.0(read(values)?)
    }
}
