//! Custom selects and menus: opens the list, searches or scrolls it for the option, and presses that.

use std::collections::HashSet;
use std::rc::Rc;

use super::choose::no_such_option;
use super::keyboard::press_chord;
use super::pointer::press;
use super::stage::Stage;
use super::typing::replace_line;
use crate::browser::methods::{List, ScrollList, Title};
use crate::browser::replies::Field;
use crate::error::{Result, tolerate};
use crate::gate::Click;
use crate::gate::keys::Chord;
use crate::reading::secrets::read_field;
use crate::reading::{Found, Node, Target, Tree};
use crate::text::{fold, quote};

const SCROLL_STEPS: usize = 400;
/// The options whose names begin with what is wanted are each asked for their title.
const TITLES_ASKED: usize = 12;

/// One control's list, through all the choices of a call.
pub struct Listing {
    control: Found,
    label: String,
    /// The page before the list was opened.
    closed: Rc<Tree>,
    /// The options that were seen, for when none fits.
    seen: Vec<String>,
}

impl Listing {
    pub fn of(stage: &mut Stage, control: Found) -> Result<Self> {
        let closed = stage.pages.capture(&control.element.document.tab)?;
        Ok(Self { label: stage.pages.describe_found(&control), control, closed, seen: Vec::new() })
    }

    /// Chooses an option. With `is_last`, a list that stays open is closed.
    pub fn choose(&mut self, stage: &mut Stage, wanted: &str, is_last: bool) -> Result<String> {
        let before = self.field(stage)?;
        let option = match before.as_ref().is_some_and(Field::takes_line) {
            true => self.search(stage, wanted)?,
            false => None,
        };
        let option = option.map_or_else(|| self.browse(stage, wanted), |option| Ok(Some(option)))?;
        let option = option
            .ok_or_else(|| no_such_option(&self.label, wanted, self.seen.iter().map(String::as_str)))?;
        self.take(stage, &option, wanted, before.as_ref(), is_last)
    }

    /// Types the text, and chooses the option that it names. Without one the text stays, which many such fields allow.
    pub fn choose_if_offered(&mut self, stage: &mut Stage, wanted: &str) -> Result<Option<String>> {
        let before = self.field(stage)?;
        let option = self.search(stage, wanted)?;
        option.map(|option| self.take(stage, &option, wanted, before.as_ref(), true)).transpose()
    }

    fn tab(&self) -> &str {
        &self.control.element.document.tab
    }

    /// None if the control is gone, as when choosing redraws it.
    fn field(&self, stage: &mut Stage) -> Result<Option<Field>> {
        tolerate(read_field(&mut stage.pages, &self.control.element))
    }

    fn search(&mut self, stage: &mut Stage, wanted: &str) -> Result<Option<Node>> {
        if let Some(option) = self.look(stage, wanted)? {
            return Ok(Some(option));
        }
        replace_line(stage, &self.control, wanted)?;
        stage.settle()?;
        self.look(stage, wanted)
    }

    fn browse(&mut self, stage: &mut Stage, wanted: &str) -> Result<Option<Node>> {
        let mut offered = self.offered(stage)?;
        if offered.is_empty() {
            offered = self.open(stage)?;
        }
        if let Some(option) = self.find(stage, &offered, wanted)? {
            return Ok(Some(option));
        }
        // Opening may have brought up a field that searches the list.
        let focused = stage.pages.focused(self.tab())?;
        let is_searching =
            self.closed.node_of(&focused.element).is_none() || focused.element == self.control.element;
        let field = read_field(&mut stage.pages, &focused.element)?;
        if is_searching && field.takes_line() && field.value.is_empty() {
            replace_line(stage, &focused, wanted)?;
            stage.settle()?;
            if let Some(option) = self.look(stage, wanted)? {
                return Ok(Some(option));
            }
            offered = self.offered(stage)?;
        }
        offered.last().map_or(Ok(None), |option| self.scroll_through(stage, option, wanted))
    }

