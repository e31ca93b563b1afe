//! The style rules that match an element and its ancestors, from Chrome's form into that of `wit/extensions.md`.

use serde::Deserialize;
use serde_json::{Value, json};

use super::catalog::Catalog;
use crate::protocol::clip;

const TEXT_LIMIT: usize = 500;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Matched {
    attributes_style: Option<Style>,
    #[serde(rename = "matchedCSSRules")]
    rules: Vec<Match>,
    inline_style: Option<Style>,
    inherited: Vec<Matched>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Match {
    rule: Rule,
    matching_selectors: Vec<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Rule {
    style_sheet_id: String,
    selector_list: SelectorList,
    origin: String,
    style: Style,
    media: Vec<Written>,
    container_queries: Vec<Written>,
    layers: Vec<Written>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SelectorList {
    selectors: Vec<Written>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    text: String,
    range: Option<Range>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Range {
    start_line: u64,
    start_column: u64,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Style {
    css_properties: Vec<Property>,
    range: Option<Range>,
}

/// Chrome lists each declaration as it was written, with a range, and then each longhand that is in effect.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Property {
    name: String,
    value: String,
    important: bool,
    disabled: bool,
    parsed_ok: Option<bool>,
    range: Option<Range>,
}

impl Matched {
    /// The element's rules, then its parent's, and so on. Each list is in the cascade's order, the weakest first.
    pub fn into_json(mut self, catalog: &mut Catalog) -> Value {
        let ancestors = std::mem::take(&mut self.inherited);
        [self].into_iter().chain(ancestors).map(|level| level.own_rules(catalog)).collect()
    }

    fn own_rules(self, catalog: &mut Catalog) -> Value {
        let unruled = |origin: &str, style: Style| json!({"origin": origin, "declarations": style.to_json()});
        let (browsers, authors): (Vec<_>, Vec<_>) =
            self.rules.into_iter().partition(|each| each.rule.origin == "user-agent");
        let mut rules = Vec::from_iter(browsers.into_iter().map(|each| each.into_json(catalog)));
        rules.extend(self.attributes_style.map(|style| unruled("attributes", style)));
        rules.extend(authors.into_iter().map(|each| each.into_json(catalog)));
        rules.extend(self.inline_style.map(|style| unruled("inline", style)));
        rules.into()
    }
}

impl Match {
    fn into_json(self, catalog: &mut Catalog) -> Value {
        let rule = self.rule;
        let selector = self.matching_selectors.last().and_then(|at| rule.selector_list.selectors.get(*at));
        let texts =
            |all: &[Written]| Vec::from_iter(all.iter().map(|each| clip(each.text.clone(), TEXT_LIMIT)));
        let mut json = json!({
            "origin": if rule.origin == "user-agent" { "browser" } else { "sheet" },
            "selector": clip(selector.map(|selector| selector.text.clone()).unwrap_or_default(), TEXT_LIMIT),
            "conditions": ([texts(&rule.media), texts(&rule.container_queries)].concat()),
            "layers": texts(&rule.layers),
            "declarations": rule.style.to_json(),
        });
        if let Some((sheet, first_line)) = catalog.use_sheet(&rule.style_sheet_id) {
            json["sheet"] = sheet.into();
            if let Some(range) =
                selector.and_then(|selector| selector.range.as_ref()).or(rule.style.range.as_ref())
            {
                json["line"] = first_line.saturating_add(range.start_line).saturating_add(1).into();
                json["column"] = range.start_column.saturating_add(1).into();
            }
        }
        json
    }
}

impl Style {
    fn to_json(&self) -> Value {
        let (written, longhands): (Vec<_>, Vec<_>) =
            self.css_properties.iter().filter(|each| !each.disabled).partition(|each| each.range.is_some());
        let describe = |property: &&Property| {
            json!({
                "name": property.name, "value": clip(property.plain_value().into(), TEXT_LIMIT),
                "important": property.important, "invalid": property.parsed_ok == Some(false),
            })
        };
        if written.is_empty() { &longhands } else { &written }.iter().map(describe).collect()
    }
}

impl Property {
    fn plain_value(&self) -> &str {
        self.value.trim_end_matches("!important").trim()
    }
}
