//! The tools that connect, navigate, switch tabs and wait.

use serde_json::{Value, json};
use tabwarden_policy::ToolEffect::{Browses, Reads};
use tabwarden_primitives::browser::BrowserSource;

use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::target::Target;
use crate::text::count;
use crate::tools::Args;
use crate::tools::spec::{CORE, Tool, choice, flag, integer, text};

const WAIT_MS: u64 = 30_000;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_navigate",
        group: CORE,
        effect: Browses,
        description: "Open a URL, or go back, forward or reload. Returns a snapshot.",
        params: &[&[text("url").required()]],
        example: r#"{"url":"https://example.com"}"#,
        run: |session, args| session.navigate(args.string("url")),
    },
    Tool {
        name: "browser_tabs",
        group: CORE,
        effect: Browses,
        description: "Manage tabs.",
        params: &[&[choice("action", &["list", "new", "select", "close"]), text("tab_id"), text("url")]],
        example: r#"{"action":"select","tab_id":"tab-2"}"#,
        run: tabs,
    },
    Tool {
        name: "browser_wait_for_text",
        group: CORE,
        effect: Reads,
        description: "Wait for text to appear, or with appear false to go.",
        params: &[&[text("text").required(), flag("appear"), integer("timeout_ms")]],
        example: r#"{"text":"Saved"}"#,
        run: |session, args| {
            session.wait_for_text(args.string("text"), args.flag("appear") != Some(false), timeout(args)?)
        },
    },
    Tool {
        name: "browser_wait",
        group: CORE,
        effect: Reads,
        description: "Wait for a page load, an element or a quiet network.",
        params: &[&[
            choice("strategy", &["navigation", "selector", "idle"]),
            text("selector"),
            integer("timeout_ms").unlisted(),
        ]],
        example: r##"{"strategy":"selector","selector":"#results"}"##,
        run: wait,
    },
    Tool {
        name: "browser_connect",
        group: CORE,
        effect: Browses,
        description: "Optional: launch a browser or attach to a running one.",
        params: &[&[
            choice("mode", &["launch", "attach"]),
            text("browser_url"),
            text("ws_endpoint"),
            text("executable_path").doc("Refused: only the operator picks the browser").unlisted(),
            text("channel").doc("Ignored: only the operator picks the browser").unlisted(),
            flag("headless").doc("Ignored: the operator shows a window with --headed").unlisted(),
        ]],
        example: r#"{"mode":"attach","browser_url":"http://127.0.0.1:9222"}"#,
        run: connect,
    },
];

fn timeout(args: &Args) -> Result<u64> {
    Ok(args.within("timeout_ms", 0..=3_600_000)?.unwrap_or(WAIT_MS))
}

fn wait(session: &mut Session, args: &Args) -> Result<()> {
    match (args.string("strategy"), args.target()?) {
        ("selector" | "", Some(Target::Selector(selector))) => {
            session.wait_for_element(&selector, timeout(args)?)
        }
        ("selector", _) => {
            Err(ToolError::failed("missing_selector", args.wrong("selector is missing.").to_string()))
        }
        (strategy, _) => session.wait_for_page(strategy == "idle", timeout(args)?),
    }
}

fn connect(session: &mut Session, args: &Args) -> Result<()> {
    let wrong = |code, fault: &str| Err(ToolError::failed(code, args.wrong(fault).to_string()));
    let has_scheme = |address: &str, schemes: [&str; 2]| {
        url::Url::parse(address).is_ok_and(|url| schemes.contains(&url.scheme()))
    };
    if args.text("executable_path").is_some() {
        return wrong("connect_invalid", "Only the operator picks the browser, with --chrome.");
    }
    let source = match (args.string("mode"), args.text("browser_url"), args.text("ws_endpoint")) {
        (_, Some(_), Some(_)) | ("attach", None, None) => {
            return wrong("connect_ambiguous", "Attaching takes exactly one of browser_url and ws_endpoint.");
        }
        ("launch", None, None) => BrowserSource::Launch,
        ("launch", ..) => return wrong("connect_invalid", "Launching takes no address."),
        (_, Some(url), _) if !has_scheme(url, ["http", "https"]) => {
            return wrong("invalid_browser_url", "browser_url must start with http:// or https://.");
        }
        (.., Some(url)) if !has_scheme(url, ["ws", "wss"]) => {
            return wrong("invalid_ws_endpoint", "ws_endpoint must start with ws:// or wss://.");
        }
        (_, Some(address), _) | (.., Some(address)) => BrowserSource::Attach(address.to_owned()),
        (_, None, None) => BrowserSource::Configured,
    };
    let connection: Value = serde_json::from_str(&session.connect(source)?).unwrap_or_default();
    let tabs = session.tabs.iter().count();
    let how = match (connection["reused"] == true, connection["mode"] == "attach") {
        (true, _) => "Already connected",
        (false, true) => "Attached to the browser",
        (false, false) => "Launched a browser",
    };
    session.say(format!("{how}, with {}.", count(tabs, "tab")));
    if args.text("channel").is_some() || args.flag("headless") == Some(false) {
        session.say("channel and headless have no effect: the operator sets --chrome and --headed.".into());
    }
    session.report("mode", connection["mode"].clone());
    session.report("reused", connection["reused"].clone());
    session.report("tab_count", tabs.into());
    Ok(())
}

fn tabs(session: &mut Session, args: &Args) -> Result<()> {
    session.ensure_connected()?;
    match (args.string("action"), args.text("tab_id"), args.text("url")) {
        ("new", _, Some(url)) => session.navigate_new_tab(url)?,
        ("new", _, None) => drop(session.open_tab()?),
        ("select", None, _) => return Err(args.wrong("tab_id is missing.")),
        ("select", Some(name), _) => {
            session.call.observed = Some(session.select_tab(name)?);
            session.call.wants_snapshot = true;
        }
        ("close", name, _) => {
            let active = session.tabs.active().map(|tab| tab.name());
            let name = name.map(str::to_owned).or(active).ok_or(ToolError::NoActiveTab)?;
            let name = session.tabs.named(&name)?.name();
            session.close_tab(&name)?;
            session.say(format!("Closed {name}."));
        }
        _ => {}
    }
    let tabs = session.tab_summaries();
    if session.call.watch.is_none() {
        session.news.opened_tabs.clear();
        session.show(if tabs.is_empty() {
            "No tab is open.".to_owned()
        } else {
            tabs.iter().map(crate::browser::tabs::tab_line).collect::<Vec<_>>().join("\n")
        });
    }
    session.report("tabs", json!(tabs));
    Ok(())
}