    fn open(&mut self, stage: &mut Stage) -> Result<Vec<Node>> {
        for _ in 0..2 {
            press(stage, &self.control, Click::default())?;
            stage.settle()?;
            let offered = self.offered(stage)?;
            let now = stage.pages.capture(self.tab())?;
            // One that was open without saying so has just been closed, and needs another click.
            if !offered.is_empty() || appeared(&now, &self.closed).is_empty() {
                let loose = || now.nodes.iter().filter(|node| node.role == "option").cloned().collect();
                return Ok(if offered.is_empty() { loose() } else { offered });
            }
            self.closed = now;
        }
        Ok(Vec::new())
    }

    /// A virtual list draws only the rows in view.
    fn scroll_through(&mut self, stage: &mut Stage, option: &Node, wanted: &str) -> Result<Option<Node>> {
        let (document, mut from) = (&option.element.document, Some(option.element.id));
        for _ in 0..SCROLL_STEPS {
            if !stage
                .pages
                .browser
                .ask_frame(&document.tab, &document.frame, &ScrollList { from: from.take() })?
                .1
            {
                break;
            }
            if let Some(option) = self.look(stage, wanted)? {
                return Ok(Some(option));
            }
        }
        Ok(None)
    }

    fn look(&mut self, stage: &mut Stage, wanted: &str) -> Result<Option<Node>> {
        let offered = self.offered(stage)?;
        self.find(stage, &offered, wanted)
    }

    /// What is in the list that the control names, or inside the control, or else what has appeared since it was closed.
    fn offered(&self, stage: &mut Stage) -> Result<Vec<Node>> {
        let (tree, element) = (stage.pages.capture(self.tab())?, &self.control.element);
        let ids = tolerate(stage.pages.browser.ask_element(element, &List {}))?.unwrap_or_default();
        let ids: HashSet<u32> = ids.into_iter().collect();
        let own = tree.nodes.iter().position(|node| node.element == *element && !node.is_text());
        let inside = own.map_or(&[][..], |index| &tree.subtree(index)[1..]);
        let is_open = own.is_some_and(|index| tree.nodes[index].has_state("expanded"));
        let is_in_list =
            |node: &&Node| node.element.document == element.document && ids.contains(&node.element.id);
        // A combobox holds its value, which is no option. A widget without roles may hold its list.
        let value = if self.control.role == "combobox" { inside } else { &[] };
        let is_part =
            |node: &&Node| node.element == *element || value.iter().any(|part| part.element == node.element);
        let places = [
            tree.nodes.iter().filter(is_in_list).collect(),
            inside.iter().filter(|node| is_option(node)).collect(),
            appeared(&self.closed, &tree).into_iter().filter(|node| !is_part(node)).collect(),
            tree.nodes.iter().filter(|node| is_open && is_option(node)).collect(),
        ];
        Ok(places.into_iter().map(options_among).find(|options| !options.is_empty()).unwrap_or_default())
    }

    fn find(&mut self, stage: &mut Stage, offered: &[Node], wanted: &str) -> Result<Option<Node>> {
        let new: Vec<_> = offered
            .iter()
            .map(|node| node.name.to_string())
            .filter(|name| !self.seen.contains(name))
            .collect();
        self.seen.extend(new);
        let folded = fold(wanted);
        let whole = offered.iter().find(|node| node.name == wanted);
        if let Some(option) = whole.or_else(|| offered.iter().find(|node| fold(&node.name) == folded)) {
            return Ok(Some(option.clone()));
        }
        for option in offered.iter().filter(|node| fold(&node.name).contains(&folded)).take(TITLES_ASKED) {
            let title = tolerate(stage.pages.browser.ask_element(&option.element, &Title {}))?;
            if title.is_some_and(|title| fold(&title) == folded) {
                return Ok(Some(option.clone()));
            }
        }
        Ok(None)
    }

