//! Makes a tab seem to be on another device, network or place.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, TabId};

use super::invocation::{Invocation, acknowledge};
use crate::connection::Connection;
use crate::plans::Planned;
use crate::protocol::Call;
use crate::settings::Settings;

const BYTES_PER_KILOBIT: f64 = 125.0;

/// The calls that one extension makes for a tab.
pub struct Overrides {
    tab: TabId,
    page_only: Option<Call>,
    /// These also go to the tab's out-of-process frames and workers, present and future.
    inherited: Vec<Call>,
}

impl Overrides {
    fn inherited(tab: TabId, call: Call) -> Self {
        Self { tab, page_only: None, inherited: vec![call] }
    }
}

/// For each tab, the calls that its new frames and workers must get.
#[derive(Default)]
pub struct Emulation(BTreeMap<TabId, Vec<Call>>);

impl Emulation {
    pub(super) fn apply(
        &mut self,
        overrides: Overrides,
        invocation: &Invocation,
        connection: &mut Connection,
    ) -> Planned {
        let Overrides { tab, page_only, inherited } = overrides;
        let page = invocation.live_tab(&tab)?;
        let kept = self.0.entry(tab.clone()).or_default();
        kept.retain(|(method, _)| inherited.iter().all(|(replacement, _)| replacement != method));
        kept.extend(inherited.clone());
        for (other, _) in invocation.pages.targets.in_tab(&tab).filter(|(other, _)| *other != page) {
            self.inherit(&tab, other, connection);
        }
        Ok(acknowledge(page, page_only.into_iter().chain(inherited).collect()))
    }

    /// Gives one of a tab's targets the tab's overrides.
    pub fn inherit(&self, tab: &str, cdp_session: &str, connection: &mut Connection) {
        for (method, params) in self.0.get(tab).into_iter().flatten() {
            connection.send(cdp_session, method, params.clone());
        }
    }

    pub fn forget_tab(&mut self, tab: &str) {
        self.0.remove(tab);
    }
}

pub fn default_viewport(settings: &Settings) -> Call {
    if settings.fixed_viewport {
        metrics(1280, 720, 1.0, false)
    } else {
        ("Emulation.clearDeviceMetricsOverride", json!({}))
    }
}

fn metrics(width: u32, height: u32, scale: f64, mobile: bool) -> Call {
    let params = json!({
        "width": width, "height": height, "screenWidth": width, "screenHeight": height,
        "deviceScaleFactor": scale, "mobile": mobile,
    });
    ("Emulation.setDeviceMetricsOverride", params)
}

pub fn set_viewport(invocation: &Invocation) -> Result<Overrides, BrowserError> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Viewport {
        tab: TabId,
        width: Option<u32>,
        height: Option<u32>,
        scale: Option<f64>,
        mobile: bool,
        touch: bool,
        user_agent: Option<String>,
    }
    let viewport: Viewport = invocation.arguments()?;
    let size = viewport
        .width
        .zip(viewport.height)
        .map(|(width, height)| metrics(width, height, viewport.scale.unwrap_or(1.0), viewport.mobile));
    let size = size.unwrap_or_else(|| default_viewport(invocation.settings));
    let inherited = vec![
        ("Emulation.setTouchEmulationEnabled", json!({"enabled": viewport.touch})),
        ("Emulation.setUserAgentOverride", json!({"userAgent": viewport.user_agent.unwrap_or_default()})),
    ];
    Ok(Overrides { tab: viewport.tab, page_only: Some(size), inherited })
}

pub fn emulate_media(invocation: &Invocation) -> Result<Overrides, BrowserError> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Media {
        tab: TabId,
        media: Option<String>,
        color_scheme: Option<String>,
        reduced_motion: Option<String>,
        forced_colors: Option<String>,
        contrast: Option<String>,
    }
    let media: Media = invocation.arguments()?;
    let features = [
        ("prefers-color-scheme", media.color_scheme),
        ("prefers-reduced-motion", media.reduced_motion),
        ("forced-colors", media.forced_colors),
        ("prefers-contrast", media.contrast),
    ];
    let features = features.map(|(name, value)| json!({"name": name, "value": value.unwrap_or_default()}));
    let params = json!({"media": media.media.unwrap_or_default(), "features": features});
    Ok(Overrides::inherited(media.tab, ("Emulation.setEmulatedMedia", params)))
}

pub fn throttle_network(invocation: &Invocation) -> Result<Overrides, BrowserError> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Conditions {
        tab: TabId,
        offline: bool,
        latency_ms: Option<f64>,
        download_kbps: Option<f64>,
        upload_kbps: Option<f64>,
    }
    let conditions: Conditions = invocation.arguments()?;
    let throughput = |kbps: Option<f64>| kbps.map_or(-1.0, |kbps| kbps * BYTES_PER_KILOBIT);
    let state = json!({
        "offline": conditions.offline, "latency": conditions.latency_ms.unwrap_or(0.0),
        "downloadThroughput": throughput(conditions.download_kbps),
        "uploadThroughput": throughput(conditions.upload_kbps),
    });
    let mut rule = state.clone();
    rule["urlPattern"] = "".into();
    let rules = json!({"offline": conditions.offline, "emulateOfflineServiceWorker": conditions.offline, "matchedNetworkConditions": [rule]});
    let inherited =
        vec![("Network.emulateNetworkConditionsByRule", rules), ("Network.overrideNetworkState", state)];
    Ok(Overrides { tab: conditions.tab, page_only: None, inherited })
}

pub fn throttle_cpu(invocation: &Invocation) -> Result<Overrides, BrowserError> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Slowdown {
        tab: TabId,
        rate: f64,
    }
    let Slowdown { tab, rate } = invocation.arguments()?;
    Ok(Overrides::inherited(tab, ("Emulation.setCPUThrottlingRate", json!({"rate": rate}))))
}

pub fn set_geolocation(invocation: &Invocation) -> Result<Overrides, BrowserError> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Position {
        tab: TabId,
        latitude: Option<f64>,
        longitude: Option<f64>,
        accuracy: Option<f64>,
    }
    let position: Position = invocation.arguments()?;
    let call = match position.latitude.zip(position.longitude) {
        Some((latitude, longitude)) => (
            "Emulation.setGeolocationOverride",
            json!({"latitude": latitude, "longitude": longitude, "accuracy": position.accuracy.unwrap_or(1.0)}),
        ),
        None => ("Emulation.clearGeolocationOverride", json!({})),
    };
    Ok(Overrides { tab: position.tab, page_only: Some(call), inherited: Vec::new() })
}
