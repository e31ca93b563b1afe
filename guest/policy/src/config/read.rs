//! Reads a policy's keys strictly: whatever is unknown is an error with a suggestion. Knows no file syntax.

use std::collections::BTreeMap;

use serde_json::Value;
use url::Url;

use super::access;
use super::policy::{Exception, Policy, Private, Secret, Switch, Verifier};
use super::source::{Content, Node};
use super::values::{
    KEYS, Read, choose, count, each, entries, find, flag, host, origins, required, table, text,
};
use crate::Traffic;
use crate::host_pattern::{HostPattern, endpoint};
use crate::requests::{Entry, UrlPattern, Verdict};
use crate::rules::Rule;

pub(crate) const METHODS: &[&str] = &[
    "GET",
    "POST",
    "PUT",
    "PATCH",
    "DELETE",
    "HEAD",
    "OPTIONS",
    "WS",
    "QUERY",
    "COPY",
    "MOVE",
    "MKCOL",
    "MKCALENDAR",
    "LOCK",
    "UNLOCK",
    "PROPFIND",
    "PROPPATCH",
    "REPORT",
    "SEARCH",
    "PURGE",
];

pub(super) fn policy(root: &Node) -> Read<Policy> {
    let entries = entries(root, KEYS)?;
    // The version comes first: a later format's values should not be reported as faults.
    match find(&entries, "version") {
        Some(node) if count(node) == Ok(1) => {}
        Some(node) => return Err(node.fault("this Tabwarden reads only `version = 1`, without quotes")),

        None => return Err(root.fault("the policy must state its format; add `version = 1` at the top")),
    }
    let mut policy = Policy::default();
    // Other keys refer to the secrets.
    let (secrets, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(|(key, _)| *key == "secrets");
    for (key, node) in secrets.into_iter().chain(others) {
        set(&mut policy, key, node)?;
    }
    Ok(policy)
}

pub(super) fn overrides(policy: &mut Policy, root: &Node) -> Read<()> {
    entries(root, &["guards", "allow_private_hosts", "allow_hosts"])?
        .into_iter()
        .filter(|(_, node)| !matches!(node.content, Content::Scalar(Value::Null)))
        .try_for_each(|(key, node)| set(policy, key, node))
}

fn set(policy: &mut Policy, key: &str, node: &Node) -> Read<()> {
    match key {
        "guards" => policy.guards = guards(node)?,
        "read_only" => policy.read_only = flag(node)?,
        "allow_private_hosts" => policy.allow_private_hosts = flag(node)?,
        "allow_hosts" => policy.allow_hosts.extend(each(node, host)?),
        "only_hosts" => policy.only_hosts = each(node, host)?,
        "deny_hosts" => policy.deny_hosts = each(node, host)?,
        "payment_hosts" => policy.payment_hosts = each(node, host)?,
        "captions" => policy.captions = captions(node)?,
        "exceptions" => policy.exceptions = each(node, exception)?,
        "requests" => policy.requests = each(node, request_rule)?,
        "max_writes" => policy.max_writes = Some(count(node)?),
        "private" => policy.private = each(node, private)?,
        "ask" => policy.ask = each(node, rule)?,
        "secrets" => policy.secrets = secrets(node)?,
        "verifier" => policy.verifier = Some(verifier(node)?),
        "retries" => policy.retries = count(node)?,
        "allow_tools" => policy.allow_tools = each(node, |node| Ok(text(node)?.to_lowercase()))?,
        "rule_components" => policy.rule_components = each(node, text)?,
        "upload_folders" => policy.upload_folders = each(node, text)?,
        "headers" => policy.headers = each(node, |node| access::header(node, policy))?,
        "http_auth" => policy.http_auth = each(node, |node| access::login(node, policy))?,
        "attach" => policy.attach = Some(each(node, access::debugger)?),
        _ => {}
    }
    Ok(())
}

fn guards(node: &Node) -> Read<Vec<Switch>> {
    use Switch::{Destructive, Leak, RepeatWrite, SensitiveInput, Submit};

    let names = ["sensitive-input", "submit", "repeat-write", "destructive", "leak", "all", "strict", "off"];
    let mut guards = each(node, |node| {
        Ok(match choose(node, &text(node)?, "guard", &names)? {
            "sensitive-input" => vec![SensitiveInput],
            "submit" => vec![Submit],
            "repeat-write" => vec![RepeatWrite],
            "destructive" => vec![Destructive],
            "leak" => vec![Leak],
            "all" => vec![SensitiveInput, Submit, RepeatWrite],
            "strict" => Switch::ALL.into(),
            _ => Vec::new(),
        })
    })?
    .concat();
    guards.sort();
    guards.dedup();
    Ok(guards)
}

fn captions(node: &Node) -> Read<BTreeMap<String, Vec<String>>> {
    let mut captions = BTreeMap::new();
    for (key, node) in entries(node, &["payment", "signup", "trial", "subscription", "newsletter"])? {
        let list = each(node, text)?;
        if !list.is_empty() {
            captions.insert(key.to_owned(), list);
        }
    }
    Ok(captions)
}

fn exception(node: &Node) -> Read<Exception> {
    let entries = entries(node, &["origins", "paths", "rules"])?;
    let path = |node: &Node| match text(node)? {
        glob if glob.contains(['?', '#']) => {
            Err(node.fault("a path has no query; end it before the `?` or `#`"))
        }
        glob if glob.starts_with(['/', '*']) => Ok(glob),
        glob => {
            let path = Url::parse(&glob).map_or_else(|_| format!("/{glob}"), |url| url.path().to_owned());
            Err(node.fault(format!("a path starts with `/`; write {path:?}")))
        }
    };
    let paths = |node: &Node| match each(node, path)? {
        paths if paths.is_empty() => Err(node.fault("name at least one path, or leave `paths` out for all")),
        paths => Ok(paths),
    };
    Ok(Exception {
        origins: origins(required(node, &entries, "origins")?)?,
        paths: find(&entries, "paths").map(paths).transpose()?.unwrap_or_default(),
        rules: each(required(node, &entries, "rules")?, rule)?,
    })
}

fn private(node: &Node) -> Read<Private> {
    let entries = entries(node, &["origins", "share_with"])?;
    let others = |node| each(node, |node| host(node).map(HostPattern::into_origin));
    Ok(Private {
        origins: origins(required(node, &entries, "origins")?)?,
        share_with: find(&entries, "share_with").map(others).transpose()?.unwrap_or_default(),
    })
}

fn request_rule(node: &Node) -> Read<Entry> {
    let entries = entries(node, &["method", "url", "body", "fields", "treat_as", "decide"])?;
    let method = |node: &Node| match text(node)? {
        any if any == "*" => Err(node.fault("leave `method` out for any method")),
        name => choose(node, &name, "method", METHODS).map(str::to_owned),
    };
    let url = |node: &Node| UrlPattern::parse(&text(node)?).map_err(|advice| node.fault(advice));
    let treatment = |node: &Node| {
        Ok(match choose(node, &text(node)?, "treatment", &["read", "background", "write"])? {
            "read" => Traffic::Read,
            "background" => Traffic::Background,
            _ => Traffic::Write,
        })
    };
    let verdict = |node: &Node| {
        Ok(match choose(node, &text(node)?, "decision", &["allow", "ask", "refuse"])? {
            "allow" => Verdict::Allow,
            "ask" => Verdict::Ask,
            _ => Verdict::Refuse,
        })
    };
    let entry = Entry {
        method: find(&entries, "method").map(|node| each(node, method)).transpose()?.unwrap_or_default(),
        url: find(&entries, "url").map(url).transpose()?,
        body: find(&entries, "body").map(text).transpose()?,
        fields: find(&entries, "fields").map(|node| each(node, text)).transpose()?,
        treat_as: find(&entries, "treat_as").map(treatment).transpose()?,
        decide: find(&entries, "decide").map(verdict).transpose()?,
    };
    let is_socket = entry.method.iter().any(|method| method == "WS")
        || entry.url.as_ref().is_some_and(|url| url.as_str().starts_with("ws"));
    let fault = |key, message| Err(find(&entries, key).unwrap_or(node).fault(message));
    match entry.decide {
        None if entry.treat_as.is_none() => {
            fault("", "this entry does nothing; add `decide = \"refuse\"`, or `treat_as = \"read\"`")
        }
        Some(Verdict::Ask | Verdict::Refuse) if is_socket => {
            fault("decide", "a WebSocket's messages cannot be stopped; put its host in `deny_hosts`")
        }
        Some(Verdict::Refuse) if entry.fields.is_some() => fault(
            "fields",
            "`fields` lists all that a body may have; to refuse one field, write `body = \"NAME=*\"`",
        ),
        _ => Ok(entry),
    }
}

fn secrets(node: &Node) -> Read<BTreeMap<String, Secret>> {
    let mut secrets = BTreeMap::new();
    for (name, node) in table(node)? {
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-')) {
            return Err(node.fault("a secret's name takes only letters, digits, `_` and `-`"));
        }
        if secrets.keys().any(|other: &String| other.eq_ignore_ascii_case(name)) {
            return Err(node.fault(format!("the secret `{name}` is given twice; remove one")));
        }
        let entries = entries(node, &["origins", "env", "file", "totp"])?;
        let optional = |key| find(&entries, key).map(text).transpose();
        let (env, file) = (optional("env")?, optional("file")?);
        if env.is_some() == file.is_some() {
            return Err(node.fault(format!("give the secret `{name}` exactly one of `env` and `file`")));
        }
        let totp = find(&entries, "totp").map(flag).transpose()?.unwrap_or_default();
        secrets.insert(
            name.clone(),
            Secret { origins: origins(required(node, &entries, "origins")?)?, env, file, totp },
        );
    }
    Ok(secrets)
}

fn verifier(node: &Node) -> Read<Verifier> {
    let entries = entries(node, &["url", "expect"])?;
    let url_node = required(node, &entries, "url")?;
    let url = text(url_node)?;
    let endpoint = Url::parse(&url)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .and_then(|url| endpoint(&url))
        .ok_or_else(|| url_node.fault("the verifier's `url` must be a whole http or https URL"))?;
    Ok(Verifier { url, expect: required(node, &entries, "expect")?.to_json(), endpoint })
}

fn rule(node: &Node) -> Read<String> {
    let adjustable = Rule::ALL.iter().filter(|rule| rule.is_adjustable());
    let names: Vec<_> = adjustable
        .map(|rule| rule.id())
        .chain(["sensitive-input", "submit", "request", "destructive", "leak", "budget"])
        .collect();
    let name = text(node)?;
    if Rule::ALL.iter().any(|rule| !rule.is_adjustable() && rule.answers_to(&name.to_lowercase())) {
        return Err(
            node.fault(format!("`{name}` cannot be lifted here; hosts are let through by `allow_hosts`"))
        );
    }
    choose(node, &name, "rule", &names).map(str::to_owned)
}
