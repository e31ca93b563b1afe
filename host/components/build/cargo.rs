//! Compiles the crates that become components, in a nested Cargo run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Cargo {
    program: PathBuf,
    workspace: PathBuf,
    target_dir: PathBuf,
    /// The relay is compiled with it, for the header of an audit pack.
    pub toolset_digest: String,
}

impl Cargo {
    pub fn new(program: PathBuf, rustc: &Path, workspace: &Path, out: &Path) -> Result<Self> {
        let printed = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
        ensure!(
            Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir(),
            "Rust's {TARGET} target is missing. Run `rustup target add {TARGET}`, then build again."
        );
        // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out. It differs between build and clippy, which share this one.
        let target_dir = out.ancestors().nth(4).unwrap_or(out).join("components");
        Ok(Self { program, workspace: workspace.into(), target_dir, toolset_digest: String::new() })
    }

    /// Returns the component of each crate `tabwarden-NAME-component`.
    pub fn build<const N: usize>(&self, profile: &str, names: [&str; N]) -> Result<[Vec<u8>; N]> {
        let mut cargo = Command::new(&self.program);
        cargo.current_dir(&self.workspace).args([
            "build",
            "--locked",
            "--target",
            TARGET,
            "--profile",
            profile,
        ]);
        cargo.arg("--target-dir").arg(&self.target_dir);
        // `edge` serves no clients, and has no room to spare.
        let is_small = profile == "component-small";
        cargo.args(is_small.then_some("--no-default-features"));
        for name in names {
            cargo.args(["--package", &format!("tabwarden-{name}-component")]);
        }
        // The host's flags are not the guests': a native linker flag breaks the link, and clippy would lint them.
        for variable in ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "CARGO_BUILD_BUILD_DIR"] {
            cargo.env_remove(variable);
        }
        cargo
            .env("CARGO_ENCODED_RUSTFLAGS", compiler_flags(is_small))
            .env("TABWARDEN_TOOLSET_SHA256", &self.toolset_digest);
        ensure!(cargo.status()?.success(), "The guests did not build; the compiler's messages are above.");

        let mut components = names.map(|_| Vec::new());
        for (name, component) in names.iter().zip(&mut components) {
            let module =
                self.target_dir.join(TARGET).join(profile).join(format!("tabwarden_{name}_component.wasm"));
            *component =
                wrap(&fs::read(module)?).with_context(|| format!("{name} is not a component's module"))?;
        }
        Ok(components)
    }
}

pub fn wrap(module: &[u8]) -> Result<Vec<u8>> {
    wit_component::ComponentEncoder::default().validate(true).module(module)?.encode()
}

fn compiler_flags(is_small: bool) -> OsString {
    let mut flags = OsString::from(r#"--cfg=getrandom_backend="custom""#);
    // The linker otherwise pads every index and address to five bytes.
    if is_small {
        flags.push("\x1f-Clink-arg=--compress-relocations");
    }
    // Keeps the builder's home folder out of panic messages. Workspace paths are relative already.
    if let Some(home) = env::var_os("CARGO_HOME") {
        flags.extend(["\x1f--remap-path-prefix=".into(), home, "=/cargo".into()]);
    }
    flags
}
