//! Where each agent host keeps its MCP servers and skills. It reads no file.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Host {
    ClaudeCode,
    Codex,
    Gemini,
    Cursor,
    Vscode,
    CopilotCli,
    Openclaw,
    Kimi,
    Pi,
}

/// What Tabwarden and Chrome read, beyond a home and a PATH.
pub const NEEDED_VARIABLES: &[&str] = &[
    "TABWARDEN_CHROME",
    "TABWARDEN_LIGHTHOUSE",
    tabwarden_common::flags::PROXY_VARIABLE,
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "XAUTHORITY",
    "XDG_CACHE_HOME",
    "XDG_RUNTIME_DIR",
    "DBUS_SESSION_BUS_ADDRESS",
];

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn home() -> Result<PathBuf> {
    env::home_dir().context("There is no home folder. Set HOME, or use --project.")
}

impl Host {
    /// The user's file, wherever the host's own variable has moved it.
    pub fn user_file(self) -> Result<PathBuf> {
        let home = home()?;
        let folder = |name, usual| variable(name).unwrap_or_else(|| home.join(usual));
        Ok(match self {
            Self::ClaudeCode => folder("CLAUDE_CONFIG_DIR", "").join(".claude.json"),
            Self::Codex => folder("CODEX_HOME", ".codex").join("config.toml"),
            Self::Gemini => folder("GEMINI_CLI_HOME", "").join(".gemini/settings.json"),
            Self::Cursor => home.join(".cursor/mcp.json"),
            Self::Vscode if cfg!(target_os = "macos") => {
                home.join("Library/Application Support/Code/User/mcp.json")
            }
            Self::Vscode if cfg!(windows) => folder("APPDATA", "AppData/Roaming").join("Code/User/mcp.json"),
            Self::Vscode => folder("XDG_CONFIG_HOME", ".config").join("Code/User/mcp.json"),
            Self::CopilotCli => folder("COPILOT_HOME", ".copilot").join("mcp-config.json"),
            Self::Openclaw => variable("OPENCLAW_CONFIG_PATH")
                .unwrap_or_else(|| folder("OPENCLAW_STATE_DIR", ".openclaw").join("openclaw.json")),
            Self::Kimi => folder("KIMI_CODE_HOME", ".kimi-code").join("mcp.json"),
            Self::Pi => folder("PI_CODING_AGENT_DIR", ".pi/agent").join("mcp.json"),
        })
    }

    pub fn project_file(self) -> Result<PathBuf> {
        let file = match self {
            Self::ClaudeCode | Self::CopilotCli => ".mcp.json",
            Self::Codex => ".codex/config.toml",
            Self::Gemini => ".gemini/settings.json",
            Self::Cursor => ".cursor/mcp.json",
            Self::Vscode => ".vscode/mcp.json",
            Self::Openclaw => anyhow::bail!("OpenClaw has no project file. Leave out --project."),
            Self::Kimi => ".kimi-code/mcp.json",
            Self::Pi => ".pi/mcp.json",
        };
        Ok(file.into())
    }

    pub fn skill_file(self, project: bool) -> Result<PathBuf> {
        let folder = match (self, project) {
            (Self::ClaudeCode, true) => ".claude".into(),
            (_, true) => ".agents".into(),
            (Self::ClaudeCode, false) => variable("CLAUDE_CONFIG_DIR").unwrap_or(home()?.join(".claude")),
            (Self::Cursor, false) => home()?.join(".cursor"),
            (Self::Vscode | Self::CopilotCli, false) => home()?.join(".copilot"),
            (_, false) => home()?.join(".agents"),
        };
        Ok(folder.join("skills/tabwarden/SKILL.md"))
    }

    /// The keys that lead to Tabwarden's entry.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Codex => &["mcp_servers", "tabwarden"],
            Self::Vscode => &["servers", "tabwarden"],
            Self::Openclaw => &["mcp", "servers", "tabwarden"],
            _ => &["mcpServers", "tabwarden"],
        }
    }

    /// What the entry needs besides `command` and `args`. A value that the user has set is kept.
    pub fn defaults(self) -> Vec<(&'static str, Value)> {
        match self {
            Self::ClaudeCode | Self::Vscode => vec![("type", json!("stdio"))],
            Self::CopilotCli => vec![("type", json!("stdio")), ("tools", json!(["*"]))],
            // Otherwise Pi offers the tools to scripts only, and not to the model.
            Self::Pi => vec![("exposure", json!("direct"))],
            // Otherwise OpenClaw waits only 1.5 seconds for the tool list. A call may take 45.
            Self::Openclaw => vec![("requestTimeoutMs", json!(60_000))],
            _ => Vec::new(),
        }
    }

    /// How to see that it worked.
    pub fn check(self) -> &'static str {
        match self {
            Self::ClaudeCode => "run `claude mcp list`",
            Self::Codex => "run `codex mcp list`",
            Self::Gemini => "run `gemini mcp list` in a trusted folder",
            Self::Cursor => "open Cursor's MCP settings",
            Self::Vscode => "run \"MCP: List Servers\" in VS Code",
            Self::CopilotCli => "run `copilot mcp list`",
            Self::Openclaw => "run `openclaw mcp doctor tabwarden --probe`",
            Self::Kimi => "enter /mcp in Kimi",
            Self::Pi => "run `pi mcp list`",
        }
    }
}
