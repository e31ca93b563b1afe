//! Names the code behind an element: its style rules, its listeners and its components, each with its file.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::cascade::{Declaration, Rule, Share, shares};
use crate::browser::console::Place;
use crate::reading::sources::{Finder, Origin, parse_frame};
use crate::requests::Requests;
use crate::text::{count, quote, word};

const RULES_LISTED: usize = 14;
const COMPONENTS_LISTED: usize = 4;
const LISTENERS_LISTED: usize = 10;
const STYLE_FILES: &str = "css scss sass less styl vue svelte astro";

/// The completion of `inspect-element`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Code {
    styles: Vec<Vec<Rule>>,
    sheets: Vec<Sheet>,
    listeners: Vec<Listener>,
    probed: Option<String>,
    functions: Vec<Option<Place>>,
}

#[derive(Deserialize)]
struct Sheet {
    url: String,
    owner: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Listener {
    r#type: String,
    place: Option<Place>,
}

/// What `page/extras/probe.js` found. A `function` is an index into `functions`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Probed {
    components: Vec<Component>,
    handlers: Vec<Handler>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Component {
    name: String,
    file: Option<String>,
    line: u32,
    stack: String,
    function: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Handler {
    r#type: String,
    name: String,
    /// How many ancestors up it is.
    up: usize,
    function: usize,
}

type Files<'a, 'b> = &'a mut Finder<'b, Requests>;

fn at(origin: Option<Origin>) -> String {
    origin.map(|origin| format!(" at {origin}")).unwrap_or_default()
}

impl Code {
    /// The name of each property that a rule declares.
    pub fn properties(&self) -> BTreeSet<String> {
        self.styles
            .iter()
            .flatten()
            .flat_map(|rule| &rule.declarations)
            .map(|each| each.name.clone())
            .collect()
    }

    pub fn set_longhands(&mut self, longhands: &BTreeMap<String, Vec<String>>) {
        for declaration in self.styles.iter_mut().flatten().flat_map(|rule| &mut rule.declarations) {
            declaration.sets = longhands.get(&declaration.name).cloned().unwrap_or_default();
        }
    }

    fn probed(&self) -> Probed {
        self.probed.as_deref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    fn function(&self, index: usize) -> Option<&Place> {
        self.functions.get(index)?.as_ref()
    }

    /// The component that drew the element, then those around it.
    pub fn components(&self, files: Files) -> Vec<String> {
        let describe = |component: Component| {
            // The first frame is the framework's own, and the next is where the element was written.
            let written = component.stack.split('\n').filter_map(parse_frame).nth(1);
            let place = written.as_ref().or(component.function.and_then(|index| self.function(index)));
            let noted = component
                .file
                .map(|url| Origin::unmapped(&Place { url, line: component.line, ..Place::default() }));
            let origin = noted.or_else(|| place.map(|place| files.origin_of(place)));
            let stem = origin.as_ref().and_then(|origin| origin.file.rsplit('/').next()?.split('.').next());
            // A compiler makes up names that begin with an underscore.
            let is_named = !component.name.is_empty() && !component.name.starts_with('_');
            let name = if is_named { &component.name } else { stem.unwrap_or("unnamed") };
            (
                origin.as_ref().is_some_and(|origin| origin.is_library),
                format!("{}{}", word(name, 60), at(origin.clone())),
            )
        };
        let mut all = Vec::from_iter(self.probed().components.into_iter().map(describe));
        if all.iter().any(|(is_library, _)| !is_library) {
            all.retain(|(is_library, _)| !is_library);
        }
        all.into_iter().take(COMPONENTS_LISTED).map(|(_, words)| words).collect()
    }

    pub fn listeners(&self, files: Files) -> Vec<String> {
        let mut lines = Vec::new();
        for handler in self.probed().handlers {
            let place = self
                .function(handler.function)
                .map(|place| Place { function: handler.name.clone(), ..place.clone() });
            let origin = place.map(|place| files.origin_of(&place));
            let name = origin.as_ref().map_or(&handler.name, |origin| &origin.function);
            let name = if name.is_empty() { String::new() } else { format!(" {}", word(name, 60)) };
            let holder = if handler.up > 0 { " on an ancestor" } else { "" };
            lines.push(format!("{}{holder}:{name}{}", word(&handler.r#type, 40), at(origin)));
        }
        let has_handlers = !lines.is_empty();
        for listener in &self.listeners {
            let origin = listener.place.as_ref().map(|place| files.origin_of(place));
            // A framework's own listener only calls one of the handlers above.
            if !(has_handlers && origin.as_ref().is_some_and(|origin| origin.is_library)) {
                lines.push(format!("{}{}", word(&listener.r#type, 40), at(origin)));
            }
        }
        lines.dedup();
        cut(lines, LISTENERS_LISTED, "more listener")
    }

    pub fn rules(&self, files: Files) -> Vec<String> {
        let lines = shares(&self.styles).iter().map(|share| self.rule_line(share, files)).collect();
        cut(lines, RULES_LISTED, "weaker rule")
    }

    fn rule_line(&self, share: &Share, files: Files) -> String {
        let rule = share.rule;
        let written = |all: &[&Declaration]| {
            let each = |one: &&Declaration| {
                format!("{}: {}{}", one.name, one.value, if one.important { " !important" } else { "" })
            };
            quote(&Vec::from_iter(all.iter().map(each)).join("; "), 400)
        };
        let head = match rule.origin.as_str() {
            "inline" => "style attribute".to_owned(),
            "attributes" => "HTML attributes".to_owned(),
            _ if rule.selector.is_empty() => "nested rule".to_owned(),
            _ => quote(&rule.selector, 120),
        };
        let conditions =
            String::from_iter(rule.conditions.iter().map(|each| format!(" when {}", quote(each, 80))));
        let lists = [("", &share.applied), ("overridden ", &share.overridden), ("invalid ", &share.invalid)];
        let lists = lists
            .into_iter()
            .filter(|(_, all)| !all.is_empty())
            .map(|(lead, all)| format!("{lead}{}", written(all)));
        let inherited = if share.is_inherited { "inherited from " } else { "" };
        format!(
            "{inherited}{head}{conditions}{}: {}",
            at(self.rule_origin(rule, files)),
            Vec::from_iter(lists).join(", ")
        )
    }

    fn rule_origin(&self, rule: &Rule, files: Files) -> Option<Origin> {
        let sheet = self.sheets.get(rule.sheet?)?;
        // A development server puts each file into a `style` element, and notes its path on that.
        let noted = sheet.owner.iter().flatten().find_map(|value| {
            let path = value.split('?').next()?;
            let ending = path.rsplit_once('.')?.1;
            STYLE_FILES.split(' ').any(|known| known == ending).then_some(path)
        });
        let place =
            |url: &str, line| Place { url: url.to_owned(), line, column: rule.column, ..Place::default() };
        match noted.filter(|_| sheet.url.is_empty()) {
            // Its lines are those of what a compiler made of the file.
            Some(path) => Some(Origin::unmapped(&place(path, 0))),
            None => (!sheet.url.is_empty()).then(|| files.origin_of(&place(&sheet.url, rule.line))),
        }
    }
}

fn cut(mut lines: Vec<String>, most: usize, noun: &str) -> Vec<String> {
    let left_out = lines.len().saturating_sub(most);
    lines.truncate(most);
    lines.extend((left_out > 0).then(|| format!("… and {}", count(left_out, noun))));
    lines
}
