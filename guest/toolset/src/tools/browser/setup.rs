//! The tool that says which browser an agent has.

use serde::Serialize;
use serde_json::json;
use tabwarden_policy::ToolEffect::Reads;

use crate::actions::Stage;
use crate::error::{Result, ToolError};
use crate::providers;
use crate::tools::params::{Values, arguments, choices};
use crate::tools::spec::{Run, Tool};

pub const TOOLS: &[Tool] = &[Tool {
    name: "browser_providers",
    group: "setup",
    effect: Reads,
    description: "Find which browser you have, how far it is proven, and what to ask the user. Installs nothing.",
    example: r#"{"tools":["Read","browser_providers"],"client":"claude-code"}"#,
    run: &Run(select),
}];

choices! {
    enum Choice { A = "A", B = "B", C = "C", D = "D" }
}

arguments! {
    #[derive(Serialize)]
    struct Facts {
        /// The names of all the tools that you can call
        #[required]
        tools: Vec<String>,
        /// The agent host's name
        client: Option<String>,
        /// Your skills and subagents
        skills: Vec<String>,
        /// A readiness run's report
        readiness: Option<Values>,
        /// The user's answer
        choice: Option<Choice>,
        /// The user's answer after choice B's preview
        install: Option<bool>,
    }
}

fn select(stage: &mut Stage, facts: Facts) -> Result<()> {
    let selection = providers::selection(&json!(facts).to_string()).map_err(ToolError::wrong)?;
    stage.call.say(selection["text"].as_str().unwrap_or_default());
    for key in ["host", "provider", "state", "step", "options"] {
        stage.call.report(key, &selection[key]);
    }
    Ok(())
}