    fn take(
        &self,
        stage: &mut Stage,
        option: &Node,
        wanted: &str,
        before: Option<&Field>,
        is_last: bool,
    ) -> Result<String> {
        let (tree, name) = (stage.pages.latest(self.tab()).unwrap_or_default(), quote(&option.name, 80));
        let shows = |text: &str| fold(text).contains(&fold(wanted));
        let is_in_multiple = |list: usize| {
            tree.nodes[list].has_state("multiple")
                && tree.subtree(list).iter().any(|node| node.element == option.element)
        };
        // Where several may be chosen, a second click would undo the first. Many lists mark what is only highlighted.
        let is_chosen = (option.has_state("selected") || option.has_state("checked"))
            && (option.role == "menuitemcheckbox"
                || (0..tree.nodes.len()).any(is_in_multiple)
                || before.is_some_and(|field| {
                    field.value.is_empty() && field.chosen.as_deref().is_some_and(shows)
                }));
        if !is_chosen {
            // A text's element is the nearest around it, which may hold other options too.
            let shares_element =
                tree.nodes.iter().any(|node| node.element == option.element && node.name != option.name);
            let found = match option.is_text() && shares_element {
                true => stage.pages.resolve(&Target::written(&format!("text={}", option.name)))?,
                false => option.into(),
            };
            press(stage, &found, Click::default())?;
        }
        let account = match is_chosen {
            true => format!("{name} was selected already."),
            false => format!("Selected {name} in {}.", self.label),
        };
        let Some(before) = before.filter(|field| field.chosen.is_some()) else { return Ok(account) };
        stage.settle()?;
        let is_readable = stage.pages.tab(self.tab()).is_ok_and(|tab| tab.is_readable());
        let Some(after) = is_readable.then(|| self.field(stage)).transpose()?.flatten().filter(|_| is_last)
        else {
            return Ok(account);
        };
        let held = |field: &Field| format!("{} {}", field.value, field.chosen.as_deref().unwrap_or_default());
        let is_unchanged = held(before) == held(&after) && !shows(&held(&after));
        // Where nothing was taken, the list may hold a further choice.
        if after.expanded && !is_unchanged {
            press_chord(stage, self.tab(), &Chord::parse("Escape", 0)?, 0)?;
        }
        // A picker may keep its own caption, and show the choice beside it.
        let is_beside = |stage: &mut Stage| -> Result<bool> {
            let now = stage.pages.capture(self.tab())?;
            let is_listed = |node: &Node| is_option(node) || node.element == option.element;
            Ok(appeared(&self.closed, &now).iter().any(|node| node.name == option.name && !is_listed(node)))
        };
        if is_unchanged && !held(&after).trim().is_empty() && !is_beside(stage)? {
            let held = quote(held(&after).trim(), 80);
            return Ok(format!("{account} It still shows {held}, which is not what was entered."));
        }
        Ok(account)
    }
}

fn is_option(node: &Node) -> bool {
    node.role == "option"
        || node.role.starts_with("menuitem")
        || matches!(node.role.as_str(), "treeitem" | "radio")
}

/// Those with the role of an option, or for a widget without roles, all that have a name.
fn options_among(nodes: Vec<&Node>) -> Vec<Node> {
    let any_option = nodes.iter().any(|node| is_option(node));
    let is_field =
        |node: &Node| matches!(node.role.as_str(), "textbox" | "searchbox" | "combobox" | "listbox");
    let fits =
        |node: &&Node| !node.name.is_empty() && if any_option { is_option(node) } else { !is_field(node) };
    nodes.into_iter().filter(fits).cloned().collect()
}

fn appeared<'a>(before: &Tree, after: &'a Tree) -> Vec<&'a Node> {
    let known: HashSet<_> = before.nodes.iter().map(|node| (node.element.id, &node.name)).collect();
    after
        .nodes
        .iter()
        .filter(|node| !node.name.is_empty() && !known.contains(&(node.element.id, &node.name)))
        .collect()
}
