//! The members that send input.

use tabwarden_policy::ToolEffect::{Acts, Browses, Bypasses};
use tabwarden_primitives::browser::MouseButton::{self, Left, Middle, Right};

use super::{READ_BUDGET, TAB, in_tab};
use crate::act::Click;
use crate::act::keys::{Chord, modifier};
use crate::browser::page::Point;
use crate::error::Result;
use crate::session::Session;
use crate::target::Target;
use crate::text::{count, quote, split_after};
use crate::tools::spec::{CORE, Kind, Param, Params, Tool, choice, integer, list, number, text};
use crate::tools::{Args, shared};

const TARGET_FORMS: Kind =
    Kind::Object(&[&[choice("type", &["ref", "coordinate"]), text("ref"), number("x"), number("y")]]);
const TARGET: &[Param] = &[Param::new("target", TARGET_FORMS).required()];
const CLICK: Params = &[TARGET, &[text("modifiers").doc("Such as ctrl+shift")], TAB];
const AT_REF: &str = r#"{"target":{"type":"ref","ref":"ref_12"}}"#;
const AT_POINT: &str = r#"{"target":{"type":"coordinate","x":200,"y":120}}"#;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "left_click",
        group: CORE,
        effect: Acts,
        description: "Click a ref, or a point in screenshot pixels. Every action answers with its writes and the page's \
                      changes (+ new, - gone, ~ changed, @ where).",
        params: CLICK,
        example: AT_REF,
        run: |session, args| click(session, args, Left, 1),
    },
    Tool {
        name: "right_click",
        group: CORE,
        effect: Acts,
        description: "Click with the right button.",
        params: CLICK,
        example: AT_REF,
        run: |session, args| click(session, args, Right, 1),
    },
    Tool {
        name: "middle_click",
        group: CORE,
        effect: Acts,
        description: "Click with the middle button.",
        params: CLICK,
        example: AT_REF,
        run: |session, args| click(session, args, Middle, 1),
    },
    Tool {
        name: "double_click",
        group: CORE,
        effect: Acts,
        description: "Click twice.",
        params: CLICK,
        example: AT_REF,
        run: |session, args| click(session, args, Left, 2),
    },
    Tool {
        name: "triple_click",
        group: CORE,
        effect: Acts,
        description: "Click three times.",
        params: CLICK,
        example: AT_REF,
        run: |session, args| click(session, args, Left, 3),
    },
    Tool {
        name: "hover",
        group: CORE,
        effect: Browses,
        description: "Hover.",
        params: &[TARGET, TAB],
        example: AT_REF,
        run: |session, args| at_target(session, args, Session::hover),
    },
    Tool {
        name: "left_click_drag",
        group: CORE,
        effect: Acts,
        description: "Drag and drop.",
        params: &[&[Param::new("from", TARGET_FORMS).required()], TARGET, TAB],
        example: r#"{"from":{"type":"coordinate","x":40,"y":120},"target":{"type":"coordinate","x":200,"y":120}}"#,
        run: |session, args| {
            let from = target(args, "from")?;
            at_target(session, args, |session, to| session.drag(&from, to))
        },
    },
    Tool {
        name: "left_mouse_down",
        group: CORE,
        effect: Acts,
        description: "Press the left button and hold it.",
        params: &[TARGET, TAB],
        example: AT_POINT,
        run: |session, args| at_target(session, args, Session::mouse_down),
    },
    Tool {
        name: "left_mouse_up",
        group: CORE,
        effect: Acts,
        description: "Release the left button.",
        params: &[TARGET, TAB],
        example: AT_POINT,
        run: |session, args| at_target(session, args, Session::mouse_up),
    },
    Tool {
        name: "mouse_move",
        group: CORE,
        effect: Browses,
        description: "Move the pointer, dragging if the button is held.",
        params: &[TARGET, TAB],
        example: AT_POINT,
        run: |session, args| at_target(session, args, Session::hover),
    },
    Tool {
        name: "scroll",
        group: CORE,
        effect: Browses,
        description: "Scroll the pane at the target.",
        params: &[
            TARGET,
            &[
                choice("scroll_direction", shared::DIRECTIONS).required(),
                integer("scroll_amount").doc("1 to 10 notches of 100 pixels; 3 by default"),
            ],
            TAB,
        ],
        example: r#"{"target":{"type":"coordinate","x":200,"y":120},"scroll_direction":"down"}"#,
        run: |session, args| {
            let notches = args.within("scroll_amount", 1..=10)?.unwrap_or(3);
            at_target(session, args, |session, target| {
                shared::scroll(session, Some(target), args.string("scroll_direction"), notches)
            })
        },
    },
    Tool {
        name: "scroll_to",
        group: CORE,
        effect: Browses,
        description: "Scroll an element into view.",
        params: &[TARGET, TAB],
        example: AT_REF,
        run: |session, args| at_target(session, args, Session::scroll_to),
    },
    Tool {
        name: "type",
        group: CORE,
        effect: Acts,
        description: "Type at the focus.",
        params: &[&[text("text").required()], TAB],
        example: r#"{"text":"hello"}"#,
        run: |session, args| {
            in_tab(session, args, |session| session.type_text(None, args.string("text"), false))
        },
    },
    Tool {
        name: "key",
        group: CORE,
        effect: Acts,
        description: "Press a key (Enter), a chord (ctrl+a), or several with spaces between them.",
        params: &[&[text("text").required(), integer("repeat").doc("1 to 100")], TAB],
        example: r#"{"text":"Enter"}"#,
        run: |session, args| {
            let repeat = args.within("repeat", 1..=100)?.unwrap_or(1);
            let chords = shared::chords(args.string("text"), repeat as usize)?;
            in_tab(session, args, |session| session.press_keys(None, &chords, 0))
        },
    },
    Tool {
        name: "hold_key",
        group: CORE,
        effect: Acts,
        description: "Hold a key or chord down.",
        params: &[&[text("text").required(), DURATION], TAB],
        example: r#"{"text":"ArrowDown","duration":1}"#,
        run: |session, args| {
            let (chord, ms) = (Chord::parse(args.string("text"), 0)?, duration_ms(args)?);
            in_tab(session, args, |session| session.press_keys(None, &[chord], ms))
        },
    },
    Tool {
        name: "form_input",
        group: CORE,
        effect: Acts,
        description: "Set a field: text, a date, an option's label or value, or true or false for a checkbox.",
        params: &[TARGET, &[text("value").required()], TAB],
        example: r#"{"target":{"type":"ref","ref":"ref_12"},"value":"hello"}"#,
        run: |session, args| {
            at_target(session, args, |session, target| {
                session.type_text(Some(target), args.string("value"), true)
            })
        },
    },
    Tool {
        name: "file_upload",
        group: "upload",
        effect: Acts,
        description: "Give files to a file input or an upload button.",
        params: &[
            TARGET,
            &[
                list("paths", &Kind::Text),
                list("document_ids", &Kind::Text).doc("Refused: there are none").unlisted(),
            ],
            TAB,
        ],
        example: r#"{"target":{"type":"ref","ref":"ref_12"},"paths":["/uploads/report.pdf"]}"#,
        run: |session, args| match args.texts("paths") {
            _ if !args.texts("document_ids").is_empty() => {
                Err(args.wrong("There are no documents here; give paths."))
            }
            paths if paths.is_empty() => Err(args.wrong("paths is missing.")),
            paths => at_target(session, args, |session, target| session.upload(Some(target), &paths)),
        },
    },
    Tool {
        name: "javascript_exec",
        group: "script",
        effect: Bypasses,
        description: "Evaluate a JavaScript expression in the page.",
        params: &[&[text("text").required()], TAB],
        example: r#"{"text":"document.title"}"#,
        run: evaluate,
    },
];

