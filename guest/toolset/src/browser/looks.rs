//! What the page script says of how a page looks. `page/api.d.ts` explains each member.

use serde::{Deserialize, Serialize};

use super::replies::{Bounds, Label};

/// Left, top, width and height.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
pub struct Area(pub f64, pub f64, pub f64, pub f64);

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Sighting {
    pub id: u32,
    pub role: String,
    pub name: String,
    pub tag: String,
    pub area: Area,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Contrast {
    pub text: [u8; 3],
    pub background: [u8; 3],
    pub ratio: f64,
    pub least: f64,
}

#[derive(Deserialize)]
pub struct Obstacle {
    pub by: Sighting,
    pub how: String,
    pub share: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Measures {
    pub animated: String,
    pub is_click_through: bool,
    pub at: Sighting,
    pub computed: Vec<String>,
    pub excess: (f64, f64),
    pub contrast: Option<Contrast>,
    pub hidden: Option<Obstacle>,
    pub cut: Option<Obstacle>,
    pub covered: Option<Obstacle>,
}

/// In the order in which they are listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FlawKind {
    Blank,
    NoViewport,
    Overflow,
    ClippedText,
    OverlappingText,
    BrokenImage,
    LowContrast,
    NoName,
    NoAlt,
}

#[derive(Deserialize)]
pub struct Flaw {
    pub kind: FlawKind,
    pub at: Sighting,
    pub other: Option<Sighting>,
    #[serde(default)]
    pub px: f64,
    #[serde(default)]
    pub width: f64,
    pub contrast: Option<Contrast>,
    pub url: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    pub flaws: Vec<Flaw>,
    pub is_whole: bool,
}

#[derive(Deserialize)]
pub struct Places {
    pub things: Vec<Sighting>,
    pub controls: Vec<(u32, Area)>,
    pub frames: Vec<(String, Area)>,
    pub scroll: (f64, f64),
}

#[derive(Deserialize)]
pub struct ToolForm {
    pub root: Label,
    pub buttons: Vec<Label>,
    pub fields: Vec<(String, Label)>,
}

#[derive(Deserialize)]
pub struct Strip {
    pub shown: Bounds,
    pub scrolled: f64,
    pub from: f64,
    pub length: f64,
}
