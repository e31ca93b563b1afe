//! Starts Chrome and talks to it over a pipe. Chrome exits when that pipe closes, so it cannot outlive
//! this process, even after SIGKILL.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, thread};

use command_fds::{CommandFdExt, FdMapping};
use rustix::process::geteuid;
use tabwarden_cdp::Settings;
use tabwarden_primitives::browser::BrowserError;

use super::downloads::Origin;
use super::process::{LAST_WORDS_LIMIT, Process, Stderr, end, failed_start};
use super::profile::{self, Folders};
use super::transport::Transport;
use super::{ChromeOptions, find_chrome};
use crate::proxy::{ConnectionCheck, Proxy};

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
const SAVE_LIMIT: Duration = Duration::from_secs(5);

/// `accompanied` if other programs are to drive it too.
pub fn launch(
    options: &ChromeOptions,
    check: &ConnectionCheck,
    accompanied: bool,
) -> Result<Arc<Transport>, BrowserError> {
    let program = find_chrome(options.executable.as_deref());
    let program = program.map_err(|missing| BrowserError::BrowserMissing(missing.to_string()))?;
    let folders = Folders::prepare(options.profile.as_deref()).map_err(BrowserError::LaunchFailed)?;
    let settings = Settings {
        launched: true,
        fixed_viewport: !options.headed && !accompanied,
        accompanied,
        share_tabs: !options.isolate_sessions,
        isolate_sessions: options.isolate_sessions,
        download_dir: Some(folders.scratch().join("downloads").display().to_string()),
    };
    let (transport, to_write) = Transport::new(settings, Origin::Staged);
    let failed = |error| BrowserError::LaunchFailed(not_started(&program, &error));
    let noted = Arc::clone(&transport);
    let proxy = Proxy::start(Arc::clone(check), move |host, port, outcome| {
        let _ = noted.with_router(|router| router.note_tunnel(host, port, outcome));
    });
    let proxy = proxy.map_err(failed)?;
    let (mut child, from_chrome, mut to_chrome) =
        spawn(command(&program, options, &folders, proxy.port())).map_err(failed)?;
    let stderr = Stderr::follow(&mut child);
    let process = Arc::new(Mutex::new(Some(Process::new(child, folders))));

    let (ending, grace) = (Arc::clone(&process), time_to_save(options));
    transport.on_close(move || {
        drop(proxy);
        end(&ending, grace);
    });
    let writing = Arc::clone(&transport);
    thread::spawn(move || {
        writing.write_all(&to_write, |batch| to_chrome.write_all((batch.join("\0") + "\0").as_bytes()))
    });
    let reading = Arc::clone(&transport);
    thread::spawn(move || {
        let answered = read_all(from_chrome, &reading);
        let status = end(&process, grace.max(LAST_WORDS_LIMIT));
        reading.close(&match answered {
            true => format!("Chrome closed or crashed ({status})."),
            false => failed_start(&program, &status, &stderr.last_words()),
        });
    });
    thread::spawn(|| profile::sweep(&env::temp_dir()));
    Ok(transport)
}

pub(super) fn not_started(program: &Path, error: &io::Error) -> String {
    format!("{} could not be started: {error}. Name another with --chrome PATH.", program.display())
}

/// How long a Chrome that is told to end may take to save its profile.
fn time_to_save(options: &ChromeOptions) -> Duration {
    if options.profile.is_some() { SAVE_LIMIT } else { Duration::ZERO }
}

pub(super) fn command(
    program: &Path,
    options: &ChromeOptions,
    folders: &Folders,
    proxy_port: u16,
) -> Command {
    let mut command = Command::new(program);
    let mut profile_flag = std::ffi::OsString::from("--user-data-dir=");
    profile_flag.push(&folders.profile);
    command.args(FLAGS).arg(profile_flag).arg(format!("--proxy-server=socks5://127.0.0.1:{proxy_port}"));
    // Chrome heeds only the last of each of these flags, so the operator's features join ours.
    let mut extra = Vec::from_iter(&options.extra_args);
    let disabled = [DISABLED_FEATURES, UNJUDGED_FEATURES].concat();
    for (flag, mut features) in [("--disable-features=", disabled), ("--enable-features=", vec!["WebMCP"])] {
        features.extend(options.extra_args.iter().filter_map(|given| given.strip_prefix(flag)));
        extra.retain(|given| !given.starts_with(flag));
        command.arg(format!("{flag}{}", features.join(",")));
    }
    if !options.headed {
        command.args(HEADLESS_FLAGS);
    }
    if options.profile.is_none() {
        command.args(FRESH_PROFILE_FLAGS);
    }
    // Chrome's sandbox does not run as root.
    if geteuid().is_root() {
        command.arg("--no-sandbox");
    }
    command.args(extra).arg(if options.isolate_sessions { "--no-startup-window" } else { "about:blank" });
    if folders.scratch().as_os_str().len() <= TMPDIR_LIMIT {
        command.env("TMPDIR", folders.scratch());
    }
    command
}

pub(super) fn spawn(mut command: Command) -> io::Result<(Child, PipeReader, PipeWriter)> {
    let ((its_input, to_chrome), (from_chrome, its_output)) = (io::pipe()?, io::pipe()?);
    let pipes = vec![
        FdMapping { parent_fd: its_input.into(), child_fd: 3 },
        FdMapping { parent_fd: its_output.into(), child_fd: 4 },
    ];
    command.fd_mappings(pipes).map_err(io::Error::other)?;
    let child =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).process_group(0).spawn()?;
    Ok((child, from_chrome, to_chrome))
}

/// Returns, once the pipe has closed, whether Chrome ever answered.
fn read_all(pipe: PipeReader, transport: &Transport) -> bool {
    let mut pipe = BufReader::with_capacity(1 << 18, pipe);
    let (mut message, mut answered) = (Vec::new(), false);
    while pipe.read_until(0, &mut message).is_ok() && message.pop() == Some(0) {
        transport.receive(&message);
        message.clear();
        answered = true;
    }
    answered
}
