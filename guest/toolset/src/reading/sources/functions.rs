//! Names the function that a line of source stands in, by indentation. It serves where a minifier has
//! put a function in place of its only use, and so left no name in the script or in its map.

const NO_NAMES: &str = "if for while switch catch with return function await";
/// What may stand before a function's name.
const MODIFIERS: &str =
    "export default async static get set public private protected const let var function function*";
const MOST_LINES: usize = 2_000;

/// `line` counts from 0. `known_as` is the engine's name for the function, which may be that of an attribute.
pub fn enclosing_function<'a>(source: &'a str, line: usize, known_as: &'a str) -> Option<&'a str> {
    let lines = Vec::from_iter(source.lines().take(line.saturating_add(1)));
    let mut depth = usize::MAX;
    for text in lines.get(line).and(Some(&lines))?.iter().rev().take(MOST_LINES) {
        let code = text.trim_start();
        let indentation = text.len() - code.len();
        // The end of a long list of parameters is as far out as its function's head.
        if indentation < depth && !code.is_empty() && !code.starts_with([')', '}', '/', '*']) {
            let is_attribute = known_as.len() > 2 && code.contains(&format!(" {known_as}={{"));
            if let Some(name) = is_attribute.then_some(known_as).or(declared_in(code)) {
                return Some(name);
            }
            depth = indentation;
        }
    }
    None
}

fn declared_in(mut code: &str) -> Option<&str> {
    let mut is_function = false;
    while let Some((word, rest)) =
        code.split_once(' ').filter(|(word, _)| MODIFIERS.split(' ').any(|known| known == *word))
    {
        is_function |= word.starts_with("function");
        code = rest.trim_start();
    }
    let rest = code.trim_start_matches(|c: char| c.is_alphanumeric() || "_$#".contains(c));
    let name = &code[..code.len() - rest.len()];
    let value = rest
        .trim_start()
        .strip_prefix(['=', ':'])
        .map(|value| value.trim_start().trim_start_matches("async").trim_start());
    let is_head = match value {
        Some(value) => {
            let after_parameter = value.trim_start_matches(char::is_alphanumeric).trim_start();
            value.starts_with("function")
                || after_parameter.starts_with("=>")
                || (value.starts_with('(') && value.contains("=>"))
        }
        None => {
            is_function
                || (rest.starts_with('(')
                    && rest.trim_end().ends_with('{')
                    && !rest.contains("=>")
                    && !rest.contains("function")
                    && rest.contains(')'))
        }
    };
    (is_head && !name.is_empty() && !NO_NAMES.split(' ').any(|keyword| keyword == name)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_named_function_around_the_last_line_is_found() {
        let cases = [
            (
                "export default function App() {\n  function addUp() {\n    if (a) {\n      fail();",
                Some("addUp"),
            ),
            ("function App() {\n  const a = () => {\n    b();\n  };\n\n  fail();", Some("App")),
            ("const save = async (item) => {\n\titems.forEach((each) => {\n\t\tfail();", Some("save")),
            ("class A {\n  async load(id) {\n    const total = items.map((each) => each.a);", Some("load")),
            ("function sum(\n  a,\n) {\n  fail();", Some("sum")),
            ("function App() {\n  <a onClick={() => fail()} />", Some("onClick")),
            ("const water = () => fail();", Some("water")),
            ("function a() {}\nsetTimeout(function () {\n  fail();", None),
        ];
        for (source, name) in cases {
            assert_eq!(enclosing_function(source, source.lines().count() - 1, "onClick"), name, "{source}");
        }
        assert_eq!(enclosing_function("function a() {", 5, ""), None);
    }
}
