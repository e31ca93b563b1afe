//! The `screenshot` command.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Capture};

use crate::plans::{Plan, Planned};

pub fn plan(cdp_session: &str, capture: &Capture) -> Planned {
    #[derive(Deserialize)]
    struct Image {
        data: String,
    }
    let Capture { x, y, width, height, scale, .. } = *capture;
    // Chrome never answers for an image with no pixels.
    if !(width * scale >= 1.0 && height * scale >= 1.0 && scale > 0.0) {
        return Err(BrowserError::Other("The area to capture is empty.".into()));
    }
    let mut params = json!({
        "clip": {"x": x, "y": y, "width": width, "height": height, "scale": scale},
        "captureBeyondViewport": capture.beyond_viewport,
        "optimizeForSpeed": true,
    });
    if let Some(quality) = capture.jpeg_quality {
        params["format"] = "jpeg".into();
        params["quality"] = quality.into();
    }
    Ok(Plan::read(cdp_session, ("Page.captureScreenshot", params), |image: Image| Ok(Plan::Done(image.data))))
}
