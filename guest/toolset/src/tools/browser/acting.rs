//! The tools that send input.

use tabwarden_policy::ToolEffect::{Acts, Browses};
use tabwarden_primitives::browser::MouseButton;

use super::targets::{ELEMENT, POINT, UNLISTED_POINT};
use crate::act::Click;
use crate::act::keys::Chord;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::tools::Args;
use crate::tools::spec::{CORE, Kind, Param, Tool, choice, flag, integer, list, number, text};

const STEP_LIMIT: usize = 100;
const MODIFIERS: Param = integer("modifiers").doc("Bits: Alt 1, Control 2, Meta 4, Shift 8").unlisted();

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_click",
        group: CORE,
        effect: Acts,
        description: "Click. In every tool, ref or selector takes e12, [e12], @e12, ref=e12, ref_12, 12, visible text, text=Save, \
                      button \"Save\", role=button[name=\"Save\"], CSS or XPath; x, y are screenshot pixels. Every action answers \
                      with its writes and the page's changes (+ new, - gone, ~ changed, @ where), so no snapshot is needed after.",
        params: &[
            ELEMENT,
            POINT,
            &[choice("button", &["left", "right", "middle"]), integer("click_count"), MODIFIERS],
        ],
        example: r#"{"ref":"e12"}"#,
        run: click,
    },
    Tool {
        name: "browser_type",
        group: CORE,
        effect: Acts,
        description: "Type after a field's text, or at the focus. clear replaces; submit presses Enter. {{secret:NAME}} types an operator's secret.",
        params: &[ELEMENT, UNLISTED_POINT, &[text("text").required(), flag("clear"), flag("submit")]],
        example: r#"{"ref":"e12","text":"hello"}"#,
        run: type_text,
    },
    Tool {
        name: "browser_fill_form",
        group: CORE,
        effect: Acts,
        description: "Set several fields: text, dates, selects, checkboxes (true/false).",
        params: &[&[
            list("fields", &Kind::Object(&[ELEMENT, UNLISTED_POINT, &[text("value").required()]])).required()
        ]],
        example: r#"{"fields":[{"ref":"e12","value":"hello"}]}"#,
        run: fill_form,
    },
    Tool {
        name: "browser_select",
        group: CORE,
        effect: Acts,
        description: "Choose options by label or value, in a native or custom select.",
        params: &[ELEMENT, UNLISTED_POINT, &[list("values", &Kind::Text).required()]],
        example: r#"{"ref":"e12","values":["Two"]}"#,
        run: |session, args| session.select(&args.required_target()?, &args.texts("values")),
    },
    Tool {
        name: "browser_press_key",
        group: CORE,
        effect: Acts,
        description: "Press a key or chord, such as Enter or Control+a.",
        params: &[ELEMENT, UNLISTED_POINT, &[text("key").required(), MODIFIERS]],
        example: r#"{"key":"Enter"}"#,
        run: |session, args| {
            session.press_keys(
                args.target()?.as_ref(),
                &[Chord::parse(args.string("key"), modifiers(args)?)?],
                0,
            )
        },
    },
    Tool {
        name: "browser_hover",
        group: CORE,
        effect: Browses,
        description: "Hover.",
        params: &[ELEMENT, POINT],
        example: r#"{"ref":"e12"}"#,
        run: |session, args| session.hover(&args.required_target()?),
    },
    Tool {
        name: "browser_drag",
        group: CORE,
        effect: Acts,
        description: "Drag and drop.",
        params: &[
            ELEMENT,
            POINT,
            &[text("to_ref"), text("to_selector").unlisted(), number("to_x"), number("to_y")],
        ],
        example: r#"{"ref":"e12","to_ref":"e15"}"#,
        run: |session, args| {
            let to = args
                .target_at("to_")?
                .ok_or_else(|| args.wrong("Say where to drop: to_ref, to_selector, or to_x and to_y."))?;
            session.drag(&args.required_target()?, &to)
        },
    },
    Tool {
        name: "browser_scroll",
        group: CORE,
        effect: Browses,
        description: "Scroll the page or the target's pane by dx, dy pixels; without them, to the target.",
        params: &[ELEMENT, UNLISTED_POINT, &[number("dx"), number("dy")]],
        example: r#"{"dy":600}"#,
        run: scroll,
    },
    Tool {
        name: "browser_dialog",
        group: CORE,
        effect: Acts,
        description: "Answer an alert, confirm or prompt.",
        params: &[&[flag("accept").required(), text("text")]],
        example: r#"{"accept":true}"#,
        run: |session, args| session.answer_dialog(args.is("accept"), args.text("text").map(str::to_owned)),
    },
    Tool {
        name: "browser_upload",
        group: CORE,
        effect: Acts,
        description: "Give a file to a file input, upload button or open chooser.",
        params: &[
            ELEMENT,
            &[text("file_path"), list("file_paths", &Kind::Text).doc("Several files").unlisted()],
        ],
        example: r#"{"ref":"e12","file_path":"/uploads/report.pdf"}"#,
        run: upload,
    },
    Tool {
        name: "browser_batch",
        group: CORE,
        effect: Acts,
        description: "Run several tools in one call, stopping at the first failure.",
        params: &[&[list(
            "steps",
            &Kind::Object(&[&[text("name").required(), Param::new("input", Kind::Map)]]),
        )
        .required()]],
        example: r#"{"steps":[{"name":"browser_click","input":{"ref":"e12"}}]}"#,
        run: batch,
    },
];

