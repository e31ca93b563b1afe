//! Reading the page and its console.

use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::snapshot::render::{DEFAULT_BUDGET, View};
use crate::snapshot::{TEXT_LIMIT, search};
use crate::target::Target;
use crate::text::count;

impl Session {
    /// Shows a snapshot of the page, or of one element.
    pub(crate) fn read_page(&mut self, scope: Option<&Target>, mut view: View) -> Result<()> {
        let tab = self.ready_tab()?;
        let scope = scope.map(|target| self.resolve(target)).transpose()?;
        let tree = self.capture(&tab)?;
        let Some(found) = scope else {
            self.show_snapshot(&tab, &tree, &view);
            return Ok(());
        };
        view.scope = tree.nodes.iter().position(|node| node.element == found.element && !node.is_text());
        if let Some(field) = view.scope.map(|index| &tree.nodes[index])
            && let Some(value) = field.value().filter(|value| value.len() > TEXT_LIMIT)
        {
            // A value that its line cuts short is read as text.
            let nodes = field.text_lines(value).collect();
            let whole = crate::snapshot::Tree { url: tree.url.clone(), title: tree.title.clone(), nodes };
            self.show(crate::snapshot::render::snapshot(&whole, &View { scope: None, ..view }));
            return Ok(());
        }
        if view.scope.is_some() {
            self.show_snapshot(&tab, &tree, &view);
            return Ok(());
        }
        // An element without a line of its own, such as a plain `div`, stands for the lines inside it.
        let part = self.part_of(&tree, &found.element)?;
        if part.nodes.is_empty() {
            return Err(ToolError::CannotAct(format!(
                "{} shows nothing. Read the whole page.",
                self.describe_found(&found)
            )));
        }
        self.show(crate::snapshot::render::snapshot(&part, &view));
        Ok(())
    }

    fn part_of(
        &mut self,
        tree: &crate::snapshot::Tree,
        element: &crate::browser::page::Handle,
    ) -> Result<crate::snapshot::Tree> {
        let ids: std::collections::HashSet<u32> =
            self.ask_element(element, "inside", serde_json::json!({}))?;
        let is_inside = |node: &crate::snapshot::Node| {
            node.element.document == element.document && ids.contains(&node.element.id)
        };
        let first = tree.nodes.iter().position(is_inside).unwrap_or(0);
        let end = tree.nodes.iter().rposition(is_inside).map_or(0, |last| last + tree.subtree(last).len());
        Ok(crate::snapshot::Tree {
            url: tree.url.clone(),
            title: tree.title.clone(),
            nodes: tree.nodes[first..end].to_vec(),
        })
    }

    pub(crate) fn find(&mut self, query: &str) -> Result<()> {
        let tab = self.ready_tab()?;
        let tree = self.capture(&tab)?;
        self.show(search::find(
            &tree,
            query,
            self.line_style(),
            self.config.tools == crate::config::Vocabulary::Browser,
        ));
        Ok(())
    }

    /// Shows the messages since the last reading; if they are too many, the newest.
    pub(crate) fn read_console(&mut self) -> Result<()> {
        let tab = self.active_tab()?;
        let state = self.tabs.get_mut(&tab).ok_or(ToolError::NoActiveTab)?;
        let (unread, dropped) = state.logs.console.take_unread();
        let entries: Vec<_> = unread.cloned().collect();
        let mut room = DEFAULT_BUDGET - 500;
        let fits = |line: &String| room.checked_sub(line.len() + 1).inspect(|left| room = *left).is_some();
        let mut lines: Vec<String> = entries
            .iter()
            .rev()
            .map(|entry| self.masker.masked(&crate::browser::logs::console_line(entry, 1_000)))
            .take_while(fits)
            .collect();
        let mut messages = serde_json::json!(entries[entries.len() - lines.len()..]);
        self.masker.mask_json(&mut messages);
        let left_out = dropped + entries.len() - lines.len();
        lines.extend((left_out > 0).then(|| format!("… {} left out", count(left_out, "earlier message"))));
        lines.reverse();
        (self.news.console_errors, self.news.console_error_count) = (Vec::new(), 0);
        self.report("messages", messages);
        self.show(if lines.is_empty() { "No new console messages.".to_owned() } else { lines.join("\n") });
        Ok(())
    }
}
