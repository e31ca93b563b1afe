//! The members that send input.

use serde_json::Value;
use tabwarden_policy::ToolEffect::{Acts, Browses, Bypasses};
use tabwarden_primitives::browser::MouseButton::{self, Left, Middle, Right};
use tabwarden_secrets::{Exemption, Masked};

use super::common::{Duration, READ_BUDGET, Tab};
use crate::actions::{Keys, Stage, drag, fields, files, keyboard, pointer, scroll};
use crate::browser::element::Point;
use crate::error::{Result, ToolError};
use crate::extras::script;
use crate::gate;
use crate::gate::keys::{Chord, modifier};
use crate::reading::Target;
use crate::text::{count, json_escape, quote, split_after};
use crate::tools::params::{Nested, Within, arguments, choices};
use crate::tools::shared::{self, Direction};
use crate::tools::spec::{CORE, Run, Tool};

const AT_REF: &str = r#"{"target":{"type":"ref","ref":"ref_12"}}"#;
const AT_POINT: &str = r#"{"target":{"type":"coordinate","x":200,"y":120}}"#;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "left_click",
        group: CORE,
        effect: Acts,
        description: "Click a ref, or a point in screenshot pixels. Every action answers with its writes and the page's \
                      changes (+ new, - gone, ~ changed, @ where).",
        example: AT_REF,
        run: &Run(|stage, args| click(stage, args, Left, 1)),
    },
    Tool {
        name: "right_click",
        group: CORE,
        effect: Acts,
        description: "Click with the right button.",
        example: AT_REF,
        run: &Run(|stage, args| click(stage, args, Right, 1)),
    },
    Tool {
        name: "middle_click",
        group: CORE,
        effect: Acts,
        description: "Click with the middle button.",
        example: AT_REF,
        run: &Run(|stage, args| click(stage, args, Middle, 1)),
    },
    Tool {
        name: "double_click",
        group: CORE,
        effect: Acts,
        description: "Click twice.",
        example: AT_REF,
        run: &Run(|stage, args| click(stage, args, Left, 2)),
    },
    Tool {
        name: "triple_click",
        group: CORE,
        effect: Acts,
        description: "Click three times.",
        example: AT_REF,
        run: &Run(|stage, args| click(stage, args, Left, 3)),
    },
    Tool {
        name: "hover",
        group: CORE,
        effect: Browses,
        description: "Hover.",
        example: AT_REF,
        run: &Run(|stage, at: At| at.run(stage, pointer::hover)),
    },
    Tool {
        name: "left_click_drag",
        group: CORE,
        effect: Acts,
        description: "Drag and drop.",
        example: r#"{"from":{"type":"coordinate","x":40,"y":120},"target":{"type":"coordinate","x":200,"y":120}}"#,
        run: &Run(drag),
    },
    Tool {
        name: "left_mouse_down",
        group: CORE,
        effect: Acts,
        description: "Press the left button and hold it.",
        example: AT_POINT,
        run: &Run(|stage, at: At| at.run(stage, pointer::mouse_down)),
    },
    Tool {
        name: "left_mouse_up",
        group: CORE,
        effect: Acts,
        description: "Release the left button.",
        example: AT_POINT,
        run: &Run(|stage, at: At| at.run(stage, pointer::mouse_up)),
    },
    Tool {
        name: "mouse_move",
        group: CORE,
        effect: Browses,
        description: "Move the pointer, dragging if the button is held.",
        example: AT_POINT,
        run: &Run(|stage, at: At| at.run(stage, pointer::hover)),
    },
    Tool {
        name: "scroll",
        group: CORE,
        effect: Browses,
        description: "Scroll the pane at the target.",
        example: r#"{"target":{"type":"coordinate","x":200,"y":120},"scroll_direction":"down"}"#,
        run: &Run(scroll),
    },
    Tool {
        name: "scroll_to",
        group: CORE,
        effect: Browses,
        description: "Scroll an element into view.",
        example: AT_REF,
        run: &Run(|stage, at: At| at.run(stage, scroll::scroll_to)),
    },
    Tool {
        name: "type",
        group: CORE,
        effect: Acts,
        description: "Type at the focus.",
        example: r#"{"text":"hello"}"#,
        run: &Run(|stage, Text { text, tab }| {
            tab.run(stage, |stage| fields::type_text(stage, None, &text, false, Keys::EnterAndTab))
        }),
    },
    Tool {
        name: "key",
        group: CORE,
        effect: Acts,
        description: "Press a key (Enter), a chord (ctrl+a), or several with spaces between them.",
        example: r#"{"text":"Enter"}"#,
        run: &Run(key),
    },
    Tool {
        name: "hold_key",
        group: CORE,
        effect: Acts,
        description: "Hold a key or chord down.",
        example: r#"{"text":"ArrowDown","duration":1}"#,
        run: &Run(hold_key),
    },
    Tool {
        name: "form_input",
        group: CORE,
        effect: Acts,
        description: "Set a field: text, a date, an option's label or value, or true or false for a checkbox.",
        example: r#"{"target":{"type":"ref","ref":"ref_12"},"value":"hello"}"#,
        run: &Run(form_input),
    },
    Tool {
        name: "file_upload",
        group: "upload",
        effect: Acts,
        description: "Give files to a file input or an upload button.",
        example: r#"{"target":{"type":"ref","ref":"ref_12"},"paths":["/uploads/report.pdf"]}"#,
        run: &Run(upload),
    },
    Tool {
        name: "javascript_exec",
        group: "script",
        effect: Bypasses,
        description: "Evaluate a JavaScript expression in the page.",
        example: r#"{"text":"document.title"}"#,
        run: &Run(evaluate),
    },
];

