//! Reading the page and its console.

use std::collections::HashSet;
use std::rc::Rc;

use super::editor::whole_code;
use super::stage::Stage;
use crate::browser::element::Handle;
use crate::browser::methods::Inside;
use crate::browser::replies::Flags;
use crate::config::Vocabulary;
use crate::error::{Result, ToolError};
use crate::reading::render::{self, DEFAULT_BUDGET, View};
use crate::reading::sources::whole_line;
use crate::reading::{Node, TEXT_LIMIT, Target, Tree, search};
use crate::text::{count, fitting, quote};

/// Shows the model a tree; the next diff starts from it.
pub fn show_snapshot(stage: &mut Stage, tab: &str, tree: &Rc<Tree>, view: &View) {
    stage.call.show(render::snapshot(tree, view));
    if view.scope.is_none() && !view.usable_only {
        stage.pages.seen.note(tree);
    }
    let shown = &mut stage.pages.views(tab).shown;
    if view.scope.is_none() || shown.is_none() {
        *shown = Some(tree.clone());
    }
}

/// Shows a snapshot of the page, or of one element.
pub fn read_page(stage: &mut Stage, scope: Option<&Target>, mut view: View) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    let scope = scope.map(|target| stage.pages.resolve(target)).transpose()?;
    let tree = stage.pages.capture(&tab)?;
    let Some(found) = scope else {
        show_snapshot(stage, &tab, &tree, &view);
        return Ok(());
    };
    view.scope = tree.nodes.iter().position(|node| node.element == found.element && !node.is_text());
    let field = view.scope.map(|index| &tree.nodes[index]);
    let is_partial = field.is_some_and(|field| field.has_state("partial") && !field.flags.has(Flags::SECRET));
    let code = if is_partial { whole_code(&mut stage.pages, &found.element)? } else { None };
    if let Some(code) = &code {
        let label = stage.pages.describe_found(&found);
        stage.call.show(format!("{label} value={}", quote(&stage.env.vault.text(code), view.budget)));
        return Ok(());
    }
    if let Some(field) = field
        && let Some(value) = field.value().filter(|value| value.len() > TEXT_LIMIT)
    {
        // A value that its line cuts short is read as text.
        let nodes = field.text_lines(value).collect();
        let whole = tree.with_nodes(nodes);
        stage.call.show(render::snapshot(&whole, &View { scope: None, ..view }));
        return Ok(());
    }
    if view.scope.is_some() {
        show_snapshot(stage, &tab, &tree, &view);
        return Ok(());
    }
    // An element without a line of its own, such as a plain `div`, stands for the lines inside it.
    let part = part_of(stage, &tree, &found.element)?;
    if part.nodes.is_empty() {
        return Err(ToolError::CannotAct(format!(
            "{} shows nothing. Read the whole page.",
            stage.pages.describe_found(&found)
        )));
    }
    stage.call.show(render::snapshot(&part, &view));
    Ok(())
}

fn part_of(stage: &mut Stage, tree: &Tree, element: &Handle) -> Result<Tree> {
    let ids = HashSet::<u32>::from_iter(
        stage.pages.about(element, |browser| browser.ask_element(element, &Inside {}))?,
    );
    let is_inside = |node: &Node| node.element.document == element.document && ids.contains(&node.element.id);
    let first = tree.nodes.iter().position(is_inside).unwrap_or(0);
    let end = tree.nodes.iter().rposition(is_inside).map_or(0, |last| last + tree.subtree(last).len());
    Ok(tree.with_nodes(tree.nodes[first..end].to_vec()))
}

pub fn find(stage: &mut Stage, query: &str) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    let tree = stage.pages.capture(&tab)?;
    stage.call.show(search::find(
        &tree,
        query,
        stage.pages.line_style(),
        stage.env.config.tools == Vocabulary::Browser,
    ));
    Ok(())
}

/// Shows the messages since the last reading; if they are too many, the newest.
pub fn read_console(stage: &mut Stage) -> Result<()> {
    let tab = stage.pages.browser.active_tab()?;
    let state = stage.pages.browser.tabs.get_mut(&tab).ok_or(ToolError::NoActiveTab)?;
    let (unread, dropped) = state.console.take_unread();
    let messages = unread.cloned().collect();
    let entries = stage.pages.locate(messages);
    let fits = fitting(DEFAULT_BUDGET - 500);
    let mut lines: Vec<String> = entries.iter().rev().map(whole_line).take_while(fits).collect();
    stage.call.report("messages", &entries[entries.len() - lines.len()..]);
    let left_out = dropped + entries.len() - lines.len();
    lines.extend((left_out > 0).then(|| format!("… {} left out", count(left_out, "earlier message"))));
    lines.reverse();
    (stage.pages.browser.news.console_errors, stage.pages.browser.news.unlisted_errors) = (Vec::new(), 0);
    stage.call.show(if lines.is_empty() { "No new console messages.".to_owned() } else { lines.join("\n") });
    Ok(())
}
