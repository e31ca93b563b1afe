//! The tools for checking the page that one is building, and for calling the tools that a page offers.

use serde_json::Value;
use tabwarden_policy::ToolEffect::{Acts, Reads};

use super::targets::{MostlyElement, required};
use crate::actions::Stage;
use crate::error::{Result, ToolError};
use crate::extras::inspect::{check, element};
use crate::extras::page_tools;
use crate::tools::params::{Nothing, Values, arguments};
use crate::tools::spec::{CORE, Run, Tool};

const PAGES_OWN: &str = "webmcp";
const MOST_STYLES: usize = 50;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_check_page",
        group: CORE,
        effect: Reads,
        description: "List the page's visual flaws, failed requests and errors.",
        example: "{}",
        run: &Run(|stage, Nothing| check::check_page(stage)),
    },
    Tool {
        name: "browser_inspect",
        group: "debug",
        effect: Reads,
        description: "Show an element's box, styles with their rules and files, what covers or clips it, listeners and component.",
        example: r#"{"ref":"e12"}"#,
        run: &Run(inspect),
    },
    Tool {
        name: "browser_page_tools",
        group: PAGES_OWN,
        effect: Reads,
        description: "List the tools that the page offers through WebMCP.",
        example: "{}",
        run: &Run(|stage, Nothing| page_tools::list_page_tools(stage)),
    },
    Tool {
        name: "browser_call_page_tool",
        group: PAGES_OWN,
        effect: Acts,
        description: "Call one of the page's tools. It is judged and gets a receipt as a click does.",
        example: r#"{"name":"add_note","input":{"text":"Buy milk"}}"#,
        run: &Run(|stage, args: PageCall| {
            page_tools::call_page_tool(stage, &args.name, Value::Object(args.input.unwrap_or_default()))
        }),
    },
];

arguments! {
    struct Inspect {
        of: MostlyElement,
        /// Further CSS properties to show
        styles: Vec<String>,
    }

    struct PageCall {
        name: String,
        input: Option<Values>,
    }
}

fn inspect(stage: &mut Stage, args: Inspect) -> Result<()> {
    if args.styles.len() > MOST_STYLES {
        return Err(ToolError::wrong(format!("Give up to {MOST_STYLES} styles.")));
    }
    element::inspect(stage, &required(args.of.target()?)?, &args.styles)
}
