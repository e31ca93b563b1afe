//! Makes a tab seem to be on another device, network or place.

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::TabId;

use super::{Started, arguments};
use crate::router::{Job, Router};

const BYTES_PER_KILOBIT: f64 = 125.0;

fn metrics(width: u32, height: u32, scale: f64, mobile: bool) -> (&'static str, Value) {
    let params = json!({
        "width": width, "height": height, "screenWidth": width, "screenHeight": height,
        "deviceScaleFactor": scale, "mobile": mobile,
    });
    ("Emulation.setDeviceMetricsOverride", params)
}

fn usual_metrics() -> (&'static str, Value) {
    metrics(1280, 720, 1.0, false)
}

impl Router {
    pub(crate) fn reset_viewport(&mut self, link: &str) {
        let (method, params) = usual_metrics();
        self.send(link, method, params);
    }

    pub(crate) fn inherit_emulation(&mut self, link: &str, tab: &str) {
        for (method, params) in self.tabs.get(tab).map(|tab| tab.emulation.clone()).unwrap_or_default() {
            self.send(link, method, params);
        }
    }

    /// Sends `own` to the tab's page, and `shared` to it and to its frames and workers, present and future.
    fn emulate(
        &mut self,
        job: Job,
        id: &str,
        own: Option<(&'static str, Value)>,
        shared: Vec<(&'static str, Value)>,
    ) -> Started {
        let link = self.live_link(job, id)?;
        if let Some(tab) = self.tabs.get_mut(id) {
            tab.emulation.retain(|(method, _)| shared.iter().all(|(replacing, _)| replacing != method));
            tab.emulation.extend(shared.clone());
        }
        let others = self
            .targets
            .iter()
            .filter(|(other, target)| **other != link && target.tab.as_deref() == Some(id));
        for other in others.map(|(other, _)| other.clone()).collect::<Vec<_>>() {
            self.inherit_emulation(&other, id);
        }
        self.acknowledge(job, &link, own.into_iter().chain(shared).collect())
    }

    pub(super) fn set_viewport(&mut self, job: Job, json: &str) -> Started {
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
        let viewport: Viewport = arguments(json)?;
        let size = match viewport.width.zip(viewport.height) {
            Some((width, height)) => metrics(width, height, viewport.scale.unwrap_or(1.0), viewport.mobile),
            None if self.settings.fixed_viewport => usual_metrics(),
            None => ("Emulation.clearDeviceMetricsOverride", json!({})),
        };
        let shared = vec![
            ("Emulation.setTouchEmulationEnabled", json!({"enabled": viewport.touch})),
            ("Emulation.setUserAgentOverride", json!({"userAgent": viewport.user_agent.unwrap_or_default()})),
        ];
        self.emulate(job, &viewport.tab, Some(size), shared)
    }

    pub(super) fn emulate_media(&mut self, job: Job, json: &str) -> Started {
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
        let media: Media = arguments(json)?;
        let features = [
            ("prefers-color-scheme", media.color_scheme),
            ("prefers-reduced-motion", media.reduced_motion),
            ("forced-colors", media.forced_colors),
            ("prefers-contrast", media.contrast),
        ];
        let features =
            features.map(|(name, value)| json!({"name": name, "value": value.unwrap_or_default()}));
        let params = json!({"media": media.media.unwrap_or_default(), "features": features});
        self.emulate(job, &media.tab, None, vec![("Emulation.setEmulatedMedia", params)])
    }

    pub(super) fn throttle_network(&mut self, job: Job, json: &str) -> Started {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Conditions {
            tab: TabId,
            offline: bool,
            latency_ms: Option<f64>,
            download_kbps: Option<f64>,
            upload_kbps: Option<f64>,
        }
        let conditions: Conditions = arguments(json)?;
        let throughput = |kbps: Option<f64>| kbps.map_or(-1.0, |kbps| kbps * BYTES_PER_KILOBIT);
        let params = json!({
            "offline": conditions.offline, "latency": conditions.latency_ms.unwrap_or(0.0),
            "downloadThroughput": throughput(conditions.download_kbps),
            "uploadThroughput": throughput(conditions.upload_kbps),
        });
        self.emulate(job, &conditions.tab, None, vec![("Network.emulateNetworkConditions", params)])
    }

    pub(super) fn throttle_cpu(&mut self, job: Job, json: &str) -> Started {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Slowdown {
            tab: TabId,
            rate: f64,
        }
        let Slowdown { tab, rate } = arguments(json)?;
        self.emulate(job, &tab, None, vec![("Emulation.setCPUThrottlingRate", json!({"rate": rate}))])
    }

    pub(super) fn set_geolocation(&mut self, job: Job, json: &str) -> Started {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Position {
            tab: TabId,
            latitude: Option<f64>,
            longitude: Option<f64>,
            accuracy: Option<f64>,
        }
        let position: Position = arguments(json)?;
        let call = match position.latitude.zip(position.longitude) {
            Some((latitude, longitude)) => (
                "Emulation.setGeolocationOverride",
                json!({"latitude": latitude, "longitude": longitude, "accuracy": position.accuracy.unwrap_or(1.0)}),
            ),
            None => ("Emulation.clearGeolocationOverride", json!({})),
        };
        self.emulate(job, &position.tab, Some(call), Vec::new())
    }
}
