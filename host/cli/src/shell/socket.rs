//! Where a background session listens, and the one request and reply that each connection carries.

use std::fs;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tabwarden_runtime::Answer;

use super::channel::{Stream, connect, folder};

const LONGEST_MESSAGE: u64 = 64 << 20;
/// Room for a few calls that wait before this one.
const REPLY_TIME: Duration = Duration::from_secs(300);

/// A session can outlive the binary that started it, so `stop` must keep this shape.
#[derive(Serialize, Deserialize)]
#[serde(tag = "v1", rename_all = "kebab-case")]
pub enum Request {
    Call {
        name: String,
        input: Value,
    },
    /// The outcome's `flags` are those that the session was started with.
    Describe,
    TakeOver,
    HandBack,
    Stop,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub text: String,
    pub outcome: Value,
}

impl Reply {
    pub fn ok(text: impl Into<String>) -> Self {
        Self { text: text.into(), outcome: json!({ "status": "ok" }) }
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { text: answer.text, outcome: answer.outcome }
    }
}

/// A session's name, which is safe in a path.
#[derive(Clone)]
pub struct Name(String);

impl std::str::FromStr for Name {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let fits = plain && (1..=32).contains(&name.len());
        fits.then(|| Self(name.to_owned())).ok_or("use 1 to 32 letters, digits, - and _")
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Name {
    /// Its file with this extension.
    pub fn file(&self, kind: &str) -> Result<PathBuf> {
        Ok(folder()?.join(format!("{self}.{kind}")))
    }

    /// None if no such session is running.
    pub fn ask(&self, request: &Request) -> Result<Option<Reply>> {
        let stream = match connect(&self.file("sock")?) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ConnectionRefused) => {
                return Ok(None);
            }
            connected => connected.with_context(|| format!("Cannot reach the session {self}"))?,
        };
        let reply = send(&stream, request).and_then(|()| receive(&stream, REPLY_TIME));
        reply.map(Some).with_context(|| {
            format!("The session {self} did not answer, and may or may not have acted. Read the page before you repeat this")
        })
    }
}

/// The names that have a socket, whether or not anything listens on it.
pub fn names() -> Result<Vec<Name>> {
    let files = fs::read_dir(folder()?)?.flatten().map(|entry| entry.file_name());
    let mut names: Vec<Name> =
        files.filter_map(|file| file.to_str()?.strip_suffix(".sock")?.parse().ok()).collect();
    names.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(names)
}

pub fn send(mut stream: &Stream, message: &impl Serialize) -> Result<()> {
    Ok(stream.write_all(format!("{}\n", serde_json::to_string(message)?).as_bytes())?)
}

pub fn receive<T: DeserializeOwned>(stream: &Stream, limit: Duration) -> Result<T> {
    stream.set_read_timeout(Some(limit))?;
    let mut line = String::new();
    BufReader::new(stream.take(LONGEST_MESSAGE)).read_line(&mut line)?;
    ensure!(!line.is_empty(), "The connection closed");
    Ok(serde_json::from_str(&line)?)
}
