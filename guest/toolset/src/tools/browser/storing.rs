//! The tools for cookies, web storage and saved state.

use serde_json::{Value, json};
use tabwarden_policy::ToolEffect::Bypasses;

use crate::devtools::state_file::{self, Cookie};
use crate::devtools::storage::{LOCAL, SESSION};
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::{count, quote};
use crate::tools::Args;
use crate::tools::spec::{Kind, Param, Tool, choice, flag, number, text};

const GROUP: &str = "storage";
const COOKIE: Kind = Kind::Object(&[&[
    text("value"),
    text("domain"),
    text("path"),
    number("expiry").doc("Unix seconds"),
    flag("httpOnly"),
    flag("secure"),
    choice("same_site", &["Strict", "Lax", "None"]),
    flag("allow_cross_domain"),
]]);

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_storage",
        group: GROUP,
        effect: Bypasses,
        description: "Get, set or delete one of the page's cookies or storage entries. get without a key lists them.",
        params: &[&[
            choice("store", &["cookies", LOCAL, SESSION]).required(),
            choice("op", &["get", "set", "delete"]).required(),
            text("key"),
            text("value"),
            Param::new("cookie_attrs", COOKIE),
        ]],
        example: r#"{"store":"localStorage","op":"get","key":"theme"}"#,
        run: storage,
    },
    Tool {
        name: "browser_storage_state_save",
        group: GROUP,
        effect: Bypasses,
        description: "Save cookies and storage to a file that Playwright also reads; returns its path.",
        params: &[],
        example: "{}",
        run: |session, _| session.save_storage_state(),
    },
    Tool {
        name: "browser_storage_state_restore",
        group: GROUP,
        effect: Bypasses,
        description: "Restore cookies and storage from a saved state.",
        params: &[&[text("state_json").doc("The file's content, not its path").required()]],
        example: r#"{"state_json":"{\"cookies\":[],\"origins\":[]}"}"#,
        run: restore,
    },
];

fn missing(args: &Args, name: &str) -> ToolError {
    ToolError::failed("storage_failed", args.wrong(&format!("{name} is missing.")).to_string())
}

fn storage(session: &mut Session, args: &Args) -> Result<()> {
    let (store, op) = (args.string("store"), args.string("op"));
    if op == "get" {
        return get(session, store, args.text("key"));
    }
    let key = args.text("key").ok_or_else(|| missing(args, "key"))?;
    let (tab, _) = session.page_origin("storage_failed")?;
    let name = quote(key, 100);
    let account = match (store, op) {
        ("cookies", "set") => {
            let attributes = args.get("cookie_attrs").cloned().unwrap_or_default();
            let value = attributes["value"]
                .as_str()
                .filter(|value| !value.is_empty())
                .or(args.get("value").and_then(Value::as_str));
            let value = value.or(attributes["value"].as_str()).ok_or_else(|| missing(args, "value"))?;
            session.set_cookie(cookie(key, value, &attributes), attributes["allow_cross_domain"] == true)?;
            format!("Set the cookie {name}.")
        }
        ("cookies", _) => format!("Deleted {} named {name}.", count(session.delete_cookie(key)?, "cookie")),
        (_, "set") => {
            let value = args.get("value").ok_or_else(|| missing(args, "value"))?;
            session.web_storage(&tab, store, json!({"set": [[key, value]]}))?;
            format!("Set {name} in {store}.")
        }
        _ => {
            session.web_storage(&tab, store, json!({"remove": key}))?;
            format!("{store} now has no {name}.")
        }
    };
    session.say(account);
    Ok(())
}

fn cookie(name: &str, value: &str, attributes: &Value) -> Cookie {
    let written = |name: &str| attributes[name].as_str().filter(|text| !text.is_empty()).map(str::to_owned);
    Cookie {
        name: name.to_owned(),
        value: value.to_owned(),
        url: None,
        domain: written("domain"),
        path: written("path").or_else(|| Some("/".into())),
        expires: attributes["expiry"].as_f64(),
        http_only: attributes["httpOnly"].as_bool(),
        secure: attributes["secure"].as_bool(),
        same_site: written("same_site"),
    }
}

fn get(session: &mut Session, store: &str, key: Option<&str>) -> Result<()> {
    let mut entries: Vec<Value> = if store == "cookies" {
        session.page_cookies()?.iter().map(|cookie| json!(cookie)).collect()
    } else {
        let (tab, _) = session.page_origin("storage_failed")?;
        session
            .web_storage(&tab, store, json!({}))?
            .iter()
            .map(|item| json!({"key": item.name, "value": item.value}))
            .collect()
    };
    entries.retain(|entry| key.is_none_or(|key| entry["name"] == key || entry["key"] == key));
    let mut found = json!({"value": entries.first().filter(|_| key.is_some()).map(|entry| &entry["value"]), "entries": entries});
    session.masker.mask_json(&mut found);
    let shown = &found[if key.is_some() { "value" } else { "entries" }];
    if session.deliver("storage.json", &shown.to_string(), "JSON")? {
        session.report("value", found["value"].take());
        session.report("entries", found["entries"].take());
    }
    Ok(())
}

fn restore(session: &mut Session, args: &Args) -> Result<()> {
    let state = state_file::read(args.string("state_json")).map_err(|fault| {
        ToolError::failed(
            "storage_state_invalid",
            format!("Nothing was restored. {fault}. Give a saved state as it was written."),
        )
    })?;
    session.restore_storage_state(&state)
}
