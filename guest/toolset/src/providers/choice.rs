//! The one conversation that every host has with its user: what was found, then A to D.
//! Each step is a function of the answers so far, so nothing is stored.

use serde::Serialize;

use super::detect::Found;
use super::facts::{Choice, State};
use super::registry::{Provider, TABWARDEN};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Step {
    Choose,
    SetUp,
    Prove,
    Use,
    PreviewInstall,
    Install,
    ContinueUnverified,
    Deferred,
}

pub(super) struct Next {
    pub step: Step,
    /// What the user may answer now.
    pub options: Vec<Choice>,
    pub text: String,
}

const PREVIEW: &str = "Run `tabwarden browser install --preview`, which changes nothing. Show the user the source, \
    version, size and destination, and ask whether to install. Choosing B was no approval.";
const INSTALL: &str = "Run `tabwarden browser install --yes`, then `tabwarden doctor`. The browser is ready only if that passes.";
const UNVERIFIED: &str =
    "Continue without a browser. Mark every claim about how a page looks or behaves as unverified.";
const DEFERRED: &str = "Leave the work that needs a browser for later, and say so. Nothing was installed.";

pub(super) fn next(found: &Found, choice: Option<Choice>, install: Option<bool>) -> Result<Next, String> {
    let (step, text) = match (choice, install) {
        (None, None) | (Some(Choice::B), Some(false)) => return Ok(offer(found)),
        (Some(Choice::B), None) => (Step::PreviewInstall, PREVIEW.to_owned()),
        (Some(Choice::B), Some(true)) => (Step::Install, INSTALL.to_owned()),
        (_, Some(_)) => {
            return Err(
                "`install` answers the question that follows choice B. Give it with that choice only.".into(),
            );
        }
        (Some(Choice::A), None) => match &found.provider {
            Some(provider) => take_up(provider, found.state),
            None => return Ok(offer(found)),
        },
        (Some(Choice::C), None) => (Step::ContinueUnverified, UNVERIFIED.to_owned()),
        (Some(Choice::D), None) => (Step::Deferred, DEFERRED.to_owned()),
    };
    Ok(Next { step, options: Vec::new(), text })
}

fn take_up(provider: &Provider, state: State) -> (Step, String) {
    let Provider { id, name, setup, .. } = provider;
    match state {
        State::Ready => (Step::Use, format!("Use {name}. It passed its readiness run.")),
        State::Available if *id == TABWARDEN => (
            Step::Prove,
            "Run `tabwarden doctor --json`, then select again with its report as `readiness`.".to_owned(),
        ),
        State::Available => (
            Step::Prove,
            format!(
                "Start `tabwarden fixture readiness --provider {id}`. With {name}, open the address that it prints, \
                 press the button and read READY. Then select again with its last line as `readiness`."
            ),
        ),
        State::NeedsUserAction | State::Unavailable => (
            Step::SetUp,
            format!("Ask the user to set up {name}. {setup} Then select again with the new tool list."),
        ),
    }
}

fn offer(found: &Found) -> Next {
    let mut lines = vec![format!("Host: {}", found.host.map_or("not recognised", |host| host.name))];
    let mut options = vec![Choice::B, Choice::C, Choice::D];
    let state = match found.state {
        State::Unavailable => "unavailable",
        State::NeedsUserAction if found.failed_run => "needs-user-action: its readiness run failed",
        State::NeedsUserAction => "needs-user-action: its tools are not callable",
        State::Available => "available: callable, but not yet proven",
        State::Ready => "ready: it passed a readiness run",
    };
    lines.push(format!(
        "Browser: {} ({state})",
        found.provider.as_ref().map_or("none", |provider| provider.name)
    ));
    match &found.provider {
        Some(provider) => {
            lines.extend(provider.constraints.iter().map(|constraint| format!("- {constraint}")));
            let verb = match found.state {
                State::Ready => "Use",
                State::Available => "Prove and use",
                State::NeedsUserAction | State::Unavailable => "Set up and use",
            };
            lines.push(format!("Ask the user to choose:\nA) {verb} {}", provider.name));
            options.insert(0, Choice::A);
        }
        None => {
            lines.extend(found.host.and_then(|host| host.note).map(|note| format!("- {note}")));
            lines.push("Ask the user to choose:\nA) (not possible: there is no browser to use)".to_owned());
        }
    }
    lines.push(
        "B) Preview the download of an isolated browser; installing it is a separate question".to_owned(),
    );
    lines.push("C) Continue without browser evidence, with interactive claims marked unverified".to_owned());
    lines.push("D) Defer".to_owned());
    Next { step: Step::Choose, options, text: lines.join("\n") }
}
