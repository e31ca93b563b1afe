//! A guarded session in ten lines: `session URL` prints the page's snapshot.

use tabwarden_runtime::{Config, Runtime};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let url = std::env::args().nth(1).ok_or("usage: session URL")?;
    let config = Config::builder().guards(["all"]).allow_host("localhost").build();
    let session = Runtime::new(config)?.session()?;
    let page = session.call("browser_navigate", &format!(r#"{{"url": {url:?}}}"#)).wait();
    println!("{:?}\n{}", page.typed().status, page.text);
    Ok(())
}
