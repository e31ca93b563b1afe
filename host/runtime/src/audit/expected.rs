//! The records that a replay makes, and their comparison with those of the pack.

use std::mem::take;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tabwarden_audit::{Masker, Record, Style, difference, picture_path};
use tabwarden_common::audit::{Sink, Unmasked};

use crate::lock;

const SHOWN_CHARS: usize = 300;

struct Made {
    kind: String,
    raw: Value,
    dotted: Value,
}

/// What the latest export recorded, tapes aside.
#[derive(Clone, Default)]
pub(super) struct Expected(Arc<Mutex<Vec<Made>>>);

impl Sink for Expected {
    fn write(&mut self, _: &mut Masker, Unmasked { kind, data, .. }: Unmasked) -> Result<(), String> {
        if kind != "tape" {
            lock(&self.0).push(Made { kind, raw: data, dotted: Value::Null });
        }
        Ok(())
    }

    fn store(&mut self, image: &[u8]) -> Result<String, String> {
        Ok(picture_path(image))
    }

    fn show(&mut self, image: &[u8]) -> Result<(), String> {
        let raw = json!({"file": picture_path(image)});
        lock(&self.0).push(Made { kind: "screenshot".into(), raw, dotted: Value::Null });
        Ok(())
    }

    fn end_export(&mut self, masker: &mut Masker) {
        for made in lock(&self.0).iter_mut() {
            let entry = masker.entry(&made.kind, made.raw.clone(), Style::Dots);
            made.dotted = entry.map_or_else(|_| made.raw.clone(), |entry| entry.into_data());
        }
    }
}

impl Expected {
    /// The first way in which the pack's records of an export differ. A call that `was_stopped` ran out of time
    /// or memory, so the replay may get further than it did.
    pub fn difference(&self, recorded: &[Record], was_stopped: bool) -> Option<String> {
        let mut made = take(&mut *lock(&self.0)).into_iter();
        let is_trap = |last: &Record| {
            last.kind == "answer" && last.data["text"].is_null() && last.data["trap"].is_string()
        };
        let before_trap = recorded.split_last().filter(|(last, _)| was_stopped && is_trap(last));
        for record in before_trap.map_or(recorded, |(_, before)| before) {
            let (seq, kind) = (record.seq, &record.kind);
            let Some(mut made) = made.next().filter(|made| made.kind == *kind) else {
                return Some(format!("record {seq}: The component makes no `{kind}` record here."));
            };
            if kind == "answer" {
                for data in [&mut made.raw, &mut made.dotted] {
                    data["ms"] = record.data["ms"].clone();
                }
            }
            if let Some(found) = difference(&record.data, &made.raw, &made.dotted) {
                let [was, is] = near_difference(&found.recorded.to_string(), &found.replayed.to_string());
                return Some(format!(
                    "record {seq}: The `{kind}` is not what the component makes, at data{}.\n  recorded: {was}\n  replayed: {is}",
                    found.at
                ));
            }
        }
        let missing = made.find(|made| !was_stopped || made.kind == "write")?;
        let place = recorded.last().map_or_else(String::new, |last| format!("after record {}: ", last.seq));
        Some(format!("{place}The pack lacks a `{}` record that the component makes.", missing.kind))
    }
}

fn near_difference(was: &str, is: &str) -> [String; 2] {
    let same = was.chars().zip(is.chars()).take_while(|(was, is)| was == is).count();
    [was, is].map(|text| text.chars().skip(same.saturating_sub(SHOWN_CHARS / 3)).take(SHOWN_CHARS).collect())
}
