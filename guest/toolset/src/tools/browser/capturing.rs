//! The tools that make files of a page: PDFs, videos and downloads.

use serde_json::json;
use tabwarden_policy::ToolEffect::Reads;

use super::moving::Timeout;
use crate::actions::Stage;
use crate::error::{Code, Result, ToolError};
use crate::extras::capture::{download, recordings};
use crate::tools::params::{Nothing, arguments};
use crate::tools::spec::{Run, Tool};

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
        example: r#"{"format":"A4"}"#,
        run: &Run(pdf),
    },
    Tool {
        name: "browser_screencast_start",
        group: GROUP,
        effect: Reads,
        description: "Start recording the tab as a video.",
        example: "{}",
        run: &Run(|stage, Nothing| recordings::start_screencast(stage)),
    },
    Tool {
        name: "browser_screencast_stop",
        group: GROUP,
        effect: Reads,
        description: "Stop recording; returns the video's path.",
        example: "{}",
        run: &Run(|stage, Nothing| recordings::stop_screencast(stage)),
    },
    Tool {
        name: "browser_download",
        group: GROUP,
        effect: Reads,
        description: "Get the path of the newest download, waiting for it if need be.",
        example: "{}",
        run: &Run(|stage, timeout: Timeout| download::await_download(stage, timeout.ms())),
    },
];

arguments! {
    struct Pdf {
        /// Letter, Legal, Tabloid, Ledger, or A0 to A6
        format: Option<String>,
        print_background: Option<bool>,
        landscape: bool,
    }
}

fn pdf(stage: &mut Stage, args: Pdf) -> Result<()> {
    let wanted = args.format.as_deref().unwrap_or(PAPERS[0].0).trim();
    let (name, width, height) =
        PAPERS.into_iter().find(|paper| paper.0.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
            let fault = format!("format is one of {}.", PAPERS.map(|paper| paper.0).join(", "));
            ToolError::wrong_as(Code::PdfFailed, fault)
        })?;
    let paper = json!({
        "width_inches": width / MM_PER_INCH, "height_inches": height / MM_PER_INCH,
        "landscape": args.landscape, "background": args.print_background != Some(false),
    });
    recordings::print_pdf(stage, paper, name)
}
