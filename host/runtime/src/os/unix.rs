//! Linux and macOS.

use std::fs::{self, Metadata};
use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use command_fds::{CommandFdExt, FdMapping};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Access, access};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions, geteuid};

/// What may follow a program's name.
pub const PROGRAM_ENDINGS: [&str; 1] = [""];

/// A child with all that it starts.
pub struct Tree {
    pub child: Child,
}

impl Tree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        Ok(Self { child: command.process_group(0).spawn()? })
    }

    /// Gives Chrome the ends of its debugging pipes.
    pub fn spawn_with_pipes(mut command: Command, input: PipeReader, output: PipeWriter) -> io::Result<Self> {
        let pipes = vec![
            FdMapping { parent_fd: input.into(), child_fd: 3 },
            FdMapping { parent_fd: output.into(), child_fd: 4 },
        ];
        command.fd_mappings(pipes).map_err(io::Error::other)?;
        Self::spawn(command)
    }

    pub fn is_running(&mut self) -> bool {
        // Not reaping it yet keeps its id, and so its group's, from being given to another process.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        matches!(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), peek), Ok(None))
    }

    /// Call it before the child has been waited for.
    pub fn kill(&mut self) {
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
    }
}

/// Tells whether the processes that this one starts from now on have ended.
pub struct Children;

impl Children {
    pub fn watch() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn have_ended(&self) -> bool {
        matches!(process::wait(WaitOptions::NOHANG), Err(rustix::io::Errno::CHILD))
    }
}

/// Starts a process that outlives this one, and that calls [`leave_terminal`].
pub fn spawn_detached(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn leave_terminal() {
    let _ = process::setsid();
}

/// Whether nobody reads this process's standard output any more.
pub fn is_stdout_closed() -> bool {
    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::OUT)];
    poll(&mut watched, Some(&Timespec::default())).is_ok()
        && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

pub fn is_root() -> bool {
    geteuid().is_root()
}

pub fn is_runnable(path: &Path) -> bool {
    path.is_file() && access(path, Access::EXEC_OK).is_ok()
}

pub fn is_own(file: &Metadata) -> bool {
    file.uid() == geteuid().as_raw()
}

pub fn make_private(folder: &mut tempfile::Builder) {
    folder.permissions(fs::Permissions::from_mode(0o700));
}

/// Chrome marks its profile with a link to `HOST-PID`.
pub fn has_live_browser(profile: &Path) -> bool {
    let owner = fs::read_link(profile.join("SingletonLock")).ok();
    let pid =
        owner.and_then(|owner| owner.to_str()?.rsplit('-').next()?.parse().ok()).and_then(Pid::from_raw);
    pid.is_some_and(|pid| process::test_kill_process(pid).is_ok())
}
