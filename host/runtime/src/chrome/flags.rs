//! The command line of a launched Chrome.

use std::path::Path;
use std::process::Command;

use super::ChromeOptions;
use super::profile::Folders;
use crate::network::is_about_proxies;
use crate::os;
use crate::proxy::{NOWHERE, Proxy};

const FLAGS: &[&str] = &[
    "--remote-debugging-pipe",
    // Every connection goes through the proxy, which alone resolves names.
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-quic",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    // No traffic but the pages' own.
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-client-side-phishing-detection",
    "--disable-component-extensions-with-background-pages",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-field-trial-config",
    "--disable-sync",
    "--metrics-recording-only",
    // No prompts.
    "--disable-hang-monitor",
    "--disable-search-engine-choice-screen",
    "--no-default-browser-check",
    "--no-first-run",
    // Pages run the same in front or not, and going back asks the network and so the policy.
    "--disable-back-forward-cache",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--disable-smooth-scrolling",
    "--force-color-profile=srgb",
];
/// No flag turns these off, so they get an address that the proxy never connects to.
const OWN_SERVICES: &[&str] = &[
    "--component-updater=url-source=URL",
    r#"--gaia-config-contents={"urls":{"list_accounts_url":{"url":"URL"}}}"#,
    "--gcm-checkin-url=URL",
];
const DISABLED_FEATURES: &[&str] = &[
    "AimEnabled",
    "AutofillServerCommunication",
    // After input, the page's tasks would wait for the next frame, and the receipt with them.
    "DeferRendererTasksAfterInput",
    "DialMediaRouteProvider",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    // Holding the old page's pixels also drops input to the new one.
    "PaintHolding",
    "PreconnectToSearch",
    "Translate",
    // The address bar would start a renderer of its own for each window.
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
];
const ENABLED_FEATURES: &[&str] = &[
    // A screenshot would otherwise wait for two frames more.
    "CDPScreenshotNewSurface",
    "WebMCP",
];
/// Chrome sends the requests of these features itself, and they never pause to be judged.
const UNJUDGED_FEATURES: &[&str] =
    &["BackgroundFetch", "FedCm", "NetworkErrorLogging", "Reporting", "WebPayments"];
const HEADLESS_FLAGS: &[&str] = &[
    "--headless",
    "--hide-scrollbars",
    "--mute-audio",
    // Pages are told that there is a mouse.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
];
/// With a fresh profile there is nothing for the system's key store to protect, and it may prompt.
const FRESH_PROFILE_FLAGS: &[&str] =
    &["--password-store=basic", "--use-mock-keychain", "--disable-extensions"];

/// A socket's path is limited to about 100 bytes, and Chrome puts one some 50 below its temporary folder.
const TMPDIR_LIMIT: usize = 50;

pub(super) fn command(program: &Path, options: &ChromeOptions, folders: &Folders, proxy: &Proxy) -> Command {
    let mut command = Command::new(program);
    let mut profile_flag = std::ffi::OsString::from("--user-data-dir=");
    profile_flag.push(&folders.profile);
    command.args(FLAGS).arg(profile_flag).arg(format!("--proxy-server={}", proxy.rules()));
    command.args(OWN_SERVICES.iter().map(|flag| flag.replace("URL", &format!("http://{NOWHERE}/"))));
    // Chrome heeds only the last of each of these flags, so the operator's lists join ours.
    let mut extra = Vec::from_iter(options.extra_args.iter().filter(|given| !is_about_proxies(given)));
    let disabled = [DISABLED_FEATURES, UNJUDGED_FEATURES].concat();
    for (flag, mut list) in [
        ("--disable-features=", disabled),
        ("--enable-features=", ENABLED_FEATURES.to_vec()),
        ("--ignore-certificate-errors-spki-list=", Vec::from_iter(proxy.key_digest())),
    ] {
        list.extend(options.extra_args.iter().filter_map(|given| given.strip_prefix(flag)));
        extra.retain(|given| !given.starts_with(flag));
        command.args((!list.is_empty()).then(|| format!("{flag}{}", list.join(","))));
    }
    command.args(options.user_agent.iter().map(|name| format!("--user-agent={name}")));
    if !options.headed {
        command.args(HEADLESS_FLAGS);
    }
    if options.profile.is_none() {
        command.args(FRESH_PROFILE_FLAGS);
    }
    // Chrome's sandbox does not run as root.
    if os::is_root() {
        command.arg("--no-sandbox");
    }
    command.args(extra).arg(if options.isolate_sessions { "--no-startup-window" } else { "about:blank" });
    if cfg!(unix) && folders.scratch().as_os_str().len() <= TMPDIR_LIMIT {
        command.env("TMPDIR", folders.scratch());
    }
    command
}
