//! Says why one element looks and behaves as it does.

use serde_json::json;

use super::code::Code;
use super::wording::{contrast_words, describe};
use crate::actions::Stage;
use crate::browser::element::Handle;
use crate::browser::looks::{Area, Measures, Obstacle};
use crate::browser::methods::{Longhands, Measure};
use crate::error::{Result, tolerate};
use crate::reading::{Target, secrets};
use crate::text::quote;

const PROBE: &str = include_str!("../../../page/built/probe.js");
const INSPECTING_MS: u64 = 10_000;
const MAPPING_MS: u64 = 3_000;

/// The computed styles that are always told, but for a value that says nothing.
const STYLES: [(&str, &str); 14] = [
    ("display", ""),
    ("position", "static"),
    ("z-index", "auto"),
    ("margin", "0px"),
    ("border-width", "0px"),
    ("padding", "0px"),
    ("overflow", "visible"),
    ("visibility", "visible"),
    ("opacity", "1"),
    ("pointer-events", "auto"),
    ("transform", "none"),
    ("color", ""),
    ("background-color", "rgba(0, 0, 0, 0)"),
    ("font-size", ""),
];

/// `further` names more styles to tell.
pub fn inspect(stage: &mut Stage, target: &Target, further: &[String]) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    let element = stage.pages.resolve(target)?.element;
    secrets::learn(&mut stage.pages, &tab)?;
    let usual = STYLES.into_iter().filter(|(name, _)| !further.iter().any(|asked| asked == name));
    let styles = Vec::from_iter(usual.chain(further.iter().map(|name| (name.as_str(), "\0"))));
    let measure = Measure { styles: styles.iter().map(|(name, _)| (*name).to_owned()).collect() };
    let measures = stage.pages.about(&element, |browser| browser.ask_element(&element, &measure))?;
    let mut computed = Vec::from_iter(styles.into_iter().zip(&measures.computed));
    computed.retain(|((_, plain), value)| plain != value);
    let written = computed.iter().map(|((name, _), value)| {
        format!("{name}: {}", if value.is_empty() { "(no such style)" } else { value })
    });

    let mut lines = layout_lines(stage, &element, &measures);
    lines.push(format!("Computed: {}", quote(&Vec::from_iter(written).join("; "), 3_000)));
    lines.extend(measures.contrast.iter().map(|contrast| format!("Contrast: {}", contrast_words(contrast))));
    lines.extend(
        (!measures.animated.is_empty())
            .then(|| format!("An animation sets: {}", quote(&measures.animated, 200))),
    );
    lines.extend(code_lines(stage, &element)?);
    stage.call.show(lines.join("\n"));
    stage.call.report("box", measures.at.area);
    stage.call.report(
        "styles",
        serde_json::Map::from_iter(
            computed.iter().map(|((name, _), value)| ((*name).to_owned(), json!(value))),
        ),
    );
    Ok(())
}

fn layout_lines(stage: &mut Stage, element: &Handle, measures: &Measures) -> Vec<String> {
    let Area(x, y, width, height) = measures.at.area;
    let within = if element.document.frame == element.document.tab { "page" } else { "frame" };
    let mut lines = vec![
        describe(&mut stage.pages, &element.document, &measures.at),
        format!("Box: {width:.0}x{height:.0} px at {x:.0},{y:.0} of the {within}"),
    ];
    lines.extend(
        measures
            .is_click_through
            .then(|| "It takes no clicks, because of \"pointer-events: none\".".to_owned()),
    );
    for (px, side) in [(measures.excess.0, "wider"), (measures.excess.1, "taller")] {
        lines.extend((px > 1.0).then(|| format!("Its content is {px:.0} px {side} than it is.")));
    }
    for (lead, obstacle) in
        [("Hidden", &measures.hidden), ("Clipped", &measures.cut), ("Covered", &measures.covered)]
    {
        let Some(Obstacle { by, how, share }) = obstacle else { continue };
        let by = if by.id == element.id {
            "itself".to_owned()
        } else {
            describe(&mut stage.pages, &element.document, by)
        };
        let part = if *share < 0.99 { " in part" } else { "" };
        lines.push(format!("{lead}{part} by {by}, with {}", quote(how, 100)));
    }
    lines
}

fn code_lines(stage: &mut Stage, element: &Handle) -> Result<Vec<String>> {
    let (tab, until) = (&element.document.tab, stage.env.now() + INSPECTING_MS);
    let arguments =
        json!({"tab": tab, "frame": element.document.frame, "element": element.expression(), "probe": PROBE});
    let completion =
        tolerate(stage.pages.browser.extension_in_tab(tab, "inspect-element", &arguments, until))?;
    // Masking comes before any of it is cut short.
    let code = completion.and_then(|json| serde_json::from_str::<Code>(&stage.env.vault.text(json)).ok());
    let Some(mut code) = code else {
        return Ok(vec!["Its rules, listeners and component could not be read.".to_owned()]);
    };
    let wanted = Longhands { names: Vec::from_iter(code.properties()) };
    code.set_longhands(&stage.pages.about(element, |browser| browser.ask_element(element, &wanted))?);
    let files = &mut stage.pages.source_finder(tab, MAPPING_MS);
    let list = |title: &str, lines: Vec<String>| match lines.is_empty() {
        true => format!("{title}: none"),
        false => format!("{title}:\n  {}", lines.join("\n  ")),
    };
    let components = Some(code.components(files)).filter(|all| !all.is_empty());
    let components = components.map(|all| format!("Component: {}", all.join(", inside ")));
    Ok([list("Rules, the strongest first", code.rules(files)), list("Listeners", code.listeners(files))]
        .into_iter()
        .chain(components)
        .collect())
}
