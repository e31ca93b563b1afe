//! Other views of a tab: as a PDF, as the browser's accessibility tree, its history, and how often it was laid out.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use tabwarden_primitives::browser::{BrowserError, FrameId, TabId};

use super::{OnTab, Started, arguments};
use crate::router::{Job, Router};
use crate::tabs::History;
use crate::wire;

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

impl Router {
    pub(super) fn print_pdf(&mut self, job: Job, json: &str) -> Started {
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
        let paper: Paper = arguments(json)?;
        let link = self.live_link(job, &paper.tab)?;
        let params = json!({
            "paperWidth": paper.width_inches.unwrap_or(8.5), "paperHeight": paper.height_inches.unwrap_or(11.0),
            "landscape": paper.landscape, "printBackground": paper.background,
        });
        self.answer(job, &link, ("Page.printToPDF", params), |printed: Printed| json!({"data": printed.data}))
    }

    pub(super) fn accessibility_tree(&mut self, job: Job, json: &str) -> Started {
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
        let OnFrame { tab, frame } = arguments(json)?;
        self.live_link(job, &tab)?;
        let frame = frame.unwrap_or_else(|| tab.clone());
        let in_tab = self.frames.info(&frame).filter(|info| info.tab == tab);
        let link = in_tab.and_then(|_| self.frame_link(&frame)).ok_or_else(|| wire::gone("The frame"))?;
        self.answer(job, &link, ("Accessibility.getFullAXTree", json!({"frameId": frame})), |tree: Tree| {
            let nodes = tree.nodes.into_iter().map(AccessibleNode::into_json).collect();
            Value::Object(Map::from_iter([("nodes".into(), nodes)]))
        })
    }

    pub(super) fn count_layouts(&mut self, job: Job, json: &str) -> Started {
        #[derive(Deserialize)]
        struct Metrics {
            metrics: Vec<Metric>,
        }
        #[derive(Deserialize)]
        struct Metric {
            name: String,
            value: f64,
        }
        let link = self.tab_link(job, &arguments::<OnTab>(json)?.tab)?;
        // Sent together, the reading would overtake the enabling.
        self.call(&link.clone(), "Performance.enable", json!({}), move |router, _| {
            router.call(&link, "Performance.getMetrics", json!({}), move |router, reply| {
                let counts = wire::read::<Metrics>(reply).and_then(|Metrics { metrics }| {
                    let count =
                        |name| metrics.iter().find(|metric| metric.name == name).map(|metric| metric.value);
                    let both = count("RecalcStyleCount").zip(count("LayoutCount"));
                    both.ok_or_else(|| {
                        BrowserError::Unsupported("This browser does not count layouts.".into())
                    })
                });
                router.complete(
                    job,
                    counts.map(|(styles, layouts)| json!({"styles": styles, "layouts": layouts}).to_string()),
                );
            });
        });
        Ok(())
    }

    pub(super) fn history(&mut self, job: Job, json: &str) -> Started {
        let link = self.tab_link(job, &arguments::<OnTab>(json)?.tab)?;
        self.answer(job, &link, ("Page.getNavigationHistory", json!({})), |history: History| {
            let entries = history.entries.iter().map(|entry| json!({"url": entry.url, "title": entry.title}));
            json!({"index": history.current_index, "entries": entries.collect::<Value>()})
        })
    }
}
