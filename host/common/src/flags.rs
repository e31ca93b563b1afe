//! The flags that the commands of the binary and of the `command` component share.
//! Names of guards, groups and vocabularies are passed on unread: the components check them.

use std::path::PathBuf;

use crate::Config;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct Flags {
    /// The vocabulary: browser (the default), direct or anthropic
    #[arg(long, value_name = "NAME", help_heading = "Tools")]
    pub tools: Option<String>,
    /// Tool groups to list beside the core
    #[arg(long, value_name = "all|NAME,…", value_delimiter = ',', help_heading = "Tools")]
    pub groups: Vec<String>,
    /// Where each session makes its folder for screenshots and downloads [default: the temporary folder]
    #[arg(long, value_name = "DIR", help_heading = "Tools")]
    pub artifacts: Option<PathBuf>,
    /// Record each session as an audit pack in this folder
    #[arg(long, value_name = "DIR", help_heading = "Tools")]
    pub audit: Option<PathBuf>,
    /// Put screenshots in answers as well as in the artifact folder
    #[arg(long, help_heading = "Tools")]
    pub inline_images: bool,
    /// The most memory that a session's component may use [default: 512]
    #[arg(long, value_name = "MIB", help_heading = "Tools")]
    pub memory_limit: Option<u16>,

    /// Guards to turn on: sensitive-input, submit, repeat-write (all is these three), destructive, leak (strict is all five) [default: the policy's, or off]
    #[arg(long, value_name = "off|all|strict|NAME,…", value_delimiter = ',', help_heading = "Policy")]
    pub guards: Option<Vec<String>>,
    /// A TOML policy file
    #[arg(long, value_name = "FILE", help_heading = "Policy")]
    pub policy: Option<PathBuf>,
    /// Let the browser reach loopback and private addresses
    #[arg(long, help_heading = "Policy")]
    pub allow_private_hosts: bool,
    /// Let the browser reach this one private host (repeatable)
    #[arg(long, value_name = "HOST[:PORT]", help_heading = "Policy")]
    pub allow_host: Vec<String>,
    /// Let files in this folder be uploaded (repeatable)
    #[arg(long, value_name = "DIR", help_heading = "Policy")]
    pub allow_uploads: Vec<PathBuf>,

    /// The Chrome to launch [default: TABWARDEN_CHROME, then the usual places]
    #[arg(long, value_name = "PATH", help_heading = "Browser")]
    pub chrome: Option<PathBuf>,
    /// Pass an argument to the launched Chrome (repeatable)
    #[arg(long, value_name = "ARG", allow_hyphen_values = true, help_heading = "Browser")]
    pub chrome_arg: Vec<String>,
    /// Show the launched Chrome's window
    #[arg(long, help_heading = "Browser")]
    pub headed: bool,
    /// Keep the launched Chrome's profile, with its logins, in this folder
    #[arg(long, value_name = "DIR", help_heading = "Browser")]
    pub profile: Option<PathBuf>,
    /// Use a running Chrome, by its http(s):// or ws(s):// debugging address
    #[arg(long, value_name = "URL", help_heading = "Browser")]
    pub attach: Option<String>,
    /// Let the agent use the tabs that are already open in an attached Chrome
    #[arg(long, help_heading = "Browser")]
    pub share_tabs: bool,
}

impl Flags {
    pub fn config(&self) -> Config {
        let flags = self.clone();
        let mut config = Config { tools: flags.tools, ..Config::default() };
        config.groups = flags.groups;
        config.artifacts = flags.artifacts;
        config.audit = flags.audit;
        config.inline_images = flags.inline_images;
        if let Some(mebibytes) = flags.memory_limit {
            config.limits.memory = usize::from(mebibytes).saturating_mul(1 << 20);
        }
        config.guards = flags.guards;
        config.policy_file = flags.policy;
        config.allow_private_hosts = flags.allow_private_hosts;
        config.allow_hosts = flags.allow_host;
        config.upload_folders = flags.allow_uploads;
        config.chrome.executable = flags.chrome;
        config.chrome.extra_args = flags.chrome_arg;
        config.chrome.headed = flags.headed;
        config.chrome.profile = flags.profile;
        config.chrome.attach = flags.attach;
        config.chrome.share_tabs = flags.share_tabs;
        config
    }

    /// The default vocabulary with all its groups, which is what the shell commands offer.
    pub fn with_every_tool(self) -> Self {
        Self { tools: None, groups: vec!["all".into()], ..self }
    }
}
