//! The tools that connect, navigate, switch tabs and wait.

use tabwarden_policy::ToolEffect::{Browses, Reads};
use tabwarden_policy::{Context, Question};
use tabwarden_primitives::browser::BrowserSource;

use crate::actions::{Stage, navigate, wait};
use crate::error::{Code, Result, ToolError};
use crate::judge::Permit;
use crate::reading::Selector;
use crate::text::count;
use crate::tools::params::{Within, arguments, choices};
use crate::tools::shared::{self, Navigate};
use crate::tools::spec::{CORE, Run, Tool};

const WAIT_MS: u64 = 30_000;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_navigate",
        group: CORE,
        effect: Browses,
        description: "Open a URL, or go back, forward or reload. Returns a snapshot.",
        example: r#"{"url":"https://example.com"}"#,
        run: &Run(|stage, args: Navigate| navigate::navigate(stage, &args.url)),
    },
    Tool {
        name: "browser_tabs",
        group: CORE,
        effect: Browses,
        description: "Manage tabs.",
        example: r#"{"action":"select","tab_id":"tab-2"}"#,
        run: &Run(tabs),
    },
    Tool {
        name: "browser_wait_for_text",
        group: CORE,
        effect: Reads,
        description: "Wait for text to appear, or with appear false to go.",
        example: r#"{"text":"Saved"}"#,
        run: &Run(|stage, args: WaitForText| {
            wait::wait_for_text(stage, &args.text, args.appear != Some(false), args.timeout.ms())
        }),
    },
    Tool {
        name: "browser_wait",
        group: CORE,
        effect: Reads,
        description: "Wait for a page load, an element or a quiet network.",
        example: r##"{"strategy":"selector","selector":"#results"}"##,
        run: &Run(wait),
    },
    Tool {
        name: "browser_connect",
        group: CORE,
        effect: Browses,
        description: "Optional: launch a browser or attach to a running one.",
        example: r#"{"mode":"attach","browser_url":"http://127.0.0.1:9222"}"#,
        run: &Run(connect),
    },
];

choices! {
    enum TabAction { List = "list", New = "new", Select = "select", Close = "close" }
    enum Strategy { Navigation = "navigation", Selector = "selector", Idle = "idle" }
    enum Mode { Launch = "launch", Attach = "attach" }
}

arguments! {
    struct Tabs {
        action: Option<TabAction>,
        tab_id: Option<String>,
        url: Option<String>,
    }

    pub struct Timeout {
        timeout_ms: Option<Within<0, 3_600_000>>,
    }

    struct WaitForText {
        text: String,
        appear: Option<bool>,
        timeout: Timeout,
    }

    struct Wait {
        strategy: Option<Strategy>,
        selector: Option<String>,
        #[unlisted]
        timeout: Timeout,
    }

    struct Connect {
        mode: Option<Mode>,
        browser_url: Option<String>,
        ws_endpoint: Option<String>,
        /// Refused: only the operator picks the browser
        #[unlisted]
        executable_path: Option<String>,
        /// Ignored: only the operator picks the browser
        #[unlisted]
        channel: Option<String>,
        /// Ignored: the operator shows a window with --headed
        #[unlisted]
        headless: Option<bool>,
    }
}

impl Timeout {
    pub fn ms(&self) -> u64 {
        self.timeout_ms.map_or(WAIT_MS, |ms| ms.0)
    }
}

fn wait(stage: &mut Stage, args: Wait) -> Result<()> {
    match (args.strategy, args.selector) {
        (Some(Strategy::Selector) | None, Some(written)) => {
            wait::wait_for_element(stage, &Selector { written, ..Selector::default() }, args.timeout.ms())
        }
        (Some(Strategy::Selector), None) => {
            Err(ToolError::wrong_as(Code::MissingSelector, "selector is missing."))
        }
        (Some(_), Some(_)) => Err(ToolError::wrong("selector goes with the strategy selector only.")),
        (strategy, None) => wait::wait_for_page(stage, strategy == Some(Strategy::Idle), args.timeout.ms()),
    }
}

