//! The tools that take text, markup and data out of a page.

use tabwarden_policy::ToolEffect::{Acts, Bypasses, Reads};

use super::targets::ELEMENT;
use crate::devtools::extract::{Collection, columns};
use crate::error::Result;
use crate::session::Session;
use crate::target::Selector;
use crate::tools::Args;
use crate::tools::spec::{Param, Tool, flag, integer, text};

const GROUP: &str = "read";
const PIERCE: Param = flag("pierce").doc("Accepted; shadow roots are always searched").unlisted();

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
        name: "browser_dom",
        group: GROUP,
        effect: Reads,
        description: "Read the HTML of the page or one element; a path if it is large.",
        params: &[ELEMENT],
        example: r#"{"selector":"main"}"#,
        run: |session, args| session.read_markup(args.target()?.as_ref()),
    },
    Tool {
        name: "browser_accessibility",
        group: GROUP,
        effect: Reads,
        description: "Read the browser's whole accessibility tree as JSON; a path if it is large.",
        params: &[],
        example: "{}",
        run: |session, _| session.read_accessibility(),
    },
    Tool {
        name: "browser_extract",
        group: GROUP,
        effect: Reads,
        description: "Read every match of a CSS selector as JSON: its text, or named fields inside it.",
        params: &[&[text("selector").required(), text("fields").doc("Such as title:h2,link:a@href"), PIERCE]],
        example: r#"{"selector":"li","fields":"title:h2,link:a@href"}"#,
        run: extract,
    },
    Tool {
        name: "browser_collect",
        group: GROUP,
        effect: Acts,
        description: "Click each match of selector, and read the text that then appears under the CSS read_selector.",
        params: &[&[
            text("selector").required(),
            text("read_selector").required(),
            flag("close_after_read"),
            integer("delay_ms").doc("How long to wait for late text"),
            PIERCE,
        ]],
        example: r#"{"selector":"summary","read_selector":"details p"}"#,
        run: collect,
    },
    Tool {
        name: "browser_form",
        group: GROUP,
        effect: Reads,
        description: "Read one form control's value, checked state and selected options.",
        params: &[ELEMENT],
        example: r#"{"ref":"e12"}"#,
        run: |session, args| session.read_control(&args.required_target()?),
    },
    Tool {
        name: "browser_dismiss",
        group: GROUP,
        effect: Acts,
        description: "Close the topmost dialog, banner or overlay in the page, without accepting anything.",
        params: &[],
        example: "{}",
        run: dismiss,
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

fn extract(session: &mut Session, args: &Args) -> Result<()> {
    let columns =
        columns(args.string("fields")).ok_or_else(|| args.wrong("Write each field as name:selector."))?;
    session.extract(args.string("selector"), &columns)
}

fn collect(session: &mut Session, args: &Args) -> Result<()> {
    session.collect(&Collection {
        openers: Selector { written: args.string("selector").to_owned(), ..Selector::default() },
        content: args.string("read_selector"),
        close: args.is("close_after_read"),
        patience_ms: args.within("delay_ms", 0..=5_000)?.unwrap_or(300),
    })
}

fn dismiss(session: &mut Session, _: &Args) -> Result<()> {
    let (method, element) = session.dismiss_overlay()?;
    session.report("method", method.into());
    session.report("element", element.into());
    Ok(())
}
