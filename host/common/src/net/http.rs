//! A GET that follows no redirect.

use std::io::{self, ErrorKind, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;
use ureq_proto::BodyMode;
use ureq_proto::client::{Call, RecvResponseResult, SendRequestResult};
use ureq_proto::http::{HeaderName, HeaderValue, Request};
use url::Url;

use crate::services::VERIFIER_BYTES;

pub type Header = (HeaderName, HeaderValue);

/// A URL's user and password, as the value of an `Authorization` header.
pub fn basic(url: &Url) -> Option<String> {
    let login = format!("{}:{}", url.username(), url.password().unwrap_or_default());
    (login != ":").then(|| format!("Basic {}", STANDARD.encode(Vec::from_iter(percent_decode_str(&login)))))
}

/// Returns the status and the body.
pub fn get(mut stream: impl Read + Write, url: &Url, headers: &[Header]) -> io::Result<(u16, String)> {
    let mut request = Request::get(url.as_str()).body(()).map_err(not_http)?;
    request.headers_mut().extend(headers.iter().cloned());
    let (mut call, mut buffer) = (Call::new(request).map_err(not_http)?.proceed(), vec![0; 64 << 10]);
    let length = call.write(&mut buffer).map_err(not_http)?;
    stream.write_all(&buffer[..length])?;
    let Ok(Some(SendRequestResult::RecvResponse(mut call))) = call.proceed() else {
        return Err(not_http(()));
    };

    let mut answer = Incoming { stream: stream.take(VERIFIER_BYTES), unread: Vec::new() };
    let status = loop {
        let (used, response) = call.try_response(&answer.unread, false).map_err(not_http)?;
        answer.unread.drain(..used);
        match response {
            Some(response) => break response.status().as_u16(),
            None if used > 0 || answer.read_more()? => {}
            None => return Err(not_http(())),
        }
    };
    let mut body = Vec::new();
    if let Some(RecvResponseResult::RecvBody(mut call)) = call.proceed() {
        let ends_with_connection = call.body_mode() == BodyMode::CloseDelimited;
        while ends_with_connection || !call.can_proceed() {
            let (used, length) = call.read(&answer.unread, &mut buffer).map_err(not_http)?;
            answer.unread.drain(..used);
            body.extend(&buffer[..length]);
            match used > 0 || answer.read_more()? {
                true => {}
                false if ends_with_connection => break,
                false => return Err(ErrorKind::UnexpectedEof.into()),
            }
        }
    }
    Ok((status, String::from_utf8_lossy(&body).into_owned()))
}

struct Incoming<Stream> {
    stream: io::Take<Stream>,
    unread: Vec<u8>,
}

impl<Stream: Read> Incoming<Stream> {
    /// Returns false at the end.
    fn read_more(&mut self) -> io::Result<bool> {
        if self.stream.limit() == 0 {
            return Err(io::Error::other("the answer is over 1 MiB"));
        }
        let mut buffer = [0; 16 << 10];
        let count = self.stream.read(&mut buffer)?;
        self.unread.extend(&buffer[..count]);
        Ok(count > 0)
    }
}

fn not_http<Cause>(_: Cause) -> io::Error {
    io::Error::other("what answers there does not speak HTTP")
}
