//! The tools that emulate a device, a network or a place.

use serde_json::json;
use tabwarden_policy::Question;
use tabwarden_policy::ToolEffect::{Browses, Bypasses};

use crate::devtools::devices::{self, Screen};
use crate::devtools::state_file::origin_of;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::quote;
use crate::tools::Args;
use crate::tools::spec::{Kind, Tool, choice, flag, integer, list, number, text};

const GROUP: &str = "emulation";
const PERMISSIONS: [&str; 17] = [
    "accelerometer",
    "accessibility-events",
    "ambient-light-sensor",
    "background-sync",
    "camera",
    "clipboard-read",
    "clipboard-write",
    "geolocation",
    "gyroscope",
    "magnetometer",
    "microphone",
    "midi",
    "midi-sysex",
    "notifications",
    "payment-handler",
    "persistent-storage",
    "storage-access",
];

pub const TOOLS: &[Tool] = &[
    Tool {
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
    },
    Tool {
        name: "browser_emulate",
        group: GROUP,
        effect: Browses,
        description: "Slow the tab's network or CPU, or set its colour scheme. What is left out stays as it is.",
        params: &[&[
            choice("network", &["none", "offline", "slow-3g", "fast-3g"]),
            number("download_kbps"),
            number("upload_kbps"),
            number("latency_ms"),
            number("cpu_throttling_rate").doc("1 to 20"),
            choice("color_scheme", &["light", "dark", "none"]),
        ]],
        example: r#"{"network":"slow-3g"}"#,
        run: emulate,
    },
    Tool {
        name: "browser_geolocation",
        group: GROUP,
        effect: Browses,
        description: "Set the tab's position. The page also needs the geolocation permission.",
        params: &[&[
            number("latitude").required(),
            number("longitude").required(),
            number("accuracy").doc("In metres"),
        ]],
        example: r#"{"latitude":48.85,"longitude":2.35}"#,
        run: geolocation,
    },
    Tool {
        name: "browser_permissions",
        group: GROUP,
        effect: Browses,
        description: "Grant an origin exactly these permissions, such as geolocation or notifications. An empty list revokes.",
        params: &[&[
            list("permissions", &Kind::Text).required(),
            text("origin").doc("The page's by default"),
        ]],
        example: r#"{"permissions":["geolocation"]}"#,
        run: permissions,
    },
];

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

fn emulate(session: &mut Session, args: &Args) -> Result<()> {
    let out_of_range =
        |fault: &str| ToolError::failed("throttle_out_of_range", args.wrong(fault).to_string());
    let [down, up, latency] = ["download_kbps", "upload_kbps", "latency_ms"].map(|name| args.number(name));
    let rate = args.number("cpu_throttling_rate");
    if [down, up, latency].iter().flatten().any(|number| !(0.0..=1e9).contains(number)) {
        return Err(out_of_range("Speeds and latency must be from 0 to 1000000000."));
    }
    if rate.is_some_and(|rate| !(1.0..=20.0).contains(&rate)) {
        return Err(out_of_range("cpu_throttling_rate must be from 1 to 20."));
    }
    let network = args.text("network").or(down.or(up).or(latency).map(|_| "custom"));
    let scheme = args.text("color_scheme");
    if network.is_none() && rate.is_none() && scheme.is_none() {
        return Err(ToolError::failed(
            "emulation_failed",
            args.wrong("Give at least one setting.").to_string(),
        ));
    }
    if let Some(name) = network {
        let conditions = match name {
            "none" => json!({}),
            "offline" => json!({"offline": true}),
            "slow-3g" => json!({"download_kbps": 500, "upload_kbps": 500, "latency_ms": 400}),
            "fast-3g" => json!({"download_kbps": 1_600, "upload_kbps": 750, "latency_ms": 150}),
            _ => json!({"download_kbps": down, "upload_kbps": up, "latency_ms": latency}),
        };
        session.emulate("throttle-network", conditions)?;
        session.say(format!("Network throttling: {name}."));
    }
    if let Some(rate) = rate {
        session.emulate("throttle-cpu", json!({"rate": rate}))?;
        session.say(format!("CPU slowdown: {rate}x."));
    }
    if let Some(scheme) = scheme {
        session.emulate("emulate-media", json!({"color_scheme": (scheme != "none").then_some(scheme)}))?;
        session.say(format!("Colour scheme: {scheme}."));
        session.report("color_scheme", json!(scheme));
    }
    session.report("network", json!(network));
    session.report("cpu_throttling_rate", json!(rate));
    Ok(())
}

fn geolocation(session: &mut Session, args: &Args) -> Result<()> {
    let [latitude, longitude] = ["latitude", "longitude"].map(|name| args.number(name).unwrap_or_default());
    let accuracy = args.number("accuracy").unwrap_or(1.0);
    if latitude.abs() > 90.0 || longitude.abs() > 180.0 || accuracy < 0.0 {
        let fault =
            args.wrong("latitude is from -90 to 90, longitude from -180 to 180, and accuracy at least 0.");
        return Err(ToolError::failed("geolocation_out_of_range", fault.to_string()));
    }
    session.emulate(
        "set-geolocation",
        json!({"latitude": latitude, "longitude": longitude, "accuracy": accuracy}),
    )?;
    session.say(format!("The position is {latitude}, {longitude}, within {accuracy} m."));
    for (name, value) in [("latitude", latitude), ("longitude", longitude), ("accuracy", accuracy)] {
        session.report(name, json!(value));
    }
    Ok(())
}

fn permissions(session: &mut Session, args: &Args) -> Result<()> {
    let granted: Vec<String> =
        args.texts("permissions").iter().map(|name| name.trim().to_lowercase()).collect();
    if let Some(name) = granted.iter().find(|name| !PERMISSIONS.contains(&name.as_str())) {
        let message = format!("There is no permission {}. Use {}.", quote(name, 40), PERMISSIONS.join(", "));
        return Err(ToolError::failed("permission_unknown", message));
    }
    // These hand a page what is the person's own, where no guard can follow.
    if granted
        .iter()
        .any(|name| matches!(name.as_str(), "camera" | "microphone" | "clipboard-read" | "payment-handler"))
    {
        session.require(&Question::Tool { name: "browser_permissions".into(), effect: Bypasses })?;
    }
    let origin = match args.text("origin") {
        Some(written) => {
            origin_of(written).ok_or_else(|| args.wrong("origin must be an http or https URL."))?
        }
        None => session.page_origin("emulation_failed")?.1,
    };
    // Browsers no longer ask for accessibility events.
    let asked: Vec<&String> = granted.iter().filter(|name| *name != "accessibility-events").collect();
    session.grant_permissions(&origin, &asked)?;
    let listed = if granted.is_empty() { "no permissions".to_owned() } else { granted.join(", ") };
    session.say(format!("{origin} now has {listed}."));
    session.report("granted", json!(granted));
    session.report("origin", json!(origin));
    Ok(())
}
