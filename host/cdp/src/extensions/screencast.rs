//! Streams pictures of a tab as it changes.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::TabId;

use super::invocation::{Invocation, OnTab, acknowledge};
use crate::connection::Connection;
use crate::ownership::Source;
use crate::plans::Planned;
use crate::sessions::Sessions;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ScreencastFrame {
    data: String,
    /// The number to acknowledge. It has nothing to do with a CDP session.
    session_id: i64,
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    timestamp: f64,
    device_width: f64,
    device_height: f64,
}

pub fn start(invocation: &Invocation) -> Planned {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Options {
        tab: TabId,
        quality: Option<u8>,
        max_width: Option<u32>,
        max_height: Option<u32>,
    }
    let options: Options = invocation.arguments()?;
    let params = json!({
        "format": "jpeg", "quality": options.quality.unwrap_or(60),
        "maxWidth": options.max_width.unwrap_or(1280), "maxHeight": options.max_height.unwrap_or(1280),
    });
    Ok(acknowledge(invocation.live_tab(&options.tab)?, vec![("Page.startScreencast", params)]))
}

pub fn stop(invocation: &Invocation) -> Planned {
    let OnTab { tab } = invocation.arguments()?;
    Ok(acknowledge(invocation.live_tab(&tab)?, vec![("Page.stopScreencast", json!({}))]))
}

pub fn on_frame(
    source: &Source,
    frame: ScreencastFrame,
    connection: &mut Connection,
    sessions: &mut Sessions,
) {
    connection.send(source.cdp_session, "Page.screencastFrameAck", json!({"sessionId": frame.session_id}));
    let Some(tab) = &source.tab else { return };
    let Metadata { timestamp, device_width: width, device_height: height } = frame.metadata;
    let json =
        json!({"tab": tab.id, "timestamp": timestamp, "width": width, "height": height, "data": frame.data});
    sessions.emit_extension(tab.owner, "screencast-frame", &json);
}
