//! The guest's imports, as wasmtime links them. Each goes through the seam; none is served here.

use std::time::{Duration, Instant};

use wasmtime::component::{HasSelf, Linker};
use wasmtime::{Result, bail};

use crate::bindings::tabwarden::core::{answers, browser, primitives, services};
use crate::bindings::wasi::clocks::{monotonic_clock, wall_clock};
use crate::bindings::{command_from_guest, event_for_guest};
use crate::seam::{Import, Reply, Seam};

/// One session's side of the `toolset` world, for a store of your own. See [`add_to_linker`].
pub struct Host {
    pub(crate) seam: Box<dyn Seam>,
    config: String,
    saved_state: Option<String>,
    /// When the running export must be over, if this crate called it.
    pub(crate) ceiling: Option<Instant>,
    /// The time that the running export has spent in imports.
    pub(crate) waited: Duration,
}

/// Links `browser` and `services`. The guest also needs the WASI clocks: from wasmtime-wasi, or from
/// [`add_clocks_to_linker`].
pub fn add_to_linker<T: 'static>(linker: &mut Linker<T>, host: fn(&mut T) -> &mut Host) -> Result<()> {
    browser::add_to_linker::<T, HasSelf<Host>>(linker, host)?;
    services::add_to_linker::<T, HasSelf<Host>>(linker, host)
}

/// Links the two clock functions that the guest uses, for a linker that has no WASI.
pub fn add_clocks_to_linker<T: 'static>(linker: &mut Linker<T>, host: fn(&mut T) -> &mut Host) -> Result<()> {
    monotonic_clock::add_to_linker::<T, HasSelf<Host>>(linker, host)?;
    wall_clock::add_to_linker::<T, HasSelf<Host>>(linker, host)
}

impl Host {
    pub(crate) fn new(seam: Box<dyn Seam>, config: String) -> Self {
        Self { seam, config, saved_state: None, ceiling: None, waited: Duration::ZERO }
    }

    /// The first argument of `session.open`.
    pub fn config(&self) -> &str {
        &self.config
    }

    /// The second argument of `session.open`: what the guest saved last.
    pub fn saved_state(&self) -> Option<&str> {
        self.saved_state.as_deref()
    }

    /// Fails once the running export has had all its time.
    pub(crate) fn time_left(&self) -> Result<Duration> {
        let Some(ceiling) = self.ceiling else { return Ok(Duration::MAX) };
        let Some(left) = ceiling.checked_duration_since(Instant::now()) else { bail!("it ran out of time") };
        Ok(left)
    }

    fn serve(&mut self, import: Import) -> Result<Reply> {
        self.time_left()?;
        let started = Instant::now();
        let reply = self.seam.serve(import);
        self.waited += started.elapsed();
        reply.map_err(wasmtime::Error::msg)
    }
}

/// Serves an import and unwraps the one kind of reply that fits it.
macro_rules! serve {
    ($host:expr, $import:expr => $kind:ident) => {
        match $host.serve($import)? {
            Reply::$kind(value) => Result::<_>::Ok(value),
            _ => bail!("an import got the reply of another"),
        }
    };
}

impl primitives::Host for Host {}
impl answers::Host for Host {}

impl browser::Host for Host {
    fn submit(&mut self, command: primitives::Command) -> Result<u32> {
        serve!(self, Import::Submit(command_from_guest(command)?) => Ticket)
    }

    fn next_events(&mut self, timeout_ms: u32) -> Result<Vec<primitives::Event>> {
        let timeout_ms = timeout_ms.min(u32::try_from(self.time_left()?.as_millis()).unwrap_or(u32::MAX));
        let due = Instant::now() + Duration::from_millis(timeout_ms.into());
        let events = serve!(self, Import::NextEvents { timeout_ms } => Events)?;
        // A wait that overruns means that the process was paused, which is no fault of the guest's.
        self.ceiling = self.ceiling.map(|ceiling| ceiling + due.elapsed());
        events.into_iter().map(event_for_guest).collect()
    }

    fn features(&mut self) -> Result<Vec<String>> {
        serve!(self, Import::Features => List)
    }

    fn extension(&mut self, name: String, json: String) -> Result<u32> {
        serve!(self, Import::BrowserExtension { name, json } => Ticket)
    }
}

impl services::Host for Host {
    fn write_artifact(&mut self, name: String, content: Vec<u8>) -> Result<Result<String, String>> {
        serve!(self, Import::WriteArtifact { name, content } => Text)
    }

    fn resolve_upload(&mut self, path: String) -> Result<Result<String, String>> {
        serve!(self, Import::ResolveUpload { path } => Text)
    }

    fn secret(&mut self, name: String) -> Result<Option<String>> {
        serve!(self, Import::Secret { name } => Secret)
    }

    fn mark_secret(&mut self, value: String) -> Result<()> {
        self.serve(Import::MarkSecret { value }).map(drop)
    }

    fn ask_verifier(&mut self) -> Result<Result<String, String>> {
        serve!(self, Import::AskVerifier => Text)
    }

    fn ask_rules(&mut self, question: String) -> Result<Vec<String>> {
        serve!(self, Import::AskRules { question } => List)
    }

    fn save_state(&mut self, state: String) -> Result<Result<(), String>> {
        self.saved_state = Some(state.clone());
        serve!(self, Import::SaveState { state } => Done)
    }

    fn record(&mut self, kind: String, json: String) -> Result<Result<(), String>> {
        serve!(self, Import::Record { kind, json } => Done)
    }

    fn log(&mut self, message: String) -> Result<()> {
        self.serve(Import::Log { message }).map(drop)
    }

    fn extension(&mut self, name: String, json: String) -> Result<Result<String, String>> {
        serve!(self, Import::ServiceExtension { name, json } => Text)
    }
}

impl monotonic_clock::Host for Host {
    fn now(&mut self) -> Result<u64> {
        serve!(self, Import::MonotonicClock => Nanoseconds)
    }
}

impl wall_clock::Host for Host {
    fn now(&mut self) -> Result<wall_clock::Datetime> {
        let now = Duration::from_nanos(serve!(self, Import::WallClock => Nanoseconds)?);
        Ok(wall_clock::Datetime { seconds: now.as_secs(), nanoseconds: now.subsec_nanos() })
    }
}
