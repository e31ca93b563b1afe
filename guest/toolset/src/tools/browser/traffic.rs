//! The tools that list, export and rewrite requests.

use tabwarden_policy::ToolEffect::{Bypasses, Reads};
use tabwarden_primitives::browser::{CannedResponse, Header};

use crate::error::{Result, ToolError};
use crate::requests::Route;
use crate::session::Session;
use crate::text::count;
use crate::tools::Args;
use crate::tools::spec::{Kind, Param, Tool, choice, flag, integer, list, text};

const GROUP: &str = "network";
const RULE_LIMIT: usize = 100;
const BODY_LIMIT: usize = 256 << 10;
const RULE: Kind = Kind::Object(&[&[
    text("url_pattern").doc("A part of the URL, or all of it with * for any text").required(),
    choice("action", &["block", "abort", "stub", "modify"]).required(),
    integer("status"),
    text("body"),
    text("content_type"),
    Param::new("headers", Kind::Map),
]]);

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_network",
        group: GROUP,
        effect: Reads,
        description: "List the tab's new requests, with status, type and time.",
        params: &[],
        example: "{}",
        run: |session, _| session.read_network(),
    },
    Tool {
        name: "browser_export_har",
        group: GROUP,
        effect: Reads,
        description: "Save the open tabs' requests as a HAR file; returns its path.",
        params: &[],
        example: "{}",
        run: |session, _| session.export_har(),
    },
    Tool {
        name: "browser_route",
        group: GROUP,
        effect: Bypasses,
        description: "Block requests or answer them with a stub. The rules replace earlier ones, and the first match wins.",
        params: &[&[list("rules", &RULE), flag("clear")]],
        example: r#"{"rules":[{"url_pattern":"/api/items","action":"stub","status":200,"body":"[]"}]}"#,
        run: route,
    },
];

fn route(session: &mut Session, args: &Args) -> Result<()> {
    let wrong = |fault: &str| ToolError::failed("invalid_route_rule", args.wrong(fault).to_string());
    let rules = if args.is("clear") { Vec::new() } else { args.objects("rules") };
    if rules.len() > RULE_LIMIT || (args.get("rules").is_none() && !args.is("clear")) {
        return Err(wrong(&format!("Give up to {RULE_LIMIT} rules, or clear.")));
    }
    let read = |(nth, rule): (usize, &Args)| {
        read_rule(rule).map_err(|fault| wrong(&format!("Rule {}: {fault}", nth + 1)))
    };
    session.devtools.routes = rules.iter().enumerate().map(read).collect::<Result<_>>()?;
    session.say(format!("{} in force.", count(rules.len(), "route rule")));
    session.report("armed", (!rules.is_empty()).into());
    session.report("rule_count", rules.len().into());
    Ok(())
}

fn read_rule(rule: &Args) -> Result<Route, &'static str> {
    let pattern = rule.string("url_pattern").to_owned();
    if !(1..=2_048).contains(&pattern.chars().count()) {
        return Err("url_pattern takes 1 to 2048 characters.");
    }
    if matches!(rule.string("action"), "block" | "abort") {
        return Ok(Route { pattern, response: None });
    }
    let status =
        rule.within("status", 100..=599).ok().flatten().ok_or("a stub needs a status from 100 to 599.")?;
    let body = rule.string("body");
    if body.len() > BODY_LIMIT {
        return Err("the body is over 256 KiB.");
    }
    let mut headers = Vec::new();
    for (name, value) in rule.get("headers").and_then(|headers| headers.as_object()).into_iter().flatten() {
        headers.push(Header {
            name: name.clone(),
            value: value.as_str().map_or_else(|| value.to_string(), str::to_owned),
        });
    }
    let is_type = |header: &Header| header.name.eq_ignore_ascii_case("content-type");
    if rule.text("content_type").is_some() || !headers.iter().any(is_type) {
        headers.retain(|header| !is_type(header));
        let value = rule.text("content_type").unwrap_or("text/plain; charset=utf-8").to_owned();
        headers.push(Header { name: "content-type".into(), value });
    }
    let is_token =
        |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if headers.iter().any(|header| !is_token(&header.name) || header.value.contains(char::is_control)) {
        return Err("a header needs a plain name and a value on one line.");
    }
    Ok(Route {
        pattern,
        response: Some(CannedResponse { status: status as u16, headers, body: body.as_bytes().to_vec() }),
    })
}
