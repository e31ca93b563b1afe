//! The page script's methods that change nothing which a site could store. `page/api.d.ts` specifies them.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use tabwarden_receipts::ScriptSend;

use super::looks;
use super::method::methods;
use super::replies::{self, Entry, Match, Overlay, Readiness, Released, Scrolled, Settled};

methods! {
    "walk": Walk { since: Option<u32>, may_ask: bool } -> replies::Walk;
    "changed": Changed {} -> bool;
    "inside": Inside {} -> Vec<u32>;
    "viewport": Viewport {} -> replies::Viewport;
    "query": Query { css: Option<String>, xpath: Option<String>, text: Option<String>, containing: Option<String>, whole_words: bool }
        -> Option<Vec<Match>>;
    "text": Text { main: bool } -> String;
    "pdf": Pdf {} -> Option<replies::Pdf>;
    "blob": Blob { most_bytes: usize } -> Option<String>;

    "aim": Aim { allow_disabled: bool } -> Readiness;
    "hit": Hit { x: f64, y: f64 } -> Option<Match>;
    "project": Project { frame: String, x: f64, y: f64 } -> Readiness;
    "focused": Focused {} -> Option<Match>;
    "field": Field {} -> replies::Field;
    "focus": Focus { select: Option<Selection> } -> replies::Focus;
    "code": Code {} -> Option<String>;
    "hoverable": Hoverable {} -> Option<replies::Label>;
    "list": List {} -> Vec<u32>;
    "title": Title {} -> String;
    "scrollList": ScrollList { from: Option<u32> } -> bool;
    "scroll": Scroll { dx: Option<f64>, dy: Option<f64> } -> Scrolled;

    "facts": Facts {} -> Value;
    "place": Place {} -> String;
    "signedIn": SignedIn {} -> bool;
    "formDigest": FormDigest {} -> u32;
    "expect": Expect { input: Expected, strict: bool } -> ();
    "release": Release {} -> Released;

    "watch": Watch {} -> ();
    "settle": Settle { timeout_ms: u64, scrolled: bool } -> Settled;
    "unwatch": Unwatch {} -> ();
    "signs": Signs { telling: &'static str } -> Option<tabwarden_receipts::Signs>;
    "activity": Activity {} -> replies::Activity;
    "showsText": ShowsText {} -> bool;
    "sends": Sends {} -> Vec<ScriptSend>;

    "entries": Entries {} -> Vec<Entry>;
    "markSecret": MarkSecret { ids: Vec<u32> } -> ();
    "cover": Cover { on: bool, values: Vec<String> } -> ();
    "veil": Veil { medium: Medium, on: bool, values: Vec<String> } -> ();

    "markup": Markup {} -> String;
    "extract": Extract { selector: String, fields: Vec<Column>, shown: bool } -> Option<Vec<(u32, Vec<Option<String>>)>>;
    "tables": Tables {} -> Vec<replies::Label>;
    "table": Table { r#move: TableMove } -> replies::TableView;
    "nearControls": NearControls {} -> Vec<replies::NearControl>;
    "bounds": Bounds {} -> Option<replies::Drawn>;
    "frameBounds": FrameBounds { frame: String, inner: replies::Bounds } -> Option<replies::Bounds>;
    "panes": Panes { viewport_area: f64 } -> Vec<replies::Pane>;
    "overlays": Overlays {} -> Vec<Overlay>;
    "storage": Storage { store: &'static str, origin: String, set: Vec<(String, String)>, remove: Option<String> }
        -> Vec<(String, String)>;
    "painted": Painted {} -> ();

    "sourceMap": SourceMap { url: String, most_bytes: usize, timeout_ms: u64 } -> Option<String>;
    "loadImages": LoadImages {} -> usize;
    "strip": Strip { top: Option<f64> } -> Option<looks::Strip>;
    "places": Places { controls: Vec<u32> } -> looks::Places;
    "measure": Measure { styles: Vec<String> } -> looks::Measures;
    "longhands": Longhands { names: Vec<String> } -> BTreeMap<String, Vec<String>>;
    "scrollPage": ScrollPage { top: f64 } -> f64;
    "toolForm": ToolForm { name: String } -> looks::ToolForm;
    "check": Check { only_width: bool } -> looks::Checked;
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Selection {
    All,
    /// The end, unless the field has the focus already.
    End,
    /// The end, unless the field has the focus and its caret is past the start.
    Onward,
}

/// The input that a tripwire lets through.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Expected {
    #[default]
    Pointer,
    /// Only the letting go of a held button.
    Release,
    Keys,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Medium {
    #[default]
    Print,
    Video,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TableMove {
    #[default]
    Stay,
    Start,
    Top,
    Down,
    Across,
    Back,
}

/// What to read in each match. Without a selector it reads the match itself.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Column {
    pub name: String,
    pub selector: String,
    pub attribute: Option<String>,
}
