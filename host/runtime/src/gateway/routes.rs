//! The component's table of which commands it must see. `wit/extensions.md` specifies it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

/// Until the component has given one, every command is held.
#[derive(Deserialize)]
pub struct Routes {
    pub watches: bool,
    pub confines_downloads: bool,
    /// None for every command that is not held.
    pass: Option<BTreeSet<String>>,
    hold: BTreeSet<String>,
    pub scripts: BTreeSet<String>,
    harmless: Vec<Harmless>,
}

impl Default for Routes {
    fn default() -> Self {
        Self {
            watches: false,
            confines_downloads: false,
            pass: Some(BTreeSet::new()),
            hold: BTreeSet::new(),
            scripts: BTreeSet::new(),
            harmless: Vec::new(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Harmless {
    method: String,
    when: BTreeMap<String, Vec<Value>>,
    unless: BTreeMap<String, Vec<Value>>,
    only: Option<Vec<String>>,
    in_tab: bool,
}

impl Routes {
    pub fn passes(&self, method: &str, params: &Value, is_in_tab: bool) -> bool {
        let fits = |case: &Harmless| {
            let has = |(name, values): (&String, &Vec<Value>)| values.contains(&params[name]);
            let mut names = params.as_object().into_iter().flat_map(|members| members.keys());
            case.method == method
                && (is_in_tab || !case.in_tab)
                && case.when.iter().all(has)
                && !case.unless.iter().any(has)
                && case.only.as_ref().is_none_or(|only| names.all(|name| only.contains(name)))
        };
        let is_held = self.hold.contains(method)
            || method.split('.').next().is_some_and(|domain| self.hold.contains(domain));
        !is_held && self.pass.as_ref().is_none_or(|passed| passed.contains(method))
            || self.harmless.iter().any(fits)
    }
}
