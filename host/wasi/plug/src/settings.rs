//! The binary's flags, as far as a sandbox can follow them.

use std::path::PathBuf;

use tabwarden_common::flags::Flags;
use tabwarden_common::{Config, Error, text};

use crate::net::{Debugger, Header, Trust, parse_header};
use crate::sandbox::Sandbox;

const LAUNCHING: [&str; 4] = ["chrome", "chrome_arg", "headed", "profile"];

#[derive(clap::Args)]
#[command(mut_args = |flag: clap::Arg| {
    let is_of_no_use = LAUNCHING.contains(&flag.get_id().as_str()) || flag.get_id() == "memory_limit";
    flag.hide(is_of_no_use)
})]
pub struct Settings {
    #[command(flatten)]
    flags: Flags,
    /// Send a header to the browser's address (repeatable)
    #[arg(long, value_name = "NAME: VALUE", help_heading = "Browser")]
    attach_header: Vec<String>,
    /// Trust the certificates in this PEM file too, for the browser's address and the verifier
    #[arg(long, value_name = "FILE", help_heading = "Browser")]
    ca_cert: Option<PathBuf>,
}

impl Settings {
    pub fn config(&self) -> Result<Config, Error> {
        let Flags { chrome, chrome_arg, headed, profile, memory_limit, .. } = &self.flags;
        let fault = if chrome.is_some() || !chrome_arg.is_empty() || *headed || profile.is_some() {
            "A component cannot launch Chrome. Give --chrome, --chrome-arg, --headed and --profile to \
             `tabwarden browser serve`, and its address to --attach."
        } else if memory_limit.is_some() {
            "The host limits a component's memory, as wasmtime does with `-W max-memory-size=BYTES`. Leave out --memory-limit."
        } else {
            return Ok(self.flags.config());
        };
        Err(Error::Invalid(fault.into()))
    }

    pub fn trust(&self) -> Result<Trust, Error> {
        let Some(file) = &self.ca_cert else { return Ok(Trust::default()) };
        let pem = text::read_file(&Sandbox, file)
            .map_err(|error| Error::file(file, format!("cannot read the certificates: {error}")))?;
        Trust::with_certificates(&pem).map_err(|fault| Error::file(file, fault))
    }

    pub fn debugger(&self, trust: &Trust) -> Result<Option<Debugger>, Error> {
        // The error does not quote the header, which may be a token.
        let wrong = || {
            Error::Invalid(
                "--attach-header takes 'NAME: VALUE', such as 'Authorization: Bearer TOKEN'.".into(),
            )
        };
        let headers: Vec<Header> = self
            .attach_header
            .iter()
            .map(|header| parse_header(header).ok_or_else(wrong))
            .collect::<Result<_, _>>()?;
        let at = |address| Debugger::new(address, headers, trust.clone()).map_err(Error::Invalid);
        self.flags.attach.as_deref().map(at).transpose()
    }
}
