//! Which of the protocol's commands the host may pass on by itself, and why the others are refused.

use serde_json::{Value, json};

/// Judged whatever the policy, since the rules on hosts are always on.
const ALWAYS_JUDGED: &[&str] = &[
    "Page.navigate",
    "Target.createTarget",
    "Target.createBrowserContext",
    "Target.attachToTarget",
    "Target.setAutoAttach",
];
/// Judged or followed once Tabwarden watches the pages.
const ACTIONS: &[&str] = &[
    "Input.dispatchMouseEvent",
    "Input.dispatchTouchEvent",
    "Input.dispatchDragEvent",
    "Input.synthesizeTapGesture",
    "Input.dispatchKeyEvent",
    "Input.insertText",
    "Input.imeSetComposition",
    "Page.handleJavaScriptDialog",
    "Page.reload",
    "Page.navigateToHistoryEntry",
];
/// After one of these, a write may be the client's doing.
const SCRIPTS: &[&str] = &[
    "Runtime.evaluate",
    "Runtime.callFunctionOn",
    "Runtime.runScript",
    "Network.replayXHR",
    "WebMCP.invokeTool",
    "DOM.setFileInputFiles",
];

const RAW: &str = "It would open a way to the browser on which no command is judged.";
const OUTSIDE: &str = "It would act outside the pages, where no rule of the policy can follow.";
const SHARED: &str = "It would end a browser that other clients may be using.";
const UNJUDGED: &str = "It would act on a page, or send a request, in a way that no guard can follow.";

/// Commands and whole domains that are never passed on.
const NEVER: &[(&str, &str)] = &[
    ("Target.sendMessageToTarget", RAW),
    ("Target.exposeDevToolsProtocol", RAW),
    ("Target.setRemoteLocations", RAW),
    ("Target.openDevTools", RAW),
    ("Target.getDevToolsTarget", RAW),
    ("Extensions", OUTSIDE),
    ("PWA", OUTSIDE),
    ("Tethering", OUTSIDE),
    ("Cast", OUTSIDE),
    ("Browser.executeBrowserCommand", OUTSIDE),
    ("Browser.crash", SHARED),
    ("Browser.crashGpuProcess", SHARED),
];

/// Why a command that is not judged by its parameters is refused. None if it passes.
pub fn objection(method: &str, is_guarded: bool) -> Option<&'static str> {
    let domain = method.split('.').next();
    let never = NEVER.iter().find(|(name, _)| *name == method || domain == Some(name));
    never.map(|(_, reason)| *reason).or(is_guarded.then_some(UNJUDGED))
}

/// The argument of the extension `route-commands`.
pub fn table(watches: bool, is_guarded: bool) -> Value {
    let lines = include_str!("passed.txt").lines().filter(|line| is_guarded && !line.starts_with('#'));
    let known = lines.filter_map(|line| line.split_once(": "));
    let passed =
        known.flat_map(|(domain, names)| names.split(' ').map(move |name| format!("{domain}.{name}")));
    let actions = ACTIONS.iter().filter(|_| watches);
    let held = NEVER.iter().map(|(name, _)| name).chain(ALWAYS_JUDGED).chain(actions).chain(&["Tabwarden"]);
    json!({
        "watches": watches,
        "confines_downloads": is_guarded,
        "pass": is_guarded.then(|| Vec::from_iter(passed)),
        "hold": Vec::from_iter(held),
        "scripts": if watches { SCRIPTS } else { &[] },
        "harmless": [
            {"method": "Input.dispatchMouseEvent", "when": {"type": ["mouseMoved", "mouseWheel"]}},
            {"method": "Input.dispatchTouchEvent", "when": {"type": ["touchMove", "touchCancel"]}},
            {"method": "Input.dispatchDragEvent", "when": {"type": ["dragEnter", "dragOver", "dragCancel"]}},
            // Some pages act when Enter or Space comes up.
            {
                "method": "Input.dispatchKeyEvent",
                "when": {"type": ["keyUp"]},
                "unless": {"key": ["Enter", " "], "windowsVirtualKeyCode": [13, 32]},
            },
            {"method": "Target.attachToTarget", "when": {"flatten": [true]}},
            {"method": "Target.setAutoAttach", "when": {"flatten": [true]}},
            {"method": "Target.setAutoAttach", "when": {"autoAttach": [false]}},
            // A page's own interception comes before Tabwarden's, which therefore sees what it changed.
            {"method": "Fetch.continueRequest", "in_tab": true},
            {"method": "Fetch.continueRequest", "only": ["requestId", "interceptResponse"]},
        ],
    })
}
