//! Reads `[[headers]]`, `[[http_auth]]` and `attach`.

use url::Url;

use super::policy::{Header, Login, Policy};
use super::source::Node;
use super::values::{Read, entries, origins, required, text};
use crate::access::secrets_in;
use crate::host_pattern::HostPattern;

/// The browser sets these itself, and would ignore or refuse the request's own.
const OWN_HEADERS: [&str; 6] =
    ["connection", "content-length", "cookie", "host", "transfer-encoding", "upgrade"];

pub(super) fn header(node: &Node, policy: &Policy) -> Read<Header> {
    let entries = entries(node, &["origins", "name", "value"])?;
    let (origins, name_node) =
        (origins(required(node, &entries, "origins")?)?, required(node, &entries, "name")?);
    let name = text(name_node)?;
    if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)) {
        return Err(name_node.fault("a header's name takes only letters, digits, `-`, `_` and `.`"));
    }
    if OWN_HEADERS.contains(&&*name.to_ascii_lowercase()) {
        return Err(
            name_node.fault(format!("the browser sets `{name}` itself; for cookies, use --storage-state"))
        );
    }
    Ok(Header { value: with_secrets(required(node, &entries, "value")?, &origins, policy)?, name, origins })
}

pub(super) fn login(node: &Node, policy: &Policy) -> Read<Login> {
    let entries = entries(node, &["origins", "username", "password"])?;
    let (origins, password) =
        (origins(required(node, &entries, "origins")?)?, required(node, &entries, "password")?);
    if secrets_in(&text(password)?).next().is_none() {
        return Err(
            password.fault("a policy is recorded in audit packs, so name a secret: \"{{secret:NAME}}\"")
        );
    }
    Ok(Login {
        username: with_secrets(required(node, &entries, "username")?, &origins, policy)?,
        password: with_secrets(password, &origins, policy)?,
        origins,
    })
}

/// One line, whose secrets are known and may go to these origins.
fn with_secrets(node: &Node, origins: &[HostPattern], policy: &Policy) -> Read<String> {
    let text = text(node)?;
    if text.contains(char::is_control) {
        return Err(node.fault("this must be one line"));
    }
    for name in secrets_in(&text) {
        let Some(secret) = policy.secret(name).filter(|secret| !secret.totp && text.contains("}}")) else {
            return Err(node.fault(format!(
                "there is no secret {name:?}, or it is for one-time codes; add it as [secrets.NAME]"
            )));
        };
        if let Some(origin) =
            origins.iter().find(|origin| !secret.origins.iter().any(|own| own.includes(origin)))
        {
            return Err(
                node.fault(format!("the secret `{name}` may not go to {origin}; add that to its `origins`"))
            );
        }
    }
    Ok(text)
}

pub(super) fn debugger(node: &Node) -> Read<String> {
    let written = text(node)?;
    let url = Url::parse(&if written.contains("://") { written } else { format!("http://{written}") });
    let url = url.ok().filter(|url| matches!(url.scheme(), "http" | "https" | "ws" | "wss"));
    url.map(String::from)
        .ok_or_else(|| node.fault("write a debugging address, such as \"http://127.0.0.1:9222\""))
}
