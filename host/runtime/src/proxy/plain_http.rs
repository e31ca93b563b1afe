//! Passes plain HTTP to an HTTP proxy as a browser would, with the whole URL in each request.
//! Most such proxies open a tunnel only to port 443.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

const LONGEST_HEAD: u64 = 1 << 20;

/// Each request goes to `authority`, whatever it says itself. `login` is a header line, or empty.
pub fn forward(client: impl Read, mut proxy: impl Write, authority: &str, login: &str) -> io::Result<()> {
    let mut client = BufReader::new(client);
    loop {
        let mut head = Vec::new();
        let mut limited = client.by_ref().take(LONGEST_HEAD);
        while !head.ends_with(b"\r\n\r\n") {
            if limited.read_until(b'\n', &mut head)? == 0 {
                return Ok(());
            }
        }
        let (path_at, length) = read_head(&head).ok_or(ErrorKind::InvalidData)?;
        let (method, rest) = head[..head.len() - 2].split_at(path_at);
        proxy.write_all(
            &[method, b"http://", authority.as_bytes(), rest, login.as_bytes(), b"\r\n"].concat(),
        )?;
        io::copy(&mut client.by_ref().take(length), &mut proxy)?;
    }
}

/// Where the path begins, and the body's length. Chrome sends no body in chunks over HTTP/1.1.
fn read_head(head: &[u8]) -> Option<(usize, u64)> {
    let mut headers = vec![httparse::EMPTY_HEADER; head.split(|byte| *byte == b'\n').count()];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(head).ok()?;
    let value = |name: &str| request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
    let length = match value("content-length") {
        Some(header) => str::from_utf8(header.value).ok()?.parse().ok()?,
        None => 0,
    };
    let path_at = request.method?.len() + 1;
    (head.get(path_at) == Some(&b'/') && value("transfer-encoding").is_none()).then_some((path_at, length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forwarded(sent: &str) -> (bool, String) {
        let mut out = Vec::new();
        let result = forward(sent.as_bytes(), &mut out, "a.test:80", "Login: x\r\n");
        (result.is_ok(), String::from_utf8(out).unwrap())
    }

    #[test]
    fn each_request_gets_the_judged_host_and_a_body_stays_a_body() {
        let sent =
            "POST /a HTTP/1.1\r\nContent-Length: 18\r\n\r\nGET / HTTP/1.1\r\n\r\nGET //b HTTP/1.1\r\n\r\n";
        let wanted = "POST http://a.test:80/a HTTP/1.1\r\nContent-Length: 18\r\nLogin: x\r\n\r\nGET / HTTP/1.1\r\n\r\n\
                      GET http://a.test:80//b HTTP/1.1\r\nLogin: x\r\n\r\n";
        assert_eq!(forwarded(sent), (true, wanted.into()));
    }

    #[test]
    fn a_request_that_could_name_another_host_goes_nowhere() {
        for sent in [
            "GET @b.test/ HTTP/1.1\r\n\r\n",
            "CONNECT b.test:443 HTTP/1.1\r\n\r\n",
            "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n",
        ] {
            assert_eq!(forwarded(sent), (false, String::new()));
        }
    }
}
