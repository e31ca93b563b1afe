//! `tabwarden browser serve`: gives a host that cannot launch a browser the binary's network rules.

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Error, Result, bail, ensure};
use serde_json::Value;
use tabwarden_common::{Native, System};
use tabwarden_runtime::Policy;
use tabwarden_runtime::internal::ServedChrome;

use crate::flags::Flags;
use crate::lines::say;
use crate::signals;

/// The flags that a Chrome with no session has a use for. It takes the others too, so that one set can go to both commands.
const SHOWN: [&str; 8] =
    ["port", "policy", "allow_private_hosts", "allow_host", "chrome", "chrome_arg", "headed", "profile"];

#[derive(clap::Args)]
#[command(mut_args = |flag: clap::Arg| {
    let is_shown = SHOWN.contains(&flag.get_id().as_str());
    flag.hide(!is_shown)
})]
pub struct Args {
    /// The port on loopback; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 9222)]
    port: u16,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let config = args.flags.config();
    ensure!(config.chrome.attach.is_none(), "This command launches its own Chrome. Leave out --attach.");
    ensure!(config.audit.is_none(), "This command sees no calls. Give --audit to the program that attaches.");
    let check = Arc::new(Policy::load(&config)?).connection_check();
    let logged = Arc::new(move |host: &str, port, addresses: &[_]| {
        check(host, port, addresses).inspect_err(|decision| {
            let rules = serde_json::from_str::<Value>(decision).unwrap_or_default()["rules"].take();
            Native.log(&format!("Refused a connection to {}:{port} {rules}.", host.escape_debug()));
        })
    });
    let chrome = Arc::new(ServedChrome::start(&config.chrome, args.port, logged).map_err(Error::msg)?);
    let ending = chrome.clone();
    signals::on_signal(move || drop(ending.end()))?;
    Native.log("Only the rules on hosts are applied here. Give the guards to the program that attaches.");
    say!("http://127.0.0.1:{}", chrome.port());
    let status = chrome.wait();
    signals::yield_to_signal();
    bail!("Chrome closed or crashed ({status}). Run this again to start another.")
}