pub const DURATION: Param = number("duration").doc("0 to 30 seconds").required();

pub fn duration_ms(args: &Args) -> Result<u64> {
    let seconds = args.number("duration").filter(|seconds| (0.0..=30.0).contains(seconds));
    seconds
        .map(|seconds| (seconds * 1_000.0) as u64)
        .ok_or_else(|| args.wrong("duration must be from 0 to 30."))
}

fn target(args: &Args, name: &str) -> Result<Target> {
    let form = args.object(name);
    match (form.string("type"), form.text("ref"), form.number("x").zip(form.number("y"))) {
        ("ref" | "", Some(written), _) => Ok(Target::written(written)),
        ("coordinate" | "", _, Some((x, y))) => Ok(Target::Point(Point { x, y })),
        _ => Err(args.wrong(&format!("{name} needs type ref with ref, or type coordinate with x and y."))),
    }
}

fn at_target(
    session: &mut Session,
    args: &Args,
    action: impl FnOnce(&mut Session, &Target) -> Result<()>,
) -> Result<()> {
    let target = target(args, "target")?;
    in_tab(session, args, |session| action(session, &target))
}

fn evaluate(session: &mut Session, args: &Args) -> Result<()> {
    let expression = args.text("text").ok_or_else(|| args.wrong("text is empty."))?;
    in_tab(session, args, |session| {
        let value = session.evaluate(expression)?;
        let (kept, rest) = split_after(&value, READ_BUDGET);
        session.show(if kept.is_empty() { "(empty)" } else { kept }.to_owned());
        if !rest.is_empty() {
            session.show(format!("… {} left out. Return less.", count(rest.chars().count(), "character")));
        }
        Ok(())
    })
}

fn click(session: &mut Session, args: &Args, button: MouseButton, count: u8) -> Result<()> {
    let mut modifiers = 0;
    for name in args.string("modifiers").split(['+', ',', ' ']).filter(|name| !name.is_empty()) {
        let unknown = || args.wrong(&format!("{} is not one of ctrl, shift, alt and cmd.", quote(name, 40)));
        modifiers |= modifier(name).ok_or_else(unknown)?;
    }
    at_target(session, args, |session, target| session.click(target, Click { button, count, modifiers }))
}
