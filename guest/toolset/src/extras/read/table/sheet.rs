//! Joins the views of a table into rows under named columns. It knows nothing of the browser.

use std::collections::{BTreeMap, BTreeSet};

use crate::browser::replies::{TableCell, TableRow};
use crate::text::collapse;

/// HTML's own limit on a span.
const MOST_COLUMNS: usize = 1_000;
/// How far a row may seem to have moved between two views.
const DRIFT: f64 = 4.0;

/// A row's texts, by column from 1.
pub type Cells = BTreeMap<usize, String>;

/// One page of a table, as far as it has been seen.
#[derive(Default)]
pub struct Sheet {
    /// By the page's own index, or else in the order of their coming.
    rows: BTreeMap<(u32, usize), TableRow>,
    /// The rows without an index in the view before.
    previous: Vec<TableRow>,
}

/// A grid may draw another row in the same element, or the same row in another.
fn is_same(a: &TableRow, b: &TableRow) -> bool {
    let agreements = [a.id == b.id, (a.top - b.top).abs() < DRIFT, a.cells == b.cells];
    agreements.iter().filter(|agrees| **agrees).count() >= 2
}

pub fn is_blank(row: &TableRow) -> bool {
    row.cells.iter().all(|cell| cell.text.is_empty())
}

impl Sheet {
    /// Returns whether the view had anything new.
    pub fn add(&mut self, view: Vec<TableRow>) -> bool {
        let mut has_news = false;
        let (numbered, plain): (Vec<_>, Vec<_>) = view.into_iter().partition(|row| row.index > 0);
        for row in numbered {
            let known =
                self.rows.entry((row.index, 0)).or_insert_with(|| TableRow { cells: Vec::new(), ..row });
            for (position, cell) in (1..).zip(row.cells) {
                let same = match cell.column {
                    0 => known.cells.get_mut(position - 1),
                    column => known.cells.iter_mut().find(|known| known.column == column),
                };
                has_news |= same.as_ref().is_none_or(|same| same.text.is_empty() && !cell.text.is_empty());
                match same {
                    Some(same) if same.text.is_empty() => *same = cell,
                    Some(_) => {}
                    None => known.cells.push(cell),
                }
            }
        }
        for row in plain.iter().filter(|row| !self.previous.iter().any(|earlier| is_same(earlier, row))) {
            self.rows.insert((0, self.rows.len()), row.clone());
            has_news = true;
        }
        self.previous = plain;
        has_news
    }

    /// How many rows have been seen, headers included.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    fn numbered_data(&self) -> impl Iterator<Item = &TableRow> {
        self.rows.values().filter(|row| row.index > 0 && !row.is_header && !is_blank(row))
    }

    /// How many numbers are skipped between the first data row and the last.
    pub fn gaps(&self) -> usize {
        let Some((first, last)) = self.numbered_data().next().zip(self.numbered_data().last()) else {
            return 0;
        };
        (last.index - first.index) as usize + 1 - self.rows.range((first.index, 0)..=(last.index, 0)).count()
    }

    /// Whether some rows have been seen with more columns than others.
    pub fn is_ragged(&self) -> bool {
        let width = |row: &TableRow| row.cells.iter().map(|cell| cell.across.max(1) as u64).sum::<u64>();
        self.numbered_data().map(width).min() != self.numbered_data().map(width).max()
    }

    /// The columns' names, and the rows that hold anything. Headers above one another are joined.
    pub fn lay_out(&self) -> (Cells, Vec<Cells>) {
        let (mut names, mut data) = (BTreeMap::<usize, Vec<String>>::new(), Vec::<Cells>::new());
        let (mut spans, mut headers) = (BTreeMap::new(), Vec::new());
        for row in self.rows.values() {
            let is_header = row.is_header && data.is_empty();
            let cells = place(&row.cells, is_header, &mut spans);
            if is_header {
                for (column, text) in &cells {
                    let (parts, text) = (names.entry(*column).or_default(), collapse(text));
                    parts.extend((!text.is_empty() && parts.last() != Some(&text)).then_some(text));
                }
                headers.push(&row.cells);
            } else if cells.values().any(|text| !text.is_empty())
                && !(row.is_header && headers.contains(&&row.cells))
            {
                data.push(cells);
            }
        }
        (names.into_iter().map(|(column, parts)| (column, parts.join(" / "))).collect(), data)
    }
}

/// `spans` has what earlier rows reach down with: for each column, the text and how many rows are left.
fn place(cells: &[TableCell], is_header: bool, spans: &mut BTreeMap<usize, (String, usize)>) -> Cells {
    let mut placed: Cells = spans.iter().map(|(column, (text, _))| (*column, text.clone())).collect();
    spans.retain(|_, (_, left)| std::mem::replace(left, *left - 1) > 1);
    let mut next = 1;
    for cell in cells {
        let free = (next..).find(|column| !placed.contains_key(column)).unwrap_or(next);
        let first = if cell.column > 0 { cell.column } else { free };
        next = first + cell.across.clamp(1, MOST_COLUMNS);
        for column in first..next {
            let text = if is_header || column == first { cell.text.clone() } else { String::new() };
            if cell.down > 1 {
                spans.insert(column, (text.clone(), cell.down - 1));
            }
            placed.insert(column, text);
        }
    }
    placed
}

/// A distinct name for each column that has a header or holds anything.
pub fn column_names(headers: &Cells, rows: &[Cells]) -> Cells {
    let filled = rows.iter().chain([headers]).flatten().filter(|(_, text)| !text.is_empty());
    let mut names = Cells::new();
    for column in BTreeSet::from_iter(filled.map(|(column, _)| *column)) {
        let header = headers.get(&column).filter(|name| !name.is_empty());
        let stem = header.cloned().unwrap_or_else(|| format!("column {column}"));
        let mut candidates = [stem.clone()].into_iter().chain((2..).map(|nth| format!("{stem} {nth}")));
        let name = candidates.find(|name| names.values().all(|taken| taken != name));
        names.extend(name.map(|name| (column, name)));
    }
    names
}
