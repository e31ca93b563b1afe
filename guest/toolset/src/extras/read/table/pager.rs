//! Tells which control turns to a table's next page. A bare "Next" may submit a step of a form, so it counts
//! only as a link or beside page numbers.

use crate::browser::replies::NearControl;
use crate::text::fold;

const NEXT_PAGE: &[&str] = &[
    "next page",
    "nächste seite",
    "page suivante",
    "página siguiente",
    "pagina successiva",
    "próxima página",
    "volgende pagina",
    "下一页",
    "次のページ",
];
const NEXT: &[&str] =
    &["next", "weiter", "nächste", "suivant", "siguiente", "successivo", "próxima", "volgende", "次へ"];
/// In the order in which they are likely to mean the next page rather than the last.
const ARROWS: &[&str] = &["›", ">", "→", "»"];

fn says(control: &NearControl, test: impl Fn(&str) -> bool) -> bool {
    control.captions.iter().any(|caption| test(&fold(caption)))
}

fn number(control: &NearControl) -> Option<u32> {
    control.captions.first()?.trim().parse().ok()
}

/// None on the last page, and where there are no pages.
pub fn next_page(controls: &[NearControl]) -> Option<&NearControl> {
    let mut levels = controls.chunk_by(|a, b| a.distance == b.distance);
    levels.find_map(|level| named_next(level).or_else(|| next_number(level))).filter(|next| !next.is_disabled)
}

fn named_next(controls: &[NearControl]) -> Option<&NearControl> {
    let has_numbers = controls.iter().any(|control| number(control).is_some());
    let is_explicit = |control: &&NearControl| {
        control.is_next || says(control, |caption| NEXT_PAGE.iter().any(|words| caption.contains(words)))
    };
    let is_bare = |control: &&NearControl| {
        (has_numbers || control.label.role == "link")
            && says(control, |caption| NEXT.contains(&caption.trim_matches(|c: char| !c.is_alphanumeric())))
    };
    let arrow = |arrow: &&str| {
        controls.iter().find(|control| has_numbers && says(control, |caption| caption == *arrow))
    };
    let worded = controls.iter().find(is_explicit).or_else(|| controls.iter().find(is_bare));
    worded.or_else(|| ARROWS.iter().find_map(arrow))
}

/// The current page is marked as that, or is the one number in a run of links that is no link.
fn next_number(controls: &[NearControl]) -> Option<&NearControl> {
    let numbered = |wanted: u32| controls.iter().find(|control| number(control) == Some(wanted));
    if let Some(current) = controls.iter().filter(|control| control.is_current).find_map(number) {
        return numbered(current.checked_add(1)?);
    }
    controls.iter().filter(|control| control.label.role == "link").find(|control| {
        number(control).is_some_and(|page| {
            page >= 2 && numbered(page - 1).is_none() && (page == 2 || numbered(page - 2).is_some())
        })
    })
}
