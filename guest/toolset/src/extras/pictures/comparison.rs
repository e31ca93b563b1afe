//! Compares two pictures, and says which elements account for the difference. It knows no browser.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::layout::overlap;
use super::raster::{Raster, Rgb};
use crate::browser::looks::{Area, Sighting};

const MARK: Rgb = [230, 0, 0];
/// The edges of letters and shapes vary a little from one painting to the next.
const NOISE: u8 = 3;

/// The later picture, faded, with each pixel that differs in red.
pub struct Difference {
    pub picture: Raster,
    pub changed: usize,
}

impl Difference {
    pub fn of(before: &Raster, after: &Raster) -> Self {
        let (width, height) = (before.width.max(after.width), before.height().max(after.height()));
        let pixel = |at: usize| match (before.get(at % width, at / width), after.get(at % width, at / width))
        {
            (Some(old), Some(new)) if old.iter().zip(new).all(|(old, new)| old.abs_diff(new) <= NOISE) => {
                new.map(|value| 192 + value / 4)
            }
            _ => MARK,
        };
        let pixels = Vec::from_iter((0..width * height).map(pixel));
        Self {
            changed: pixels.iter().filter(|pixel| **pixel == MARK).count(),
            picture: Raster { width, pixels },
        }
    }
}

/// The changed pixels that no element has been blamed for yet.
struct Unexplained(Raster);

impl Unexplained {
    /// Says whether there were any in the area.
    fn take(&mut self, area: Area) -> bool {
        let (columns, mut rows) = self.0.span(area);
        let found = !columns.is_empty()
            && rows.any(|y| self.0.pixels[y * self.0.width..][columns.clone()].contains(&MARK));
        if found {
            // Shadows and outlines reach a little beyond a box.
            self.0.fill(Area(area.0 - 3.0, area.1 - 3.0, area.2 + 6.0, area.3 + 6.0), [0; 3]);
        }
        found
    }
}

/// The numbers are places in the earlier list for `Gone` and `was`, and otherwise in the later one.
#[derive(Debug, PartialEq)]
pub enum Change {
    Reworded { now: usize, was: usize },
    Added(usize),
    Gone(usize),
    Restyled(usize),
    Resized { now: usize, was: usize },
    Moved { now: usize, was: usize },
}

/// Pairs elements by what they are, since a reload gives them new identities.
fn pairs(before: &[&Sighting], after: &[&Sighting]) -> Vec<Option<usize>> {
    type Key = fn(&Sighting) -> String;
    let keys: [Key; 4] = [
        |at| format!("{} {} {:.0?}", at.tag, at.name, at.area),
        |at| format!("{} {}", at.tag, at.name),
        |at| format!("{} {}", at.tag.split(['.', '#']).next().unwrap_or_default(), at.name),
        |at| format!("{} {:.0} {:.0}", at.tag, at.area.0, at.area.1),
    ];
    let (mut partners, mut is_taken) = (vec![None; after.len()], vec![false; before.len()]);
    for key in keys {
        let mut free: BTreeMap<String, VecDeque<usize>> = BTreeMap::new();
        (0..before.len())
            .filter(|&was| !is_taken[was])
            .for_each(|was| free.entry(key(before[was])).or_default().push_back(was));
        for (partner, at) in partners.iter_mut().zip(after).filter(|(partner, _)| partner.is_none()) {
            *partner = free.get_mut(&key(at)).and_then(VecDeque::pop_front);
            partner.iter().for_each(|&was| is_taken[was] = true);
        }
    }
    partners
}

