//! Takes each command that the host holds, and decides what becomes of it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_policy::Question;

use super::command::{Command, begin_action, refusal, relay};
use super::keys::{Keyboard, SECRET_OPENS};
use super::pointer::Pointer;
use super::receipts::{Receipts, settle};
use super::routes;
use crate::actions::Stage;
use crate::answer::Reply;
use crate::browser::tabs::Tab;
use crate::error::{Result, ToolError};
use crate::gate::{Effect, Place, note_reading};
use crate::requests::wording::write_line;
use crate::settle::catch_up;

#[derive(Default)]
pub struct Clients {
    /// By tab.
    devices: BTreeMap<Option<String>, (Pointer, Keyboard)>,
    receipts: Receipts,
    /// Whether the host has been told that a receipt is due, and has not asked for it yet.
    is_due: bool,
}

fn is_guarded(stage: &Stage) -> bool {
    stage.judge.is_guarded() || stage.judge.policy.has_request_rules()
}

impl Clients {
    pub fn run(&mut self, stage: &mut Stage, method: &str, arguments: &str) -> Reply {
        let command: Command = serde_json::from_str(arguments).unwrap_or_default();
        (stage.gate.tool, stage.gate.has_relayed, stage.pages.subject) = ("a client's command", false, None);
        let nothing = |stage: &Stage| Reply {
            outcome: stage.env.vault.record(json!({"status": "ok"})),
            ..Reply::default()
        };
        match method {
            "Tabwarden.start" => {
                let config = &stage.env.config;
                let has_secrets = !stage.judge.policy.secret_names().is_empty();
                let sees_requests = config.local_files || stage.judge.policy.adds_headers();
                let is_needed =
                    is_guarded(stage) || has_secrets || sees_requests || config.audit || config.receipts;
                let started = start(stage, is_needed);
                if started.is_ok() { nothing(stage) } else { self.receipts.write(stage, &started) }
            }
            "Tabwarden.settle" | "Tabwarden.receipt" => {
                self.is_due = false;
                let settled = start_watching(stage).and_then(|()| settle(stage, command.tab.as_deref()));
                // A client's next command has cut this short, and the next receipt tells of both.
                if stage.pages.browser.cancelled {
                    return nothing(stage);
                }
                let result = settled.and(stage.pages.requests().check_refusal());
                let mut reply = self.receipts.write(stage, &result);
                if method == "Tabwarden.receipt" {
                    let is_asking = |tab: &&Tab| {
                        command
                            .tab
                            .as_ref()
                            .is_some_and(|own| *own == tab.id || tab.opener.as_ref() == Some(own))
                    };
                    let tabs =
                        Vec::from_iter(stage.pages.browser.tabs.iter().filter(is_asking).map(Tab::name));
                    let writes = self.receipts.take_unasked(&tabs);
                    let failed =
                        writes.iter().filter(|write| write.is_failure()).map(|write| write_line(write, ""));
                    let result = json!({"failures": Vec::from_iter(failed), "writes": writes});
                    reply.outcome.insert("result", stage.env.vault.record(result));
                }
                reply
            }
            _ => match self.judge(stage, method, &command) {
                Ok(()) => nothing(stage),
                refused => self.receipts.write(stage, &refused),
            },
        }
    }

    /// Tells the host once there is something for a receipt.
    pub fn call_for_receipt(&mut self, stage: &mut Stage) {
        let requests = &stage.pages.browser.listener;
        let has_news = requests.ledger.has_news() || requests.refusals.blocked_count > 0;
        if !self.is_due && (has_news || stage.settler.watch.is_some()) {
            stage.pages.browser.tell_host("receipt-due", &json!({}));
            self.is_due = true;
        }
    }

    fn judge(&mut self, stage: &mut Stage, method: &str, command: &Command) -> Result<()> {
        let (params, is_guarded) = (&command.params, is_guarded(stage));
        let is_set = |name: &str| ![Value::Null, json!(""), json!([])].contains(&params[name]);
        match method {
            "Page.navigate" | "Target.createTarget" => navigate(stage, command, method == "Page.navigate"),
            "Target.createBrowserContext" => {
                match ["proxyServer", "proxyBypassList", "originsWithUniversalNetworkAccess"]
                    .into_iter()
                    .any(is_set)
                {
                    true => Err(refusal(
                        "A context cannot have its own proxy or network rights, since they would replace the policy's.",
                    )),
                    false => stage.gate.pass_on(&mut stage.pages, None),
                }
            }
            "Target.attachToTarget" | "Target.setAutoAttach" => {
                Err(refusal("Give `flatten: true`, so that each command can be judged."))
            }
            "Fetch.continueRequest" => {
                Err(refusal("Change requests from a page's session, so that the change can be judged."))
            }
            "Browser.setDownloadBehavior" | "Page.setDownloadBehavior" => {
                // Clients set a folder of their own as they connect, so refusing that would keep them out.
                let names_files = params["behavior"] == "allow";
                stage.gate.pass_on(
                    &mut stage.pages,
                    Some(json!({"downloads": if names_files { "refuse" } else { "move" }})),
                )
            }
            "DOM.setFileInputFiles" => {
                #[derive(Deserialize)]
                struct Files {
                    files: Vec<String>,
                }
                let (tab, Files { files: paths }) = (command.tab(stage)?, command.params()?);
                relay(stage, Effect::Files { tab, frame: command.target.clone(), input: None, paths })
                    .map(drop)
            }
            _ => match self.act(stage, method, command) {
                // With no guard on, whatever Tabwarden cannot follow is sent all the same.
                Some(Err(_)) if !is_guarded && !params["text"].to_string().contains(SECRET_OPENS) => {
                    stage.env.vault.note_field_value(
                        params["text"].as_str().unwrap_or_default(),
                        stage.env.config.audit,
                    );
                    stage.gate.pass_on(&mut stage.pages, None)
                }
                Some(result) => result,
                None => match routes::objection(method, is_guarded) {
                    Some(reason) => Err(refusal(reason)),
                    None => stage.gate.pass_on(&mut stage.pages, None),
                },
            },
        }
    }

