//! The tools that emulate a device, a network or a place.

use serde_json::json;
use tabwarden_policy::ToolEffect::Browses;

use crate::devtools::devices::{self, Screen};
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::quote;
use crate::tools::Args;
use crate::tools::spec::{Tool, flag, integer, number, text};

const GROUP: &str = "emulation";

pub const TOOLS: &[Tool] = &[Tool {
    name: "browser_emulate_device",
    group: GROUP,
    effect: Browses,
    description: "Set the tab's viewport: a preset such as iPhone 12, Pixel 7 landscape or none, or a width and height.",
    params: &[&[
        text("preset"),
        integer("width"),
        integer("height"),
        number("device_scale_factor"),
        flag("is_mobile"),
    ]],
    example: r#"{"width":390,"height":844}"#,
    run: emulate_device,
}];

fn emulate_device(session: &mut Session, args: &Args) -> Result<()> {
    let wrong = |fault: &str| ToolError::failed("emulation_failed", args.wrong(fault).to_string());
    let screen = match args.text("preset") {
        Some(name) if ["none", "default", "reset"].contains(&&*name.to_lowercase()) => None,
        Some(name) => Some(devices::named(name).ok_or_else(|| {
            wrong(&format!(
                "There is no preset {}. There are {}.",
                quote(name, 40),
                devices::names().join(", ")
            ))
        })?),
        None => {
            let side = |name| args.within(name, 1..=10_000).map_err(|_| wrong("A side is from 1 to 10000."));
            let (width, height) = side("width")?
                .zip(side("height")?)
                .ok_or_else(|| wrong("Give a preset, or width and height."))?;
            let (scale, mobile) = (args.number("device_scale_factor").unwrap_or(1.0), args.is("is_mobile"));
            if !(1.0..=8.0).contains(&scale) {
                return Err(wrong("device_scale_factor must be from 1 to 8."));
            }
            Some(Screen { width, height, scale, mobile, touch: mobile, user_agent: None })
        }
    };
    session.emulate_screen(screen.as_ref())?;
    if let Some(preset) = args.text("preset") {
        session.report("preset", json!(preset));
    }
    let Some(Screen { width, height, scale, mobile, user_agent, .. }) = screen else {
        session.say("The viewport is the browser's own again.".into());
        return Ok(());
    };
    let kind = if mobile { ", mobile" } else { "" };
    let advice =
        if user_agent.is_some() { " The site sees the device from the next request on." } else { "" };
    session.say(format!("The viewport is {width}x{height} at {scale}x{kind}.{advice}"));
    session.report("width", json!(width));
    session.report("height", json!(height));
    Ok(())
}
