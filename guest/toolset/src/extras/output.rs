//! Hands an output to the model: in the answer if it is small, and otherwise as a file.

use tabwarden_secrets::{Exemption, Masked};

use crate::actions::Stage;
use crate::error::{Code, Result, ToolError};
use crate::text::count;

/// From this size on, an output goes to a file.
pub const INLINE_BYTES: usize = 4_096;

/// Stores a file and returns its path.
pub fn save(stage: &Stage, name: &'static str, content: &Masked<Vec<u8>>) -> Result<String> {
    stage.env.write_artifact(name, content).map_err(|cause| ToolError::failed(Code::ArtifactFailed, cause))
}

/// Stores a file, shows its path, and returns that.
pub fn store(stage: &mut Stage, name: &'static str, content: &Masked<Vec<u8>>) -> Result<Masked<String>> {
    let path = Masked::exempt(save(stage, name, content)?, Exemption::HostPath);
    stage.call.show_masked(path.clone());
    stage.call.report_masked("artifact", path.clone());
    Ok(path)
}

pub fn deliver_file(
    stage: &mut Stage,
    name: &'static str,
    content: Masked<Vec<u8>>,
    summary: &str,
) -> Result<Masked<String>> {
    let path = store(stage, name, &content)?;
    stage.call.show(format!("{summary}, {}.", count(content.len(), "byte")));
    stage.call.report_masked("path", path.clone());
    stage.call.report("bytes", content.len());
    Ok(path)
}

/// Returns whether it was shown. `escape` keeps what is shown from passing for anything but text.
pub fn deliver(
    stage: &mut Stage,
    name: &'static str,
    content: &Masked<String>,
    escape: fn(char) -> Option<String>,
    summary: &str,
) -> Result<bool> {
    let is_small = content.len() < INLINE_BYTES;
    if is_small {
        stage.call.show_masked(content.escaped(escape));
        stage.call.report("path", "");
        stage.call.report("bytes", content.len());
    } else {
        deliver_file(stage, name, content.clone().into(), summary)?;
    }
    stage.call.report("written", !is_small);
    Ok(is_small)
}
