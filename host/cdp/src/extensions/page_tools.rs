//! The tools that a page offers through WebMCP.
//!
//! Orders that Chrome produces:
//! - It announces every registered tool before it answers `WebMCP.enable`.
//! - It answers `WebMCP.invokeTool` before the tool has run, and `WebMCP.toolResponded` follows.

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{FrameId, TabId};

use super::invocation::{Invocation, OnTab};
use crate::plans::{Plan, Planned};
use crate::sessions::Sessions;
use crate::targets::OwnedTab;

pub fn announce(invocation: &Invocation) -> Planned {
    let cdp_session = invocation.live_tab(&invocation.arguments::<OnTab>()?.tab)?;
    let enable =
        Plan::call(cdp_session, ("WebMCP.enable", json!({})), |json| json.map(|_| Plan::json(&json!({}))));
    Ok(Plan::call(cdp_session, ("WebMCP.disable", json!({})), |_| Ok(enable)))
}

pub fn call(invocation: &Invocation) -> Planned {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Wanted {
        tab: TabId,
        frame: FrameId,
        name: String,
        id: Option<String>,
        input: Value,
    }
    let Wanted { tab, frame, name, id, input } = invocation.arguments()?;
    invocation.pages.check_frame(invocation.job, &tab, &frame)?;
    let mut params = json!({"frameId": frame, "toolName": name, "input": input});
    // Later versions of the protocol go by an id.
    if let Some(id) = id {
        params["toolId"] = id.into();
    }
    Ok(Plan::read(invocation.live_tab(&tab)?, ("WebMCP.invokeTool", params), |started: Value| {
        Ok(Plan::json(&json!({"call": started["invocationId"]})))
    }))
}

pub fn on_added(tab: &OwnedTab, added: &Value, sessions: &mut Sessions) {
    for tool in added["tools"].as_array().into_iter().flatten() {
        let hint = |name| tool["annotations"][name] == true;
        let described = json!({
            "tab": tab.id, "frame": tool["frameId"], "name": tool["name"], "id": tool.get("toolId").or(tool.get("id")),
            "description": tool["description"], "input_schema": tool["inputSchema"],
            "is_form": tool["backendNodeId"].is_number(), "submits": hint("autosubmit"),
            "read_only": hint("readOnly"), "consequential": hint("consequential"),
        });
        sessions.emit_extension(tab.owner, "page-tool", &described);
    }
}

pub fn on_responded(tab: &OwnedTab, response: &Value, sessions: &mut Sessions) {
    let mut answer = json!({"call": response["invocationId"], "output": response["output"]});
    if response["status"] != "Completed" {
        let causes = [&response["exception"]["description"], &response["errorText"], &response["status"]];
        let cause = causes.into_iter().filter_map(Value::as_str).find(|cause| !cause.is_empty());
        answer["error"] = cause.unwrap_or("Error").into();
    }
    sessions.emit_extension(tab.owner, "page-tool-answered", &answer);
}
