//! The tools that measure a page's performance.

use tabwarden_policy::ToolEffect::{Bypasses, Reads};

use crate::actions::Stage;
use crate::error::Result;
use crate::extras::performance::insights::METRICS;
use crate::extras::performance::traces;
use crate::tools::params::{Argument, Kind, Nothing, arguments, choices};
use crate::tools::spec::{Run, RunWith, Tool};

const GROUP: &str = "performance";

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_performance_start_trace",
        group: GROUP,
        effect: Reads,
        description: "Start a performance trace of the tab.",
        example: "{}",
        run: &RunWith(|stage, extras, args: StartTrace| {
            traces::start_trace(stage, &mut extras.tracer, args.screenshots)
        }),
    },
    Tool {
        name: "browser_performance_stop_trace",
        group: GROUP,
        effect: Reads,
        description: "Stop the trace; returns its path and web vitals.",
        example: "{}",
        run: &RunWith(|stage, extras, Nothing| traces::stop_trace(stage, &mut extras.tracer)),
    },
    Tool {
        name: "browser_analyze_insight",
        group: GROUP,
        effect: Reads,
        description: "Read one web vital from the last trace.",
        example: r#"{"metric":"LCP"}"#,
        run: &RunWith(|stage, extras, args: Insight| {
            traces::analyse_insight(stage, &extras.tracer, &args.metric.0)
        }),
    },
    Tool {
        name: "browser_lighthouse_audit",
        group: GROUP,
        effect: Bypasses,
        description: "Audit the page's URL with Lighthouse, if it is installed, in a fresh browser without this one's cookies.",
        example: r#"{"categories":["performance","seo"]}"#,
        run: &Run(lighthouse),
    },
];

struct Metric(String);

impl Argument for Metric {
    fn kind() -> Kind {
        Kind::Choice(&METRICS)
    }

    fn read(value: serde_json::Value, name: &str) -> Result<Self, String> {
        String::read(value, name).map(Self)
    }
}

choices! {
    enum Category { Performance = "performance", Accessibility = "accessibility", Seo = "seo", BestPractices = "best-practices" }
}

arguments! {
    struct StartTrace {
        screenshots: bool,
    }

    struct Insight {
        metric: Metric,
    }

    struct Lighthouse {
        categories: Vec<Category>,
    }
}

fn lighthouse(stage: &mut Stage, Lighthouse { categories }: Lighthouse) -> Result<()> {
    let categories = if categories.is_empty() { vec![Category::Performance] } else { categories };
    traces::run_lighthouse(stage, &Vec::from_iter(categories.iter().map(Category::to_string)))
}
