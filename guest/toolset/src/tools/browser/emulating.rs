//! The tools that emulate a device, a network or a place.

use serde_json::json;
use tabwarden_policy::Question;
use tabwarden_policy::ToolEffect::{Browses, Bypasses};

use crate::actions::Stage;
use crate::error::{Code, Result, ToolError};
use crate::extras::emulation::devices::{self, Screen};
use crate::extras::emulation::settings;
use crate::extras::storage::state_file::origin_of;
use crate::extras::storage::stores::page_origin;
use crate::text::quote;
use crate::tools::params::{arguments, choices};
use crate::tools::spec::{Run, Tool};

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
        example: r#"{"preset":"iPhone 12"}"#,
        run: &Run(emulate_device),
    },
    Tool {
        name: "browser_emulate",
        group: GROUP,
        effect: Browses,
        description: "Slow the tab's network or CPU, or set its colour scheme. What is left out stays as it is.",
        example: r#"{"network":"slow-3g"}"#,
        run: &Run(emulate),
    },
    Tool {
        name: "browser_geolocation",
        group: GROUP,
        effect: Browses,
        description: "Set the tab's position. The page also needs the geolocation permission.",
        example: r#"{"latitude":48.85,"longitude":2.35}"#,
        run: &Run(geolocation),
    },
    Tool {
        name: "browser_permissions",
        group: GROUP,
        effect: Browses,
        description: "Grant an origin exactly these permissions, such as geolocation or notifications. An empty list revokes.",
        example: r#"{"permissions":["geolocation"]}"#,
        run: &Run(permissions),
    },
];

choices! {
    enum Network { None = "none", Offline = "offline", Slow3g = "slow-3g", Fast3g = "fast-3g" }
    enum Scheme { Light = "light", Dark = "dark", None = "none" }
}

arguments! {
    struct Device {
        preset: Option<String>,
        width: Option<i64>,
        height: Option<i64>,
        device_scale_factor: Option<f64>,
        is_mobile: bool,
    }

    struct Conditions {
        network: Option<Network>,
        download_kbps: Option<f64>,
        upload_kbps: Option<f64>,
        latency_ms: Option<f64>,
        /// 1 to 20
        cpu_throttling_rate: Option<f64>,
        color_scheme: Option<Scheme>,
    }

    struct Position {
        latitude: f64,
        longitude: f64,
        /// In metres
        accuracy: Option<f64>,
    }

    struct Permissions {
        #[required]
        permissions: Vec<String>,
        /// The page's by default
        origin: Option<String>,
    }
}

fn emulate_device(stage: &mut Stage, args: Device) -> Result<()> {
    let wrong = |fault: &str| ToolError::wrong_as(Code::EmulationFailed, fault);
    let screen = match args.preset.as_deref() {
        Some(name) if ["none", "default", "reset"].contains(&&*name.to_lowercase()) => None,
        Some(name) => Some(devices::named(name).ok_or_else(|| {
            wrong(&format!(
                "There is no preset {}. There are {}.",
                quote(name, 40),
                devices::names().join(", ")
            ))
        })?),
        None => {
            let side = |side: i64| {
                (1..=10_000)
                    .contains(&side)
                    .then_some(side as u64)
                    .ok_or_else(|| wrong("A side is from 1 to 10000."))
            };
            let (width, height) = args
                .width
                .map(side)
                .transpose()?
                .zip(args.height.map(side).transpose()?)
                .ok_or_else(|| wrong("Give a preset, or width and height."))?;
            let (scale, mobile) = (args.device_scale_factor.unwrap_or(1.0), args.is_mobile);
            if !(1.0..=8.0).contains(&scale) {
                return Err(wrong("device_scale_factor must be from 1 to 8."));
            }
            Some(Screen { width, height, scale, mobile, touch: mobile, user_agent: None })
        }
    };
    settings::emulate_screen(stage, screen.as_ref())?;
    if let Some(preset) = args.preset.as_deref() {
        stage.call.report("preset", preset);
    }
    let Some(Screen { width, height, scale, mobile, user_agent, .. }) = screen else {
        stage.call.say("The viewport is the browser's own again.");
        return Ok(());
    };
    let kind = if mobile { ", mobile" } else { "" };
    let advice =
        if user_agent.is_some() { " The site sees the device from the next request on." } else { "" };
    stage.call.say(format!("The viewport is {width}x{height} at {scale}x{kind}.{advice}"));
    stage.call.report("width", width);
    stage.call.report("height", height);
    Ok(())
}