fn modifiers(args: &Args) -> Result<u8> {
    Ok(args.within("modifiers", 0..=15)?.unwrap_or(0) as u8)
}

fn click(session: &mut Session, args: &Args) -> Result<()> {
    let button = match args.string("button") {
        "right" => MouseButton::Right,
        "middle" => MouseButton::Middle,
        _ => MouseButton::Left,
    };
    let count = args.within("click_count", 1..=3)?.unwrap_or(1) as u8;
    session.click(&args.required_target()?, Click { button, count, modifiers: modifiers(args)? })
}

fn type_text(session: &mut Session, args: &Args) -> Result<()> {
    session.type_text(args.target()?.as_ref(), args.string("text"), args.is("clear"))?;
    if args.is("submit") {
        // Submitting may rightly empty the field.
        session.call.read_backs.clear();
        session.press_enter()?;
    }
    Ok(())
}

fn fill_form(session: &mut Session, args: &Args) -> Result<()> {
    let fields = args.objects("fields");
    if fields.is_empty() || fields.len() > STEP_LIMIT {
        return Err(args.wrong(&format!("Give 1 to {STEP_LIMIT} fields.")));
    }
    let targets = fields.iter().map(Args::required_target).collect::<Result<Vec<_>>>()?;
    for (target, field) in targets.iter().zip(&fields) {
        // One field's value may decide what the next offers.
        session.settle()?;
        session.type_text(Some(target), field.string("value"), true)?;
    }
    Ok(())
}

fn scroll(session: &mut Session, args: &Args) -> Result<()> {
    let (dx, dy) = (args.number("dx").unwrap_or(0.0), args.number("dy").unwrap_or(0.0));
    match args.target()? {
        Some(target) if dx == 0.0 && dy == 0.0 => session.scroll_to(&target),
        None if dx == 0.0 && dy == 0.0 => Err(args.wrong("Give a target, or dx or dy.")),
        target => session.scroll_by(target.as_ref(), dx, dy),
    }
}

fn upload(session: &mut Session, args: &Args) -> Result<()> {
    let paths: Vec<String> =
        args.text("file_path").map(str::to_owned).into_iter().chain(args.texts("file_paths")).collect();
    if paths.is_empty() {
        return Err(args.wrong("file_path is missing."));
    }
    session.upload(args.target()?.as_ref(), &paths)
}

fn batch(session: &mut Session, args: &Args) -> Result<()> {
    let steps = args.objects("steps");
    if steps.is_empty() || steps.len() > STEP_LIMIT {
        return Err(args.wrong(&format!("Give 1 to {STEP_LIMIT} steps.")));
    }
    for (nth, step) in steps.iter().enumerate() {
        let name = format!("browser_{}", step.string("name").trim_start_matches("browser_"));
        let result = match name.as_str() {
            "browser_batch" => Err(args.wrong("A batch cannot hold a batch.")),
            _ => session.dispatch(&name, step.get("input").cloned().unwrap_or_default()),
        };
        let is_last = nth + 1 == steps.len();
        let result = result
            .and_then(|()| if is_last { Ok(()) } else { session.settle_between_steps() })
            .and_then(|()| session.stop_if_refused());
        let write_failed = !is_last
            && (session.requests.ledger.has_untold_failure() || !session.news.not_submitted.is_empty());
        if result.is_err() || write_failed {
            session.say(format!("Stopped at step {} of {}.", nth + 1, steps.len()));
            session.report("stopped_at", (nth + 1).into());
            return result.and(Err(ToolError::failed(
                "write_failed",
                "A write did not succeed, so the later steps were not run.",
            )));
        }
    }
    Ok(())
}
