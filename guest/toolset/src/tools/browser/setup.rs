//! The tool that says which browser an agent has.

use serde_json::{Map, Value};
use tabwarden_policy::ToolEffect::Reads;

use crate::error::Result;
use crate::providers;
use crate::session::Session;
use crate::tools::Args;
use crate::tools::spec::{Kind, Param, Tool, choice, flag, list, text};

const FACTS: &[Param] = &[
    list("tools", &Kind::Text).doc("The names of all the tools that you can call").required(),
    text("client").doc("The agent host's name"),
    list("skills", &Kind::Text).doc("Your skills and subagents"),
    Param::new("readiness", Kind::Map).doc("A readiness run's report"),
    choice("choice", &["A", "B", "C", "D"]).doc("The user's answer"),
    flag("install").doc("The user's answer after choice B's preview"),
];

pub const TOOLS: &[Tool] = &[Tool {
    name: "browser_providers",
    group: "setup",
    effect: Reads,
    description: "Find which browser you have, how far it is proven, and what to ask the user. Installs nothing.",
    params: &[FACTS],
    example: r#"{"tools":["Read","browser_providers"],"client":"claude-code"}"#,
    run: select,
}];

fn select(session: &mut Session, args: &Args) -> Result<()> {
    let given = |param: &Param| Some((param.name.to_owned(), args.get(param.name)?.clone()));
    let facts: Map<String, Value> = FACTS.iter().filter_map(given).collect();
    let selection =
        providers::selection(&Value::Object(facts).to_string()).map_err(|fault| args.wrong(&fault))?;
    session.say(selection["text"].as_str().unwrap_or_default().to_owned());
    for key in ["host", "provider", "state", "step", "options"] {
        session.report(key, selection[key].clone());
    }
    Ok(())
}
