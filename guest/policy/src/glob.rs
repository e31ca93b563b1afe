//! Patterns over URLs, paths and field names. Letter case does not count.

/// Stands for an id: letters, digits, `-` and `_`, with a digit among them or all hexadecimal.
pub(crate) const ID: &str = "{id}";
/// Stands for one segment of a path or one value of a query, or for a part of one.
pub(crate) const ANY: &str = "{any}";

const SHORTEST_HEX_ID: usize = 8;

/// Whether the whole text fits. `*` stands for any text.
///
/// It follows every place that the pattern can have reached at once, so no text makes it slow.
pub(crate) fn fits(pattern: &str, text: &str) -> bool {
    let query_at = text.find('?').unwrap_or(text.len());
    let text = text.as_bytes();
    let mut reached = vec![0];
    let mut rest = pattern;
    while let (Some(&first), false) = (reached.first(), rest.is_empty()) {
        if let Some(after) = rest.strip_prefix('*') {
            (reached, rest) = ((first..=text.len()).collect(), after);
        } else if let Some(after) = rest.strip_prefix(ANY) {
            let belongs =
                |at: usize| if at <= query_at { !b"/?".contains(&text[at]) } else { text[at] != b'&' };
            (reached, rest) = (runs(&reached, text.len(), belongs, |_, _| true), after);
        } else if let Some(after) = rest.strip_prefix(ID) {
            let belongs = |at: usize| text[at].is_ascii_alphanumeric() || b"-_".contains(&text[at]);
            (reached, rest) = (runs(&reached, text.len(), belongs, |from, to| is_id(&text[from..to])), after);
        } else {
            let end = ["*", ANY, ID].iter().filter_map(|wildcard| rest.find(wildcard)).min();
            let (literal, after) = rest.split_at(end.unwrap_or(rest.len()));
            let is_there = |at: &usize| {
                text.get(*at..at + literal.len())
                    .is_some_and(|part| part.eq_ignore_ascii_case(literal.as_bytes()))
            };
            (reached, rest) =
                (reached.into_iter().filter(is_there).map(|at| at + literal.len()).collect(), after);
        }
    }
    reached.last() == Some(&text.len())
}

/// The ends of the runs of bytes that belong, from each start. Only a run's earliest start is tried.
fn runs(
    starts: &[usize],
    length: usize,
    belongs: impl Fn(usize) -> bool,
    is_enough: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let (mut ends, mut next) = (Vec::new(), 0);
    for &start in starts {
        if start >= next {
            let end = (start..length).find(|at| !belongs(*at)).unwrap_or(length);
            ends.extend((start..=end).filter(|to| is_enough(start, *to)));
            next = end + 1;
        }
    }
    ends
}

fn is_id(text: &[u8]) -> bool {
    const LONGEST: usize = 128;
    text.len() <= LONGEST
        && (text.iter().any(u8::is_ascii_digit)
            || text.len() >= SHORTEST_HEX_ID && text.iter().all(u8::is_ascii_hexdigit))
}

#[test]
fn each_wildcard_stops_where_it_should() {
    for (pattern, text, expected) in [
        ("/a/*/c", "/A/b/b/c", true),
        ("/a/*/c", "/a/b/cd", false),
        ("/c/{id}", "/c/17", true),
        ("/c/{id}", "/c/9f1c-77e0", true),
        ("/c/{id}", "/c/delete", false),
        ("/c/{id}", "/c/17/delete", false),
        ("/c/{id}", "/c/", false),
        ("/c/{any}.png", "/c/a.b.png", true),
        ("/c/{any}", "/c/a/b", false),
        ("/c/{any}", "/c/a?b", false),
        ("/c?next={any}", "/c?next=/a/b?c", true),
        ("/c?next={any}&x=1", "/c?next=&x=1", true),
        ("/c?next={any}", "/c?next=a&action=delete", false),
        ("é*", "éa", true),
        ("", "a", false),
    ] {
        assert_eq!(fits(pattern, text), expected, "{pattern} {text}");
    }
}
