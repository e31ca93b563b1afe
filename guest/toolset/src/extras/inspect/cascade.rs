//! Decides which of the declarations that match an element are in effect. It knows no browser.

use std::collections::BTreeMap;

use serde::Deserialize;

/// The inherited properties that decide whether text can be seen, read and clicked.
const INHERITED: &str = "color font-family font-size font-weight line-height white-space-collapse text-wrap-mode \
    text-align visibility pointer-events";

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Rule {
    pub origin: String,
    pub selector: String,
    pub conditions: Vec<String>,
    layers: Vec<String>,
    pub sheet: Option<usize>,
    pub line: u32,
    pub column: u32,
    pub declarations: Vec<Declaration>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Declaration {
    pub name: String,
    pub value: String,
    pub important: bool,
    invalid: bool,
    /// Its physical longhands.
    #[serde(skip)]
    pub sets: Vec<String>,
}

/// What one rule does to the element.
pub struct Share<'a> {
    pub rule: &'a Rule,
    pub is_inherited: bool,
    pub applied: Vec<&'a Declaration>,
    pub overridden: Vec<&'a Declaration>,
    pub invalid: Vec<&'a Declaration>,
}

/// For each longhand, the declaration that sets it among one element's rules, which come weakest first.
fn winners(rules: &[Rule]) -> BTreeMap<&str, &Declaration> {
    let mut best: BTreeMap<&str, (&Rule, &Declaration)> = BTreeMap::new();
    for (rule, declaration) in
        rules.iter().flat_map(|rule| rule.declarations.iter().map(move |each| (rule, each)))
    {
        let mut sets = Vec::from_iter(declaration.sets.iter().map(String::as_str));
        if declaration.name == "all" {
            sets.extend(best.keys());
        }
        for longhand in sets.into_iter().filter(|_| !declaration.invalid) {
            let holds = best.get(longhand).is_some_and(|(held_by, held)| {
                // Among important declarations, origins and layers rank the other way round.
                let is_reversed =
                    held_by.origin == "browser" || (rule.origin == "sheet" && held_by.layers != rule.layers);
                held.important && (!declaration.important || is_reversed)
            });
            if !holds {
                best.insert(longhand, (rule, declaration));
            }
        }
    }
    best.into_iter().map(|(longhand, (_, declaration))| (longhand, declaration)).collect()
}

/// The page's rules that bear on the element, the strongest first. `levels` has the element's rules, then each ancestor's.
pub fn shares(levels: &[Vec<Rule>]) -> Vec<Share<'_>> {
    let mut open = Vec::from_iter(INHERITED.split_whitespace());
    let mut shares = Vec::new();
    for (depth, rules) in levels.iter().enumerate() {
        let mut winners = winners(rules);
        winners.retain(|longhand, _| depth == 0 || open.contains(longhand));
        open.retain(|longhand| {
            winners.get(longhand).is_none_or(|set| matches!(&*set.value, "inherit" | "unset"))
        });
        for rule in rules.iter().rev().filter(|rule| rule.origin != "browser") {
            let wins = |each: &&Declaration| winners.values().any(|winner| std::ptr::eq(*winner, *each));
            let own = rule.declarations.iter().filter(|each| !each.name.starts_with("--"));
            let (applied, mut rest): (Vec<_>, Vec<_>) = own.partition(wins);
            // Another browser's prefix, or a fallback that the same rule replaces, is no mistake.
            rest.retain(|each| {
                depth == 0 && !each.name.starts_with('-') && !applied.iter().any(|won| won.name == each.name)
            });
            let (invalid, overridden) = rest.into_iter().partition(|each| each.invalid);
            shares.push(Share { rule, is_inherited: depth > 0, applied, overridden, invalid });
        }
    }
    shares.retain(|share| {
        !(share.applied.is_empty() && share.overridden.is_empty() && share.invalid.is_empty())
    });
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A rule is `selector name:value…`, with `!` for important. A selector `@a` is in the layer `a`.
    fn applied(levels: &[&[&str]]) -> Vec<String> {
        let rule = |written: &&str| {
            let (selector, rest) = written.split_once(' ').unwrap();
            let declaration = |each: &str| {
                let (name, value) = each.trim_end_matches('!').split_once(':').unwrap();
                let sets = if name == "margin" {
                    vec!["margin-top".into(), "margin-left".into()]
                } else {
                    vec![name.into()]
                };
                Declaration {
                    name: name.into(),
                    value: value.into(),
                    important: each.ends_with('!'),
                    invalid: false,
                    sets,
                }
            };
            Rule {
                origin: if selector == "style" { "inline" } else { "sheet" }.into(),
                selector: selector.into(),
                layers: Vec::from_iter(selector.strip_prefix('@').map(str::to_owned)),
                declarations: rest.split(' ').map(declaration).collect(),
                ..Rule::default()
            }
        };
        let levels = Vec::from_iter(levels.iter().map(|rules| Vec::from_iter(rules.iter().map(rule))));
        let named = |share: Share| {
            Vec::from_iter(share.applied.iter().map(|each| format!("{} {}", share.rule.selector, each.name)))
        };
        shares(&levels).into_iter().flat_map(named).collect()
    }

    #[test]
    fn the_cascade_names_the_rule_that_wins() {
        assert_eq!(applied(&[&["a color:red", "b color:blue"]]), ["b color"]);
        assert_eq!(applied(&[&["a color:red!", "style color:blue"]]), ["a color"]);
        assert_eq!(applied(&[&["@x color:red!", "b color:blue!"]]), ["@x color"]);
        assert_eq!(applied(&[&["@x color:red!", "style color:blue!"]]), ["style color"]);
        assert_eq!(applied(&[&["a top:0 left:0!", "b all:unset"]]), ["b all", "a left"]);
        assert_eq!(applied(&[&["a margin:0", "b margin-top:1px"]]), ["b margin-top", "a margin"]);
    }

    #[test]
    fn only_what_is_inherited_comes_from_the_nearest_ancestor() {
        assert_eq!(
            applied(&[&[], &["a color:red top:0"], &["b color:blue font-size:9px"]]),
            ["a color", "b font-size"]
        );
        assert_eq!(applied(&[&["a color:inherit"], &["b color:blue"]]), ["a color", "b color"]);
    }
}
