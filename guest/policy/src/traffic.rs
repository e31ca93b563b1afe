//! Tells writes from reads and analytics. Knows nothing of guards. When unsure, a request is a write.

use serde_json::Value;
use url::Url;

use crate::Request;
use crate::address::is_within;

/// What a request does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Traffic {
    /// Fetches something.
    Read,
    /// May change what the site has stored.
    Write,
    /// Reports usage or faults, or only keeps the page going.
    Background,
}

/// Whether a request reads, writes or only reports.
pub fn classify_request(request: &Request) -> Traffic {
    let url = Url::parse(&request.url).ok();
    let method = request.method.to_ascii_uppercase();
    if matches!(
        &*method,
        "" | "GET" | "HEAD" | "OPTIONS" | "TRACE" | "QUERY" | "PROPFIND" | "REPORT" | "SEARCH"
    ) {
        Traffic::Read
    } else if method != "POST" || request.kind.eq_ignore_ascii_case("document") {
        Traffic::Write
    } else if is_browser_report(request) || url.as_ref().is_some_and(is_collector) {
        Traffic::Background
    } else if is_graphql_read(request) || url.as_ref().is_some_and(is_search_service) {
        Traffic::Read
    } else {
        Traffic::Write
    }
}

fn is_browser_report(request: &Request) -> bool {
    let kind = request.kind.to_ascii_lowercase().replace(['-', '_'], "");
    matches!(&*kind, "cspviolationreport" | "cspreport")
        || ["application/csp-report", "application/reports+json", "text/ping"]
            .iter()
            .any(|report| request.content_type.starts_with(report))
}

/// Whether a list of `HOST/PATH` lines names the URL. A host covers its subdomains, and `*` any host. A
/// path matches by whole segments at the end of the URL's, or anywhere in it if it ends in `/*`.
pub(crate) fn is_listed(list: &str, url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let path = format!("{}/", url.path().trim_end_matches('/').to_ascii_lowercase());
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).any(|line| {
        let (domain, part) = line.split_at(line.find('/').unwrap_or(line.len()));
        (domain == "*" || is_within(host, domain))
            && part
                .strip_suffix('*')
                .map_or_else(|| path.trim_end_matches('/').ends_with(part), |part| path.contains(part))
    })
}

fn is_collector(url: &Url) -> bool {
    // Further down a path, such a word may name a site's own settings or records.
    let is_prefix = |segment: &&str| {
        matches!(*segment, "" | "_" | "api")
            || segment.strip_prefix('v').is_some_and(|n| n.parse::<u8>().is_ok())
    };
    let own: Vec<&str> = url.path().trim_end_matches('/').split('/').skip_while(is_prefix).collect();
    let is_named = matches!(
        own[..],
        ["analytics" | "telemetry" | "rum"] | ["analytics", "collect" | "event" | "events" | "track"]
    );
    is_named || is_listed(include_str!("../data/analytics.txt"), url)
}

/// Search services take their queries by POST.
fn is_search_service(url: &Url) -> bool {
    let list = "algolia.net/queries\nalgolia.net/query\nalgolianet.com/queries\nalgolianet.com/query\n*/_search\n*/_msearch";
    is_listed(list, url)
}

fn is_graphql_read(request: &Request) -> bool {
    if request.content_type.starts_with("application/graphql")
        && !request.body.trim_start().starts_with("{\"")
    {
        return only_queries(&request.body);
    }
    if !request.body.contains("query") && !request.body.contains("Query") {
        return false;
    }
    match serde_json::from_str(&request.body) {
        Ok(Value::Array(batch)) => !batch.is_empty() && batch.iter().all(is_read_operation),
        Ok(operation) => is_read_operation(&operation),
        Err(_) => false,
    }
}

fn is_read_operation(operation: &Value) -> bool {
    const MEMBERS: &[&str] = &["query", "variables", "operationName", "extensions", "id", "documentId"];
    if !operation.as_object().is_some_and(|members| members.keys().all(|key| MEMBERS.contains(&key.as_str())))
    {
        return false;
    }
    if let Some(document) = operation["query"].as_str().filter(|document| !document.is_empty()) {
        return only_queries(document);
    }
    // A persisted operation shows only its name.
    let name = operation["operationName"].as_str().unwrap_or_default();
    let rest = name.get(1..).unwrap_or_default();
    let verb = name
        .get(..1 + rest.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(rest.len()))
        .unwrap_or_default();
    let is = |verbs: &str| verbs.split(' ').any(|known| verb.eq_ignore_ascii_case(known));
    let changes = is("save create update delete add remove set run submit send")
        || name.contains("OrCreate")
        || name.contains("Mutation");
    !changes && (is("get fetch list search load find query") || name.ends_with("Query"))
}

/// Whether a GraphQL document has operations, and none is a mutation.
fn only_queries(document: &str) -> bool {
    let mut outline = String::new();
    let mut depth = 0_usize;
    let mut rest = document;
    while let Some(c) = rest.chars().next() {
        let skipped = match c {
            '#' => rest.find(['\n', '\r']).or(Some(rest.len())),
            '"' => string_length(rest),
            _ => Some(c.len_utf8()),
        };
        match c {
            '{' | '(' => depth += 1,
            '}' | ')' if depth == 0 => return false,
            '}' | ')' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            outline.push(if matches!(c, '#' | '"' | ')' | ',') { ' ' } else { c });
        }
        let Some(after) = skipped.and_then(|length| rest.get(length..)) else { return false };
        rest = after;
    }
    let Some(definitions) = outline.trim_end().strip_suffix('}') else { return false };
    definitions.split('}').all(|head| {
        matches!(head.split_whitespace().next(), None | Some("query" | "fragment" | "subscription"))
    })
}

/// The length of the GraphQL string that `text` starts with.
fn string_length(text: &str) -> Option<usize> {
    let (quote, escape) = if text.starts_with("\"\"\"") { ("\"\"\"", "\\\"\"\"") } else { ("\"", "\\") };
    let bytes = text.as_bytes();
    let mut at = quote.len();
    loop {
        let rest = bytes.get(at..)?;
        if rest.starts_with(quote.as_bytes()) {
            return Some(at + quote.len());
        }
        at += if rest.starts_with(escape.as_bytes()) { escape.len().max(2) } else { 1 };
    }
}
