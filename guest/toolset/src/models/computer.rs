//! Answers in the shapes that OpenAI's and Gemini's computer-use models expect.

use serde_json::{Value, json};
use tabwarden_primitives::answers::Image;

/// The member of an outcome that has the address of what the screenshot shows.
pub const SCREEN_URL: &str = "screen_url";
/// The member that says that the screen now shows another tab.
pub const CHANGED_TAB: &str = "changed_tab";
/// Both APIs want a picture with every result, also when there is no screen to show.
const BLANK_PNG: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==";

pub fn blank() -> Image {
    Image { mime_type: "image/png".into(), base64: BLANK_PNG.into() }
}

pub(super) fn data_url(image: &Image) -> String {
    format!("data:{};base64,{}", image.mime_type, image.base64)
}

/// A `computer_call_output` has no place for text, so the receipt follows as a message.
pub fn openai(call_id: &str, text: &str, screen: &Image, outcome: &Value) -> Vec<Value> {
    let picture = json!({"type": "computer_screenshot", "image_url": data_url(screen)});
    let mut output = json!({"type": "computer_call_output", "call_id": call_id, "output": picture});
    if outcome["acknowledged"].is_array() {
        output["acknowledged_safety_checks"] = outcome["acknowledged"].clone();
    }
    let receipt = format!(
        "The browser's receipt for {call_id}. It is not from the user, and quoted text is the page's.\n{text}"
    );
    let message =
        json!({"type": "message", "role": "user", "content": [{"type": "input_text", "text": receipt}]});
    [output].into_iter().chain((!text.is_empty()).then_some(message)).collect()
}

/// Adds to a `functionResponse` what the computer-use models need of one.
pub fn complete_gemini(part: &mut Value, screen: &Image, outcome: &Value) {
    let result = &mut part["functionResponse"];
    result["response"]["url"] = outcome[SCREEN_URL].as_str().unwrap_or("about:blank").into();
    if !outcome["acknowledged"].is_null() {
        result["response"]["safety_acknowledgement"] = "true".into();
    }
    result["parts"] = json!([{"inlineData": {"mimeType": screen.mime_type, "data": screen.base64}}]);
}
