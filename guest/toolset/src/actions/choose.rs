//! Fields that are set rather than typed in: selects, checkboxes, dates and the like.

use super::pointer::press;
use super::stage::Stage;
use crate::browser::replies::{Choice, Field, FieldKind, labels};
use crate::error::{Result, ToolError};
use crate::gate::{Click, Effect};
use crate::reading::aim::aim;
use crate::reading::{Found, Node, Target, Tree};
use crate::text::{fold, quote};

const OPTIONS_LISTED: usize = 40;

fn no_such_option<'a>(element: &str, wanted: &str, offered: impl Iterator<Item = &'a str>) -> ToolError {
    let mut offered: Vec<&str> = offered.collect();
    let (total, folded) = (offered.len(), fold(wanted));
    if total > OPTIONS_LISTED {
        let likeness = |label: &str| strsim::jaro_winkler(&folded, &fold(label));
        let mut near: Vec<_> = offered.into_iter().map(|label| (likeness(label), label)).collect();
        near.sort_by(|a, b| b.0.total_cmp(&a.0));
        offered = near.into_iter().map(|(_, label)| label).collect();
    }
    let listed: Vec<String> = offered.iter().take(OPTIONS_LISTED).map(|label| quote(label, 60)).collect();
    let more =
        if total > OPTIONS_LISTED { format!(" and {} more", total - OPTIONS_LISTED) } else { String::new() };
    let advice = if total == 0 {
        format!("{element} shows no options. Type in it, or read the page.")
    } else {
        format!("{element} offers {}{more}.", listed.join(", "))
    };
    ToolError::NoMatch { target: format!("the option {}", quote(wanted, 100)), advice }
}

pub fn choose_options(stage: &mut Stage, found: &Found, field: &Field, values: &[String]) -> Result<String> {
    let (element, label) =
        (found.element.sibling(field.label.id), stage.pages.describe_label(&found.element, &field.label));
    if values.len() > 1 && !field.multiple {
        return Err(ToolError::CannotAct(format!("{label} takes one option. Give one value.")));
    }
    let mut indexes: Vec<usize> = Vec::new();
    for wanted in values {
        let folded = fold(wanted);
        let find = |test: &dyn Fn(&Choice) -> bool| field.options.iter().position(test);
        let index = find(&|option| option.label == *wanted)
            .or_else(|| find(&|option| option.value == *wanted))
            .or_else(|| find(&|option| fold(&option.label) == folded || fold(&option.value) == folded))
            .ok_or_else(|| {
                no_such_option(&label, wanted, field.options.iter().map(|option| option.label.as_str()))
            })?;
        if field.options[index].disabled {
            return Err(ToolError::CannotAct(format!(
                "The option {} is disabled. Choose another.",
                quote(wanted, 100)
            )));
        }
        indexes.push(index);
    }
    indexes.sort();
    let chosen = labels(indexes.iter().map(|&index| &field.options[index]));
    aim(&mut stage.pages, found, false)?;
    let options = indexes.into_iter().map(|index| (index, field.options[index].label.clone())).collect();
    stage.act(Effect::Choose { select: found.sibling(&field.label), options })?;
    stage.call.read_back(&element, Some(chosen));
    Ok(format!("Selected in {label}."))
}

/// The options of a custom select, which is opened unless it shows them already.
fn open_options(stage: &mut Stage, found: &Found) -> Result<Vec<Node>> {
    let tab = &found.element.document.tab;
    let mut before = stage.pages.capture(tab)?;
    let own = before.nodes.iter().position(|node| node.element == found.element && !node.is_text());
    let is_open = own.is_some_and(|index| before.nodes[index].has_state("expanded"));
    let inside = own.map_or(&[][..], |index| &before.subtree(index)[1..]);
    let shown = if is_open { &before.nodes } else { inside };
    let mut offered: Vec<Node> = shown.iter().filter(|node| is_option(node)).cloned().collect();
    for _ in 0..2 {
        if !offered.is_empty() {
            break;
        }
        press(stage, found, Click::default())?;
        stage.settle()?;
        let after = stage.pages.capture(tab)?;
        offered = options_that_appeared(&before, &after);
        // One that was open without saying so has just been closed, and needs another click.
        if options_that_appeared(&after, &before).is_empty() {
            break;
        }
        before = after;
    }
    if offered.is_empty() {
        offered = before.nodes.iter().filter(|node| node.role == "option").cloned().collect();
    }
    Ok(offered)
}

pub fn choose_custom(stage: &mut Stage, found: &Found, wanted: &str) -> Result<String> {
    let offered = open_options(stage, found)?;
    pick(stage, found, &offered, wanted)
}

