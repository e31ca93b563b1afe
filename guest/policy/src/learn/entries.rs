//! The `[[requests]]` of a draft: one entry for each kind of request that the runs sent, and a last that refuses.

use std::collections::{BTreeMap, BTreeSet};

use url::Url;

use super::runs::{DraftError, Run, Step, quoted};
use super::shape;
use crate::config::METHODS;
use crate::fields::Purpose;
use crate::requests::{Contents, Entry, UrlPattern, Verdict};
use crate::{Question, Request, Traffic, classify_request};

/// In the order in which a person should review them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Write,
    OwnWrite,
    Page,
    Data,
    Part,
}

struct Seen {
    entry: Entry,
    kind: Kind,
    times: usize,
    caption: Option<String>,
}

impl Seen {
    fn of(run: &Run, step: &Step, request: &Request, url: &Url, typed: &[String]) -> Option<Self> {
        let contents = Contents::of(request, url, &step.context);
        let kind = match &*request.kind {
            _ if classify_request(request) == Traffic::Write && !step.context.by_page => Kind::Write,
            _ if classify_request(request) == Traffic::Write => Kind::OwnWrite,
            "document" => Kind::Page,
            "fetch" | "xhr" | "eventsource" | "ping" => Kind::Data,
            _ => Kind::Part,
        };
        let has_body = !matches!(&*request.method, "GET" | "HEAD");
        let ruling = run.policy.ruling(url, &contents);
        let mut method = contents.methods.clone();
        method.drain(..usize::from(method.len() > 1 && method[0] == "POST"));
        if !method.iter().all(|name| METHODS.contains(&name.as_str())) {
            method.clear();
        }
        let entry = Entry {
            method,
            url: Some(
                UrlPattern::parse(&shape::url(
                    url,
                    typed,
                    matches!(kind, Kind::Part | Kind::Data) && !has_body,
                    has_body,
                ))
                .ok()?,
            ),
            body: shape::operation(&contents, typed).filter(|part| contents.shows(part)),
            fields: has_body.then(|| shape::fields(&request.content_type, &contents)).flatten(),
            treat_as: ruling.treat_as,
            decide: Some(if ruling.objection.is_some() { Verdict::Ask } else { Verdict::Allow }),
        };
        let caption = request.cause.as_ref().and_then(|cause| cause.names.first().cloned());
        Some(Self { entry, kind, times: 1, caption })
    }

    fn join(&mut self, other: Self) {
        self.times += 1;
        self.kind = self.kind.min(other.kind);
        self.entry.decide = self.entry.decide.max(other.entry.decide);
        self.entry.fields = self.entry.fields.take().zip(other.entry.fields).map(|(mut names, more)| {
            names.extend(more);
            names.sort();
            names.dedup();
            names
        });
    }

    fn comment(&self) -> String {
        let times = if self.times == 1 { "once".to_owned() } else { format!("{} times", self.times) };
        let what = match (self.kind, &self.caption) {
            (Kind::Write, Some(caption)) => {
                format!("A write, sent {times}, after pressing {}.", quoted(caption))
            }
            (Kind::Write, None) => format!("A write, sent {times}."),
            (Kind::OwnWrite, _) => format!("A write that a page sent by itself, {times}."),
            (Kind::Page, _) => format!("A page, opened {times}."),
            (Kind::Data, _) => format!("Data that a page fetched, {times}."),
            (Kind::Part, _) => format!("Parts of pages, loaded {times}."),
        };
        let is_open = self.entry.method.is_empty();
        what + if is_open { " A policy cannot name its method, so this allows every method." } else { "" }
    }
}

/// The requests of a run that went out over HTTP.
pub(super) fn requests(run: &Run) -> impl Iterator<Item = (&Step, &Request, Url)> {
    run.steps.iter().filter_map(sent)
}

fn sent(step: &Step) -> Option<(&Step, &Request, Url)> {
    let Question::Request(request) = &step.question else { return None };
    Some((step, request, Url::parse(&request.url).ok().filter(|url| url.scheme().starts_with("http"))?))
}

fn seen_in(run: &Run) -> Vec<Seen> {
    let (mut seen, mut typed, mut words) = (Vec::new(), Vec::new(), Vec::new());
    for step in &run.steps {
        if let Question::Type { element, text, .. } = &step.question {
            let fields = || element.form.iter().flat_map(|form| &form.fields);
            let is_choice = element.field.as_ref().is_some_and(|field| field.kind == "select");
            let is_login = fields().any(|field| field.purpose() == Purpose::Password);
            // A word that the site's addresses had before is the site's own.
            typed.extend(
                Some(shape::slug(text))
                    .filter(|slug| !is_login && !is_choice && !slug.is_empty() && !words.contains(slug)),
            );
        } else if let Some((step, request, url)) = sent(step) {
            let parts = request.url.split(['/', '?', '&', '=']).map(shape::slug);
            let new: Vec<_> = parts.filter(|word| !typed.contains(word) && !words.contains(word)).collect();
            words.extend(new);
            seen.extend(Seen::of(run, step, request, &url, &typed));
        }
    }
    seen
}

pub(super) fn tables(runs: &[Run]) -> Result<String, DraftError> {
    let mut kinds = BTreeMap::<_, Seen>::new();
    for seen in runs.iter().flat_map(seen_in) {
        let Entry { method, url, body, .. } = &seen.entry;
        let key = (url.as_ref().map(|url| url.as_str().to_owned()), method.clone(), body.clone());
        match kinds.get_mut(&key) {
            Some(known) => known.join(seen),
            None => drop(kinds.insert(key, seen)),
        }
    }
    let mut kinds: Vec<Seen> = kinds.into_values().collect();
    kinds.sort_by_key(|seen| seen.kind);
    if kinds.is_empty() {
        return Err(DraftError::Empty);
    }

    let mut tables = Vec::new();
    // A wildcard of the draft must not let through what the runs' own policy stopped.
    for entry in
        runs.iter().flat_map(|run| &run.policy.requests).filter(|entry| entry.decide != Some(Verdict::Allow))
    {
        let stops = |(step, request, url): (&Step, &Request, Url)| {
            entry.matches(&url, &Contents::of(request, &url, &step.context)) != Some(false)
        };
        let table = ("As in the policy that the runs had.".to_owned(), entry.clone());
        let is_loosening = entry.decide.is_none() && !entry.method.iter().any(|method| method == "WS");
        if !is_loosening && !tables.contains(&table) && !runs.iter().flat_map(requests).any(stops) {
            tables.push(table);
        }
    }
    tables.extend(kinds.into_iter().map(|seen| (seen.comment(), seen.entry)));
    let bare = |method: &[&str], url: Option<&str>, verdict| Entry {
        method: method.iter().map(|method| (*method).to_owned()).collect(),
        url: url.and_then(|url| UrlPattern::parse(url).ok()),
        body: None,
        fields: None,
        treat_as: None,
        decide: Some(verdict),
    };
    let origins: BTreeSet<_> =
        runs.iter().flat_map(requests).map(|(_, _, url)| url.origin().ascii_serialization()).collect();
    for origin in origins {
        let icon = bare(&["GET"], Some(&format!("{origin}/favicon.ico")), Verdict::Allow);
        tables.push(("The browser asks for a site's icon when it likes.".into(), icon));
    }
    tables.push(("Everything else.".into(), bare(&[], None, Verdict::Refuse)));
    let table = |(comment, entry): &(String, Entry)| {
        Ok(format!("\n# {comment}\n[[requests]]\n{}", toml::to_string(entry)?))
    };
    tables.iter().map(table).collect()
}
