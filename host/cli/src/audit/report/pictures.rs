//! A run's pictures. Each is embedded once, as a style, however many steps show it.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::changes;
use super::run::Run;
use crate::audit::html::Html;
use crate::audit::timeline::{steps, text};

/// A turn may press many times.
const PRESSES_SHOWN: usize = 4;

struct Figure<'a> {
    file: &'a str,
    /// Where the step pressed, in hundredths of the picture. Empty for the picture afterwards.
    marks: Vec<[f64; 2]>,
}

pub struct Pictures<'a> {
    run: &'a str,
    by_step: Vec<Vec<Figure<'a>>>,
    /// Each with its number and content.
    embedded: BTreeMap<&'a str, (usize, Vec<u8>)>,
}

impl<'a> Pictures<'a> {
    /// If not all fit into `budget` bytes, those of steps that failed or were refused come first, then those that wrote.
    pub fn choose(run: &'a Run, mut budget: usize) -> Self {
        let (by_step, mut embedded) = (figures(run), BTreeMap::new());
        let writes = || run.totals.writes.iter().filter(|write| write.is_agents());
        let wrote: BTreeSet<usize> = writes().map(|write| write.step).collect();
        let mut troubled: BTreeSet<usize> =
            writes().filter(|write| write.result() != "accepted").map(|write| write.step).collect();
        let notable =
            changes::each_step(run, |step| [changes::refusals(step, true), changes::verdicts(step)].concat());
        troubled.extend(notable.iter().map(|entry| entry.step));
        let mut order: Vec<_> = by_step.iter().zip(1..).collect();
        order.sort_by_key(|(_, step)| (!troubled.contains(step), !wrote.contains(step)));
        for figure in order.into_iter().flat_map(|(figures, _)| figures) {
            if budget > 0
                && !embedded.contains_key(figure.file)
                && let Some(image) = run.pack.file(figure.file)
            {
                budget = budget.saturating_sub(image.len());
                embedded.insert(figure.file, (embedded.len(), image));
            }
        }
        Self { run: &run.id, by_step, embedded }
    }

    pub fn add(&self, html: &mut Html, step: usize) {
        for Figure { file, marks } in self.by_step.get(step - 1).into_iter().flatten() {
            let caption = if marks.is_empty() { "Afterwards" } else { "Where it pressed" };
            let Some((number, _)) = self.embedded.get(file) else {
                html.add(r#"<p class="quiet">{}: see {} in the pack.</p>"#, &[caption, file]);
                continue;
            };
            html.add(
                r#"<figure tabindex="0"><div><span role="img" aria-label="{}, step {}" class="{}-p{}"></span>"#,
                &[caption, &step.to_string(), self.run, &number.to_string()],
            );
            for [x, y] in marks {
                html.add(
                    r#"<i class="mark" style="left:{}%;top:{}%"></i>"#,
                    &[&x.to_string(), &y.to_string()],
                );
            }
            html.add("</div><figcaption>{}</figcaption></figure>", &[caption]);
        }
    }

    /// They come after the text, which a browser can then show while it reads on.
    pub fn embed(self, html: &mut Html) {
        html.add("<style>", &[]);
        for (number, image) in self.embedded.into_values() {
            let kind = if image.starts_with(b"\x89PNG") { "png" } else { "jpeg" };
            html.add(
                ".{}-p{}{content:url(data:image/{};base64,{})}\n",
                &[self.run, &number.to_string(), kind, &STANDARD.encode(image)],
            );
        }
        html.add("</style>", &[]);
    }
}

/// A press is marked on the latest picture before it.
fn figures<'a>(run: &Run<'a>) -> Vec<Vec<Figure<'a>>> {
    let (mut latest, mut by_step) = (None, Vec::new());
    for step in steps(run.pack) {
        let (mut figures, mut afterwards) = (Vec::<Figure>::new(), None);
        for record in step.0 {
            let at = &record.data["at"];
            if record.kind == "screenshot" {
                latest = Some(text(&record.data["file"]));
                afterwards = latest;
            } else if let (Some(file), Some(x), Some(y)) = (latest, at[0].as_f64(), at[1].as_f64()) {
                let mark = [x, y].map(|part| part.clamp(0.0, 100.0));
                match figures.last_mut().filter(|figure| figure.file == file) {
                    Some(figure) => figure.marks.push(mark),
                    None => figures.push(Figure { file, marks: vec![mark] }),
                }
                afterwards = None;
            }
        }
        figures.truncate(PRESSES_SHOWN);
        figures.extend(afterwards.map(|file| Figure { file, marks: Vec::new() }));
        by_step.push(figures);
    }
    by_step
}
