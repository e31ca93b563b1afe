//! Trains the scorer of captions: `train DATA OWN [WEIGHTS]`, which `./dev train` runs.
//! It prints what the guards refuse when each source is left out in turn, and then writes the weights.

mod fit;
mod rows;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use rows::{HARMLESS, Row};
use tabwarden_policy::training::{CLASSES, Trial};

/// The lists of words were written without sight of these projects.
const UNSEEN: [&str; 3] = ["solidus", "mozilla-vpn", "pocket-casts"];
const COLUMNS: [&str; 3] = ["Eight projects", "The three that the lists never saw", "Model-written"];

fn columns_of(row: &Row) -> impl Iterator<Item = usize> {
    let belongs = [row.is_outside, UNSEEN.contains(&&*row.source), !row.is_outside];
    (0..COLUMNS.len()).filter(move |column| belongs[*column])
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [data, own, out @ ..] = &paths[..] else { return Err("Usage: train DATA OWN [WEIGHTS]".into()) };
    let mut rows = rows::outside(data)?;
    rows.extend(rows::own(own)?);

    // How many were refused by the lists alone, how many with the scorer, and how many there are.
    let mut counts = BTreeMap::<(&str, usize), [usize; 3]>::new();
    let lists = Trial::without_scorer();
    for source in rows.iter().map(|row| &row.source).collect::<BTreeSet<_>>() {
        let trial = Trial::new(&fit::fit(rows.iter().filter(|row| row.source != *source)));
        for row in rows.iter().filter(|row| row.source == *source) {
            let mut count = |name, refuses: fn(&Trial, &str) -> bool| {
                for column in columns_of(row) {
                    let more = [refuses(&lists, &row.text), refuses(&trial, &row.text), true];
                    let sums = counts.entry((name, column)).or_default();
                    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += usize::from(more));
                }
            };
            match &*row.class {
                "delete" | "grant" => count(&row.class, Trial::is_destructive),
                HARMLESS => {
                    count("harmless, by submit", Trial::is_commitment);
                    count("harmless, by destructive", Trial::is_destructive);
                }
                _ => count(&row.class, Trial::is_commitment),
            }
        }
    }

    println!(
        "| Captions refused: lists alone → with the scorer | {} |\n|---|---|---|---|",
        COLUMNS.join(" | ")
    );
    for name in CLASSES.into_iter().chain(["harmless, by submit", "harmless, by destructive"]) {
        let cell = |column| {
            let Some([listed, scored, all]) = counts.get(&(name, column)) else { return String::new() };
            let share = |part: &usize| 100.0 * *part as f32 / *all as f32;
            format!("{:.1}% → {:.1}% ({scored}/{all})", share(listed), share(scored))
        };
        println!("| {name} | {} |", (0..COLUMNS.len()).map(cell).collect::<Vec<_>>().join(" | "));
    }
    out.iter().try_for_each(|file| std::fs::write(file, fit::fit(rows.iter())))?;
    Ok(())
}
