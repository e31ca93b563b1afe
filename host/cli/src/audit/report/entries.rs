//! A list of things that happened, each with a link to its step. A long one shows the worst first and folds the rest.

use std::collections::HashMap;

use super::fields::{self, Fields};
use super::wording::{badge, rank};
use crate::audit::html::Html;

pub struct Entry<'a> {
    pub step: usize,
    pub state: &'a str,
    pub text: String,
    pub fields: Fields,
}

impl<'a> Entry<'a> {
    pub fn new(step: usize, state: &'a str, text: String) -> Self {
        Self { step, state, text, fields: Fields::new() }
    }
}

/// Entries that say the same are shown once, with their number.
pub fn add(html: &mut Html, run: &str, entries: &[Entry], most_shown: usize) {
    let (mut distinct, mut places) = (Vec::<(&Entry, usize)>::new(), HashMap::new());
    for entry in entries {
        let at = *places.entry((entry.state, &entry.text, &entry.fields)).or_insert(distinct.len());
        match distinct.get_mut(at) {
            Some((_, times)) => *times += 1,
            None => distinct.push((entry, 1)),
        }
    }
    if distinct.len() > most_shown {
        distinct.sort_by_key(|(entry, _)| rank(entry.state));
    }
    let (shown, folded) = distinct.split_at(most_shown.min(distinct.len()));
    list(html, run, shown);
    if !folded.is_empty() {
        html.add("<details><summary>{} more</summary>", &[&folded.len().to_string()]);
        list(html, run, folded);
        html.add("</details>", &[]);
    }
}

pub fn add_folded(html: &mut Html, run: &str, summary: &str, entries: &[Entry]) {
    if !entries.is_empty() {
        html.add(
            r#"<details class="aside"><summary>{} ({})</summary>"#,
            &[summary, &entries.len().to_string()],
        );
        add(html, run, entries, usize::MAX);
        html.add("</details>", &[]);
    }
}

fn list(html: &mut Html, run: &str, entries: &[(&Entry, usize)]) {
    html.add(r#"<ul class="entries">"#, &[]);
    for (entry, times) in entries {
        let step = entry.step.to_string();
        html.add(r##"<li><a href="#{}-{}">Step {}</a><div>"##, &[run, &step, &step]);
        badge(html, entry.state);
        html.add("{}", &[&entry.text]);
        if *times > 1 {
            html.add(" <b>{} times</b>", &[&times.to_string()]);
        }
        fields::add(html, &entry.fields);
        html.add("</div>", &[]);
    }
    html.add("</ul>", &[]);
}
