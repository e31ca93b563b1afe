//! What the page script's methods return. `page/api.d.ts` explains each member.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;
use tabwarden_receipts::ScriptSend;

use super::element::{Document, Point};
use crate::words::Words;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    pub scroll_x: f64,
    pub scroll_y: f64,
    pub page_width: f64,
    pub page_height: f64,
    pub pixel_ratio: f64,
}

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Label {
    pub id: u32,
    pub role: String,
    pub name: String,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Details {
    pub states: String,
    pub value: Option<String>,
    pub url: Option<String>,
    pub options: Vec<String>,
    pub hint: Option<String>,
    pub frame: Option<String>,
    pub lines: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub struct Flags(pub u8);

impl Flags {
    pub const USABLE: u8 = 1;
    pub const IN_VIEW: u8 = 2;
    pub const BEHIND_MODAL: u8 = 4;
    pub const SECRET: u8 = 8;
    /// Set by the toolset: nothing in the node needs masking.
    pub const PLAIN: u8 = 16;

    pub fn has(self, flag: u8) -> bool {
        self.0 & flag != 0
    }
}

#[derive(Clone, Deserialize)]
pub struct WalkNode(
    pub usize,
    pub u32,
    pub Words,
    pub Words,
    pub Flags,
    #[serde(default, deserialize_with = "shared")] pub Option<Rc<Details>>,
);

fn shared<'de, D: serde::Deserializer<'de>>(details: D) -> Result<Option<Rc<Details>>, D::Error> {
    Ok(Option::deserialize(details)?.map(Rc::new))
}

/// By frame.
pub type Walks = BTreeMap<String, (Rc<Document>, Walk)>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Walk {
    /// If not 0, there was no walk.
    pub unrevealed: usize,
    pub url: String,
    pub title: String,
    pub content_type: String,
    pub serial: u32,
    pub nodes: Vec<WalkNode>,
    copies: Vec<[usize; 3]>,
    in_view: Vec<usize>,
    pub gone: Vec<u32>,
    pub entries: Vec<Entry>,
    /// Whether something that the host was to reveal may be missing.
    #[serde(skip)]
    pub is_incomplete: bool,
    /// How many secrets had been learnt when nodes were marked [`Flags::PLAIN`].
    #[serde(skip)]
    pub plain_at: u32,
}

impl Walk {
    /// With all of its nodes. `None` if it does not fit the earlier walk.
    pub fn completed_from(mut self, earlier: &Self) -> Option<Self> {
        let mut sent = std::mem::take(&mut self.nodes).into_iter();
        self.nodes.reserve(earlier.nodes.len().max(sent.len()));
        for &[at, from, count] in &self.copies {
            self.nodes.extend(sent.by_ref().take(at.checked_sub(self.nodes.len())?));
            self.nodes.extend_from_slice(earlier.nodes.get(from..)?.get(..count)?);
        }
        self.nodes.extend(sent);
        self.nodes.iter_mut().for_each(|node| node.4.0 &= !Flags::IN_VIEW);
        for &at in &self.in_view {
            self.nodes.get_mut(at)?.4.0 |= Flags::IN_VIEW;
        }
        Some(Self { plain_at: earlier.plain_at, ..self })
    }

    pub fn frames(&self) -> impl Iterator<Item = String> {
        self.nodes.iter().filter_map(|node| node.5.as_ref()?.frame.clone())
    }
}

/// A field that holds something.
#[derive(Clone, Deserialize)]
pub struct Entry {
    pub id: u32,
    /// What it holds, then any other value that its markup has.
    pub values: Vec<String>,
    /// Whether the page script takes it for a secret already.
    pub secret: bool,
    /// For telling whether it is one.
    pub facts: Value,
}

#[derive(Deserialize)]
#[serde(tag = "state", rename_all = "lowercase")]
pub enum Readiness {
    Ready { x: f64, y: f64, hit: u32, scrolled: bool },
    Hidden,
    Moving,
    Disabled,
    Outside,
    Covered { by: Label, controls: Vec<Label> },
}

#[derive(Deserialize)]
pub struct Match {
    #[serde(flatten)]
    pub label: Label,
    #[serde(default)]
    pub visible: bool,
    /// Set if the element holds a frame.
    pub frame: Option<InnerPoint>,
}

/// A frame, and a point as that frame sees it.
#[derive(Deserialize)]
pub struct InnerPoint {
    pub id: Option<String>,
    #[serde(default)]
    pub x: f64,
    #[serde(default)]
    pub y: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FieldKind {
    Text,
    Multiline,
    Editable,
    Code,
    Value,
    Select,
    Checkbox,
    Radio,
    File,
    Other,
}

#[derive(Debug, Deserialize)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub selected: bool,
    pub disabled: bool,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Range {
    pub now: f64,
    pub min: f64,
    pub max: f64,
    pub travel: Point,
}

#[derive(Debug, Deserialize)]
pub struct Field {
    #[serde(flatten)]
    pub label: Label,
    pub kind: FieldKind,
    #[serde(rename = "type")]
    pub input_type: String,
    pub value: String,
    pub boxes: Vec<u32>,
    pub row: String,
    pub chosen: Option<String>,
    pub expanded: bool,
    pub range: Option<Range>,
    pub secret: bool,
    pub checked: bool,
    pub readonly: bool,
    pub multiple: bool,
    pub facts: Value,
    pub options: Vec<Choice>,
}

impl Field {
    /// Whether it is chosen from, although it is no native select.
    pub fn is_custom_select(&self) -> bool {
        self.chosen.is_some() && self.options.is_empty()
    }

    /// Whether text can be typed into it as one line.
    pub fn takes_line(&self) -> bool {
        self.kind == FieldKind::Text && !self.readonly
    }

    /// What it holds, in the words that set it.
    pub fn reading(&self) -> String {
        match self.kind {
            FieldKind::Checkbox | FieldKind::Radio => {
                if self.checked { "checked" } else { "unchecked" }.to_owned()
            }
            FieldKind::Select => labels(self.options.iter().filter(|option| option.selected)),
            _ if self.boxes.len() > 1 => self.row.clone(),
            _ => self.value.clone(),
        }
    }
}

pub fn labels<'a>(options: impl Iterator<Item = &'a Choice>) -> String {
    options.map(|option| option.label.as_str()).collect::<Vec<_>>().join(", ")
}

#[derive(Deserialize)]
pub struct Focus {
    pub focused: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scrolled {
    pub dx: f64,
    pub dy: f64,
    pub at_end: bool,
    /// The frame to scroll instead.
    pub frame: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Released {
    pub delivered: usize,
    pub strayed_to: Option<Label>,
    pub was_watching: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settled {
    pub transient: Vec<String>,
    pub invalid: Vec<Invalid>,
    pub sends: Vec<ScriptSend>,
    pub copied: Option<String>,
    pub app_links: Vec<String>,
    pub downloads: bool,
}

#[derive(Deserialize)]
pub struct Invalid {
    pub field: Label,
    pub message: String,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Activity {
    pub busy_signs: usize,
    pub has_socket: bool,
}

#[derive(Deserialize)]
pub struct Overlay {
    pub overlay: Label,
    pub closer: Option<Label>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PdfState {
    Loading,
    Locked,
    Read,
    Failed,
}

#[derive(Deserialize)]
pub struct Pdf {
    pub state: PdfState,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    pub rows: Vec<TableRow>,
    pub row_count: usize,
    pub scrolls: bool,
    pub moved: bool,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TableRow {
    pub id: u32,
    pub index: u32,
    pub top: f64,
    pub is_header: bool,
    pub cells: Vec<TableCell>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct TableCell {
    pub column: usize,
    pub across: usize,
    pub down: usize,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NearControl {
    pub label: Label,
    pub captions: Vec<String>,
    pub distance: u32,
    pub is_next: bool,
    pub is_current: bool,
    pub is_disabled: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, serde::Serialize)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

#[derive(Deserialize)]
pub struct Drawn {
    pub shown: Bounds,
    pub height: f64,
}

#[derive(Deserialize)]
pub struct Pane {
    pub pane: Label,
    pub hidden: f64,
}
