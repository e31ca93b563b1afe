//! The tools that measure a page's performance.

use tabwarden_policy::ToolEffect::{Bypasses, Reads};

use crate::devtools::insights::METRICS;
use crate::error::Result;
use crate::session::Session;
use crate::tools::Args;
use crate::tools::spec::{Kind, Tool, choice, flag, list};

const GROUP: &str = "performance";
const CATEGORY: Kind = Kind::Choice(&["performance", "accessibility", "seo", "best-practices"]);

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_performance_start_trace",
        group: GROUP,
        effect: Reads,
        description: "Start a performance trace of the tab.",
        params: &[&[flag("screenshots")]],
        example: "{}",
        run: |session, args| session.start_trace(args.is("screenshots")),
    },
    Tool {
        name: "browser_performance_stop_trace",
        group: GROUP,
        effect: Reads,
        description: "Stop the trace; returns its path and web vitals.",
        params: &[],
        example: "{}",
        run: |session, _| session.stop_trace(),
    },
    Tool {
        name: "browser_analyze_insight",
        group: GROUP,
        effect: Reads,
        description: "Read one web vital from the last trace.",
        params: &[&[choice("metric", &METRICS).required()]],
        example: r#"{"metric":"LCP"}"#,
        run: |session, args| session.analyse_insight(args.string("metric")),
    },
    Tool {
        name: "browser_lighthouse_audit",
        group: GROUP,
        effect: Bypasses,
        description: "Audit the page's URL with Lighthouse, if it is installed, in a fresh browser without this one's cookies.",
        params: &[&[list("categories", &CATEGORY)]],
        example: r#"{"categories":["performance","seo"]}"#,
        run: lighthouse,
    },
];

fn lighthouse(session: &mut Session, args: &Args) -> Result<()> {
    let mut categories = args.texts("categories");
    if categories.is_empty() {
        categories.push("performance".into());
    }
    session.run_lighthouse(&categories)
}
