//! Runs the host's extensions under a tool's own error code.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::actions::Stage;
use crate::error::{Code, Result, ToolError, failing_as};

/// Runs an extension and reads its completion.
pub fn ask_extension<T: DeserializeOwned>(
    stage: &mut Stage,
    name: &str,
    arguments: &Value,
    code: Code,
) -> Result<T> {
    let completion = stage.pages.browser.extension(name, arguments).map_err(failing_as(code))?;
    serde_json::from_str(&completion)
        .map_err(|cause| ToolError::failed(code, format!("The host's answer was unreadable: {cause}.")))
}

pub fn tell_extension(stage: &mut Stage, name: &str, arguments: &Value, code: Code) -> Result<()> {
    stage.pages.browser.extension(name, arguments).map(drop).map_err(failing_as(code))
}
