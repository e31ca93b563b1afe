//! Connects to a running Chrome over a WebSocket. What answers there may be anything, so no error quotes it.

use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, SystemTime};

use serde::Deserialize;
use tabwarden_cdp::Settings;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, Message, WebSocket};
use url::Url;

use super::ChromeOptions;
use super::address::{Address, is_local_debugger, is_loopback};
use super::downloads::Origin;
use super::transport::Transport;
use crate::lock;

const PATIENCE: Duration = Duration::from_secs(10);
const FAREWELL_LIMIT: Duration = Duration::from_secs(1);
const MESSAGE_LIMIT: usize = 512 << 20;
const NOT_CHROME: &str = "what answers there is not Chrome's debugger, or it refused";

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

pub fn attach(address: Address, options: &ChromeOptions) -> Arc<Transport> {
    let settings = Settings {
        share_tabs: options.share_tabs,
        isolate_sessions: options.isolate_sessions,
        ..Settings::default()
    };
    let downloads =
        if is_loopback(&address.url) { Origin::Personal(SystemTime::now()) } else { Origin::Remote };
    let (transport, to_write) = Transport::new(settings, downloads);
    let serving = Arc::clone(&transport);
    thread::spawn(move || {
        let shown = address.shown();
        let cause = match open(&address) {
            Ok((socket, stream)) => {
                serve(&serving, socket, &stream, to_write);
                format!("The connection to the browser at {shown} closed.")
            }
            Err(cause) => format!(
                "No browser could be reached at {shown}: {cause}. Start Chrome with --remote-debugging-port and \
                 --user-data-dir, and check the address."
            ),
        };
        serving.close(&cause);
    });
    transport
}

fn open(address: &Address) -> Result<(Socket, TcpStream), String> {
    // An error means that the embedder has installed a provider, which serves as well.
    #[allow(deprecated, reason = "ring is the only provider that is built in")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let endpoint =
        if address.url.scheme().starts_with("http") { discover(address)? } else { address.url.clone() };
    let stream = connect(&endpoint, address.trusted).map_err(|error| error.kind().to_string())?;
    let config =
        WebSocketConfig::default().max_message_size(Some(MESSAGE_LIMIT)).max_frame_size(Some(MESSAGE_LIMIT));
    let copy = stream.try_clone().map_err(|error| error.kind().to_string())?;
    let (socket, _) = tungstenite::client_tls_with_config(endpoint.as_str(), copy, Some(config), None)
        .map_err(|_| NOT_CHROME)?;
    stream.set_read_timeout(None).map_err(|error| error.kind().to_string())?;
    Ok((socket, stream))
}

/// Asks a browser URL for its WebSocket endpoint.
fn discover(address: &Address) -> Result<Url, String> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Version {
        web_socket_debugger_url: String,
    }
    let mut url = address.url.clone();
    let base = address.url.path().trim_end_matches('/').trim_end_matches("/json/version");
    url.set_path(&format!("{base}/json/version"));
    let config =
        ureq::Agent::config_builder().timeout_global(Some(PATIENCE)).max_redirects(0).proxy(None).build();
    let body =
        config.new_agent().get(url.as_str()).call().and_then(|mut answer| answer.body_mut().read_to_string());
    let body = body.map_err(|error| match error {
        ureq::Error::Io(error) => error.kind().to_string(),
        ureq::Error::Timeout(_) => "timed out".into(),
        ureq::Error::HostNotFound => "the name is unknown".into(),
        _ => NOT_CHROME.into(),
    })?;
    let version = serde_json::from_str::<Version>(&body).ok();
    let endpoint = version.and_then(|version| Url::parse(&version.web_socket_debugger_url).ok());
    endpoint
        .filter(|endpoint| address.trusted || is_local_debugger(endpoint))
        .ok_or_else(|| NOT_CHROME.into())
}

fn connect(endpoint: &Url, trusted: bool) -> io::Result<TcpStream> {
    let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
    for address in
        endpoint.socket_addrs(|| None)?.iter().filter(|address| trusted || address.ip().is_loopback())
    {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(address, PATIENCE));
    }
    let stream = outcome?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(3 * PATIENCE))?;
    Ok(stream)
}

/// Returns when the connection ends.
fn serve(transport: &Arc<Transport>, socket: Socket, stream: &TcpStream, to_write: Receiver<Vec<String>>) {
    let Ok(closer) = stream.try_clone() else { return };
    let socket = Arc::new(Mutex::new(socket));
    let (writing, sink) = (Arc::clone(transport), Arc::clone(&socket));
    // The last messages block the requests that are still paused, so closing waits for Chrome to take them.
    let (reading, ended) = mpsc::channel::<()>();
    transport.on_close(move || _ = ended.recv_timeout(FAREWELL_LIMIT));
    thread::spawn(move || {
        writing.write_all(&to_write, |batch| {
            let mut socket = lock(&sink);
            let written = batch.into_iter().try_for_each(|message| socket.write(Message::text(message)));
            written.and_then(|()| socket.flush()).map_err(io::Error::other)
        });
        let _ = lock(&sink).close(None);
        thread::sleep(FAREWELL_LIMIT);
        let _ = closer.shutdown(Shutdown::Both);
    });
    // A TLS stream cannot be split, so the reader waits on the bare socket and locks only to drain it.
    loop {
        let (messages, is_open) = drain(&mut lock(&socket), stream);
        for message in messages {
            transport.receive(&message.into_data());
        }
        let waited = || {
            stream
                .peek(&mut [0])
                .map_or_else(|error| error.kind() == ErrorKind::Interrupted, |count| count > 0)
        };
        if !is_open || !waited() {
            return drop(reading);
        }
    }
}

/// The messages that have arrived, and whether more can.
fn drain(socket: &mut Socket, stream: &TcpStream) -> (Vec<Message>, bool) {
    let mut messages = Vec::new();
    let mut is_open = stream.set_nonblocking(true).is_ok();
    while is_open {
        match socket.read() {
            Ok(message @ (Message::Text(_) | Message::Binary(_))) => messages.push(message),
            Ok(Message::Close(_)) => is_open = false,
            Ok(_) => {}
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
            Err(_) => is_open = false,
        }
    }
    (messages, stream.set_nonblocking(false).is_ok() && is_open)
}
