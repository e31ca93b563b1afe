//! Connects to a running Chrome over a WebSocket. What answers there may be anything, so no error quotes it.

use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, SystemTime};

use tabwarden_cdp::Settings;
use tabwarden_common::net::{ALLOW_TIME, Debugger, is_loopback, not_chrome, refused};
use tabwarden_primitives::browser::BrowserError;
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::address::{Address, is_local_debugger};
use super::downloads::Origin;
use super::transport::Transport;
use super::{ChromeOptions, long_bodies};
use crate::lock;
use crate::network::{Network, Stream};

const PATIENCE: Duration = Duration::from_secs(10);
/// A hosted browser may start only when it is asked for.
const HOSTED_TIME: Duration = Duration::from_secs(30);
const FAREWELL_LIMIT: Duration = Duration::from_secs(1);
const MESSAGE_LIMIT: usize = 512 << 20;

type Socket = WebSocket<Stream>;

pub fn attach(address: &Address, options: &ChromeOptions) -> Result<Arc<Transport>, BrowserError> {
    let (trusted, failed) = (address.trusted, BrowserError::AttachFailed);
    let network = Network::load(options).map_err(|error| failed(error.to_string()))?;
    let is_configured =
        options.attach.as_deref().is_some_and(|own| Address::configured(own).as_ref() == Ok(address));
    let headers = if is_configured { &options.attach_headers[..] } else { &[] };
    let debugger = Debugger::new(address.url.as_str(), headers).map_err(|fault| failed(fault.into()))?;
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
        let shown = debugger.shown();
        let cause = match open(&debugger, trusted, &network) {
            Ok((socket, stream)) => {
                serve(&serving, socket, &stream, to_write);
                format!("The connection to the browser at {shown} closed.")
            }
            Err(cause) => format!("No browser could be reached at {shown}: {}.", explain(&cause)),
        };
        serving.close(&cause);
    });
    Ok(transport)
}

fn explain(error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::WouldBlock => ErrorKind::TimedOut.to_string(),
        ErrorKind::Other | ErrorKind::PermissionDenied | ErrorKind::InvalidData => return error.to_string(),
        kind => kind.to_string(),
    };
    format!(
        "{cause}. Check the address. Start Chrome with --remote-debugging-port and --user-data-dir, or turn on \
         chrome://inspect/#remote-debugging"
    )
}

fn open(debugger: &Debugger, trusted: bool, network: &Network) -> io::Result<(Socket, TcpStream)> {
    let endpoint = debugger.socket(true, |url| network.connect(url, PATIENCE))?;
    if !trusted && !is_local_debugger(&endpoint.url) {
        return Err(not_chrome());
    }
    let secured = network.connect(&endpoint.url, PATIENCE)?;
    let stream = match &secured {
        Stream::Plain(stream) => stream.try_clone()?,
        Stream::Rustls(secured) => secured.sock.try_clone()?,
        _ => return Err(ErrorKind::Unsupported.into()),
    };
    stream.set_read_timeout(Some(if is_loopback(&endpoint.url) { ALLOW_TIME } else { HOSTED_TIME }))?;
    let mut request = endpoint.url.as_str().into_client_request().map_err(|_| not_chrome())?;
    request.headers_mut().extend(endpoint.headers);
    let config =
        WebSocketConfig::default().max_message_size(Some(MESSAGE_LIMIT)).max_frame_size(Some(MESSAGE_LIMIT));
    let (socket, _) = client_with_config(request, secured, Some(config)).map_err(|error| match error {
        HandshakeError::Interrupted(_) => ErrorKind::TimedOut.into(),
        HandshakeError::Failure(Error::Http(response)) => refused(response.status().as_u16()),
        HandshakeError::Failure(_) => not_chrome(),
    })?;
    stream.set_read_timeout(None)?;
    Ok((socket, stream))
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
            let message = message.into_data();
            let is_long = message.len() >= long_bodies::LONG && long_bodies::is_paused_request(&message);
            let shortened = is_long.then(|| long_bodies::shorten(&*message).ok()).flatten();
            transport.receive(shortened.as_deref().unwrap_or(&message));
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
