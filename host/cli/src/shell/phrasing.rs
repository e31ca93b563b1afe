//! Writes calls as they are typed in a shell, for help and for the advice in answers.

use serde_json::{Map, Value};

use super::verbs::{TARGET, Tool, flag, is_word_list, placeholder, value_per_target};

/// The command's form, and below it an example.
pub fn usage(tool: &Tool) -> String {
    let position = |name: &str| {
        let more = if is_word_list(tool.property(name)) { "..." } else { "" };
        match tool.property(name)["type"].as_str() {
            Some("boolean") => format!(" <{name}|dismiss>"),
            _ if tool.requires(name) => format!(" <{}>{more}", placeholder(name)),
            _ => format!(" [{}]", placeholder(name)),
        }
    };
    let positions: String = tool.positions().into_iter().map(position).collect();
    format!("tabwarden {}{positions} [OPTIONS]\n\nExample: {}", tool.command_name(), example(tool))
}

fn example(tool: &Tool) -> String {
    let mut arguments = tool.example_arguments();
    let mut words = vec!["tabwarden".to_owned(), tool.command_name()];
    for name in tool.positions() {
        match arguments.shift_remove(name) {
            Some(Value::Bool(true)) => words.push(name.to_owned()),
            Some(value) => words.extend(written(tool.property(name), value)),
            None if name == TARGET => {}
            None => break,
        }
    }
    for (name, value) in arguments {
        let property = tool.property(&name);
        let joint = if property["type"] == "boolean" { '=' } else { ' ' };
        words.extend(written(property, value).iter().map(|word| format!("--{}{joint}{word}", flag(&name))));
    }
    words.join(" ")
}

fn written(property: &Value, value: Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match (value.as_array(), value_per_target(property)) {
        (Some(entries), Some(name)) => {
            let pairs =
                Map::from_iter(entries.iter().map(|entry| (text(&entry[TARGET]), entry[name].clone())));
            vec![quoted(&text(&pairs.into()))]
        }
        (Some(items), _) if is_word_list(property) => items.iter().map(|item| quoted(&text(item))).collect(),
        _ => vec![quoted(&text(&value))],
    }
}

fn quoted(word: &str) -> String {
    let is_plain =
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:,@+".contains(c));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// Puts commands in place of the tools and examples that an answer names. Quoted text and markup are the
/// page's, and stay as they are.
pub fn for_shell(answer: &str, tools: &[Tool]) -> String {
    let lines = answer
        .split('\n')
        .map(|line| if line.starts_with('<') { line.into() } else { rephrased(line, tools) });
    Vec::from_iter(lines).join("\n")
}

fn rephrased(line: &str, tools: &[Tool]) -> String {
    let (mut out, mut rest, mut is_quoted, mut is_escaped) = (String::new(), line, false, false);
    while let Some(c) = rest.chars().next() {
        out.push(c);
        rest = &rest[c.len_utf8()..];
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        if c != ' ' || is_quoted {
            continue;
        }
        let (word, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_lowercase() && c != '_').unwrap_or(rest.len()));
        if let Some(tool) = tools.iter().find(|tool| tool.name == word) {
            let after_example = after.strip_prefix(' ').and_then(|after| after.strip_prefix(&tool.example));
            out += &after_example
                .map_or_else(|| format!("`tabwarden {}`", tool.command_name()), |_| example(tool));
            rest = after_example.unwrap_or(after);
        }
    }
    out
}
