//! Other views of a tab: as a PDF, as the browser's accessibility tree, its history, and how often it was laid out.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use tabwarden_primitives::browser::{BrowserError, FrameId, TabId};

use super::invocation::{Invocation, OnTab};
use crate::plans::{Plan, Planned};
use crate::tab_commands::History;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AccessibleNode {
    node_id: String,
    ignored: bool,
    role: Wrapped,
    name: Wrapped,
    value: Wrapped,
    description: Wrapped,
    properties: Vec<Property>,
    child_ids: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wrapped {
    value: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Property {
    name: String,
    value: Wrapped,
}

impl AccessibleNode {
    fn into_json(self) -> Value {
        let properties = self.properties.into_iter().map(|property| (property.name, property.value.value));
        let properties: Map<_, _> = properties.filter(|(_, value)| !value.is_null()).collect();
        let mut node = json!({
            "id": self.node_id, "role": self.role.value, "ignored": self.ignored,
            "properties": properties, "children": self.child_ids,
        });
        for (key, Wrapped { value }) in
            [("name", self.name), ("value", self.value), ("description", self.description)]
        {
            if !value.is_null() && value != "" {
                node[key] = value;
            }
        }
        node
    }
}

pub fn print_pdf(invocation: &Invocation) -> Planned {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Paper {
        tab: TabId,
        width_inches: Option<f64>,
        height_inches: Option<f64>,
        landscape: bool,
        background: bool,
    }
    #[derive(Deserialize)]
    struct Printed {
        data: String,
    }
    let paper: Paper = invocation.arguments()?;
    let cdp_session = invocation.live_tab(&paper.tab)?;
    let params = json!({
        "paperWidth": paper.width_inches.unwrap_or(8.5), "paperHeight": paper.height_inches.unwrap_or(11.0),
        "landscape": paper.landscape, "printBackground": paper.background,
    });
    Ok(Plan::read(cdp_session, ("Page.printToPDF", params), |printed: Printed| {
        Ok(Plan::json(&json!({"data": printed.data})))
    }))
}

pub fn accessibility_tree(invocation: &Invocation) -> Planned {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct OnFrame {
        tab: TabId,
        frame: Option<FrameId>,
    }
    #[derive(Deserialize)]
    struct Tree {
        nodes: Vec<AccessibleNode>,
    }
    let OnFrame { tab, frame } = invocation.arguments()?;
    let frame = frame.unwrap_or_else(|| tab.clone());
    invocation.pages.check_frame(invocation.job, &tab, &frame)?;
    let cdp_session = invocation.pages.frame_cdp_session(&frame)?;
    Ok(Plan::read(cdp_session, ("Accessibility.getFullAXTree", json!({"frameId": frame})), |tree: Tree| {
        let nodes = tree.nodes.into_iter().map(AccessibleNode::into_json).collect();
        Ok(Plan::json(&Value::Object(Map::from_iter([("nodes".into(), nodes)]))))
    }))
}

pub fn count_layouts(invocation: &Invocation) -> Planned {
    #[derive(Deserialize)]
    struct Metrics {
        metrics: Vec<Metric>,
    }
    #[derive(Deserialize)]
    struct Metric {
        name: String,
        value: f64,
    }
    let cdp_session = invocation.tab(&invocation.arguments::<OnTab>()?.tab)?;
    let read_counts =
        Plan::read(cdp_session, ("Performance.getMetrics", json!({})), |Metrics { metrics }| {
            let count = |name| metrics.iter().find(|metric| metric.name == name).map(|metric| metric.value);
            match count("RecalcStyleCount").zip(count("LayoutCount")) {
                Some((styles, layouts)) => Ok(Plan::json(&json!({"styles": styles, "layouts": layouts}))),
                None => Err(BrowserError::Unsupported("This browser does not count layouts.".into())),
            }
        });
    // If both were sent together, Chrome would read the metrics before it had enabled them.
    Ok(Plan::call(cdp_session, ("Performance.enable", json!({})), |_| Ok(read_counts)))
}

pub fn history(invocation: &Invocation) -> Planned {
    let cdp_session = invocation.tab(&invocation.arguments::<OnTab>()?.tab)?;
    Ok(Plan::read(cdp_session, ("Page.getNavigationHistory", json!({})), |history: History| {
        let entries = history.entries.iter().map(|entry| json!({"url": entry.url, "title": entry.title}));
        Ok(Plan::json(&json!({"index": history.current_index, "entries": entries.collect::<Value>()})))
    }))
}
