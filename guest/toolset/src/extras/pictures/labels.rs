//! Draws a frame and a ref on each control of a picture. The page itself is not touched.

use super::raster::{Raster, Rgb};
use crate::browser::looks::Area;

const INK: Rgb = [208, 0, 112];
const PAPER: Rgb = [255; 3];
/// Three dots wide and five high, each row an octal digit.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];
const LETTER_E: u16 = 0o25743;

/// The areas are in the picture's pixels.
pub fn draw_refs(picture: &mut Raster, refs: &[(String, Area)], pixel_ratio: f64) {
    let size = (2.0 * pixel_ratio).round().clamp(2.0, 6.0);
    for &(_, Area(x, y, width, height)) in refs {
        for edge in [
            Area(x, y, width, 1.0),
            Area(x, y + height - 1.0, width, 1.0),
            Area(x, y, 1.0, height),
            Area(x + width - 1.0, y, 1.0, height),
        ] {
            picture.fill(edge, INK);
        }
    }
    for (name, Area(x, y, ..)) in refs {
        let (width, height) = (size * (4.0 * name.len() as f64 + 1.0), 7.0 * size);
        // Above the control, so that its own text stays readable.
        let (left, top) =
            (x.min(picture.width as f64 - width).max(0.0).round(), (y - height + 2.0).max(0.0).round());
        picture.fill(Area(left, top, width, height), INK);
        for (nth, letter) in (0_u32..).zip(name.chars()) {
            let glyph = letter.to_digit(10).map_or(LETTER_E, |digit| DIGITS[digit as usize]);
            for dot in (0..15_u32).filter(|dot| (glyph >> (14 - dot)) & 1 == 1) {
                let (across, down) = (f64::from(4 * nth + 1 + dot % 3), f64::from(1 + dot / 3));
                picture.fill(Area(left + size * across, top + size * down, size, size), PAPER);
            }
        }
    }
}
