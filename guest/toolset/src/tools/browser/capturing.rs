//! The tools that make files of a page: PDFs, videos and downloads.

use serde_json::json;
use tabwarden_policy::ToolEffect::Reads;

use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::tools::Args;
use crate::tools::spec::{Tool, flag, integer, text};

const GROUP: &str = "capture";
const MM_PER_INCH: f64 = 25.4;
/// In millimetres; the first is the default.
const PAPERS: [(&str, f64, f64); 11] = [
    ("Letter", 215.9, 279.4),
    ("Legal", 215.9, 355.6),
    ("Tabloid", 279.4, 431.8),
    ("Ledger", 431.8, 279.4),
    ("A0", 841.0, 1189.0),
    ("A1", 594.0, 841.0),
    ("A2", 420.0, 594.0),
    ("A3", 297.0, 420.0),
    ("A4", 210.0, 297.0),
    ("A5", 148.0, 210.0),
    ("A6", 105.0, 148.0),
];

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_pdf",
        group: GROUP,
        effect: Reads,
        description: "Print the page to a PDF; returns its path.",
        params: &[&[
            text("format").doc("Letter, Legal, Tabloid, Ledger, or A0 to A6"),
            flag("print_background"),
            flag("landscape"),
        ]],
        example: r#"{"format":"A4"}"#,
        run: pdf,
    },
    Tool {
        name: "browser_screencast_start",
        group: GROUP,
        effect: Reads,
        description: "Start recording the tab as a video.",
        params: &[],
        example: "{}",
        run: |session, _| session.start_screencast(),
    },
    Tool {
        name: "browser_screencast_stop",
        group: GROUP,
        effect: Reads,
        description: "Stop recording; returns the video's path.",
        params: &[],
        example: "{}",
        run: |session, _| session.stop_screencast(),
    },
    Tool {
        name: "browser_download",
        group: GROUP,
        effect: Reads,
        description: "Get the path of the newest download, waiting for it if need be.",
        params: &[&[integer("timeout_ms")]],
        example: "{}",
        run: |session, args| {
            session.await_download(args.within("timeout_ms", 0..=3_600_000)?.unwrap_or(30_000))
        },
    },
];

fn pdf(session: &mut Session, args: &Args) -> Result<()> {
    let wanted = args.text("format").unwrap_or(PAPERS[0].0).trim();
    let (name, width, height) =
        PAPERS.into_iter().find(|paper| paper.0.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
            let fault = format!("format is one of {}.", PAPERS.map(|paper| paper.0).join(", "));
            ToolError::failed("pdf_failed", args.wrong(&fault).to_string())
        })?;
    let paper = json!({
        "width_inches": width / MM_PER_INCH, "height_inches": height / MM_PER_INCH,
        "landscape": args.is("landscape"), "background": args.flag("print_background") != Some(false),
    });
    session.print_pdf(paper, name)
}