pub fn changes(before: &[&Sighting], after: &[&Sighting], difference: Difference) -> Vec<Change> {
    let mut unexplained = Unexplained(difference.picture);
    let partners = pairs(before, after);
    let differ = |a: f64, b: f64| (a - b).abs() >= 1.0;
    let (mut changes, mut in_place, mut touched) = (Vec::new(), Vec::new(), Vec::new());
    for (now, partner) in partners.iter().enumerate() {
        let Area(x, y, width, height) = after[now].area;
        let change = match partner.map(|was| (was, before[was].area)) {
            None => Change::Added(now),
            Some((was, _)) if before[was].name != after[now].name => Change::Reworded { now, was },
            Some((was, old)) if differ(old.2, width) || differ(old.3, height) => Change::Resized { now, was },
            Some((was, old)) if differ(old.0, x) || differ(old.1, y) => Change::Moved { now, was },
            Some(_) => {
                in_place.push(now);
                continue;
            }
        };
        let areas = partner.iter().map(|&was| before[was].area).chain([after[now].area]);
        touched.extend(areas.map(|area| (area, matches!(change, Change::Resized { .. }))));
        changes.push(change);
    }
    let paired = BTreeSet::from_iter(partners.iter().flatten());
    for was in (0..before.len()).filter(|was| !paired.contains(was)) {
        touched.push((before[was].area, false));
        changes.push(Change::Gone(was));
    }
    // The smallest element around a changed pixel is blamed. A box that has grown does not explain what is inside it.
    let size = |area: Area| area.2 * area.3;
    let mut suspects = Vec::from_iter(
        touched.into_iter().map(|(area, is_resized)| (if is_resized { size(area) } else { 0.0 }, area, None)),
    );
    suspects.extend(in_place.into_iter().map(|now| (size(after[now].area), after[now].area, Some(now))));
    suspects.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut restyled = Vec::new();
    for (_, area, now) in suspects {
        restyled.extend(now.filter(|_| unexplained.take(area)));
        if now.is_none() {
            unexplained.take(area);
        }
    }
    // What lies on a new background differs too, and only the outermost is news.
    let is_inside = |inner: usize, outer: usize| {
        outer < inner && overlap(after[inner].area, after[outer].area) == Some(after[inner].area)
    };
    restyled.sort_unstable();
    let outermost = restyled.iter().filter(|&&now| !restyled.iter().any(|&outer| is_inside(now, outer)));
    changes.extend(outermost.map(|&now| Change::Restyled(now)));
    // All that is around a grown element grows too, so the innermost comes first.
    let rank =
        |change: &Change| if let Change::Resized { now, .. } = change { size(after[*now].area) } else { 0.0 };
    changes.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each element is a name, the row where it starts, and a shade. It is 40 by 10 pixels.
    fn changes_between(before: &[(&str, f64, u8)], after: &[(&str, f64, u8)]) -> Vec<Change> {
        let drawn = |all: &[(&str, f64, u8)]| {
            let mut picture = Raster { width: 50, pixels: vec![[255; 3]; 5_000] };
            let sighting = |&(name, top, shade): &(&str, f64, u8)| {
                picture.fill(Area(0.0, top, 40.0, 10.0), [shade; 3]);
                Sighting {
                    tag: "p".into(),
                    name: name.into(),
                    area: Area(0.0, top, 40.0, 10.0),
                    ..Sighting::default()
                }
            };
            let sightings = Vec::from_iter(all.iter().map(sighting));
            (Raster::decode(&picture.encode().unwrap()).unwrap(), sightings)
        };
        let ((old, before), (new, after)) = (drawn(before), drawn(after));
        changes(&Vec::from_iter(&before), &Vec::from_iter(&after), Difference::of(&old, &new))
    }

    #[test]
    fn each_kind_of_change_is_put_down_to_its_element() {
        let before = [("a", 0.0, 0), ("b", 20.0, 0)];
        assert_eq!(changes_between(&before, &before), []);
        assert_eq!(changes_between(&before, &[("a", 0.0, 0), ("b", 20.0, 99)]), [Change::Restyled(1)]);
        assert_eq!(
            changes_between(&before, &[("c", 0.0, 9), ("b", 20.0, 0)]),
            [Change::Reworded { now: 0, was: 0 }]
        );
        assert_eq!(
            changes_between(&before, &[("b", 0.0, 0)]),
            [Change::Moved { now: 0, was: 1 }, Change::Gone(0)]
        );
        assert_eq!(
            changes_between(&before, &[("a", 0.0, 0), ("b", 20.0, 0), ("b", 40.0, 0)]),
            [Change::Added(2)]
        );
    }
}