choices! {
    enum TargetKind { Ref = "ref", Coordinate = "coordinate" }
}

arguments! {
    struct Place {
        r#type: Option<TargetKind>,
        r#ref: Option<String>,
        x: Option<f64>,
        y: Option<f64>,
    }

    struct At {
        target: Nested<Place>,
        tab: Tab,
    }

    struct Click {
        target: Nested<Place>,
        /// Such as ctrl+shift
        modifiers: Option<String>,
        tab: Tab,
    }

    struct Drag {
        from: Nested<Place>,
        to: At,
    }

    struct Scroll {
        target: Nested<Place>,
        scroll_direction: Direction,
        /// 1 to 10 notches of 100 pixels; 3 by default
        scroll_amount: Option<Within<1, 10>>,
        tab: Tab,
    }

    struct Text {
        text: String,
        tab: Tab,
    }

    struct Key {
        text: String,
        /// 1 to 100
        repeat: Option<Within<1, 100>>,
        tab: Tab,
    }

    struct HoldKey {
        text: String,
        duration: Duration,
        tab: Tab,
    }

    struct FormInput {
        target: Nested<Place>,
        value: String,
        tab: Tab,
    }

    struct Upload {
        target: Nested<Place>,
        paths: Vec<String>,
        /// Each names a file in an upload folder, or a folder there that holds one file
        document_ids: Vec<String>,
        tab: Tab,
    }
}

impl Place {
    fn target(self, name: &str) -> Result<Target> {
        match (self.r#type, self.r#ref, self.x.zip(self.y)) {
            (Some(TargetKind::Ref) | None, Some(written), _) => Ok(Target::written(&written)),
            (Some(TargetKind::Coordinate) | None, _, Some((x, y))) => Ok(Target::Point(Point { x, y })),
            _ => Err(ToolError::wrong(format!(
                "{name} needs type ref with ref, or type coordinate with x and y."
            ))),
        }
    }
}

impl At {
    fn run(self, stage: &mut Stage, action: impl FnOnce(&mut Stage, &Target) -> Result<()>) -> Result<()> {
        let target = self.target.0.target("target")?;
        self.tab.run(stage, |stage| action(stage, &target))
    }
}

fn click(
    stage: &mut Stage,
    Click { target, modifiers: names, tab }: Click,
    button: MouseButton,
    count: u8,
) -> Result<()> {
    let mut modifiers = 0;
    for name in names.unwrap_or_default().split(['+', ',', ' ']).filter(|name| !name.is_empty()) {
        let unknown =
            || ToolError::wrong(format!("{} is not one of ctrl, shift, alt and cmd.", quote(name, 40)));
        modifiers |= modifier(name).ok_or_else(unknown)?;
    }
    At { target, tab }
        .run(stage, |stage, target| pointer::click(stage, target, gate::Click { button, count, modifiers }))
}

fn drag(stage: &mut Stage, Drag { from, to }: Drag) -> Result<()> {
    let from = from.0.target("from")?;
    to.run(stage, |stage, to| drag::drag(stage, &from, to))
}

fn scroll(stage: &mut Stage, Scroll { target, scroll_direction, scroll_amount, tab }: Scroll) -> Result<()> {
    let (dx, dy) = scroll_direction.distance(scroll_amount.map_or(3, |amount| amount.0));
    At { target, tab }.run(stage, |stage, target| scroll::scroll_by(stage, Some(target), dx, dy))
}

fn key(stage: &mut Stage, Key { text, repeat, tab }: Key) -> Result<()> {
    let chords = shared::chords(&text, repeat.map_or(1, Within::size))?;
    tab.run(stage, |stage| keyboard::press_keys(stage, None, &chords, 0))
}

fn hold_key(stage: &mut Stage, HoldKey { text, duration, tab }: HoldKey) -> Result<()> {
    let (chord, ms) = (Chord::parse(&text, 0)?, duration.ms()?);
    tab.run(stage, |stage| keyboard::press_keys(stage, None, &[chord], ms))
}

fn form_input(stage: &mut Stage, FormInput { target, value, tab }: FormInput) -> Result<()> {
    At { target, tab }.run(stage, |stage, target| fields::fill(stage, &[(target.clone(), value)]))
}

fn upload(stage: &mut Stage, Upload { target, paths, document_ids, tab }: Upload) -> Result<()> {
    let paths =
        Vec::from_iter(paths.into_iter().chain(document_ids.iter().map(|id| format!("document:{id}"))));
    if paths.is_empty() {
        return Err(ToolError::wrong("Give paths or document_ids."));
    }
    At { target, tab }.run(stage, |stage, target| files::upload(stage, Some(target), &paths))
}

fn evaluate(stage: &mut Stage, Text { text, tab }: Text) -> Result<()> {
    if text.is_empty() {
        return Err(ToolError::wrong("text is empty."));
    }
    tab.run(stage, |stage| {
        let value = match script::evaluate(stage, &text)? {
            Some(Value::String(text)) => text,
            value => value.map_or("undefined".to_owned(), |value| value.to_string()),
        };
        let (kept, rest) = split_after(&value, READ_BUDGET);
        let shown =
            Masked::exempt(if kept.is_empty() { "(empty)" } else { kept }.to_owned(), Exemption::ScriptValue);
        stage.call.show_masked(shown.escaped(|c| json_escape(c).filter(|_| !matches!(c, '\n' | '\t'))));
        if !rest.is_empty() {
            stage.call.show(format!("… {} left out. Return less.", count(rest.chars().count(), "character")));
        }
        Ok(())
    })
}
