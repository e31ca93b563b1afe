//! The lines of a stack trace, as V8 writes them.

use crate::browser::console::Place;

/// Reads `    at name (url:line:column)` or `    at url:line:column`.
pub fn parse_frame(line: &str) -> Option<Place> {
    let frame = line.strip_prefix("    at ")?;
    let (function, position) = match frame.strip_suffix(')').and_then(|frame| frame.split_once(" (")) {
        Some(named) => named,
        None => ("", frame.trim_start_matches("async ")),
    };
    let mut parts = position.rsplitn(3, ':');
    let (column, line, url) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?);
    let function = function.trim_start_matches("async ").trim_start_matches("new ");
    let function = if function.ends_with("<anonymous>") { "" } else { function };
    Some(Place { function: function.to_owned(), url: url.to_owned(), line, column })
}

/// Also true of the frames of built-in functions, which have no position.
pub fn is_frame(line: &str) -> bool {
    line.starts_with("    at ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_read_with_or_without_a_name() {
        let read =
            |line| parse_frame(line).map(|place| (place.function, place.url, place.line, place.column));
        let url = "http://a.test:3000/(shop)/a.js?t=1";
        assert_eq!(
            read("    at async load (http://a.test:3000/(shop)/a.js?t=1:72:9)"),
            Some(("load".into(), url.into(), 72, 9))
        );
        assert_eq!(
            read("    at http://a.test:3000/(shop)/a.js?t=1:1:2"),
            Some((String::new(), url.into(), 1, 2))
        );
        assert_eq!(read("    at Array.map (<anonymous>)"), None);
        assert_eq!(read("Error: at 1:2:3"), None);
    }
}