    /// None if the command is no action on a page.
    fn act(&mut self, stage: &mut Stage, method: &str, command: &Command) -> Option<Result<()>> {
        let act: fn(&mut (Pointer, Keyboard), &mut Stage, &Command) -> Result<()> = match method {
            "Input.dispatchMouseEvent"
            | "Input.dispatchTouchEvent"
            | "Input.dispatchDragEvent"
            | "Input.synthesizeTapGesture" => |(pointer, _), stage, command| pointer.judge(stage, command),
            "Input.dispatchKeyEvent" | "Input.insertText" | "Input.imeSetComposition" => {
                |(_, keyboard), stage, command| keyboard.judge(stage, command)
            }
            // The page cannot be read while its dialog is open.
            "Page.handleJavaScriptDialog" => return Some(answer_dialog(stage, command)),
            "Page.reload" | "Page.navigateToHistoryEntry" => return Some(revisit(stage, command)),
            _ => return None,
        };
        Some(start_watching(stage).and_then(|()| {
            // A page that cannot be read now fails the command itself.
            let _ = catch_up(&stage.env, &mut stage.pages);
            command.tab.iter().for_each(|tab| stage.pages.browser.tabs.select(tab));
            note_reading(&stage.judge, &mut stage.pages);
            self.devices
                .retain(|tab, _| tab.as_ref().is_some_and(|tab| stage.pages.browser.tabs.get(tab).is_some()));
            act(self.devices.entry(command.tab.clone()).or_default(), stage, command)
        }))
    }
}

/// Until it watches, Tabwarden leaves the pages alone, so that it costs a client nothing.
fn start(stage: &mut Stage, watches: bool) -> Result<()> {
    stage.pages.browser.tell_host("route-commands", &routes::table(watches, is_guarded(stage)));
    if watches { stage.pages.browser.ensure_connected() } else { Ok(()) }
}

fn start_watching(stage: &mut Stage) -> Result<()> {
    if stage.pages.browser.connected { Ok(()) } else { start(stage, true) }
}

fn navigate(stage: &mut Stage, command: &Command, is_in_tab: bool) -> Result<()> {
    let url = command.params["url"].as_str().unwrap_or_default().trim().to_owned();
    let scheme = url::Url::parse(&url).map(|url| url.scheme().to_owned()).unwrap_or_default();
    // These hold only what the client has given them.
    if url.is_empty() || matches!(&*scheme, "data" | "blob" | "javascript") || url.starts_with("about:blank")
    {
        return stage.gate.pass_on(&mut stage.pages, None);
    }
    if !stage.pages.browser.connected {
        stage.require(&Question::Navigate { url })?;
        return stage.gate.pass_on(&mut stage.pages, None);
    }
    note_reading(&stage.judge, &mut stage.pages);
    let place = if is_in_tab { Place::SelectedTab } else { Place::NewTab };
    if is_in_tab {
        let tab = command.tab(stage)?;
        stage.pages.browser.tabs.select(&tab);
        let name = stage.pages.tab(&tab)?.name();
        stage.pages.requests().scripts.forget(&name);
    }
    let _ = catch_up(&stage.env, &mut stage.pages);
    stage.settler.abandon(&mut stage.pages);
    relay(stage, Effect::Navigate { url, place }).map(drop)
}

fn revisit(stage: &mut Stage, command: &Command) -> Result<()> {
    let tab = command.tab(stage)?;
    begin_action(stage, &tab)?;
    relay(stage, Effect::Traverse { tab, delta: 0 }).map(drop)
}

fn answer_dialog(stage: &mut Stage, command: &Command) -> Result<()> {
    const OPENING_MS: u64 = 500;
    let tab = command.tab(stage)?;
    stage
        .pages
        .browser
        .wait_for(OPENING_MS, |browser| browser.tabs.get(&tab).is_none_or(|tab| tab.dialog.is_some()))?;
    let dialog = stage.pages.tab(&tab)?.dialog.clone().ok_or(ToolError::NoDialog)?;
    let (accept, text) =
        (command.params["accept"] != false, command.params["promptText"].as_str().map(str::to_owned));
    let answered = relay(
        stage,
        Effect::Answer { dialog: dialog.clone(), accept, text: text.filter(|text| !text.is_empty()) },
    );
    if let Err(ToolError::Refused(_)) = answered {
        // A client answers a dialog only once, and the page would stand still for good.
        stage.act(Effect::Answer { dialog, accept: false, text: None })?;
    }
    answered.map(drop)
}