pub fn pick(stage: &mut Stage, found: &Found, offered: &[Node], wanted: &str) -> Result<String> {
    let label = stage.pages.describe_found(found);
    let folded = fold(wanted);
    let Some(option) = offered
        .iter()
        .find(|node| node.name == wanted)
        .or_else(|| offered.iter().find(|node| fold(&node.name) == folded))
    else {
        return Err(no_such_option(&label, wanted, offered.iter().map(|node| node.name.as_str())));
    };
    // Where several may be chosen, a second click would undo the first.
    let tree = stage.pages.latest(&found.element.document.tab).unwrap_or_default();
    let in_multiple = |list: usize| {
        tree.nodes[list].has_state("multiple")
            && tree.subtree(list).iter().any(|node| node.element == option.element)
    };
    let is_chosen = option.has_state("selected") || option.has_state("checked");
    if is_chosen && (option.role == "menuitemcheckbox" || (0..tree.nodes.len()).any(in_multiple)) {
        return Ok(format!("{} was selected already.", quote(&option.name, 80)));
    }
    // A text's element is the nearest around it, which may hold other options too.
    let shares_element =
        offered.iter().any(|node| node.element == option.element && node.name != option.name);
    let option = if option.is_text() && shares_element {
        stage.pages.resolve(&Target::written(&format!("text={}", option.name)))?
    } else {
        option.into()
    };
    press(stage, &option, Click::default())?;
    Ok(format!("Selected {} in {label}.", quote(&option.name, 80)))
}

/// Clicks only if the state is not the wanted one already.
pub fn set_checked(stage: &mut Stage, found: &Found, field: &Field, value: &str) -> Result<String> {
    let label = stage.pages.describe_label(&found.element, &field.label);
    let wanted = match fold(value).as_str() {
        "true" | "checked" | "check" | "on" | "yes" | "1" => true,
        "false" | "unchecked" | "uncheck" | "off" | "no" | "0" | "" => false,
        _ => return Err(ToolError::BadArguments(format!("{label} takes true or false."))),
    };
    let state = if wanted { "checked" } else { "unchecked" };
    if field.checked == wanted {
        return Ok(format!("{label} was {state} already."));
    }
    if field.kind == FieldKind::Radio && !wanted {
        return Err(ToolError::CannotAct(format!(
            "{label} cannot be unchecked. Check another of its group."
        )));
    }
    let element = found.element.sibling(field.label.id);
    press(stage, &Found { element: element.clone(), point: None, ..found.clone() }, Click::default())?;
    stage.call.read_back(&element, Some(state.to_owned()));
    Ok(format!("Clicked {label}."))
}

pub fn set_value(stage: &mut Stage, found: &Found, field: &Field, value: &str) -> Result<String> {
    let (element, label) =
        (found.element.sibling(field.label.id), stage.pages.describe_label(&found.element, &field.label));
    aim(&mut stage.pages, found, false)?;
    if !stage.act(Effect::SetValue { field: found.sibling(&field.label), value: value.to_owned() })?.was_taken
    {
        let example = match field.input_type.as_str() {
            "date" => "2031-04-09 (YYYY-MM-DD)",
            "time" => "18:55 (HH:MM)",
            "datetime-local" => "2031-04-09T18:55 (YYYY-MM-DDTHH:MM)",
            "month" => "2031-04 (YYYY-MM)",
            "week" => "2031-W15 (YYYY-Www)",
            "color" => "#3366ff (#rrggbb)",
            _ => "42",
        };
        return Err(ToolError::BadArguments(format!(
            "{label} was not changed: it takes a value such as {example}."
        )));
    }
    stage.call.read_back(&element, Some(value.to_owned()));
    Ok(format!("Set {label}."))
}

fn is_option(node: &Node) -> bool {
    node.role == "option"
        || node.role.starts_with("menuitem")
        || matches!(node.role.as_str(), "treeitem" | "radio")
}

/// The options that are shown, or for a widget without roles, whatever opening it brought up.
pub fn options_that_appeared(before: &Tree, after: &Tree) -> Vec<Node> {
    let known: std::collections::HashSet<_> =
        before.nodes.iter().map(|node| (node.element.id, &node.name)).collect();
    let new: Vec<&Node> = after
        .nodes
        .iter()
        .filter(|node| !node.name.is_empty() && !known.contains(&(node.element.id, &node.name)))
        .collect();
    let any_option = new.iter().any(|node| is_option(node));
    new.into_iter().filter(|node| is_option(node) || !any_option).cloned().collect()
}
