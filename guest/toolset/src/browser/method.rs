//! How a method of the page script is declared. Only `browser` can declare one, so nothing else can
//! name those that change a page.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{Script, ScriptWorld};

use super::element::Handle;

/// The arguments of a method.
pub trait Method: Serialize {
    const NAME: &str;
    type Reply: DeserializeOwned;
}

/// The script that calls a method. Given an element, it runs only in that element's document.
pub fn script_for<M: Method>(tab: &str, frame: &str, element: Option<&Handle>, method: &M) -> Script {
    let mut arguments = json!(method);
    if let Value::Object(members) = &mut arguments {
        members.retain(|_, value| !value.is_null());
        members.extend(element.map(|element| ("id".to_owned(), element.id.into())));
    }
    let document = element.map(|element| format!(",{}", json!(element.document.name))).unwrap_or_default();
    let source = format!(
        "typeof globalThis.tabwarden?.call=='function'?tabwarden.call(\"{}\",{arguments}{document}):''",
        M::NAME
    );
    Script { tab: tab.to_owned(), frame: frame.to_owned(), world: ScriptWorld::Isolated, source }
}

macro_rules! methods {
    ($($name:literal: $arguments:ident { $($field:ident: $kind:ty),* } -> $reply:ty;)*) => {
        $(
            #[derive(Default, serde::Serialize)]
            #[serde(rename_all = "camelCase")]
            pub struct $arguments { $(pub $field: $kind),* }

            impl super::method::Method for $arguments {
                const NAME: &str = $name;
                type Reply = $reply;
            }
        )*

        #[test]
        fn the_page_script_declares_each_method_with_these_arguments() {
            let api = include_str!("../../page/api.d.ts");
            $(
                let declared = api.split_once(concat!("\n  ", $name, "(args: ")).expect($name).1;
                let declared = declared.split_once("):").unwrap().0.replace("Point", "x: y:").replace('?', "");
                for key in serde_json::json!($arguments::default()).as_object().unwrap().keys() {
                    assert!(declared.contains(&format!("{key}:")), "{}: {key}", $name);
                }
            )*
        }
    };
}
pub(super) use methods;
