//! What is known of agent hosts and their browsers. Data only.

use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Host {
    pub id: &'static str,
    pub name: &'static str,
    /// What it calls itself as an MCP client.
    pub clients: &'static [&'static str],
    /// The browser that comes with it, even if switched off.
    pub native: Option<Provider<'static>>,
    pub note: Option<&'static str>,
}

#[derive(Clone, Serialize)]
pub(super) struct Provider<'a> {
    pub id: &'a str,
    pub name: &'a str,
    /// It is callable if all the signs of any one list are there. Common names such as
    /// `browser_navigate` prove nothing alone.
    pub revealed_by: &'static [&'static [Sign]],
    pub constraints: &'static [&'static str],
    pub setup: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Sign {
    /// Any tool of this MCP server.
    Server(&'static str),
    /// The host's own tool of this name, in any letter case.
    Tool(&'static str),
    Skill(&'static str),
    /// The client is the host with this id.
    Client(&'static str),
}

use Sign::{Client, Server, Skill, Tool};

pub(super) const TABWARDEN: &str = "tabwarden";

pub(super) const HOSTS: &[Host] = &[
    Host {
        id: "claude-code",
        name: "Claude Code",
        clients: &[],
        native: Some(Provider {
            id: "claude-in-chrome",
            name: "Claude in Chrome",
            revealed_by: &[
                &[Server("claude-in-chrome")],
                &[Server("Claude Browser")],
                &[Server("Claude Preview")],
            ],
            constraints: &[
                "It needs a direct Pro, Max, Team or Enterprise plan, signed in with /login and not an API key.",
                "Each site needs the user's permission.",
                "It does not work under WSL.",
            ],
            setup: "Install the Claude in Chrome extension, 1.0.36 or later, then start with `claude --chrome` or enter /chrome.",
        }),
        note: None,
    },
    Host {
        id: "codex",
        name: "Codex",
        clients: &["codex-mcp-client"],
        native: Some(Provider {
            id: "codex-browser",
            name: "the Codex app's browser",
            revealed_by: &[&[Skill("browser"), Server("node_repl")], &[Server("cua_repl")]],
            constraints: &[
                "Only the desktop app has it, not the CLI.",
                "An installed plugin may still lack its JavaScript tool.",
            ],
            setup: "In the Codex desktop app, enable the browser plugin, open the in-app browser and share it with the task.",
        }),
        note: None,
    },
    Host {
        id: "gemini",
        name: "Gemini CLI",
        clients: &["gemini-cli-mcp-client", "gemini-cli"],
        native: Some(Provider {
            id: "gemini-browser-agent",
            name: "Gemini's browser subagent",
            revealed_by: &[&[Tool("browser_agent")], &[Tool("invoke_agent"), Skill("browser_agent")]],
            constraints: &[
                "It needs Chrome 144 or later and asks once for consent.",
                "Its profile persists unless sessionMode is isolated.",
            ],
            setup: "Set agents.overrides.browser_agent.enabled to true in Gemini's settings.json, then restart it.",
        }),
        note: None,
    },
    Host {
        id: "cursor",
        name: "Cursor",
        clients: &["cursor-vscode"],
        native: Some(Provider {
            id: "cursor-browser",
            name: "Cursor's browser",
            revealed_by: &[
                &[Server("cursor-ide-browser")],
                &[Tool("browser_lock"), Tool("browser_navigate")],
            ],
            constraints: &["Not every Cursor session has it; only the live tool list tells."],
            setup: "Turn on the browser in Cursor's settings and start a new chat in the IDE.",
        }),
        note: None,
    },
    Host {
        id: "vscode",
        name: "GitHub Copilot in VS Code",
        clients: &["Visual Studio Code", "Visual Studio Code - Insiders"],
        native: Some(Provider {
            id: "vscode-browser",
            name: "VS Code's integrated browser",
            revealed_by: &[&[Tool("openBrowserPage"), Tool("readPage"), Tool("clickElement")]],
            constraints: &[
                "An organisation's policy can forbid it.",
                "The agent's pages keep their state in memory, apart from the user's.",
            ],
            setup: "In VS Code 1.110 or later, turn on workbench.browser.enableChatTools and tick the browser tools in the tool picker.",
        }),
        note: None,
    },
    Host {
        id: "copilot-cli",
        name: "GitHub Copilot CLI",
        clients: &["github-copilot-developer"],
        native: None,
        note: Some("VS Code's browser tools do not reach the CLI."),
    },
    Host {
        id: "openclaw",
        name: "OpenClaw",
        clients: &["openclaw-bundle-mcp"],
        native: Some(Provider {
            id: "openclaw-browser",
            name: "OpenClaw's browser plugin",
            revealed_by: &[&[Tool("browser"), Client("openclaw")]],
            constraints: &["Its default profile is isolated from the user's browser."],
            setup: "Turn on browser.enabled and plugins.entries.browser.enabled, and keep it in plugins.allow. The coding profile also needs tools.alsoAllow: [\"browser\"].",
        }),
        note: None,
    },
    Host {
        id: "kimi",
        name: "Kimi Code CLI",
        clients: &["kimi-code"],
        native: None,
        note: Some(
            "WebSearch and FetchURL read pages but cannot act on them. The Kimi Browser Extension is a separate install.",
        ),
    },
    Host {
        id: "pi",
        name: "Pi",
        clients: &[],
        native: None,
        note: Some("Pi has no browser of its own; only packages add one."),
    },
];

/// Browsers that a user adds, in order of preference.
pub(super) const ADDED: &[Provider] = &[
    Provider {
        id: TABWARDEN,
        name: "Tabwarden",
        revealed_by: &[&[Server(TABWARDEN)], &[Tool("browser_providers")]],
        constraints: &["It needs Chrome or Chromium on this machine, or one to attach to."],
        setup: "Run `tabwarden doctor` and do what its failed step says.",
    },
    Provider {
        id: "kimi-webbridge",
        name: "the Kimi Browser Extension",
        revealed_by: &[&[Skill("kimi-webbridge")]],
        constraints: &["It drives the user's own signed-in browser."],
        setup: "Install all three of its daemon, its skill and its extension.",
    },
    added_server("playwright", "Playwright MCP", &[&[Server("playwright")]]),
    added_server("chrome-devtools", "Chrome DevTools MCP", &[&[Server("chrome-devtools")]]),
];

/// An MCP server of which no more is known than its name.
pub(super) const fn added_server<'a>(
    id: &'a str,
    name: &'a str,
    revealed_by: &'static [&'static [Sign]],
) -> Provider<'a> {
    Provider { id, name, revealed_by, constraints: &[], setup: "See that server's own instructions." }
}
