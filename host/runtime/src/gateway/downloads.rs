//! Keeps downloads in the artifacts folder, when the component asks for that.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

#[derive(Default)]
pub struct Downloads {
    /// The operator's `--artifacts`, and the session's own folder.
    pub artifacts: Option<PathBuf>,
    pub folder: PathBuf,
    /// The clients that have set a folder. Chrome goes back to its own when one of them leaves.
    pub setters: BTreeSet<u64>,
}

impl Downloads {
    /// The parameters of `Browser.setDownloadBehavior` for a context whose client has set none.
    pub fn confined(&self, context: Option<&str>) -> Value {
        let mut params = json!({"behavior": "allowAndName", "downloadPath": self.folder.to_string_lossy()});
        context.into_iter().for_each(|context| params["browserContextId"] = context.into());
        params
    }

    /// Where a client names a folder outside `--artifacts`, refuses that or moves the downloads.
    pub fn amend(&self, params: &mut Value, refuses: bool) -> Result<(), String> {
        let real = |path: &Path| path.canonicalize().ok();
        let wanted = params["downloadPath"].as_str().and_then(|path| real(path.as_ref()));
        let is_inside = wanted
            .zip(self.artifacts.as_deref().and_then(real))
            .is_some_and(|(wanted, allowed)| wanted.starts_with(allowed));
        if params["behavior"] == "deny" || is_inside && params["behavior"] != "default" {
            return Ok(());
        }
        if refuses {
            return Err("Refused (command): Downloads may go only to a folder inside --artifacts.".into());
        }
        (params["behavior"], params["downloadPath"]) =
            ("allowAndName".into(), self.folder.to_string_lossy().into());
        Ok(())
    }
}
