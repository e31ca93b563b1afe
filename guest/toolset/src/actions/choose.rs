//! Fields that are set rather than typed in: native selects, checkboxes, dates and the like.

use super::pointer::press;
use super::stage::Stage;
use crate::browser::replies::{Choice, Field, FieldKind, labels};
use crate::error::{Result, ToolError};
use crate::gate::{Click, Effect};
use crate::reading::Found;
use crate::reading::aim::aim;
use crate::text::{fold, quote};

const OPTIONS_LISTED: usize = 40;

pub fn no_such_option<'a>(element: &str, wanted: &str, offered: impl Iterator<Item = &'a str>) -> ToolError {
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
