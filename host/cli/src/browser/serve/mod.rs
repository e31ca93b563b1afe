//! `tabwarden browser serve`: Chrome's debugging protocol, with the policy between every client and the browser.

mod discovery;
mod socket;

use std::fs::OpenOptions;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use axum::middleware;
use axum::serve::ListenerExt;
use tabwarden_common::{Native, System};
use tabwarden_runtime::internal::{Gateway, Receipts};

use crate::flags::Flags;
use crate::http_gate::{Gate, admit};
use crate::lines::say;
use crate::signals;

/// These are about tools and attaching. It takes most of them all the same, so that one set of flags can go to both commands.
const HIDDEN: [&str; 7] =
    ["attach_header", "storage_state", "tools", "groups", "inline_images", "attach", "share_tabs"];

#[derive(clap::Args)]
#[command(mut_args = |flag: clap::Arg| {
    let is_hidden = HIDDEN.contains(&flag.get_id().as_str());
    flag.hide(is_hidden)
})]
pub struct Args {
    /// The port; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 9222)]
    port: u16,
    /// Append each outcome to this file, as one line of JSON
    #[arg(long, value_name = "FILE")]
    receipts: Option<PathBuf>,
    /// The address to listen on; any but loopback needs a token
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// The token that clients must send, as a bearer token or as ?token=
    #[arg(long, value_name = "TOKEN", env = "TABWARDEN_HTTP_TOKEN", hide_env_values = true)]
    http_token: Option<String>,
    /// A name by which clients reach this server, beside localhost and IP addresses (repeatable)
    #[arg(long, value_name = "NAME")]
    http_host: Vec<String>,
    /// An Origin header to accept (repeatable)
    #[arg(long, value_name = "ORIGIN")]
    http_origin: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut config = args.flags.config();
    (config.tools, config.groups) = (None, Vec::new());
    ensure!(config.chrome.attach.is_none(), "This command launches its own Chrome. Leave out --attach.");
    ensure!(
        config.storage_state.is_none(),
        "A client has its own contexts. Give the saved state to it, and leave out --storage-state."
    );
    let token = args.http_token.as_deref().filter(|token| !token.is_empty());
    ensure!(
        token.is_some() || args.listen.is_loopback(),
        "{} can be reached from other machines, so it needs a token. Set TABWARDEN_HTTP_TOKEN.",
        args.listen
    );
    let listener = TcpListener::bind((args.listen, args.port))
        .with_context(|| format!("Port {} cannot be used. Name another with --port", args.port))?;
    listener.set_nonblocking(true)?;
    let address = listener.local_addr()?;
    let gateway =
        Gateway::start(config, address.port(), args.receipts.as_deref().map(appender).transpose()?)?;
    let ending = gateway.clone();
    signals::on_signal(move || ending.shutdown())?;

    let gate = Gate::new(token, args.http_host.clone(), args.http_origin.clone()).with_token_in_query();
    let routes = discovery::routes(gateway.clone(), token)
        .layer(middleware::from_fn_with_state(Arc::new(gate), admit));
    let threads = tokio::runtime::Runtime::new()?;
    let listener = threads.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    // A message is one small write, which Nagle's algorithm would hold back.
    threads
        .spawn(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).into_future());
    say!("http://{address}");

    let cause = gateway.wait();
    signals::yield_to_signal();
    gateway.shutdown();
    threads.shutdown_background();
    bail!("{cause} Run this again to start another.")
}

fn appender(path: &Path) -> Result<Receipts> {
    let file = OpenOptions::new().create(true).append(true).open(path);
    let file =
        file.with_context(|| format!("cannot write {}; name another file with --receipts", path.display()))?;
    Ok(Box::new(move |line| {
        if let Err(error) = (&file).write_all(format!("{line}\n").as_bytes()) {
            Native.log(&format!("A receipt could not be written: {error}"));
        }
    }))
}
