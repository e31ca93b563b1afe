//! The first screen: how the run went, what it changed, what it was allowed, and whether the record holds.

use super::changes::{self, each_step};
use super::entries::{self, Entry};
use super::policy;
use super::run::Run;
use super::wording::name;
use crate::audit::html::Html;
use crate::audit::plural::count;
use crate::audit::timeline::cut;

pub fn add(html: &mut Html, run: &Run) {
    let Run { id, pack, totals, trust } = run;
    html.add(
        r#"<header><p class="brand">Tabwarden audit report</p><h1>{}</h1><p class="quiet">{} · {} s · {} · {}</p>"#,
        &[
            &cut(if totals.first_url.is_empty() { "No page was opened" } else { totals.first_url }, 120),
            &totals.started.replace('T', " ").replace('Z', " UTC"),
            &format!("{:.1}", totals.seconds),
            &count(totals.calls, "step"),
            &name(pack),
        ],
    );
    let refusals = each_step(run, |step| changes::refusals(step, true));
    let errors = each_step(run, |step| changes::errors(step, false));
    let (secrets, files) = (each_step(run, changes::secrets), each_step(run, changes::files));
    tiles(html, run, &refusals, errors.len(), [secrets.len(), files.len()]);

    let group = |html: &mut Html, heading: &str, entries: &[Entry]| {
        if !entries.is_empty() {
            html.add("<h3>{}</h3>", &[heading]);
            entries::add(html, id, entries, 3);
        }
    };
    html.add(r#"<div class="cards"><div class="card changes"><h2>What did it change?</h2>"#, &[]);
    group(html, "Verdicts", &each_step(run, changes::verdicts));
    match &changes::writes(run, true)[..] {
        [] => html.add(r#"<p class="quiet">The agent sent no write.</p>"#, &[]),
        writes => {
            html.add("<h3>Writes</h3>", &[]);
            entries::add(html, id, writes, 6);
        }
    }
    group(html, "Errors", &errors);
    let mut traffic = changes::writes(run, false);
    traffic.extend(changes::untold_requests(run));
    traffic.extend(each_step(run, |step| changes::refusals(step, false)));
    entries::add_folded(
        html,
        id,
        "The page's own traffic, and requests that were taken to only read",
        &traffic,
    );
    entries::add_folded(html, id, "Targeting slips", &each_step(run, |step| changes::errors(step, true)));

    html.add(r#"</div><div class="side">"#, &[]);
    trust.add(html);
    html.add(r#"<div class="card allowed"><h2>What was it allowed to do?</h2>"#, &[]);
    policy::add(html, pack);
    group(html, "Refusals and approvals", &refusals);
    group(html, "Secrets used", &secrets);
    group(html, "Files in and out", &files);
    html.add("</div></div></div></header>", &[]);
}

/// One tile for each thing that happened, the worst first.
fn tiles(html: &mut Html, run: &Run, stops: &[Entry], errors: usize, [secrets, files]: [usize; 2]) {
    let totals = &run.totals;
    let writes = |result| totals.agents_writes_that_were(result);
    let verdicts = |verdict| totals.verdicts.iter().filter(|given| **given == verdict).count();
    let stops = |state| stops.iter().filter(|entry| entry.state == state).count();
    let unsure = totals.verdicts.len() - verdicts("confirmed") - verdicts("not_written");
    if run.trust.has_failed() {
        html.add(
            r#"<p class="note bad"><b>Do not rely on this pack.</b> It is not as it was recorded.</p>"#,
            &[],
        );
    } else if !run.trust.is_whole() {
        html.add(r#"<p class="note warn"><b>This pack could not be checked in full.</b> Some of what follows may not be as it was recorded.</p>"#, &[]);
    }
    html.add(r#"<ul class="totals">"#, &[]);
    for (figure, noun, state, tone) in [
        (verdicts("not_written"), "verification", " found nothing written", "bad"),
        (writes("rejected"), "write", " rejected", "bad"),
        (writes("unknown"), "write", " unknown", "warn"),
        (unsure, "verification", " unsure", "warn"),
        (errors, "error", "", "warn"),
        (writes("blocked"), "write", " blocked", "stop"),
        (stops("refused"), "refusal", "", "stop"),
        (stops("approved"), "approval", "", "stop"),
        (writes("accepted"), "write", " accepted", "good"),
        (verdicts("confirmed"), "verification", " confirmed", "good"),
        (secrets, "secret", " typed", "aside"),
        (files, "file", "", "aside"),
    ] {
        if figure > 0 {
            let tone = if tone == "good" && !run.trust.is_whole() { "aside" } else { tone };
            html.add(r#"<li class="{}">{}{}"#, &[tone, &count(figure, noun), state]);
        }
    }
    html.add("</ul>", &[]);
}
