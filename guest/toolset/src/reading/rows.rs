//! Works out which row each control belongs to, so that one person's Delete is never taken for another's.

use std::collections::HashMap;
use std::ops::Range;

use super::tree::{Node, Row, Shape};
use crate::words::Words;
use tabwarden_receipts::hash;

const ROW_ROLES: &[&str] = &["row", "listitem", "article", "treeitem"];
/// Bounds on the search, so that the work stays linear in the page.
const CLIMB_LIMIT: usize = 24;
const LEAD_LIMIT: usize = 40;
const FURTHER_NAMES: usize = 4;
/// A link with more than this around it is in a part of the page, such as the article beside a table of contents.
const LONGEST_ROW_OF_LINK: usize = 300;

/// Sets `row` on each node that deserves a ref. The nodes still include their plain blocks.
pub fn assign(nodes: &mut [Node]) {
    let shape = Shape::of(nodes.iter().map(|node| node.depth));
    let (mut sums, mut texts) = (vec![0u64], vec![0usize]);
    let mut twins: HashMap<(&Words, &Words), Vec<usize>> = HashMap::new();
    for (index, node) in nodes.iter().enumerate() {
        let own = if node.name.is_empty() { 0 } else { node.name.digest() };
        sums.push(sums[index].wrapping_add(own).wrapping_add(node.value().map_or(0, hash)));
        texts.push(texts[index] + usize::from(!node.is_usable() && !node.name.is_empty()));
        if node.deserves_ref() {
            twins.entry((&node.role, &node.name)).or_default().push(index);
        }
    }

    let mut rows = Vec::new();
    for group in twins.values() {
        let mut placed = Vec::new();
        for (nth, &index) in group.iter().enumerate() {
            let previous = nth.checked_sub(1).map(|nth| group[nth]);
            let next = group.get(nth + 1).copied();
            let alone = |&at: &usize| {
                previous.is_none_or(|twin| twin < at) && next.is_none_or(|twin| twin >= shape.ends[at])
            };
            let around = || shape.ancestors(index).take(CLIMB_LIMIT).take_while(alone);
            let marked = around().find(|&at| ROW_ROLES.contains(&nodes[at].role.as_str()));
            let range = match marked {
                Some(at) => at..shape.ends[at],
                None if group.len() > 1 => around().last().map_or_else(
                    // Rows with no element of their own: all since the twin before.
                    || {
                        previous.map_or(shape.parents[index].unwrap_or(0), |twin| shape.ends[twin].min(index))
                            ..shape.ends[index]
                    },
                    |at| at..shape.ends[at],
                ),
                None => around()
                    .find(|&at| texts[shape.ends[at]] > texts[at])
                    .map_or(0..nodes.len(), |at| at..shape.ends[at]),
            };
            let range = range.start..submenu(nodes, shape.ends[index]..range.end, index).unwrap_or(range.end);
            let content = sums[range.end].wrapping_sub(sums[range.start]);
            let is_bare = content == sums[shape.ends[index]].wrapping_sub(sums[index])
                && texts[shape.ends[index]] == texts[index];
            let is_in_part = nodes[index].role == "link" && range.len() > LONGEST_ROW_OF_LINK;
            let listed = nodes[index].is_usable() && (marked.is_some() || group.len() > 1) && !is_in_part;
            placed.push((
                index,
                Row {
                    content,
                    lead: lead(nodes, range.clone(), index, 1),
                    listed,
                    is_bare,
                    place: index,
                    start: range.start,
                    end: range.end,
                },
                range,
            ));
        }
        // A first column such as a status does not say whose row it is, so rows that open alike are read further.
        let mut sharers: HashMap<u64, usize> = HashMap::new();
        placed
            .iter()
            .filter(|_| group.len() > 1)
            .for_each(|(_, row, _)| *sharers.entry(row.lead).or_default() += 1);
        for (index, mut row, range) in placed {
            if sharers.get(&row.lead).is_some_and(|&count| count > 1) {
                row.lead = lead(nodes, range, index, FURTHER_NAMES);
            }
            rows.push((index, row));
        }
    }
    nodes.iter_mut().enumerate().for_each(|(place, node)| node.row.place = place);
    for (index, row) in rows {
        nodes[index].row = row;
    }
}

/// Where the menu that a control has opened begins, in the rest of its row. It is no part of the row.
fn submenu(nodes: &[Node], rest: Range<usize>, control: usize) -> Option<usize> {
    let is_open = nodes[control].has_state("expanded");
    rest.take(LEAD_LIMIT).find(|&at| nodes[at].role == "menu" || (is_open && nodes[at].role == "list"))
}

/// Hashes the row's names until `wanted` of them had a letter, since a serial number alone names nobody.
fn lead(nodes: &[Node], row: Range<usize>, control: usize, mut wanted: usize) -> u64 {
    let mut lead = 0u64;
    for node in row.take(LEAD_LIMIT).filter(|&index| index != control).map(|index| &nodes[index]) {
        if node.name.is_empty() || (node.is_usable() && !matches!(node.role.as_str(), "link" | "clickable")) {
            continue;
        }
        lead = lead.rotate_left(7) ^ node.name.digest();
        wanted -= usize::from(node.name.chars().any(char::is_alphabetic));
        if wanted == 0 {
            break;
        }
    }
    lead
}
