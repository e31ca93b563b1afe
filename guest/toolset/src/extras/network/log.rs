//! Lists what the selected tab has fetched, a line for each request.

use super::filter::Filter;
use super::summary::{Summary, own_times};
use crate::actions::Stage;
use crate::config::Vocabulary;
use crate::error::{Result, ToolError};
use crate::reading::render::DEFAULT_BUDGET;
use crate::text::{count, fitting};

/// Shows the requests since the last reading; if they are too many, the newest.
pub fn read_network(stage: &mut Stage) -> Result<()> {
    let tab = stage.pages.browser.active_tab()?;
    let times = own_times(stage, &tab)?;
    let state = stage.pages.browser.tabs.get_mut(&tab).ok_or(ToolError::NoActiveTab)?;
    let (unread, dropped) = state.loads.log.take_unread();
    let all = unread.map(|load| Summary::of(load, &times, &stage.env.vault)).collect();
    show(stage, all, dropped, "No new requests.");
    Ok(())
}

/// Shows the requests that match, whether they have been shown before or not.
pub fn search_network(stage: &mut Stage, filter: &Filter) -> Result<()> {
    let tab = stage.pages.browser.active_tab()?;
    let times = own_times(stage, &tab)?;
    let (loads, vault) = (&stage.pages.tab(&tab)?.loads, &stage.env.vault);
    // The masked URL is searched, or a filter could spell out a secret.
    let summaries = loads.iter().map(|load| (load, Summary::of(load, &times, vault)));
    let all =
        summaries.filter(|(load, summary)| filter.matches(load, &summary.url)).map(|(_, summary)| summary);
    let (all, dropped) = (all.collect(), loads.log.dropped());
    show(stage, all, 0, "No request matches.");
    if dropped > 0 {
        stage.call.show(format!("The oldest {} had been dropped.", count(dropped, "request")));
    }
    Ok(())
}

fn show(stage: &mut Stage, all: Vec<Summary>, dropped: usize, if_none: &str) {
    let fits = fitting(DEFAULT_BUDGET - 500);
    let is_numbered = stage.env.config.tools == Vocabulary::Browser;
    let line = |summary: &Summary| if is_numbered { summary.numbered_line() } else { summary.line() };
    let mut lines: Vec<String> = all.iter().rev().map(line).take_while(fits).collect();
    let unlisted = all.len() - lines.len();
    stage.call.report("requests", &all[unlisted..]);
    let left_out = dropped + unlisted;
    lines.extend((left_out > 0).then(|| format!("… {} left out", count(left_out, "earlier request"))));
    lines.reverse();
    stage.call.show(if lines.is_empty() { if_none.to_owned() } else { lines.join("\n") });
}
