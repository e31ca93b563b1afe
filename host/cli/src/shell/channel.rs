//! The connection between a command and its background session, which only their user can make.

pub use system::{Listener, Stream, connect, folder};

#[cfg(unix)]
mod system {
    use std::fs::{self, DirBuilder};
    use std::io::{self, ErrorKind};
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
    use std::os::unix::net::UnixListener;
    pub use std::os::unix::net::UnixStream as Stream;
    use std::path::{Path, PathBuf};

    use anyhow::{Context, Result, ensure};

    pub struct Listener(UnixListener);

    impl Listener {
        pub fn bind(file: &Path) -> io::Result<Self> {
            let listener = UnixListener::bind(file)?;
            fs::set_permissions(file, fs::Permissions::from_mode(0o600)).map(|()| Self(listener))
        }

        pub fn accept(&self) -> io::Result<Stream> {
            Ok(self.0.accept()?.0)
        }

        /// Only its owner can enter the folder.
        pub fn admits(&self, _: &Stream) -> bool {
            true
        }
    }

    pub fn connect(file: &Path) -> io::Result<Stream> {
        Stream::connect(file)
    }

    pub fn folder() -> Result<PathBuf> {
        let user = rustix::process::geteuid().as_raw();
        let base = std::env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from).filter(|base| base.is_dir());
        let folder = base.unwrap_or_else(std::env::temp_dir).join(format!("tabwarden-sessions-{user}"));
        match DirBuilder::new().mode(0o700).create(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => made.with_context(|| format!("Cannot make {}", folder.display()))?,
        }
        let found = fs::symlink_metadata(&folder)?;
        ensure!(
            found.is_dir() && found.uid() == user && found.mode() & 0o077 == 0,
            "{} is not a folder that only you can enter. Remove it, or set XDG_RUNTIME_DIR to a private one.",
            folder.display()
        );
        Ok(folder)
    }
}

/// A loopback port. The session's file, in the user's own folder, holds the port and a token.
#[cfg(windows)]
mod system {
    use std::fs::{self, File};
    use std::io::{self, ErrorKind, Read, Write};
    pub use std::net::TcpStream as Stream;
    use std::net::{Ipv4Addr, TcpListener};
    use std::path::{Path, PathBuf};
    use std::time::Duration;

    use anyhow::{Context, Result};
    use sha2::{Digest, Sha256};
    use tabwarden_common::{Native, System};

    const TOKEN_TIME: Duration = Duration::from_secs(5);

    pub struct Listener {
        socket: TcpListener,
        token: String,
    }

    impl Listener {
        pub fn bind(file: &Path) -> io::Result<Self> {
            let (socket, token) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?, Native.unguessable()?);
            fs::write(file, format!("{} {token}", socket.local_addr()?.port()))?;
            Ok(Self { socket, token })
        }

        pub fn accept(&self) -> io::Result<Stream> {
            Ok(self.socket.accept()?.0)
        }

        pub fn admits(&self, mut caller: &Stream) -> bool {
            let mut sent = vec![0; self.token.len()];
            caller.set_read_timeout(Some(TOKEN_TIME)).and_then(|()| caller.read_exact(&mut sent)).is_ok()
                && Sha256::digest(sent) == Sha256::digest(&self.token)
        }
    }

    pub fn connect(file: &Path) -> io::Result<Stream> {
        // A session that was killed leaves its file, and another program may have its port by now.
        if File::open(file.with_extension("lock"))?.try_lock_shared().is_ok() {
            return Err(ErrorKind::NotFound.into());
        }
        let text = fs::read_to_string(file)?;
        let (port, token) = text.split_once(' ').ok_or(ErrorKind::NotFound)?;
        let mut stream = Stream::connect((Ipv4Addr::LOCALHOST, port.parse().map_err(io::Error::other)?))?;
        stream.set_nodelay(true)?;
        stream.write_all(token.as_bytes()).map(|()| stream)
    }

    pub fn folder() -> Result<PathBuf> {
        let base = std::env::var_os("LOCALAPPDATA")
            .context("LOCALAPPDATA is not set. Set it to a folder of your own.")?;
        let folder = Path::new(&base).join("tabwarden").join("sessions");
        fs::create_dir_all(&folder).with_context(|| format!("Cannot make {}", folder.display()))?;
        Ok(folder)
    }
}
