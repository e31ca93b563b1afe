//! The tools for cookies, web storage and saved state.

use serde_json::{Value, json};
use tabwarden_policy::ToolEffect::Bypasses;

use crate::actions::Stage;
use crate::browser::methods;
use crate::error::{Code, Result, ToolError};
use crate::extras::Extras;
use crate::extras::output::deliver;
use crate::extras::storage::saved;
use crate::extras::storage::state_file::{self, Cookie};
use crate::extras::storage::stores::{self, LOCAL, SESSION, page_origin, web_storage};
use crate::text::{count, json_escape, quote};
use crate::tools::params::{Nested, Nothing, Verbatim, arguments, choices};
use crate::tools::spec::{RunWith, Tool};

const GROUP: &str = "storage";

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_storage",
        group: GROUP,
        effect: Bypasses,
        description: "Get, set or delete one of the page's cookies or storage entries. get without a key lists them.",
        example: r#"{"store":"localStorage","op":"get","key":"theme"}"#,
        run: &RunWith(storage),
    },
    Tool {
        name: "browser_storage_state_save",
        group: GROUP,
        effect: Bypasses,
        description: "Save cookies and storage to a file that Playwright also reads; returns its path.",
        example: "{}",
        run: &RunWith(|stage, extras, Nothing| saved::save(stage, &extras.restored)),
    },
    Tool {
        name: "browser_storage_state_restore",
        group: GROUP,
        effect: Bypasses,
        description: "Restore cookies and storage from a saved state.",
        example: r#"{"state_json":"{\"cookies\":[],\"origins\":[]}"}"#,
        run: &RunWith(restore),
    },
];

choices! {
    enum Store { Cookies = "cookies", Local = "localStorage", Session = "sessionStorage" }
    enum Operation { Get = "get", Set = "set", Delete = "delete" }
    enum SameSite { Strict = "Strict", Lax = "Lax", None = "None" }
}

arguments! {
    #[derive(Default)]
    struct Attributes {
        value: Option<Verbatim>,
        domain: Option<String>,
        path: Option<String>,
        /// Unix seconds
        expiry: Option<f64>,
        #[rename = "httpOnly"]
        http_only: Option<bool>,
        secure: Option<bool>,
        same_site: Option<SameSite>,
        allow_cross_domain: bool,
    }

    struct Storage {
        store: Store,
        op: Operation,
        key: Option<String>,
        value: Option<Verbatim>,
        cookie_attrs: Option<Nested<Attributes>>,
    }

    struct Restore {
        /// The file's content, not its path
        state_json: String,
    }
}

impl Store {
    fn unchanged(self) -> methods::Storage {
        methods::Storage { store: if self == Self::Session { SESSION } else { LOCAL }, ..Default::default() }
    }
}

fn missing(name: &str) -> ToolError {
    ToolError::wrong_as(Code::StorageFailed, format!("{name} is missing."))
}

fn storage(
    stage: &mut Stage,
    extras: &mut Extras,
    Storage { store, op, key, value, cookie_attrs }: Storage,
) -> Result<()> {
    if op == Operation::Get {
        return get(stage, store, key.as_deref());
    }
    let key = key.ok_or_else(|| missing("key"))?;
    let (tab, _) = page_origin(stage, Code::StorageFailed)?;
    let name = quote(&key, 100);
    let account = match (store, op) {
        (Store::Cookies, Operation::Set) => {
            let attributes = cookie_attrs.map(|nested| nested.0).unwrap_or_default();
            let is_cross_domain = attributes.allow_cross_domain;
            stores::set_cookie(
                stage,
                &mut extras.restored,
                cookie(key, value, attributes)?,
                is_cross_domain,
            )?;
            format!("Set the cookie {name}.")
        }
        (Store::Cookies, _) => {
            format!("Deleted {} named {name}.", count(stores::delete_cookie(stage, &key)?, "cookie"))
        }
        (_, Operation::Set) => {
            let Verbatim(value) = value.ok_or_else(|| missing("value"))?;
            web_storage(stage, &tab, methods::Storage { set: vec![(key, value)], ..store.unchanged() })?;
            format!("Set {name} in {store}.")
        }
        _ => {
            web_storage(stage, &tab, methods::Storage { remove: Some(key), ..store.unchanged() })?;
            format!("{store} now has no {name}.")
        }
    };
    stage.call.say(account);
    Ok(())
}

/// The value may be among the attributes, where it wins unless it is empty.
fn cookie(name: String, value: Option<Verbatim>, attributes: Attributes) -> Result<Cookie> {
    let values = attributes.value.into_iter().chain(value).map(|value| value.0);
    Ok(Cookie {
        name,
        value: values.min_by_key(String::is_empty).ok_or_else(|| missing("value"))?,
        domain: attributes.domain,
        path: attributes.path.or_else(|| Some("/".into())),
        expires: attributes.expiry,
        http_only: attributes.http_only,
        secure: attributes.secure,
        same_site: attributes.same_site.map(|choice| choice.to_string()),
        ..Cookie::default()
    })
}

fn get(stage: &mut Stage, store: Store, key: Option<&str>) -> Result<()> {
    let mut entries: Vec<Value> = if store == Store::Cookies {
        stores::page_cookies(stage)?.iter().map(|cookie| json!(cookie)).collect()
    } else {
        let (tab, _) = page_origin(stage, Code::StorageFailed)?;
        web_storage(stage, &tab, store.unchanged())?
            .iter()
            .map(|item| json!({"key": item.name, "value": item.value}))
            .collect()
    };
    entries.retain(|entry| key.is_none_or(|key| entry["name"] == key || entry["key"] == key));
    let value =
        stage.env.vault.json(json!(entries.first().filter(|_| key.is_some()).map(|entry| &entry["value"])));
    let entries = stage.env.vault.json(entries.into());
    if deliver(
        stage,
        "storage.json",
        &if key.is_some() { &value } else { &entries }.written(),
        json_escape,
        "JSON",
    )? {
        stage.call.report_masked("value", value);
        stage.call.report_masked("entries", entries);
    }
    Ok(())
}

fn restore(stage: &mut Stage, extras: &mut Extras, args: Restore) -> Result<()> {
    let state = state_file::read(&args.state_json).map_err(|fault| {
        ToolError::failed(
            Code::StorageStateInvalid,
            format!("Nothing was restored. {fault}. Give a saved state as it was written."),
        )
    })?;
    saved::restore(stage, &mut extras.restored, &state)
}
