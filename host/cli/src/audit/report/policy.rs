//! The policy that the session was opened with, in a few lines.

use serde_json::Value;
use tabwarden_runtime::audit::Pack;

use super::wording::listed;
use crate::audit::html::Html;
use crate::audit::timeline::{items, session_config, text};

const LINES_SHOWN: usize = 4;

pub fn add(html: &mut Html, pack: &Pack) {
    let config = session_config(pack);
    let Ok(mut policy @ Value::Object(_)) = serde_json::from_str(text(&config["policy"])) else {
        return html.add(r#"<p class="note warn">The pack does not hold its policy.</p>"#, &[]);
    };
    html.add(r#"<dl class="policy">"#, &[]);
    for (heading, lines) in rows(&policy, &config).into_iter().filter(|(_, lines)| !lines.is_empty()) {
        let more = lines.get(LINES_SHOWN).map(|_| format!("and {} more", lines.len() - LINES_SHOWN));
        let shown: Vec<String> = lines.into_iter().take(LINES_SHOWN).chain(more).collect();
        html.add("<dt>{}<dd>{}", &[heading, &shown.join("\n")]);
    }
    // An operator may have written a key in place of a secret's name.
    for header in policy.get_mut("headers").and_then(Value::as_array_mut).into_iter().flatten() {
        header.as_object_mut().map(|header| header.remove("value"));
    }
    html.add(
        "</dl><details><summary>The whole policy</summary><pre>{}</pre></details>",
        &[&format!("{policy:#}")],
    );
}

fn rows(policy: &Value, config: &Value) -> Vec<(&'static str, Vec<String>)> {
    let some = |lead: &str, json: &Value| {
        Some(listed(json)).filter(|list| !list.is_empty()).map(|list| format!("{lead}{list}"))
    };
    let list = |key: &str| Vec::from_iter(some("", &policy[key]));
    let each = |key: &str, line: &dyn Fn(&Value) -> Vec<Option<String>>| -> Vec<String> {
        items(&policy[key])
            .map(|entry| line(entry).into_iter().flatten().collect::<Vec<_>>().join(" "))
            .collect()
    };
    let word = |lead: &str, json: &Value| json.as_str().map(|word| format!("{lead}{word}"));
    let sites = [
        some("only ", &policy["only_hosts"]).or(Some("any public site".into())),
        (policy["allow_private_hosts"] == true)
            .then(|| "every private address".into())
            .or(some("and ", &policy["allow_hosts"])),
        (config["localFiles"] == true).then(|| "some local files".into()),
        some("never ", &policy["deny_hosts"]),
    ];
    let writes = [
        Some(
            if policy["read_only"] == true {
                "none, unless a rule allows it"
            } else {
                "any, unless a guard or rule refuses it"
            }
            .into(),
        ),
        policy["max_writes"].as_u64().map(|most| format!("at most {most}")),
    ];
    let secrets = policy["secrets"].as_object().into_iter().flatten();
    vec![
        ("Guards", vec![some("", &policy["guards"]).unwrap_or("none".into())]),
        ("Sites", vec![sites.into_iter().flatten().collect::<Vec<_>>().join("; ")]),
        ("Writes", vec![writes.into_iter().flatten().collect::<Vec<_>>().join("; ")]),
        (
            "Requests",
            each("requests", &|rule| {
                let fields = some("with only ", &rule["fields"]);
                let verb = word("", &rule["decide"]).or(word("treat as ", &rule["treat_as"]));
                vec![
                    verb,
                    some("", &rule["method"]),
                    word("", &rule["url"]),
                    word("with ", &rule["body"]),
                    fields,
                ]
            }),
        ),
        ("Asks a person", list("ask")),
        (
            "Exceptions",
            each("exceptions", &|it| {
                vec![some("", &it["rules"]), some("on ", &it["origins"]), some("at ", &it["paths"])]
            }),
        ),
        (
            "Private",
            each("private", &|it| vec![some("", &it["origins"]), some("shared with ", &it["share_with"])]),
        ),
        (
            "Secrets",
            secrets.map(|(name, secret)| format!("{name} for {}", listed(&secret["origins"]))).collect(),
        ),
        ("Log-ins", each("http_auth", &|it| vec![word("", &it["username"]), some("at ", &it["origins"])])),
        ("Headers", each("headers", &|it| vec![word("", &it["name"]), some("to ", &it["origins"])])),
        ("Uploads from", list("upload_folders")),
        ("Extra tools", list("allow_tools")),
        ("Own rules", list("rule_components")),
        ("May attach to", list("attach")),
    ]
}
