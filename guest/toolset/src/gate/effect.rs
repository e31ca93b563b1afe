//! Everything that Tabwarden can do to a page. Each holds all that is needed to judge it and to send it.

use tabwarden_primitives::browser::{Dialog, MouseButton};
use tabwarden_receipts::InputKind;

use super::keys::Chord;
use crate::browser::element::{Handle, Point};
use crate::browser::methods::Expected;
use crate::browser::page_tools::PageTool;
use crate::reading::Found;
use crate::reading::aim::Aim;

#[derive(Debug, Clone, Copy)]
pub struct Click {
    pub button: MouseButton,
    pub count: u8,
    pub modifiers: u8,
}

impl Default for Click {
    fn default() -> Self {
        Self { button: MouseButton::Left, count: 1, modifiers: 0 }
    }
}

/// Which half of a key's movement.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Whole,
    Down,
    Up,
}

/// Where a page is opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    SelectedTab,
    NewTab,
}

#[derive(Debug, Clone)]
pub enum Effect {
    Click {
        target: Found,
        aim: Aim,
        click: Click,
    },
    /// The left button goes down and stays there.
    Hold {
        target: Found,
        point: Point,
    },
    /// It comes up, which clicks or drops on what is under it by then. That is unknown if no guard cares.
    Release {
        tab: String,
        point: Point,
        under: Option<Found>,
        is_drop: bool,
    },
    /// It comes up where it went down, with no page hearing of it.
    Abort {
        tab: String,
        origin: Point,
    },
    Move {
        tab: String,
        point: Point,
        target: Option<Found>,
        is_held: bool,
    },
    Wheel {
        tab: String,
        point: Point,
        dx: f64,
        dy: f64,
    },
    Key {
        focused: Found,
        chord: Chord,
        stroke: Stroke,
    },
    Text {
        field: Found,
        text: String,
        replaces: bool,
    },
    /// An editor is given text as a paste, which it neither indents nor completes.
    Paste {
        field: Found,
        text: String,
        replaces: bool,
    },
    /// A field loses the focus.
    Leave {
        field: Found,
    },
    /// The operator's secret of this name is typed.
    Secret {
        field: Found,
        name: String,
        /// For a row of boxes: which character, and of how many.
        letter: Option<(usize, usize)>,
        /// The Unix milliseconds for which a one-time code is made.
        time: u64,
    },
    /// The options of a native select, each with its index and its label.
    Choose {
        select: Found,
        options: Vec<(usize, String)>,
    },
    SetValue {
        field: Found,
        value: String,
    },
    /// Without an input, the files go to the frame's open chooser.
    Files {
        tab: String,
        frame: String,
        input: Option<Found>,
        paths: Vec<String>,
    },
    DropFiles {
        zone: Found,
        paths: Vec<String>,
    },
    Answer {
        dialog: Dialog,
        accept: bool,
        text: Option<String>,
    },
    Script {
        tab: String,
        expression: String,
    },
    /// One of the page's own tools is called. `button` would submit the form that it stands for, or is the root of its frame.
    PageTool {
        tool: PageTool,
        input: serde_json::Value,
        button: Option<Found>,
    },
    Navigate {
        url: String,
        place: Place,
    },
    /// A step through the history. Zero reloads.
    Traverse {
        tab: String,
        delta: i32,
    },
}

impl Effect {
    /// The element as the model and a person know it.
    pub fn target(&self) -> Option<&Found> {
        match self {
            Self::Click { target, .. } | Self::Hold { target, .. } => Some(target),
            Self::Key { focused: field, .. }
            | Self::Text { field, .. }
            | Self::Paste { field, .. }
            | Self::Leave { field }
            | Self::DropFiles { zone: field, .. }
            | Self::Secret { field, .. }
            | Self::Choose { select: field, .. }
            | Self::SetValue { field, .. } => Some(field),
            Self::Release { under: target, .. }
            | Self::Move { target, .. }
            | Self::PageTool { button: target, .. }
            | Self::Files { input: target, .. } => target.as_ref(),
            Self::Abort { .. }
            | Self::Wheel { .. }
            | Self::Answer { .. }
            | Self::Script { .. }
            | Self::Navigate { .. }
            | Self::Traverse { .. } => None,
        }
    }

