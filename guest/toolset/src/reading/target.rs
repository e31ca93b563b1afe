//! The forms of a target. Whatever a snapshot shows is accepted.

use crate::browser::element::Point;
use crate::text::unescape;

#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    Selector(Selector),
    /// In screenshot pixels.
    Point(Point),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Selector {
    /// As the model wrote it.
    pub written: String,
    /// A second spelling, which must not name another element.
    pub also: Option<String>,
    /// Keeps only matches that contain this text.
    pub containing: Option<String>,
    /// Picks one of several matches, from 0.
    pub nth: Option<usize>,
}

impl Target {
    pub fn written(text: &str) -> Self {
        Self::Selector(Selector { written: text.to_owned(), ..Selector::default() })
    }

    pub fn ref_number(&self) -> Option<u32> {
        let Self::Selector(selector) = self else { return None };
        if let Form::Ref(number) = form(&selector.written) { Some(number) } else { None }
    }
}

#[derive(Debug, PartialEq)]
pub enum Form {
    Ref(u32),
    Role {
        role: String,
        name: Option<String>,
    },
    Text(String),
    Css {
        css: String,
        containing: Option<String>,
    },
    XPath(String),
    /// Visible text or CSS; the page decides which.
    Bare(String),
}

pub fn form(written: &str) -> Form {
    let text = written.trim();
    if let Some(number) = ref_number(text).or_else(|| ref_in_line(text)) {
        return Form::Ref(number);
    }
    if let Some(rest) = text.strip_prefix("text=") {
        return Form::Text(quoted(rest.trim()).map_or_else(|| rest.trim().to_owned(), |(inner, _)| inner));
    }
    if let Some(rest) = text.strip_prefix("role=") {
        let (role, rest) = rest.split_once('[').unwrap_or((rest, ""));
        let name =
            rest.trim().strip_prefix("name").and_then(|rest| rest.trim().strip_prefix('=')).map(str::trim);
        let name = name.map(|name| {
            quoted(name).map_or_else(|| name.trim_end_matches(']').to_owned(), |(inner, _)| inner)
        });
        return Form::Role { role: role.trim().to_lowercase(), name };
    }
    if let Some(xpath) = text
        .strip_prefix("xpath=")
        .or(["//", "(//", "./", "/html"].iter().any(|start| text.starts_with(start)).then_some(text))
    {
        return Form::XPath(xpath.to_owned());
    }
    if let Some((css, rest)) = text.trim_start_matches("css=").split_once(":has-text(")
        && !css.contains(',')
        && !css.ends_with([' ', '>'])
        && let Some((inner, ")")) = quoted(rest)
    {
        return Form::Css { css: if css.is_empty() { "*" } else { css }.to_owned(), containing: Some(inner) };
    }
    if let Some(css) = text.strip_prefix("css=") {
        return Form::Css { css: css.to_owned(), containing: None };
    }
    let line = text.trim_start_matches(['-', '+', '~', ' ']);
    let (role, rest) = line.split_at(line.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(line.len()));
    match quoted(rest.trim_start()).filter(|_| role.is_empty() || rest.starts_with(' ')) {
        Some((name, _)) if role == "text" => Form::Text(name),
        Some((name, "")) if role.is_empty() => Form::Text(name),
        Some((name, _)) if !role.is_empty() => Form::Role { role: role.to_owned(), name: Some(name) },
        _ => Form::Bare(text.to_owned()),
    }
}

/// `e12`, `[e12]`, `@e12`, `ref=e12`, `[ref=e12]`, `ref_12` or `12`.
fn ref_number(text: &str) -> Option<u32> {
    let mut rest = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    for prefix in ["@", "aria-", "ref=", "ref_", "e"] {
        rest = rest.strip_prefix(prefix).unwrap_or(rest);
    }
    rest.bytes().all(|byte| byte.is_ascii_digit()).then(|| rest.parse().ok())?
}

/// The ref of a whole snapshot line, which stands after the role and the name.
fn ref_in_line(text: &str) -> Option<u32> {
    let (_role, rest) = text.trim_start_matches(['-', '+', '~', ' ']).split_once(' ')?;
    let rest = quoted(rest).map_or(rest, |(_, after)| after);
    let tag = rest.split_whitespace().find(|word| word.starts_with('['))?;
    ref_number(tag).filter(|_| tag.contains('e'))
}

/// Splits `"inner" rest` into the unescaped inner text and the rest.
fn quoted(text: &str) -> Option<(String, &str)> {
    let mark = text.chars().next().filter(|mark| matches!(mark, '"' | '\''))?;
    let mut escaped = false;
    let end = text[1..].find(|c| {
        let closes = c == mark && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    })?;
    Some((unescape(&text[1..=end]), &text[end + 2..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_ref_is_read() {
        for written in [
            "e12",
            "[e12]",
            "@e12",
            "ref=e12",
            "[ref=e12]",
            "ref_12",
            "[ref_12]",
            " 12 ",
            "checkbox [e12] checked",
            "+ button \"[e3\\] x\" [e12]",
        ] {
            assert_eq!(form(written), Form::Ref(12), "{written}");
        }
    }

    #[test]
    fn other_forms_are_told_apart() {
        let review = || Form::Role { role: "button".into(), name: Some("Review".into()) };
        for (written, expected) in [
            ("button \"Review\"", review()),
            ("role=button[name=\"Review\"]", review()),
            ("role=button[name='Review' i]", review()),
            ("text=Review", Form::Text("Review".into())),
            ("text \"Say \\\"hi\\\"\"", Form::Text("Say \"hi\"".into())),
            ("//a[1]", Form::XPath("//a[1]".into())),
            ("li:has-text('Bo')", Form::Css { css: "li".into(), containing: Some("Bo".into()) }),
            ("a[href=\"/x\"]", Form::Bare("a[href=\"/x\"]".into())),
            ("Note [1]", Form::Bare("Note [1]".into())),
            ("it's 'ok'", Form::Bare("it's 'ok'".into())),
        ] {
            assert_eq!(form(written), expected, "{written}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn no_text_panics(written in "[\"'\\\\\\[\\]=: é1a-z/(]{0,16}") {
            form(&written);
        }
    }
}
