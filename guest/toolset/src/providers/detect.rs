//! Finds the provider and its state. It writes no text.

use super::facts::{Facts, State};
use super::registry::{ADDED, HOSTS, Host, Provider, Sign, added_server};

pub(super) struct Found<'a> {
    pub host: Option<&'static Host>,
    /// None only when the state is `unavailable`.
    pub provider: Option<Provider<'a>>,
    pub state: State,
    /// Its tools are callable, but its readiness run failed.
    pub failed_run: bool,
}

/// A proven provider comes first, then the host's own, then any other that is callable. One whose run failed comes last.
pub(super) fn detect(facts: &Facts) -> Found<'_> {
    let named = facts.client.as_deref().and_then(host_named);
    let callable = |provider: &Provider| {
        provider.revealed_by.iter().any(|signs| signs.iter().all(|sign| shows(sign, facts, named)))
    };
    let host = named.or_else(|| HOSTS.iter().find(|host| host.native.as_ref().is_some_and(callable)));
    let natives = host.into_iter().chain(HOSTS).filter_map(|host| host.native.clone());
    let mut providers: Vec<Provider> = natives.chain(ADDED.iter().cloned()).filter(callable).collect();

    let report = facts.readiness.as_ref();
    if let Some(report) = report.filter(|report| has_server(facts, &report.provider)) {
        providers.push(added_server(&report.provider, &report.provider, &[]));
    }
    let passed = |provider: &Provider| {
        report.filter(|report| words(&report.provider) == words(provider.id)).map(|report| report.passed())
    };
    let best = [Some(true), None, Some(false)]
        .into_iter()
        .find_map(|wanted| providers.iter().find(|provider| passed(provider) == wanted));

    let run = best.and_then(passed);
    let provider = best.cloned().or_else(|| host?.native.clone());
    let state = match (&provider, best, run) {
        (None, ..) => State::Unavailable,
        (_, None, _) | (.., Some(false)) => State::NeedsUserAction,
        (.., None) => State::Available,
        (.., Some(true)) => State::Ready,
    };
    Found { host, provider, state, failed_run: run == Some(false) }
}

fn host_named(client: &str) -> Option<&'static Host> {
    let client = words(client);
    HOSTS
        .iter()
        .find(|host| host.clients.iter().chain([&host.id, &host.name]).any(|name| words(name) == client))
}

fn shows(sign: &Sign, facts: &Facts, client: Option<&Host>) -> bool {
    let same = |found: &str, name: &str| words(found).concat() == words(name).concat();
    match *sign {
        Sign::Server(name) => has_server(facts, name),
        Sign::Tool(name) => facts.tools.iter().any(|tool| same(tool, name)),
        // A plugin's skill is listed as `plugin:skill`.
        Sign::Skill(name) => {
            facts.skills.iter().flat_map(|skill| skill.split(':')).any(|part| same(part, name))
        }
        Sign::Client(id) => client.is_some_and(|host| host.id == id),
    }
}

/// Hosts join a server's name to its tools' in many ways, most with `mcp` in front.
fn has_server(facts: &Facts, server: &str) -> bool {
    let server = words(server);
    let of_server = |tool: &String| {
        let tool = words(tool);
        tool.strip_prefix(&["mcp".to_owned()]).unwrap_or(&tool).starts_with(&server)
    };
    !server.is_empty() && facts.tools.iter().any(of_server)
}

fn words(name: &str) -> Vec<String> {
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
