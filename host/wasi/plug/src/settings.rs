//! The binary's flags, as far as a sandbox can follow them.

use tabwarden_common::flags::Flags;
use tabwarden_common::net::{self, Trust};
use tabwarden_common::{Config, Error};

use crate::net::Debugger;
use crate::sandbox::Sandbox;

const OF_NO_USE: [&str; 10] = [
    "allow_files",
    "chrome",
    "chrome_arg",
    "headed",
    "profile",
    "proxy",
    "proxy_bypass",
    "client_cert",
    "user_agent",
    "memory_limit",
];

#[derive(clap::Args)]
#[command(mut_args = |flag: clap::Arg| {
    let is_of_no_use = OF_NO_USE.contains(&flag.get_id().as_str());
    flag.hide(is_of_no_use)
})]
pub struct Settings {
    #[command(flatten)]
    flags: Flags,
}

impl Settings {
    pub fn config(&self) -> Result<Config, Error> {
        let Flags { chrome, chrome_arg, headed, profile, memory_limit, .. } = &self.flags;
        let Flags { proxy, proxy_bypass, client_cert, user_agent, .. } = &self.flags;
        let fault = if chrome.is_some() || !chrome_arg.is_empty() || *headed || profile.is_some() {
            "A component cannot launch Chrome. Give --chrome, --chrome-arg, --headed and --profile to \
             `tabwarden browser serve`, and its address to --attach."
        } else if proxy.is_some() || user_agent.is_some() || proxy_bypass.len() + client_cert.len() > 0 {
            "A component cannot launch Chrome. Give --proxy, --proxy-bypass, --client-cert and --user-agent to \
             `tabwarden browser serve`, and its address to --attach."
        } else if !self.flags.allow_files.is_empty() {
            "A component cannot see the files of the browser's machine. Leave out --allow-files, and serve the folder over HTTP."
        } else if memory_limit.is_some() {
            "The host limits a component's memory, as wasmtime does with `-W max-memory-size=BYTES`. Leave out --memory-limit."
        } else {
            return Ok(self.flags.config());
        };
        Err(Error::Invalid(fault.into()))
    }

    pub fn trust(&self) -> Result<Trust, Error> {
        Trust::read(&Sandbox, &self.flags.ca_cert)
    }

    pub fn debugger(&self, trust: &Trust) -> Result<Option<Debugger>, Error> {
        let at = |address| {
            let address = net::Debugger::new(address, &self.flags.attach_header);
            Ok(Debugger {
                address: address.map_err(|fault| Error::Invalid(fault.into()))?,
                trust: trust.clone(),
            })
        };
        self.flags.attach.as_deref().map(at).transpose()
    }
}
