//! The report: one HTML file with no script, which loads nothing. It shows records and judges none.

mod changes;
mod entries;
mod fields;
mod overview;
mod pictures;
mod policy;
mod run;
mod steps;
mod trust;
mod wording;

use anyhow::Result;
use tabwarden_runtime::audit::{Pack, PublicKey};

use super::checks::Component;
use super::html::Html;
use super::plural::count;
use super::totals::Totals;
use run::Run;
use trust::Trust;
use wording::badge;

pub const NAME: &str = "report.html";
/// What a report's pictures and folded texts may take together, so that a phone opens it.
const PICTURE_BYTES: usize = 12 << 20;
const TEXT_BYTES: usize = 4 << 20;

const HEAD: &str = concat!(
    r#"<!doctype html><html lang="en"><meta charset="utf-8">"#,
    r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">"#,
    r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#,
    "<title>Tabwarden audit report</title><style>",
    include_str!("report.css"),
    "</style><main>"
);

pub fn page(packs: &[Pack], key: Option<&PublicKey>, component: &Component) -> Result<String> {
    let run = |(pack, number)| {
        Ok(Run {
            id: format!("run{number}"),
            pack,
            totals: Totals::of(pack),
            trust: Trust::of(pack, key, component)?,
        })
    };
    let runs = packs.iter().zip(1_usize..).map(run).collect::<Result<Vec<_>>>()?;
    let mut html = Html::default();
    html.add(HEAD, &[]);
    if runs.len() > 1 {
        index(&mut html, &runs);
    }
    for run in &runs {
        html.add(r#"<section id="{}">"#, &[&run.id]);
        overview::add(&mut html, run);
        let pictures = pictures::Pictures::choose(run, PICTURE_BYTES / runs.len());
        steps::add(&mut html, run, &pictures, TEXT_BYTES / runs.len());
        html.add(
            "<footer>{} · head <code>{}</code><br>This page is a view. <code>tabwarden audit verify</code> and <code>replay</code> check the pack itself.</footer></section>",
            &[&count(run.pack.length(), "record"), run.pack.head()],
        );
        pictures.embed(&mut html);
    }
    html.add("</main></html>\n", &[]);
    Ok(html.finish())
}

fn index(html: &mut Html, runs: &[Run]) {
    html.add(
        "<nav><h1>{}</h1><table><tr><th>Run<th>Started<th>Actions<th>Writes<th>Refusals<th>Verdict<th>Pack",
        &[&count(runs.len(), "run")],
    );
    for Run { id, pack, totals, trust } in runs {
        let [actions, writes, refusals] =
            [totals.actions, totals.writes.len(), totals.refusals].map(|figure| figure.to_string());
        html.add(
            r##"<tr><td><a href="#{}">{}</a><td>{}<td>{}<td>{}<td>{}<td>"##,
            &[id, &wording::name(pack), &totals.started, &actions, &writes, &refusals],
        );
        totals.verdicts.iter().for_each(|verdict| badge(html, verdict));
        html.add("<td>", &[]);
        badge(html, if trust.has_failed() { "damaged" } else { totals.integrity });
    }
    html.add("</table></nav>", &[]);
}
