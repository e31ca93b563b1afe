//! Starts Chrome and talks to it over a pipe. Chrome exits when that pipe closes, so it cannot outlive
//! this process, even after SIGKILL.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, thread};

use tabwarden_cdp::Settings;
use tabwarden_primitives::browser::BrowserError;

use super::downloads::Origin;
use super::flags::command;
use super::process::{LAST_WORDS_LIMIT, Process, Stderr, end, failed_start};
use super::profile::{self, Folders};
use super::transport::Transport;
use super::{ChromeOptions, find_chrome, long_bodies};
use crate::network::Network;
use crate::os::Tree;
use crate::proxy::{ConnectionCheck, Proxy};

/// A longer message's buffer is given back.
const KEPT_BUFFER: usize = 4 << 20;
const SAVE_LIMIT: Duration = Duration::from_secs(5);

/// `accompanied` if other programs are to drive it too.
pub fn launch(
    options: &ChromeOptions,
    check: &ConnectionCheck,
    accompanied: bool,
) -> Result<Arc<Transport>, BrowserError> {
    let program = find_chrome(options.executable.as_deref());
    let program = program.map_err(|missing| BrowserError::BrowserMissing(missing.to_string()))?;
    let network = Network::load(options).map_err(|error| BrowserError::LaunchFailed(error.to_string()))?;
    let folders =
        Folders::prepare(options.profile.as_deref(), &network.trust).map_err(BrowserError::LaunchFailed)?;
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
    let proxy = Proxy::start(Arc::clone(check), network, move |host, port, outcome| {
        let _ = noted.with_router(|router| router.note_tunnel(host, port, outcome));
    });
    let proxy = proxy.map_err(failed)?;
    let (mut tree, from_chrome, mut to_chrome) =
        spawn(command(&program, options, &folders, &proxy)).map_err(failed)?;
    let stderr = Stderr::follow(&mut tree.child);
    let process = Arc::new(Mutex::new(Some(Process::new(tree, folders))));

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
        let answered = read_all(from_chrome, &reading, accompanied);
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

pub(super) fn spawn(mut command: Command) -> io::Result<(Tree, PipeReader, PipeWriter)> {
    let ((its_input, to_chrome), (from_chrome, its_output)) = (io::pipe()?, io::pipe()?);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    Ok((Tree::spawn_with_pipes(command, its_input, its_output)?, from_chrome, to_chrome))
}

/// Returns, once the pipe has closed, whether Chrome ever answered.
fn read_all(pipe: PipeReader, transport: &Transport, accompanied: bool) -> bool {
    let mut pipe = BufReader::with_capacity(1 << 18, pipe);
    let (mut message, mut answered) = (Vec::new(), false);
    // Other programs get their paused requests whole.
    while read_message(&mut pipe, &mut message, !accompanied).is_ok() {
        transport.receive(&message);
        message.clear();
        message.shrink_to(KEPT_BUFFER);
        answered = true;
    }
    answered
}

fn read_message(pipe: &mut impl BufRead, message: &mut Vec<u8>, shortens: bool) -> io::Result<()> {
    pipe.take(long_bodies::LONG as u64).read_until(0, message)?;
    if message.len() == long_bodies::LONG && message.last() != Some(&0) {
        if shortens && long_bodies::is_paused_request(message) {
            *message = long_bodies::shorten(message.as_slice().chain(pipe))?;
            return Ok(());
        }
        pipe.read_until(0, message)?;
    }
    if message.pop() == Some(0) { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}