    /// The element that the input lands on, which may lie inside the target.
    pub fn element(&self) -> Option<&Handle> {
        match self {
            Self::Click { aim, .. } => Some(&aim.hit),
            other => other.target().map(|target| &target.element),
        }
    }

    /// Empty for a navigation, which finds or opens its tab only once it is cleared.
    pub fn tab(&self) -> &str {
        match self {
            Self::Release { tab, .. }
            | Self::Abort { tab, .. }
            | Self::Move { tab, .. }
            | Self::Wheel { tab, .. }
            | Self::Files { tab, .. }
            | Self::Script { tab, .. }
            | Self::Traverse { tab, .. } => tab,
            Self::Answer { dialog, .. } => &dialog.tab,
            Self::PageTool { tool, .. } => &tool.tab,
            other => other.element().map_or("", |element| &element.document.tab),
        }
    }

    /// Whether it can work no control, whatever is there.
    pub fn is_inert(&self) -> bool {
        match self {
            Self::Move { .. } | Self::Wheel { .. } | Self::Abort { .. } => true,
            // Only Space acts on its way up.
            Self::Key { chord, stroke: Stroke::Up, .. } => chord.key != " ",
            _ => false,
        }
    }

    /// The kind of tripwire that can hold it to its element.
    pub fn expected(&self) -> Option<Expected> {
        match self {
            Self::Click { .. } | Self::Hold { .. } | Self::Abort { .. } => Some(Expected::Pointer),
            _ if self.is_inert() => None,
            Self::Release { .. } => Some(Expected::Release),
            Self::Key { .. } | Self::Text { .. } | Self::Secret { .. } => Some(Expected::Keys),
            _ => None,
        }
    }

    /// What it puts into a field, unless that is a named secret.
    pub fn entered(&self) -> Option<String> {
        match self {
            Self::Text { text, .. } | Self::Paste { text, .. } | Self::SetValue { value: text, .. } => {
                Some(text.clone())
            }
            Self::Key { chord, stroke: Stroke::Whole | Stroke::Down, .. } if chord.key != " " => {
                chord.printed().map(str::to_owned)
            }
            Self::Choose { options, .. } => {
                Some(options.iter().map(|(_, label)| label.as_str()).collect::<Vec<_>>().join(", "))
            }
            _ => None,
        }
    }

    /// Whether the agent puts content of its own into the page, with the text if that can be read.
    pub fn entry(&self) -> Option<Option<String>> {
        match self {
            Self::Files { .. } | Self::DropFiles { .. } | Self::Script { .. } => Some(None),
            Self::Key { chord, .. } if chord.pastes() => Some(None),
            Self::Answer { text, .. } => text.clone().map(Some),
            Self::PageTool { input, .. } => Some(Some(input.to_string())),
            Self::Choose { .. } => None,
            other => other.entered().map(Some),
        }
    }

    /// What the ledger takes it for.
    pub fn input_kind(&self) -> InputKind {
        const CHOICES: &str =
            "checkbox radio switch option combobox listbox slider menuitemcheckbox menuitemradio";
        match self {
            Self::Click { target, .. } | Self::Hold { target, .. } if target.role == "link" => {
                InputKind::Link
            }
            Self::Click { target, .. } | Self::Hold { target, .. }
                if CHOICES.split(' ').any(|role| role == target.role) =>
            {
                InputKind::Choice
            }
            Self::Move { .. } | Self::Wheel { .. } | Self::Abort { .. } => InputKind::Motion,
            Self::Release { is_drop: false, .. }
            | Self::Key { stroke: Stroke::Up, .. }
            | Self::Answer { .. } => InputKind::Answer,
            Self::Release { .. }
            | Self::Choose { .. }
            | Self::SetValue { .. }
            | Self::Files { .. }
            | Self::DropFiles { .. } => InputKind::Choice,
            Self::Key { chord, .. } if chord.pastes() || ["Backspace", "Tab"].contains(&&*chord.key) => {
                InputKind::Typing
            }
            Self::Secret { .. } | Self::Leave { .. } => InputKind::Typing,
            other if other.entered().is_some() => InputKind::Typing,
            _ => InputKind::Press,
        }
    }
}
