//! The flags that the commands of the binary and of the `command` component share.
//! Names of guards, groups and vocabularies are passed on unread: the components check them.

use std::path::PathBuf;

use crate::Config;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct Flags {
    /// The vocabulary: browser (the default), direct, anthropic, openai-computer or gemini-computer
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
    /// Sign each pack with this Ed25519 private key, given as a PEM file
    #[arg(long, value_name = "FILE", requires = "audit", help_heading = "Tools")]
    pub audit_key: Option<PathBuf>,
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
    /// Let the browser open the files in this folder, by their file: URLs (repeatable)
    #[arg(long, value_name = "DIR", help_heading = "Policy")]
    pub allow_files: Vec<PathBuf>,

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
    /// Start each session with the cookies and storage of this saved state, or of Playwright's
    #[arg(long, value_name = "FILE", help_heading = "Browser")]
    pub storage_state: Option<PathBuf>,
    /// Use a running Chrome, by its http(s):// or ws(s):// debugging address
    #[arg(long, value_name = "URL", help_heading = "Browser")]
    pub attach: Option<String>,
    /// Send a header to that address (repeatable)
    #[arg(long, value_name = "NAME: VALUE", help_heading = "Browser")]
    pub attach_header: Vec<String>,
    /// Let the agent use the tabs that are already open in an attached Chrome
    #[arg(long, help_heading = "Browser")]
    pub share_tabs: bool,

    /// Go through this proxy, http:// or socks5://[USER:PASSWORD@]HOST:PORT, after the policy's [default: TABWARDEN_PROXY]
    #[arg(long, value_name = "URL", help_heading = "Network")]
    pub proxy: Option<String>,
    /// Hosts to reach without that proxy, such as .example.com,10.0.0.0/8 (repeatable)
    #[arg(long, value_name = "HOST,…", help_heading = "Network")]
    pub proxy_bypass: Vec<String>,
    /// Trust the certificate authorities in this PEM file too (repeatable)
    #[arg(long, value_name = "FILE", help_heading = "Network")]
    pub ca_cert: Vec<PathBuf>,
    /// Show this origin a client certificate, from PEM files (repeatable)
    #[arg(long, value_name = "ORIGIN=FILE[,KEY_FILE]", help_heading = "Network")]
    pub client_cert: Vec<String>,
    /// What the launched Chrome calls itself
    #[arg(long, value_name = "TEXT", help_heading = "Network")]
    pub user_agent: Option<String>,
}

/// Keeps a proxy's password out of command lines.
pub const PROXY_VARIABLE: &str = "TABWARDEN_PROXY";

impl Flags {
    pub fn config(&self) -> Config {
        let flags = self.clone();
        let mut config = Config { tools: flags.tools, ..Config::default() };
        config.groups = flags.groups;
        config.artifacts = flags.artifacts;
        config.audit = flags.audit;
        config.audit_key = flags.audit_key;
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
        config.file_folders = flags.allow_files;
        config.storage_state = flags.storage_state;
        config.chrome.attach_headers = flags.attach_header;
        config.chrome.proxy =
            flags.proxy.or_else(|| std::env::var(PROXY_VARIABLE).ok()).filter(|url| !url.is_empty());
        config.chrome.proxy_bypass = flags.proxy_bypass;
        config.chrome.ca_certs = flags.ca_cert;
        config.chrome.client_certs = flags.client_cert;
        config.chrome.user_agent = flags.user_agent;
        config
    }

    /// The default vocabulary with all its groups, which is what the shell commands offer.
    pub fn with_every_tool(self) -> Self {
        Self { tools: None, groups: vec!["all".into()], ..self }
    }
}