fn emulate(stage: &mut Stage, args: Conditions) -> Result<()> {
    let out_of_range = |fault: &str| ToolError::wrong_as(Code::ThrottleOutOfRange, fault);
    let [down, up, latency] = [args.download_kbps, args.upload_kbps, args.latency_ms];
    let rate = args.cpu_throttling_rate;
    if [down, up, latency].iter().flatten().any(|number| !(0.0..=1e9).contains(number)) {
        return Err(out_of_range("Speeds and latency must be from 0 to 1000000000."));
    }
    if rate.is_some_and(|rate| !(1.0..=20.0).contains(&rate)) {
        return Err(out_of_range("cpu_throttling_rate must be from 1 to 20."));
    }
    let network =
        args.network.map(|name| name.to_string()).or(down.or(up).or(latency).map(|_| "custom".into()));
    let scheme = args.color_scheme;
    if network.is_none() && rate.is_none() && scheme.is_none() {
        return Err(ToolError::wrong_as(Code::EmulationFailed, "Give at least one setting."));
    }
    if let Some(name) = &network {
        let conditions = match args.network {
            Some(Network::None) => json!({}),
            Some(Network::Offline) => json!({"offline": true}),
            Some(Network::Slow3g) => json!({"download_kbps": 500, "upload_kbps": 500, "latency_ms": 400}),
            Some(Network::Fast3g) => json!({"download_kbps": 1_600, "upload_kbps": 750, "latency_ms": 150}),
            None => json!({"download_kbps": down, "upload_kbps": up, "latency_ms": latency}),
        };
        settings::emulate(stage, "throttle-network", conditions)?;
        stage.call.say(format!("Network throttling: {name}."));
    }
    if let Some(rate) = rate {
        settings::emulate(stage, "throttle-cpu", json!({"rate": rate}))?;
        stage.call.say(format!("CPU slowdown: {rate}x."));
    }
    if let Some(scheme) = scheme {
        settings::emulate(
            stage,
            "emulate-media",
            json!({"color_scheme": (scheme != Scheme::None).then_some(scheme)}),
        )?;
        stage.call.say(format!("Colour scheme: {scheme}."));
        stage.call.report("color_scheme", scheme);
    }
    stage.call.report("network", network);
    stage.call.report("cpu_throttling_rate", rate);
    Ok(())
}

fn geolocation(stage: &mut Stage, Position { latitude, longitude, accuracy }: Position) -> Result<()> {
    let accuracy = accuracy.unwrap_or(1.0);
    if latitude.abs() > 90.0 || longitude.abs() > 180.0 || accuracy < 0.0 {
        let fault = "latitude is from -90 to 90, longitude from -180 to 180, and accuracy at least 0.";
        return Err(ToolError::wrong_as(Code::GeolocationOutOfRange, fault));
    }
    settings::emulate(
        stage,
        "set-geolocation",
        json!({"latitude": latitude, "longitude": longitude, "accuracy": accuracy}),
    )?;
    stage.call.say(format!("The position is {latitude}, {longitude}, within {accuracy} m."));
    for (name, value) in [("latitude", latitude), ("longitude", longitude), ("accuracy", accuracy)] {
        stage.call.report(name, value);
    }
    Ok(())
}

fn permissions(stage: &mut Stage, args: Permissions) -> Result<()> {
    let granted: Vec<String> = args.permissions.iter().map(|name| name.trim().to_lowercase()).collect();
    if let Some(name) = granted.iter().find(|name| !PERMISSIONS.contains(&name.as_str())) {
        let message = format!("There is no permission {}. Use {}.", quote(name, 40), PERMISSIONS.join(", "));
        return Err(ToolError::failed(Code::PermissionUnknown, message));
    }
    // These hand a page what is the person's own, where no guard can follow.
    if granted
        .iter()
        .any(|name| matches!(name.as_str(), "camera" | "microphone" | "clipboard-read" | "payment-handler"))
    {
        stage.require(&Question::Tool { name: "browser_permissions".into(), effect: Bypasses })?;
    }
    let origin = match &args.origin {
        Some(written) => {
            origin_of(written).ok_or_else(|| ToolError::wrong("origin must be an http or https URL."))?
        }
        None => page_origin(stage, Code::EmulationFailed)?.1,
    };
    // Browsers no longer ask for accessibility events.
    let asked: Vec<&String> = granted.iter().filter(|name| *name != "accessibility-events").collect();
    settings::grant_permissions(stage, &origin, &asked)?;
    let listed = if granted.is_empty() { "no permissions".to_owned() } else { granted.join(", ") };
    stage.call.say(format!("{origin} now has {listed}."));
    stage.call.report("granted", granted);
    stage.call.report("origin", origin);
    Ok(())
}
