//! A loopback HTTP server that serves given pages and records what it is asked.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::lock;

/// Whole responses by path, beside the pages.
const FIXED: [(&str, &str); 8] = [
    ("/sized", "200 OK\r\nContent-Type: application/json\r\nContent-Length: 7\r\n\r\n{\"a\":1}"),
    (
        "/chunked",
        "200 OK\r\nContent-Type: application/json\r\nCache-Control: no-store\r\nTransfer-Encoding: chunked\r\n\r\n7\r\n{\"b\":2}\r\n0\r\n\r\n",
    ),
    ("/endless", "200 OK\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n[1\r\n"),
    ("/silent", ""),
    ("/moved", "307 Moved\r\nLocation: /sized\r\nContent-Length: 0\r\n\r\n"),
    ("/busy", "503 Busy\r\nContent-Length: 0\r\n\r\n"),
    (
        "/file",
        "200 OK\r\nContent-Disposition: attachment; filename=\"a b.txt\"\r\nContent-Length: 4\r\n\r\ndata",
    ),
    ("/favicon.ico", "204 None\r\n\r\n"),
];

pub struct Site {
    pub port: u16,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Site {
    /// In a page, `OTHER` stands for this server under a name that is another site.
    pub fn serve(pages: &[(&str, &str)]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = Self { port: listener.local_addr().unwrap().port(), asked: Arc::default() };
        let mut responses =
            BTreeMap::from(FIXED.map(|(path, response)| (path.to_owned(), response.to_owned())));
        for (path, body) in pages {
            let body = body.replace("OTHER", &format!("http://localhost:{}", site.port));
            let kind = if path.ends_with(".js") { "text/javascript" } else { "text/html; charset=utf-8" };
            let response =
                format!("200 OK\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
            responses.insert((*path).into(), response);
        }
        let (responses, asked) = (Arc::new(responses), Arc::clone(&site.asked));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (responses, asked) = (Arc::clone(&responses), Arc::clone(&asked));
                thread::spawn(move || answer(&stream, &responses, &asked));
            }
        });
        site
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    pub fn count(&self, part: &str) -> usize {
        lock(&self.asked).iter().filter(|path| path.contains(part)).count()
    }
}

fn answer(
    mut stream: &TcpStream,
    responses: &BTreeMap<String, String>,
    asked: &Mutex<Vec<String>>,
) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    loop {
        let head: Vec<_> =
            reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
        let header = |name| head.iter().find_map(|line| line.strip_prefix(name));
        reader.read_exact(&mut vec![
            0;
            header("Content-Length: ").map_or(0, |length| length.parse().unwrap())
        ])?;
        lock(asked).push(path.into());
        if let Some(key) = header("Sec-WebSocket-Key: ") {
            let accept = tungstenite::handshake::derive_accept_key(key.as_bytes());
            write!(
                stream,
                "HTTP/1.1 101 Go\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: {accept}\r\n\r\n"
            )?;
            return io::copy(&mut reader, &mut io::sink()).map(drop);
        }
        match responses.get(path).map(String::as_str) {
            _ if path == "/dropped" => return Ok(()),
            Some("") => {}
            response => {
                let response =
                    response.unwrap_or("200 OK\r\nContent-Type: text/html\r\nContent-Length: 2\r\n\r\nok");
                stream.write_all(format!("HTTP/1.1 {response}").as_bytes())?;
            }
        }
    }
}
