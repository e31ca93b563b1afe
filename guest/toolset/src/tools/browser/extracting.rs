//! The tools that take text, markup and data out of a page.

use tabwarden_policy::ToolEffect::{Acts, Bypasses, Reads};
use tabwarden_secrets::{Exemption, Masked};

use super::targets::{Element, required};
use crate::actions::Stage;
use crate::error::{Result, ToolError};
use crate::extras::output::deliver;
use crate::extras::read::extract::{self, Collection, columns};
use crate::extras::read::table::{Turning, Wanted, read_table};
use crate::extras::read::{dismiss, markup, text};
use crate::extras::script;
use crate::reading::{Selector, Target};
use crate::text::json_escape;
use crate::tools::params::{Nothing, Within, arguments, choices};
use crate::tools::spec::{Run, Tool};

const GROUP: &str = "read";

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_text",
        group: GROUP,
        effect: Reads,
        description: "Read the page's text, a part at a time.",
        example: "{}",
        run: &Run(|stage, args: Text| text::read_text(stage, args.main, args.offset.map_or(0, Within::size))),
    },
    Tool {
        name: "browser_dom",
        group: GROUP,
        effect: Reads,
        description: "Read the HTML of the page or one element; a path if it is large.",
        example: r#"{"selector":"main"}"#,
        run: &Run(|stage, of: Element| markup::read_markup(stage, of.target().as_ref())),
    },
    Tool {
        name: "browser_accessibility",
        group: GROUP,
        effect: Reads,
        description: "Read the browser's whole accessibility tree as JSON; a path if it is large.",
        example: "{}",
        run: &Run(|stage, Nothing| markup::read_accessibility(stage)),
    },
    Tool {
        name: "browser_extract",
        group: GROUP,
        effect: Reads,
        description: "Read a table or grid by its headers, through all its scrolling: the one at ref, or the page's only one. Or read every match of a CSS selector as JSON: its text, or named fields inside it.",
        example: r#"{"selector":"li","fields":"title:h2,link:a@href"}"#,
        run: &Run(extract),
    },
    Tool {
        name: "browser_collect",
        group: GROUP,
        effect: Acts,
        description: "Read a table as browser_extract does, and click through its pages. Or click each match of selector, and read the text that then appears under the CSS read_selector.",
        example: r#"{"selector":"summary","read_selector":"details p"}"#,
        run: &Run(collect),
    },
    Tool {
        name: "browser_form",
        group: GROUP,
        effect: Reads,
        description: "Read one form control's value, checked state and selected options.",
        example: r#"{"ref":"e12"}"#,
        run: &Run(|stage, of: Element| markup::read_control(stage, &required(of.target())?)),
    },
    Tool {
        name: "browser_dismiss",
        group: GROUP,
        effect: Acts,
        description: "Close the topmost dialog, banner or overlay in the page, without accepting anything.",
        example: "{}",
        run: &Run(dismiss),
    },
    Tool {
        name: "browser_evaluate",
        group: "script",
        effect: Bypasses,
        description: "Run JavaScript in the page and return its value. await works, and querySelectorDeep and querySelectorAllDeep search shadow roots.",
        example: r#"{"expression":"document.title"}"#,
        run: &Run(evaluate),
    },
];

choices! {
    enum Format { Json = "json", Csv = "csv" }
}

arguments! {
    struct Text {
        /// Only the main article
        main: bool,
        /// In lines
        offset: Option<Within<0>>,
    }

    struct Table {
        /// Anything in or around the table
        r#ref: Option<String>,
        /// For a table
        format: Option<Format>,
    }

    struct Extract {
        selector: Option<String>,
        /// Such as title:h2,link:a@href
        fields: Option<String>,
        table: Table,
        /// Accepted; shadow roots are always searched
        #[unlisted]
        _pierce: bool,
    }

    struct Collect {
        selector: Option<String>,
        read_selector: Option<String>,
        close_after_read: bool,
        /// How long to wait for late text
        delay_ms: Option<Within<0, 5_000>>,
        table: Table,
        /// The control that turns the page, if it is not found by itself
        next: Option<String>,
        max_pages: Option<Within<1, 1_000>>,
        /// Accepted; shadow roots are always searched
        #[unlisted]
        _pierce: bool,
    }

    struct Evaluate {
        expression: String,
    }
}

fn evaluate(stage: &mut Stage, Evaluate { expression }: Evaluate) -> Result<()> {
    if expression.is_empty() {
        return Err(ToolError::wrong("expression is empty."));
    }
    let value = script::evaluate(stage, &expression)?;
    let json = Masked::exempt(
        value.as_ref().map_or("undefined".to_owned(), ToString::to_string),
        Exemption::ScriptValue,
    );
    if deliver(stage, "result.json", &json, json_escape, "The script's value as JSON")? {
        stage.call.report_masked("result", Masked::exempt(value.unwrap_or_default(), Exemption::ScriptValue));
    }
    Ok(())
}

impl Table {
    fn is_asked_for(&self) -> bool {
        self.r#ref.is_some() || self.format.is_some()
    }

    fn read(self, stage: &mut Stage, selector: Option<String>, turning: Option<Turning>) -> Result<()> {
        let table = self.r#ref.or(selector).map(|written| Target::written(&written));
        read_table(stage, &Wanted { table, as_csv: self.format == Some(Format::Csv), turning })
    }
}

fn extract(stage: &mut Stage, args: Extract) -> Result<()> {
    let is_plain = args.table.r#ref.is_none() && args.table.format != Some(Format::Csv);
    let selector = match (args.selector, &args.fields) {
        (Some(selector), Some(_)) if is_plain => selector,
        (Some(selector), None) if !args.table.is_asked_for() => selector,
        (selector, None) => return args.table.read(stage, selector, None),
        (_, Some(_)) => {
            return Err(ToolError::wrong("fields needs selector, and goes with neither ref nor csv."));
        }
    };
    let columns = columns(&args.fields.unwrap_or_default())
        .ok_or_else(|| ToolError::wrong("Write each field as name:selector."))?;
    extract::extract(stage, &selector, &columns)
}

fn collect(stage: &mut Stage, args: Collect) -> Result<()> {
    let has_pages = args.next.is_some() || args.max_pages.is_some();
    let is_plain = args.table.r#ref.is_none() && args.table.format != Some(Format::Csv) && !has_pages;
    let (written, content) = match (args.selector, args.read_selector) {
        (Some(openers), Some(content)) if is_plain => (openers, content),
        (Some(_), None) if !args.table.is_asked_for() && !has_pages => {
            return Err(ToolError::wrong("read_selector is missing. For a table, give ref or format."));
        }
        (selector, None) => {
            let next = args.next.map(|written| Target::written(&written));
            let turning = Turning { next, most_pages: args.max_pages.map_or(usize::MAX, Within::size) };
            return args.table.read(stage, selector, Some(turning));
        }
        (_, Some(_)) => return Err(ToolError::wrong("read_selector needs selector, and reads no table.")),
    };
    let wanted = Collection {
        openers: Selector { written, ..Selector::default() },
        content: &content,
        close: args.close_after_read,
        patience_ms: args.delay_ms.map_or(300, |ms| ms.0),
    };
    extract::collect(stage, &wanted)
}

fn dismiss(stage: &mut Stage, _: Nothing) -> Result<()> {
    let (method, element) = dismiss::dismiss_overlay(stage)?;
    stage.call.report("method", method);
    stage.call.report("element", element);
    Ok(())
}
