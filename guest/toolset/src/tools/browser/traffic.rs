//! The tools that list, export and rewrite requests.

use tabwarden_policy::ToolEffect::{Bypasses, Reads};
use tabwarden_primitives::browser::{CannedResponse, Header};

use crate::actions::Stage;
use crate::error::{Code, Result, ToolError};
use crate::extras::network::filter::Filter;
use crate::extras::network::{detail, har, log};
use crate::requests::Route;
use crate::text::count;
use crate::tools::params::{Nested, Nothing, Values, Within, arguments, choices};
use crate::tools::spec::{Run, Tool};

const GROUP: &str = "network";
const RULE_LIMIT: usize = 100;
const BODY_LIMIT: usize = 256 << 10;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_network",
        group: GROUP,
        effect: Reads,
        description: "List the tab's new requests, or all that match a filter. With id, show one's headers and bodies.",
        example: r#"{"filter":"failed /api/"}"#,
        run: &Run(network),
    },
    Tool {
        name: "browser_export_har",
        group: GROUP,
        effect: Reads,
        description: "Save the open tabs' requests as a HAR file; returns its path.",
        example: "{}",
        run: &Run(|stage, Nothing| har::export_har(stage)),
    },
    Tool {
        name: "browser_route",
        group: GROUP,
        effect: Bypasses,
        description: "Block requests or answer them with a stub. The rules replace earlier ones, and the first match wins.",
        example: r#"{"rules":[{"url_pattern":"/api/items","action":"stub","status":200,"body":"[]"}]}"#,
        run: &Run(route),
    },
];

choices! {
    enum Action { Block = "block", Abort = "abort", Stub = "stub", Modify = "modify" }
}

arguments! {
    struct Network {
        id: Option<Within<0>>,
        /// Words that must all hold: all, failed, pending, a method, a status such as 404 or 5xx, a kind such as fetch or script, or a part of the URL. -word excludes
        filter: Option<String>,
    }

    struct Rule {
        /// A part of the URL, or all of it with * for any text
        url_pattern: String,
        action: Action,
        status: Option<i64>,
        body: Option<String>,
        content_type: Option<String>,
        headers: Option<Values>,
    }

    struct Routes {
        rules: Option<Vec<Nested<Rule>>>,
        clear: bool,
    }
}

fn network(stage: &mut Stage, args: Network) -> Result<()> {
    // Some models fill in a zero for each number that they have no use for.
    match (args.id.filter(|id| id.0 > 0), args.filter) {
        (Some(_), Some(_)) => Err(ToolError::wrong("Give id or filter, not both.")),
        (Some(id), None) => detail::read_request(stage, id.0 as u32),
        (None, Some(words)) => log::search_network(stage, &Filter::new(&words)),
        (None, None) => log::read_network(stage),
    }
}

fn route(stage: &mut Stage, args: Routes) -> Result<()> {
    let wrong = |fault: String| ToolError::wrong_as(Code::InvalidRouteRule, fault);
    let rules = if args.clear { Some(Vec::new()) } else { args.rules };
    let rules = rules
        .filter(|rules| rules.len() <= RULE_LIMIT)
        .ok_or_else(|| wrong(format!("Give up to {RULE_LIMIT} rules, or clear.")))?;
    let total = rules.len();
    let read =
        |(number, Nested(rule))| read_rule(rule).map_err(|fault| wrong(format!("Rule {number}: {fault}")));
    stage.pages.requests().routes = (1..).zip(rules).map(read).collect::<Result<_>>()?;
    stage.call.say(format!("{} in force.", count(total, "route rule")));
    stage.call.report("armed", total > 0);
    stage.call.report("rule_count", total);
    Ok(())
}

fn read_rule(rule: Rule) -> Result<Route, &'static str> {
    let pattern = rule.url_pattern;
    if !(1..=2_048).contains(&pattern.chars().count()) {
        return Err("url_pattern takes 1 to 2048 characters.");
    }
    if matches!(rule.action, Action::Block | Action::Abort) {
        return Ok(Route { pattern, response: None });
    }
    let status = rule
        .status
        .filter(|status| (100..=599).contains(status))
        .ok_or("a stub needs a status from 100 to 599.")?;
    let body = rule.body.unwrap_or_default();
    if body.len() > BODY_LIMIT {
        return Err("the body is over 256 KiB.");
    }
    let mut headers = Vec::new();
    for (name, value) in rule.headers.iter().flatten() {
        headers.push(Header {
            name: name.clone(),
            value: value.as_str().map_or_else(|| value.to_string(), str::to_owned),
        });
    }
    let is_type = |header: &Header| header.name.eq_ignore_ascii_case("content-type");
    if rule.content_type.as_deref().is_some() || !headers.iter().any(is_type) {
        headers.retain(|header| !is_type(header));
        let value = rule.content_type.as_deref().unwrap_or("text/plain; charset=utf-8").to_owned();
        headers.push(Header { name: "content-type".into(), value });
    }
    let is_token =
        |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if headers.iter().any(|header| !is_token(&header.name) || header.value.contains(char::is_control)) {
        return Err("a header needs a plain name and a value on one line.");
    }
    Ok(Route {
        pattern,
        response: Some(CannedResponse { status: status as u16, headers, body: body.into_bytes() }),
    })
}
