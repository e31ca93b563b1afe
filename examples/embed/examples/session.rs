//! A guarded session in ten lines: `session URL` prints the page's snapshot.

use tabwarden_runtime::{Config, Runtime};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let url = std::env::args().nth(1).ok_or("usage: session URL")?;
    let mut config = Config::default();
    config.guards = Some(vec!["all".into()]);
    config.allow_hosts = vec!["localhost".into()];
    let session = Runtime::new(config)?.session()?;
    let page = session.call("browser_navigate", &format!(r#"{{"url": {url:?}}}"#)).wait();
    println!("{}\n{}", page.text, page.outcome);
    Ok(())
}
