//! Windows.

use std::fs::{File, Metadata};
use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{ERROR_SHARING_VIOLATION, HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::System::Threading::{
    CREATE_BREAKAWAY_FROM_JOB, CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, DETACHED_PROCESS,
};

use crate::lock;

/// What may follow a program's name.
pub const PROGRAM_ENDINGS: [&str; 4] = [".exe", ".cmd", ".bat", ""];

/// A child gets every handle that can be inherited as it starts, so only one starts at a time.
static STARTING: Mutex<()> = Mutex::new(());

/// A child with all that it starts. They end when the job closes, as it does however this process ends.
pub struct Tree {
    pub child: Child,
    job: Option<Job>,
}

impl Tree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let _turn = lock(&STARTING);
        Self::start(command)
    }

    /// Gives Chrome the ends of its debugging pipes. An inherited handle keeps its number.
    pub fn spawn_with_pipes(mut command: Command, input: PipeReader, output: PipeWriter) -> io::Result<Self> {
        let _turn = lock(&STARTING);
        let ends = (input, output);
        set_inherited(ends.0.as_handle(), true)?;
        set_inherited(ends.1.as_handle(), true)?;
        let (input, output) = (ends.0.as_raw_handle().addr(), ends.1.as_raw_handle().addr());
        command.arg(format!("--remote-debugging-io-pipes={input},{output}"));
        Self::start(command)
    }

    fn start(mut command: Command) -> io::Result<Self> {
        keep_standard_handles();
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW).spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok(Self { child, job: Some(job) })
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    pub fn kill(&mut self) {
        self.job = None;
        let _ = self.child.kill();
    }
}

#[allow(unsafe_code, reason = "the standard library cannot pass a child any handle but the standard three")]
fn set_inherited(handle: BorrowedHandle, is_inherited: bool) -> io::Result<()> {
    let flags = if is_inherited { HANDLE_FLAG_INHERIT } else { 0 };
    // SAFETY: the borrow keeps the handle open, and the call touches no memory of ours.
    match unsafe { SetHandleInformation(handle.as_raw_handle(), HANDLE_FLAG_INHERIT, flags) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Whoever reads this process's output would otherwise wait for its children to end too.
fn keep_standard_handles() {
    for handle in [io::stdin().as_handle(), io::stdout().as_handle(), io::stderr().as_handle()] {
        // A process without a console has no such handle.
        let _ = set_inherited(handle, false);
    }
}

/// Tells whether the processes that this one starts from now on have ended.
pub struct Children(Job);

impl Children {
    pub fn watch() -> io::Result<Self> {
        let job = Job::create()?;
        job.assign_current_process()?;
        Ok(Self(job))
    }

    /// Windows takes a moment to end a process.
    pub fn have_ended(&self) -> bool {
        (0..100).any(|_| {
            thread::sleep(Duration::from_millis(20));
            self.0.query_process_id_list().is_ok_and(|running| running.len() <= 1)
        })
    }
}

/// Starts a process that outlives this one. It leaves the caller's job, if that job lets it.
pub fn spawn_detached(command: &mut Command) -> io::Result<Child> {
    let _turn = lock(&STARTING);
    keep_standard_handles();
    let detached = DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
    let outside_job = command.creation_flags(detached | CREATE_BREAKAWAY_FROM_JOB).spawn();
    outside_job.or_else(|_| command.creation_flags(detached).spawn())
}

/// [`spawn_detached`] has seen to it.
pub fn leave_terminal() {}

/// Whether nobody reads this process's standard output any more. Only a write tells here, and the reader
/// may take an empty one for the end of the stream.
pub fn is_stdout_closed() -> bool {
    false
}

pub fn is_root() -> bool {
    false
}

pub fn is_runnable(path: &Path) -> bool {
    let is_ending = |own: &str| PROGRAM_ENDINGS.contains(&&*format!(".{}", own.to_lowercase()));
    path.is_file() && path.extension().and_then(|own| own.to_str()).is_some_and(is_ending)
}

/// Each user has a temporary folder that no other can enter.
pub fn is_own(_: &Metadata) -> bool {
    true
}

/// As for [`is_own`].
pub fn make_private(_: &mut tempfile::Builder) {}

/// Chrome keeps this file open, and lets nobody else write to it.
pub fn has_live_browser(profile: &Path) -> bool {
    let opened = File::options().write(true).open(profile.join("lockfile"));
    opened.is_err_and(|error| error.raw_os_error() == Some(ERROR_SHARING_VIOLATION as i32))
}
