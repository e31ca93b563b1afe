// Turns each of the toolset's imports into a call of `session::serve`. The plug and the tap include this file,
// since each has its own generated bindings.

/// Serves an import and unwraps the one kind of reply that fits it.
macro_rules! serve {
    ($import:expr => $kind:ident) => {
        match session::serve($import) {
            Some(Reply::$kind(value)) => value,
            _ => unreachable!("the toolset runs only in an open session, whose seam answers in kind"),
        }
    };
}

impl browser::Guest for Component {
    fn submit(command: Command) -> Ticket {
        serve!(Import::Submit(command) => Ticket)
    }

    fn next_events(timeout_ms: u32) -> Vec<Event> {
        serve!(Import::NextEvents { timeout_ms } => Events)
    }

    fn features() -> Vec<String> {
        serve!(Import::Features => List)
    }

    fn extension(name: String, json: String) -> Ticket {
        serve!(Import::BrowserExtension { name, json } => Ticket)
    }
}

impl services::Guest for Component {
    fn write_artifact(name: String, content: Vec<u8>) -> Result<String, String> {
        serve!(Import::WriteArtifact { name, content } => Text)
    }

    fn resolve_upload(path: String) -> Result<String, String> {
        serve!(Import::ResolveUpload { path } => Text)
    }

    fn secret(name: String) -> Option<String> {
        serve!(Import::Secret { name } => Secret)
    }

    fn mark_secret(value: String) {
        session::serve(Import::MarkSecret { value });
    }

    fn ask_verifier() -> Result<String, String> {
        serve!(Import::AskVerifier => Text)
    }

    fn ask_rules(question: String) -> Vec<String> {
        serve!(Import::AskRules { question } => List)
    }

    fn save_state(state: String) -> Result<(), String> {
        serve!(Import::SaveState { state } => Done)
    }

    fn record(kind: String, json: String) -> Result<(), String> {
        serve!(Import::Record { kind, json } => Done)
    }

    fn log(message: String) {
        session::serve(Import::Log { message });
    }

    fn extension(name: String, json: String) -> Result<String, String> {
        serve!(Import::ServiceExtension { name, json } => Text)
    }
}

impl monotonic_clock::Guest for Component {
    fn now() -> u64 {
        serve!(Import::MonotonicClock => Nanoseconds)
    }
}

impl wall_clock::Guest for Component {
    fn now() -> wall_clock::Datetime {
        let now = std::time::Duration::from_nanos(serve!(Import::WallClock => Nanoseconds));
        wall_clock::Datetime { seconds: now.as_secs(), nanoseconds: now.subsec_nanos() }
    }
}
