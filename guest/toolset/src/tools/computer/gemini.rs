//! The `gemini-computer` vocabulary: the predefined functions of Gemini's `computerUse` tool, and those of its
//! earlier models. A coordinate is a thousandth of the screen.

use tabwarden_policy::ToolEffect::{Acts, Browses, Reads};
use tabwarden_primitives::browser::MouseButton::{self, Left, Middle, Right};

use super::{click, pause, press_together};
use crate::actions::{Keys, Stage, drag, fields, keyboard, navigate, pointer, scroll};
use crate::browser::element::Point;
use crate::error::{Result, ToolError};
use crate::extras::Extras;
use crate::gate::keys::modifier;
use crate::reading::Target;
use crate::reading::screenshot::screen_size;
use crate::tools::params::{Nothing, arguments};
use crate::tools::shared::{Direction, Navigate};
use crate::tools::spec::{Run, RunWith, Tool, tool};

const WHOLE: f64 = 1_000.0;
const USUAL_SCROLL: f64 = 800.0;
const AT: &str = r#"{"x":500,"y":250}"#;
const KEY: &str = r#"{"key":"Enter"}"#;
const SCROLL: &str = r#"{"x":500,"y":250,"direction":"down"}"#;

pub const TOOLS: &[Tool] = &[
    tool("click", Acts, "Click a point, in thousandths of the screen.", AT, &RunWith(press::<1>)),
    tool("double_click", Acts, "Click twice.", AT, &RunWith(press::<2>)),
    tool("triple_click", Acts, "Click three times.", AT, &RunWith(press::<3>)),
    tool(
        "middle_click",
        Acts,
        "Click with the middle button.",
        AT,
        &RunWith(|stage, extras, at| press_with(stage, extras, at, Middle, 1)),
    ),
    tool(
        "right_click",
        Acts,
        "Click with the right button.",
        AT,
        &RunWith(|stage, extras, at| press_with(stage, extras, at, Right, 1)),
    ),
    tool(
        "mouse_down",
        Acts,
        "Press the left button and hold it.",
        AT,
        &Run(|stage, at: At| at.run(stage, pointer::mouse_down)),
    ),
    tool(
        "mouse_up",
        Acts,
        "Release the left button.",
        AT,
        &Run(|stage, at: At| at.run(stage, pointer::mouse_up)),
    ),
    tool("move", Browses, "Move the pointer.", AT, &Run(hover)),
    tool(
        "type",
        Acts,
        "Type at the focus.",
        r#"{"text":"hello"}"#,
        &Run(|stage, text| type_text(stage, None, text, false)),
    ),
    tool("scroll", Browses, "Scroll the pane at a point.", SCROLL, &Run(scroll)),
    tool(
        "drag_and_drop",
        Acts,
        "Drag and drop.",
        r#"{"x":100,"y":250,"destination_x":500,"destination_y":250}"#,
        &Run(drag),
    ),
    tool(
        "press_key",
        Acts,
        "Press a key.",
        KEY,
        &RunWith(|stage, extras, Key { key }| press_together(stage, &[key], extras.held_keys)),
    ),
    tool(
        "key_down",
        Acts,
        "Hold a modifier for the clicks and keys that follow. Any other key is pressed once.",
        KEY,
        &RunWith(key_down),
    ),
    tool("key_up", Acts, "Let go of a modifier.", KEY, &RunWith(key_up)),
    tool("hotkey", Acts, "Press a combination of keys.", r#"{"keys":["Control","a"]}"#, &RunWith(hotkey)),
    tool(
        "wait",
        Reads,
        "Wait.",
        r#"{"seconds":1}"#,
        &Run(|stage, Wait { seconds }| pause(stage, (seconds.unwrap_or(1.0).min(30.0) * 1e3) as u64)),
    ),
    tool("take_screenshot", Reads, "Only look.", "{}", &Run(look)),
    tool(
        "navigate",
        Browses,
        "Open a URL.",
        r#"{"url":"https://example.com"}"#,
        &Run(|stage, args: Navigate| navigate::navigate(stage, &args.url)),
    ),
    tool("go_back", Browses, "Go back.", "{}", &Run(|stage, Nothing| navigate::navigate(stage, "back"))),
    tool(
        "go_forward",
        Browses,
        "Go forward.",
        "{}",
        &Run(|stage, Nothing| navigate::navigate(stage, "forward")),
    ),
    tool("open_web_browser", Reads, "Earlier models: only look.", "{}", &Run(look)),
    tool("click_at", Acts, "Earlier models: click.", AT, &RunWith(press::<1>)),
    tool("hover_at", Browses, "Earlier models: move the pointer.", AT, &Run(hover)),
    tool(
        "type_text_at",
        Acts,
        "Earlier models: replace a field's text.",
        r#"{"x":500,"y":250,"text":"hello"}"#,
        &Run(type_at),
    ),
    tool("scroll_at", Browses, "Earlier models: scroll the pane at a point.", SCROLL, &Run(scroll)),
    tool(
        "scroll_document",
        Browses,
        "Earlier models: scroll the page.",
        r#"{"direction":"down"}"#,
        &Run(scroll),
    ),
    tool(
        "key_combination",
        Acts,
        "Earlier models: press a combination of keys.",
        r#"{"keys":["Control+A"]}"#,
        &RunWith(hotkey),
    ),
    tool("wait_5_seconds", Reads, "Earlier models: wait.", "{}", &Run(|stage, Nothing| pause(stage, 5_000))),
    tool("search", Browses, "Earlier models: fails, since there is no home page.", "{}", &Run(search)),
];

arguments! {
    struct At {
        x: f64,
        y: f64,
    }

    struct Text {
        text: String,
        press_enter: bool,
    }

    struct TextAt {
        at: At,
        text: Text,
        /// True by default
        clear_before_typing: Option<bool>,
    }

    struct Scroll {
        x: Option<f64>,
        y: Option<f64>,
        direction: Direction,
        /// In thousandths of the screen; 800 by default
        magnitude: Option<f64>,
        #[unlisted]
        magnitude_in_pixels: Option<f64>,
    }

    struct Drag {
        from: At,
        destination_x: f64,
        destination_y: f64,
    }

    struct Key {
        key: String,
    }

    struct Hotkey {
        #[required]
        keys: Vec<String>,
    }

    struct Wait {
        /// At most 30
        seconds: Option<f64>,
    }
}

impl At {
    fn target(&self, stage: &mut Stage) -> Result<Target> {
        if [self.x, self.y].iter().any(|part| !(0.0..=WHOLE).contains(part)) {
            return Err(ToolError::wrong("A coordinate is from 0 to 999."));
        }
        let (width, height) = screen_size(&mut stage.pages)?;
        let pixel = |part: f64, size: f64| (part / WHOLE * size).min(size - 1.0);
        Ok(Target::Point(Point { x: pixel(self.x, width), y: pixel(self.y, height) }))
    }

    fn run(self, stage: &mut Stage, action: impl FnOnce(&mut Stage, &Target) -> Result<()>) -> Result<()> {
        let target = self.target(stage)?;
        action(stage, &target)
    }
}

fn press<const COUNT: u8>(stage: &mut Stage, extras: &mut Extras, at: At) -> Result<()> {
    press_with(stage, extras, at, Left, COUNT)
}

fn press_with(stage: &mut Stage, extras: &Extras, at: At, button: MouseButton, count: u8) -> Result<()> {
    at.run(stage, |stage, target| click(stage, target, button, count, extras.held_keys))
}

fn hover(stage: &mut Stage, at: At) -> Result<()> {
    at.run(stage, pointer::hover)
}

fn look(_: &mut Stage, _: Nothing) -> Result<()> {
    Ok(())
}

fn search(_: &mut Stage, _: Nothing) -> Result<()> {
    Err(ToolError::CannotAct("This browser has no home page. Navigate to a search engine.".into()))
}

fn type_text(
    stage: &mut Stage,
    target: Option<&Target>,
    Text { text, press_enter }: Text,
    replaces: bool,
) -> Result<()> {
    fields::type_text(stage, target, &text, replaces, Keys::None)?;
    if press_enter { keyboard::press_enter(stage) } else { Ok(()) }
}

fn type_at(stage: &mut Stage, TextAt { at, text, clear_before_typing }: TextAt) -> Result<()> {
    at.run(stage, |stage, target| type_text(stage, Some(target), text, clear_before_typing.unwrap_or(true)))
}

fn scroll(stage: &mut Stage, args: Scroll) -> Result<()> {
    let target = args.x.zip(args.y).map(|(x, y)| At { x, y }.target(stage)).transpose()?;
    let ((width, height), (right, down)) = (screen_size(&mut stage.pages)?, args.direction.distance(1));
    let distance = |way: f64, size: f64| {
        let pixels =
            args.magnitude_in_pixels.unwrap_or(args.magnitude.unwrap_or(USUAL_SCROLL) / WHOLE * size);
        if way == 0.0 { 0.0 } else { pixels.copysign(way) }
    };
    scroll::scroll_by(stage, target.as_ref(), distance(right, width), distance(down, height))
}

fn drag(stage: &mut Stage, Drag { from, destination_x: x, destination_y: y }: Drag) -> Result<()> {
    let to = At { x, y }.target(stage)?;
    from.run(stage, |stage, from| drag::drag(stage, from, &to))
}

fn key_down(stage: &mut Stage, extras: &mut Extras, Key { key }: Key) -> Result<()> {
    let Some(bit) = modifier(&key) else { return press_together(stage, &[key], extras.held_keys) };
    extras.held_keys |= bit;
    Ok(())
}

fn key_up(_: &mut Stage, extras: &mut Extras, Key { key }: Key) -> Result<()> {
    extras.held_keys &= !modifier(&key).unwrap_or(0);
    Ok(())
}

fn hotkey(stage: &mut Stage, extras: &mut Extras, Hotkey { keys }: Hotkey) -> Result<()> {
    press_together(stage, &keys, extras.held_keys)
}
