//! Runs a call: finds its tool, checks its arguments, asks the policy, and follows a batch through its steps.

use serde_json::{Value, json};
use tabwarden_policy::{Question, ToolEffect};

use super::browser::works_in_a_tab;
use super::computer::{self, safety};
use super::conform::{check, is_blank, plain};
use super::following::check_tab;
use super::params::Param;
use super::spec::{Steps, Tool};
use super::table::find;
use crate::actions::Stage;
use crate::error::{Code, Result, ToolError, tolerate};
use crate::extras::Extras;
use crate::extras::storage::saved;
use crate::gate::note_reading;
use crate::judge::Position;

const ARGUMENT_LIMIT: usize = 1 << 20;
const NEED_NO_STATE: [&str; 2] = ["browser_connect", "browser_providers"];
const TAB_ID: &str = "tab_id";

pub fn dispatch(stage: &mut Stage, extras: &mut Extras, name: &str, arguments: &str) -> Result<()> {
    let unreadable = |cause| {
        ToolError::BadArguments(format!("The arguments are not JSON ({cause}). Send one JSON object."))
    };
    let arguments = match arguments {
        _ if arguments.len() > ARGUMENT_LIMIT => {
            Err(ToolError::BadArguments("The arguments are over 1 MiB. Send less at a time.".into()))
        }
        _ if arguments.trim().is_empty() => Ok(Value::Null),
        json => serde_json::from_str(json).map_err(unreadable),
    };
    let ran = arguments.and_then(|arguments| run_tool(stage, extras, name, arguments));
    let result = ran.and_then(|steps| run_batch(stage, extras, steps));
    let shows_screen =
        stage.env.config.tools.is_computer() && !result.as_ref().is_err_and(ToolError::ends_call);
    let shown = if shows_screen { computer::show_screen(stage) } else { Ok(()) };
    result.and(shown)
}

fn run_tool(stage: &mut Stage, extras: &mut Extras, name: &str, mut arguments: Value) -> Result<Steps> {
    if stage.pages.browser.cancelled {
        return Err(ToolError::Cancelled);
    }
    let tool = find(&stage.env.config, name)?;
    let is_computer = stage.env.config.tools.is_computer();
    if let Some(inner) =
        arguments.as_str().filter(|_| is_computer).and_then(|text| serde_json::from_str(text).ok())
    {
        arguments = inner;
    }
    let checks = is_computer.then(|| safety::take(&mut arguments)).flatten();
    (stage.call.arguments, stage.pages.subject) = (arguments.to_string(), None);
    let mut params = tool.run.params();
    params.extend(works_in_a_tab(name).then(|| Param::named(TAB_ID)));
    let mut values = check(params, arguments).map_err(|fault| with_example(tool, ToolError::wrong(fault)))?;
    let tab = works_in_a_tab(name).then(|| values.remove(TAB_ID)).flatten().filter(|tab| tab != "");
    let position = Position { tool: stage.call.position.tool + 1, step: 0 };
    (stage.call.position, stage.gate.tool) = (position, tool.name);
    // After an approval, what only reads runs again, since its output is wanted. So does a batch itself.
    let has_run = position.tool < stage.call.resumes_at.tool;
    if has_run && position.tool > 1 && tool.effect != ToolEffect::Reads {
        return Ok(Steps::new());
    }
    if let Some(state) = extras.first_state.as_ref().filter(|_| !NEED_NO_STATE.contains(&tool.name)) {
        let browser = &mut stage.pages.browser;
        // Navigating starts a browser that has gone again.
        browser.news.restarted |= tool.name.ends_with("navigate") && browser.lost.take().is_some();
        saved::restore_at_start(stage, &mut extras.restored, state)?;
    }
    enter_tab(stage, tool, tab.as_ref().and_then(Value::as_str))?;
    stage.judge.begin_step(position.max(stage.call.resumes_at));
    if let Some(checks) = checks {
        safety::pass(stage, tool, checks, position < stage.call.resumes_at)?;
    }
    if is_computer && tool.effect != ToolEffect::Reads {
        check_tab(stage)?;
    }
    if position >= stage.call.resumes_at {
        stage.require(&Question::Tool { name: tool.name.to_owned(), effect: tool.effect })?;
    }
    if tool.effect != ToolEffect::Reads {
        stage.env.record("action", || json!({"tool": tool.name}))?;
    }
    let mut steps = tool.run.run(stage, extras, values).map_err(|error| with_example(tool, error))?;
    // A batch's tab is that of its steps, until one of them manages the tabs.
    for (name, arguments) in steps.iter_mut().take_while(|(name, _)| name != "browser_tabs") {
        if let (Some(tab), Some(arguments), true) = (&tab, arguments.as_object_mut(), works_in_a_tab(name)) {
            let is_given = arguments.iter().any(|(key, own)| plain(key) == plain(TAB_ID) && !is_blank(own));
            arguments.extend((!is_given).then(|| (TAB_ID.to_owned(), tab.clone())));
        }
    }
    Ok(steps)
}

/// Selects the tab that a tool is to work in.
fn enter_tab(stage: &mut Stage, tool: &Tool, wanted: Option<&str>) -> Result<()> {
    let browser = &mut stage.pages.browser;
    if let Some(name) = wanted {
        return browser.visit_tab(name);
    }
    browser.end_visit();
    // Input was meant for the pop-up that has closed, but looking at its opener does no harm.
    if works_in_a_tab(tool.name) && (tool.effect == ToolEffect::Reads || tool.name == "browser_verify") {
        browser.return_to_opener()?;
    }
    Ok(())
}

fn with_example(tool: &Tool, error: ToolError) -> ToolError {
    match error {
        ToolError::WrongCall { code, fault } => {
            ToolError::failed(code, format!("{fault} A right call: {} {}", tool.name, tool.example))
        }
        other => other,
    }
}

fn run_batch(stage: &mut Stage, extras: &mut Extras, steps: Steps) -> Result<()> {
    let total = steps.len();
    for (number, (name, arguments)) in (1..).zip(steps) {
        let result = run_tool(stage, extras, &name, arguments)
            .and_then(|_| if number == total { Ok(()) } else { settle_between_steps(stage) })
            .and_then(|()| stage.pages.requests().check_refusal());
        let has_failed_write =
            stage.pages.requests().ledger.has_untold_failure() || !stage.settler.not_submitted.is_empty();
        if result.is_err() || (has_failed_write && number < total) {
            if total > 1 || !stage.env.config.tools.is_computer() {
                stage.call.say(format!("Stopped at step {number} of {total}."));
            }
            stage.call.report("stopped_at", number);
            return result.and(Err(ToolError::failed(
                Code::WriteFailed,
                "A write did not succeed, so the later steps were not run.",
            )));
        }
    }
    Ok(())
}

/// A new document is read too, since the next step's write will be compared with it.
fn settle_between_steps(stage: &mut Stage) -> Result<()> {
    stage.settle()?;
    note_reading(&stage.judge, &mut stage.pages);
    let pages = &mut stage.pages;
    let unread =
        pages.browser.tabs.active().filter(|tab| tab.is_readable() && pages.latest(&tab.id).is_none());
    unread.map(|tab| tab.id.clone()).map_or(Ok(()), |tab| tolerate(pages.capture(&tab)).map(drop))
}
