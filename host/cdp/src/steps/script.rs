//! The `run-script` command.

use serde_json::{Value, json};

use crate::contexts::Context;
use crate::plans::Plan;
use crate::remote_object::{self, evaluated};

pub fn plan(context: &Context, source: String) -> Plan {
    let mut params = json!({"uniqueContextId": context.unique_id, "awaitPromise": true, "silent": true});
    // `json!` would copy the source, which can be large.
    params["expression"] = source.into();
    let cdp_session = context.cdp_session.clone();
    Plan::call(&context.cdp_session, ("Runtime.evaluate", params), |json| {
        let result = evaluated(json)?;
        let text = if let Value::String(text) = result.value { text } else { String::new() };
        Ok(match result.object_id {
            Some(object) => {
                Plan::CleanUp { cdp_session, call: remote_object::release(&object), outcome: Ok(text) }
            }
            None => Plan::Done(text),
        })
    })
}
