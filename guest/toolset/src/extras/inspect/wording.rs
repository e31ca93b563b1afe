//! The words for elements and colours that the tools of this folder share.

use std::rc::Rc;

use crate::browser::element::{Document, Handle};
use crate::browser::looks::{Contrast, Sighting};
use crate::reading::Pages;
use crate::text::{quote, split_after, word};

const NAME_CHARS: usize = 40;

/// `button "Save" [e12] <button.primary>`. A tag that the role has told is left out.
pub fn describe(pages: &mut Pages, document: &Rc<Document>, at: &Sighting) -> String {
    let element = Handle { document: document.clone(), id: at.id };
    let number = pages.refs.number_or_new(&element);
    let masked = pages.vault().text(&at.name);
    let name = match split_after(&masked, NAME_CHARS) {
        ("", _) => String::new(),
        (whole, "") => format!(" {}", quote(whole, NAME_CHARS)),
        (start, _) => format!(" {}", quote(&format!("{start}…"), NAME_CHARS + 1)),
    };
    let role = if at.role.is_empty() { "generic" } else { &at.role };
    let tag = if at.tag == role { String::new() } else { format!(" <{}>", word(&at.tag, 80)) };
    format!("{role}{name} [{}]{tag}", pages.ref_name(number))
}

/// `1.00:1 (#ffffff on #ffffff), needs 4.5:1`.
pub fn contrast_words(Contrast { text, background, ratio, least }: &Contrast) -> String {
    let hex = |[red, green, blue]: &[u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    let need = if ratio < least { format!(", needs {least}:1") } else { String::new() };
    // Rounded down, so that 4.499 does not read as enough.
    format!("{:.2}:1 ({} on {}){need}", (ratio * 100.0).floor() / 100.0, hex(text), hex(background))
}
