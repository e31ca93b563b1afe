//! Prints the milliseconds that each of many sessions takes to start: its thread, its instance, and `open`.

use std::time::Instant;

use tabwarden_runtime::{Config, Error, Runtime};

const SESSIONS: usize = 501;

fn main() -> Result<(), Error> {
    let mut config = Config::default();
    config.guards = Some(vec!["all".into()]);
    let runtime = Runtime::new(config)?;
    let mut times = Vec::new();
    for _ in 0..SESSIONS {
        let started = Instant::now();
        let mut session = runtime.session()?;
        session.ready().wait()?;
        times.push(started.elapsed());
        session.close().wait();
    }
    for time in times {
        println!("{}", time.as_secs_f64() * 1000.0);
    }
    Ok(())
}
