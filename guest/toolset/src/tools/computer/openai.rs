//! The `openai-computer` vocabulary: the actions of the Responses API's `computer` tool, and a function that navigates.

use serde_json::Value;
use tabwarden_policy::ToolEffect::{Acts, Browses, Reads};
use tabwarden_primitives::browser::MouseButton::{Left, Middle, Right};

use super::{click, modifiers, pause, press_together};
use crate::actions::{Keys, Stage, drag, fields, navigate, pointer, scroll};
use crate::browser::element::Point;
use crate::error::{Result, ToolError};
use crate::reading::Target;
use crate::tools::params::{Nested, Nothing, Values, arguments, choices};
use crate::tools::shared::{Navigate, Text};
use crate::tools::spec::{Expand, Run, Steps, Tool, tool};

/// The tool that stands for a whole `computer_call`.
pub const COMPUTER: &str = "computer";
pub const NAVIGATE: &str = "navigate";
const WAIT_MS: u64 = 1_000;
const MOST_ACTIONS: usize = 100;
const AT: &str = r#"{"x":200,"y":120}"#;

pub const TOOLS: &[Tool] = &[
    tool(
        COMPUTER,
        Reads,
        "Run the actions of one computer_call in order, up to the first that fails.",
        r#"{"actions":[{"type":"screenshot"}]}"#,
        &Expand(expand),
    ),
    tool(
        NAVIGATE,
        Browses,
        "Open a URL, or go back, forward or reload. The browser has no address bar.",
        r#"{"url":"https://example.com"}"#,
        &Run(|stage, args: Navigate| navigate::navigate(stage, &args.url)),
    ),
    tool("click", Acts, "Click a point of the screenshot.", AT, &Run(|stage, args| press(stage, args, 1))),
    tool("double_click", Acts, "Click twice.", AT, &Run(|stage, args| press(stage, args, 2))),
    tool("drag", Acts, "Drag along a path.", r#"{"path":[{"x":40,"y":120},{"x":200,"y":120}]}"#, &Run(drag)),
    tool(
        "keypress",
        Acts,
        "Press a combination of keys.",
        r#"{"keys":["CTRL","A"]}"#,
        &Run(|stage, Keypress { keys }| press_together(stage, &keys, 0)),
    ),
    tool("move", Browses, "Move the pointer.", AT, &Run(|stage, at: At| pointer::hover(stage, &at.target()))),
    tool(
        "scroll",
        Browses,
        "Scroll the pane at a point.",
        r#"{"x":200,"y":120,"scroll_x":0,"scroll_y":400}"#,
        &Run(scroll),
    ),
    tool(
        "type",
        Acts,
        "Type at the focus.",
        r#"{"text":"hello"}"#,
        &Run(|stage, Text { text }| fields::type_text(stage, None, &text, false, Keys::EnterAndTab)),
    ),
    tool("wait", Reads, "Wait for a second.", "{}", &Run(|stage, Nothing| pause(stage, WAIT_MS))),
    tool("screenshot", Reads, "Only look.", "{}", &Run(|_, Nothing| Ok(()))),
];

choices! {
    enum Button { Left = "left", Right = "right", Wheel = "wheel", Back = "back", Forward = "forward" }
}

arguments! {
    struct Call {
        actions: Vec<Values>,
        action: Option<Values>,
    }

    struct At {
        x: f64,
        y: f64,
    }

    struct Click {
        at: At,
        button: Option<Button>,
        /// Modifiers to hold
        keys: Vec<String>,
    }

    struct Drag {
        #[required]
        path: Vec<Nested<At>>,
        /// Refused: none can be held
        #[unlisted]
        keys: Vec<String>,
    }

    struct Keypress {
        #[required]
        keys: Vec<String>,
    }

    struct Scroll {
        at: At,
        scroll_x: Option<f64>,
        scroll_y: Option<f64>,
    }
}

impl At {
    fn point(&self) -> Point {
        Point { x: self.x, y: self.y }
    }

    fn target(&self) -> Target {
        Target::Point(self.point())
    }
}

/// All are read before any runs.
fn expand(Call { actions, action }: Call) -> Result<Steps> {
    let actions = if actions.is_empty() { Vec::from_iter(action) } else { actions };
    if !(1..=MOST_ACTIONS).contains(&actions.len()) {
        return Err(ToolError::wrong(format!("Give 1 to {MOST_ACTIONS} actions.")));
    }
    let step = |mut action: Values| match action.shift_remove("type") {
        Some(Value::String(name)) if name != COMPUTER && TOOLS.iter().any(|tool| tool.name == name) => {
            Ok((name, action.into()))
        }
        _ => Err(ToolError::wrong("An action's type is missing or unknown.")),
    };
    let mut steps: Steps = actions.into_iter().map(step).collect::<Result<_>>()?;
    // Every answer has a screenshot anyway.
    steps.retain(|(name, _)| name != "screenshot");
    Ok(steps)
}

fn press(stage: &mut Stage, Click { at, button, keys }: Click, count: u8) -> Result<()> {
    let button = match button.unwrap_or(Button::Left) {
        Button::Left => Left,
        Button::Right => Right,
        Button::Wheel => Middle,
        way @ (Button::Back | Button::Forward) => return navigate::navigate(stage, &way.to_string()),
    };
    click(stage, &at.target(), button, count, modifiers(&keys)?)
}

fn drag(stage: &mut Stage, Drag { path, keys }: Drag) -> Result<()> {
    match &Vec::from_iter(path.iter().map(|at| at.0.point()))[..] {
        _ if !keys.is_empty() => Err(ToolError::wrong("No key can be held during a drag.")),
        [from, between @ .., to] => {
            drag::drag_through(stage, &Target::Point(*from), between, &Target::Point(*to))
        }
        _ => Err(ToolError::wrong("path needs two points or more.")),
    }
}

fn scroll(stage: &mut Stage, Scroll { at, scroll_x, scroll_y }: Scroll) -> Result<()> {
    scroll::scroll_by(stage, Some(&at.target()), scroll_x.unwrap_or(0.0), scroll_y.unwrap_or(0.0))
}
