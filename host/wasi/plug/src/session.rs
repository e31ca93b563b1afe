//! The one session: opens it, calls the toolset through the seam, and keeps the browser served between calls.

use std::cell::RefCell;
use std::sync::Arc;

use serde_json::json;
use tabwarden_common::artifacts::Artifacts;
use tabwarden_common::audit::{Packs, Recorder};
use tabwarden_common::policy::Effective;
use tabwarden_common::run::Tools;
use tabwarden_common::seam::{Export, Import, Reply, Returned, Seam};
use tabwarden_common::services::Services;
use tabwarden_common::{Answer, Approval, Error};
use wasip2::io::poll::Pollable;

use crate::live::Live;
use crate::sandbox::Sandbox;
use crate::settings::Settings;
use crate::{browser, steps};

thread_local! {
    static SEAM: RefCell<Option<Box<dyn Seam>>> = const { RefCell::new(None) };
}

pub struct Session;

/// `toolset` is that component's SHA-256, for audit packs.
pub async fn open(settings: &Settings, toolset: &str) -> Result<Session, Error> {
    let (config, trust) = (settings.config()?, settings.trust()?);
    let policy = Effective::load(&Sandbox, &config, |text, overrides| {
        Ok(tabwarden_policy::validate(text, overrides).map_err(|fault| fault.to_string()))
    })?;
    if !policy.places.rule_components.is_empty() {
        let text = "A component cannot load rule_components. Use the tabwarden binary, or take them out of the policy.";
        return Err(Error::Invalid(text.into()));
    }
    browser::choose(settings.debugger(&trust)?, config.chrome.share_tabs);
    let artifacts = Artifacts::new(&Sandbox, config.artifacts.as_deref())
        .map_err(|error| Error::Component(error.to_string()))?;
    let services = Services::new(&Sandbox, &policy.places, Arc::new(artifacts), &config);
    let mut seam: Box<dyn Seam> = Box::new(Live { services, trust });
    if let Some(folder) = &config.audit {
        seam = Box::new(Recorder::new(seam, &Packs::new(&Sandbox, folder, &config, toolset)?)?);
    }
    SEAM.set(Some(seam));
    match invoke(Export::Open {
        config: policy.session_config(&config, serde_json::Value::Null),
        saved_state: None,
    })
    .await
    {
        Returned::Done(Err(fault)) => Err(Error::Invalid(fault)),
        _ => Ok(Session),
    }
}

/// Closes the session's tabs, and seals its audit pack.
pub fn close() {
    browser::leave();
    SEAM.take();
}

pub fn serve(import: Import) -> Option<Reply> {
    SEAM.with_borrow_mut(|seam| seam.as_mut()?.serve(import).ok())
}

pub async fn invoke(export: Export) -> Returned {
    SEAM.with_borrow_mut(|seam| seam.as_mut().map(|seam| seam.enter(&export)));
    let returned = serde_json::from_str(&steps::call(json!(export).to_string()).await)
        .unwrap_or_else(|error| Returned::Done(Err(error.to_string())));
    SEAM.with_borrow_mut(|seam| seam.as_mut().map(|seam| seam.leave(Ok(&returned))));
    returned
}

impl Session {
    /// Judges the page's requests until `look` finds something, or else names what to wait for.
    pub async fn pump_until<T>(&self, mut look: impl FnMut() -> Result<T, Vec<Pollable>>) -> T {
        loop {
            let has_events = browser::with(|driver| driver.gather(0));
            if has_events {
                invoke(Export::Pump).await;
            }
            match look() {
                Ok(found) => return found,
                Err(_) if has_events => {}
                Err(wake_ups) => drop(browser::with(|driver| driver.channel.wait(&wake_ups))),
            }
        }
    }

    /// `kept` lets an approval outlast other calls.
    pub async fn redeem(&self, approval: Approval, kept: bool) -> Answer {
        answer(Export::Redeem { token: if kept { approval.kept_token() } else { approval.token } }).await
    }
}

impl Tools for Session {
    async fn call(&self, tool: &str, arguments: &str) -> Answer {
        answer(Export::Call { tool: tool.into(), arguments: arguments.into() }).await
    }

    async fn run_turn(&self, blocks: &str) -> Answer {
        answer(Export::RunTurn { blocks: blocks.into() }).await
    }

    async fn redeem(&self, approval: Approval) -> Answer {
        self.redeem(approval, false).await
    }

    async fn list_tools(&self, format: &str) -> Result<String, Error> {
        text(Export::ListTools { format: format.into() }).await
    }

    async fn prune_screenshots(&self, history: &str, options: &str) -> Result<String, Error> {
        text(Export::PruneScreenshots { history: history.into(), options: options.into() }).await
    }

    async fn format_result(
        &self,
        format: &str,
        tool: &str,
        id: &str,
        answer: &Answer,
    ) -> Result<String, Error> {
        let (format, tool, call_id) = (format.into(), tool.into(), id.into());
        text(Export::FormatResult { format, tool, call_id, answer: answer.for_guest() }).await
    }
}

async fn answer(export: Export) -> Answer {
    match invoke(export).await {
        Returned::Answer(answer) => Answer::from_guest(answer),
        _ => {
            Answer::error("internal_error", "The component returned no answer. Report this to the operator.")
        }
    }
}

async fn text(export: Export) -> Result<String, Error> {
    match invoke(export).await {
        Returned::Text(text) => text.map_err(Error::Invalid),
        _ => Err(Error::Component("it returned no text".into())),
    }
}