fn connect(stage: &mut Stage, args: Connect) -> Result<()> {
    let wrong = |code, fault: &str| Err(ToolError::wrong_as(code, fault));
    let has_scheme = |address: &str, schemes: [&str; 2]| {
        url::Url::parse(address).is_ok_and(|url| schemes.contains(&url.scheme()))
    };
    if args.executable_path.is_some() {
        return wrong(Code::ConnectInvalid, "Only the operator picks the browser, with --chrome.");
    }
    let source = match (args.mode, args.browser_url.as_deref(), args.ws_endpoint.as_deref()) {
        (_, Some(_), Some(_)) | (Some(Mode::Attach), None, None) => {
            return wrong(
                Code::ConnectAmbiguous,
                "Attaching takes exactly one of browser_url and ws_endpoint.",
            );
        }
        (Some(Mode::Launch), None, None) => BrowserSource::Launch,
        (Some(Mode::Launch), ..) => return wrong(Code::ConnectInvalid, "Launching takes no address."),
        (_, Some(url), _) if !has_scheme(url, ["http", "https"]) => {
            return wrong(Code::InvalidBrowserUrl, "browser_url must start with http:// or https://.");
        }
        (.., Some(url)) if !has_scheme(url, ["ws", "wss"]) => {
            return wrong(Code::InvalidWsEndpoint, "ws_endpoint must start with ws:// or wss://.");
        }
        (_, Some(address), _) | (.., Some(address)) => BrowserSource::Attach(address.to_owned()),
        (_, None, None) => BrowserSource::Configured,
    };
    if let BrowserSource::Attach(address) = &source {
        let (judge, question) =
            (&stage.judge, Question::Tool { name: stage.gate.tool.into(), effect: Browses });
        let own = judge.policy.judge_attach(address);
        judge.enforce(judge.decide_beside(own, &question, Context::default(), Permit::default))?;
    }
    let connection = stage.pages.browser.connect(source)?;
    let tabs = stage.pages.browser.tabs.iter().count();
    let how = match (connection.reused, connection.mode == "attach") {
        (true, _) => "Already connected",
        (false, true) => "Attached to the browser",
        (false, false) => "Launched a browser",
    };
    stage.call.say(format!("{how}, with {}.", count(tabs, "tab")));
    if args.channel.is_some() || args.headless == Some(false) {
        stage.call.say("channel and headless have no effect: the operator sets --chrome and --headed.");
    }
    stage.call.report("mode", connection.mode);
    stage.call.report("reused", connection.reused);
    stage.call.report("tab_count", tabs);
    Ok(())
}

fn tabs(stage: &mut Stage, args: Tabs) -> Result<()> {
    let browser = &mut stage.pages.browser;
    browser.ensure_connected()?;
    match (args.action.unwrap_or(TabAction::List), args.tab_id, args.url) {
        (TabAction::List, Some(_), _) if args.action.is_none() => {
            return Err(ToolError::wrong("action is missing."));
        }
        (TabAction::List | TabAction::Select | TabAction::Close, _, Some(_)) => {
            return Err(ToolError::wrong("url goes with the action new only."));
        }
        (TabAction::List, ..) => {}
        (TabAction::New, _, Some(url)) => navigate::navigate_new_tab(stage, &url)?,
        (TabAction::New, _, None) => drop(browser.open_tab()?),
        (TabAction::Select, None, _) => return Err(ToolError::wrong("tab_id is missing.")),
        (TabAction::Select, Some(name), _) => {
            (stage.call.observed, stage.call.wants_snapshot) = (Some(browser.select_tab(&name)?), true)
        }
        (TabAction::Close, name, _) => {
            let name = name.or(browser.tabs.active().map(|tab| tab.name())).ok_or(ToolError::NoActiveTab)?;
            let name = browser.tabs.named(&name)?.name();
            browser.close_tab(&name)?;
            stage.call.say(format!("Closed {name}."));
        }
    }
    let lines = shared::report_tabs(stage);
    if stage.settler.watch.is_none() {
        stage.pages.browser.news.opened_tabs.clear();
        stage.call.show(lines);
    }
    Ok(())
}
