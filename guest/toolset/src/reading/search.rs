//! Finds nodes by words, across the whole tree and whatever a budget left out.

use super::context;
use super::tree::{LineStyle, Node, Shape, Tree};
use crate::text::{count, fold, quote, split_after};

const RESULT_LIMIT: usize = 20;
const FILLER: &[&str] = &["the", "a", "an", "of", "for", "to", "in", "on", "with", "that"];

/// What models call a role when they do not use its name.
fn role_words(role: &str) -> &'static str {
    match role {
        "textbox" | "searchbox" | "spinbutton" => "input field box bar",
        "combobox" | "listbox" => "select dropdown field",
        "img" | "image" => "image picture icon",
        "heading" => "title header",
        _ => "",
    }
}

fn score(node: &Node, phrase: &str, words: &[&str]) -> usize {
    let name = node.name.to_lowercase();
    let extra =
        [node.value(), node.hint()].into_iter().flatten().collect::<Vec<_>>().join(" ").to_lowercase();
    let (mut named, mut typed) = (0, 0);
    for word in words {
        if name.contains(word) || extra.contains(word) {
            named += 1;
        } else if node.role == *word || role_words(&node.role).split(' ').any(|other| other == *word) {
            typed += 1;
        }
    }
    if named == 0 && typed < words.len() {
        return 0;
    }
    let whole = if name == phrase { 30 } else { 15 * usize::from(name.contains(phrase)) };
    10 * named + 6 * typed + whole + 3 * usize::from(node.is_usable()) + usize::from(node.is_in_view())
}

/// The best matches as snapshot lines. A match in a row brings the row's controls, since those are
/// what the model will use next. With `offsets`, each says where a snapshot can resume.
pub fn find(tree: &Tree, query: &str, style: LineStyle, offsets: bool) -> String {
    // Models often quote a phrase, as for a search engine.
    let phrase =
        fold(query.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(query));
    let mut words: Vec<&str> = phrase.split(' ').filter(|word| !FILLER.contains(word)).collect();
    if words.is_empty() {
        words.push(&phrase);
    }
    let scored = tree.nodes.iter().enumerate().map(|(index, node)| (score(node, &phrase, &words), index));
    let mut matches: Vec<(usize, usize)> = scored.filter(|&(score, _)| score > 0).collect();
    matches.sort_by_key(|&(score, index)| (std::cmp::Reverse(score), index));
    let best = matches.first().map_or(0, |&(score, _)| score);
    matches.retain(|&(score, _)| 2 * score > best);
    if matches.is_empty() {
        return format!("Nothing matches {}. Try other words, or read the page.", quote(query, 100));
    }

    let shape = Shape::of(tree.nodes.iter().map(|node| node.depth));
    let mut lines = Vec::new();
    let listed = Vec::from_iter(matches.iter().take(RESULT_LIMIT).map(|&(_, index)| index));
    for &(_, index) in &matches {
        if lines.len() >= RESULT_LIMIT {
            let shown = matches.iter().take_while(|found| found.1 != index).count();
            lines.push(format!(
                "… and {}. Use more exact words.",
                count(matches.len() - shown, "weaker result")
            ));
            break;
        }
        let node =
            Node { name: excerpt(&tree.nodes[index].name, words[0]).into(), ..tree.nodes[index].clone() };
        let offset =
            if offsets && node.reference.is_none() { format!(" (offset={index})") } else { String::new() };
        lines.push(node.line(style) + &context_among(tree, index, &listed) + &offset);
        let row = shape
            .ancestors(index)
            .take(3)
            .find(|&at| matches!(tree.nodes[at].role.as_str(), "row" | "listitem"));
        if let Some(row) = row.filter(|_| offsets) {
            let others =
                (row..shape.ends[row]).take(40).filter(|&at| at != index && tree.nodes[at].is_usable());
            lines.extend(others.take(4).map(|at| format!("  {}", tree.nodes[at].line(style))));
        }
    }
    lines.join("\n")
}

/// What tells a match from those that read the same, if any do.
fn context_among(tree: &Tree, index: usize, matches: &[usize]) -> String {
    let reading = |at: usize| (&tree.nodes[at].role, &tree.nodes[at].name, tree.nodes[at].hint());
    let others = matches.iter().copied().filter(|&at| at != index && reading(at) == reading(index));
    let twins = Vec::from_iter([index].into_iter().chain(others).map(Some));
    if twins.len() > 1 { context::of_each(tree, &twins).swap_remove(0) } else { String::new() }
}

/// The part of a long text around the word.
fn excerpt(text: &str, word: &str) -> String {
    const WIDTH: usize = 240;
    if text.len() <= WIDTH {
        return text.to_owned();
    }
    let lower = text.to_lowercase();
    let before = lower.find(word).map_or(0, |at| lower[..at].chars().count()).saturating_sub(WIDTH / 3);
    let (kept, rest) = split_after(split_after(text, before).1, WIDTH);
    format!("{}{kept}{}", if before > 0 { "…" } else { "" }, if rest.is_empty() { "" } else { "…" })
}
