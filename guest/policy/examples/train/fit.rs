//! Fits a sparse logistic regression by FTRL-Proximal. Equal rows give equal weights.

use std::collections::{BTreeMap, BTreeSet};

use tabwarden_policy::training::{CLASSES, runs};

use crate::rows::Row;

const EPOCHS: usize = 5;
const RATE: f32 = 0.7;
const L1: f32 = 3.5;
const L2: f32 = 0.5;
/// A smaller weight, in tenths, is not worth its place in the component.
const LEAST: f32 = 3.0;
/// A prime, so that stepping by it visits every row once in a mixed order.
const STRIDE: usize = 104_729;

#[derive(Clone, Copy, Default)]
struct Weight {
    pull: f32,
    squares: f32,
}

impl Weight {
    fn value(self) -> f32 {
        -self.pull.signum() * (self.pull.abs() - L1).max(0.0) / ((1.0 + self.squares.sqrt()) / RATE + L2)
    }

    fn learn(&mut self, error: f32) {
        let squares = self.squares + error * error;
        self.pull += error - (squares.sqrt() - self.squares.sqrt()) / RATE * self.value();
        self.squares = squares;
    }
}

/// Returns the text of `data/weights.txt`.
pub fn fit<'a>(rows: impl Iterator<Item = &'a Row>) -> String {
    let distinct: BTreeSet<_> = rows.map(|row| (runs(&row.text), &row.class)).collect();
    let known = Vec::from_iter(distinct.iter().flat_map(|(runs, _)| runs).collect::<BTreeSet<_>>());
    let example = |(runs, class): &(Vec<String>, &String)| {
        let places: Vec<usize> = runs.iter().filter_map(|run| known.binary_search(&run).ok()).collect();
        (places, CLASSES.iter().position(|name| name == class))
    };
    let examples: Vec<_> = distinct.iter().map(example).collect();

    let mut weights = vec![[Weight::default(); CLASSES.len()]; known.len()];
    for step in 0..EPOCHS * examples.len() {
        let (places, truth) = &examples[step * STRIDE % examples.len()];
        let score = |class: usize| places.iter().map(|at| weights[*at][class].value()).sum::<f32>();
        let odds: [f32; CLASSES.len()] = std::array::from_fn(|class| score(class).min(30.0).exp());
        let total = 1.0 + odds.iter().sum::<f32>();
        for (class, odds) in odds.into_iter().enumerate() {
            let error = odds / total - f32::from(*truth == Some(class));
            places.iter().for_each(|at| weights[*at][class].learn(error));
        }
    }

    let mut lines = BTreeMap::<(usize, i8), String>::new();
    for (run, weights) in known.iter().zip(weights) {
        let tenths = weights.map(|weight| (weight.value() * 10.0).round());
        for (class, weight) in tenths.into_iter().enumerate().filter(|(_, weight)| weight.abs() >= LEAST) {
            lines.entry((class, weight as i8)).or_default().extend([" ", run]);
        }
    }
    lines.into_iter().map(|((class, weight), runs)| format!("{class} {weight}{runs}\n")).collect()
}
