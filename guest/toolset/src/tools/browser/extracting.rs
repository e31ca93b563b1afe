//! The tools that take text, markup and data out of a page.

use tabwarden_policy::ToolEffect::{Bypasses, Reads};

use crate::error::Result;
use crate::session::Session;
use crate::tools::Args;
use crate::tools::spec::{Tool, flag, integer, text};

const GROUP: &str = "read";

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_text",
        group: GROUP,
        effect: Reads,
        description: "Read the page's text, a part at a time.",
        params: &[&[flag("main").doc("Only the main article"), integer("offset").doc("In lines")]],
        example: "{}",
        run: |session, args| {
            session.read_text(args.is("main"), args.within("offset", 0..=100_000_000)?.unwrap_or(0) as usize)
        },
    },
    Tool {
        name: "browser_evaluate",
        group: "script",
        effect: Bypasses,
        description: "Run JavaScript in the page and return its value. await works, and querySelectorDeep and querySelectorAllDeep search shadow roots.",
        params: &[&[text("expression").required()]],
        example: r#"{"expression":"document.title"}"#,
        run: evaluate,
    },
];

fn evaluate(session: &mut Session, args: &Args) -> Result<()> {
    let expression = args.text("expression").ok_or_else(|| args.wrong("expression is empty."))?;
    let value = session.evaluate_to_json(expression)?;
    let json = value.as_ref().map_or("undefined".to_owned(), ToString::to_string);
    if session.deliver("result.json", &json, "The script's value as JSON")? {
        session.report("result", value.unwrap_or_default());
    }
    Ok(())
}
