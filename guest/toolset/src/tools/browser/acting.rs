//! The tools that send input.

use tabwarden_policy::ToolEffect::{Acts, Browses};
use tabwarden_primitives::browser::MouseButton;

use super::targets::{Coordinates, Element, ElementOrPoint, MostlyElement, required};
use crate::actions::{Keys, Stage, drag, fields, files, keyboard, pointer, scroll};
use crate::error::{Result, ToolError};
use crate::gate;
use crate::gate::keys::Chord;
use crate::reading::Target;
use crate::tools::params::{Nested, Values, Within, arguments, choices};
use crate::tools::spec::{CORE, Expand, Run, Steps, Tool};

const STEP_LIMIT: usize = 100;

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "browser_click",
        group: CORE,
        effect: Acts,
        description: "Click. In every tool, ref or selector takes e12, [e12], @e12, ref=e12, ref_12, 12, visible text, text=Save, \
                      button \"Save\", role=button[name=\"Save\"], CSS or XPath; x, y are screenshot pixels. Every action answers \
                      with its writes and the page's changes (+ new, - gone, ~ changed, @ where), so no snapshot is needed after.",
        example: r#"{"ref":"e12"}"#,
        run: &Run(click),
    },
    Tool {
        name: "browser_type",
        group: CORE,
        effect: Acts,
        description: "Type after a field's text, or at the focus. clear replaces; submit presses Enter. {{secret:NAME}} types an operator's secret.",
        example: r#"{"ref":"e12","text":"hello"}"#,
        run: &Run(type_text),
    },
    Tool {
        name: "browser_fill_form",
        group: CORE,
        effect: Acts,
        description: "Set several fields: text, dates, selects, checkboxes (true/false).",
        example: r#"{"fields":[{"ref":"e12","value":"hello"}]}"#,
        run: &Run(fill_form),
    },
    Tool {
        name: "browser_select",
        group: CORE,
        effect: Acts,
        description: "Choose options by label or value, in a native or custom select.",
        example: r#"{"ref":"e12","values":["Two"]}"#,
        run: &Run(|stage, args: Select| fields::select(stage, &required(args.at.target()?)?, &args.values)),
    },
    Tool {
        name: "browser_press_key",
        group: CORE,
        effect: Acts,
        description: "Press a key or chord, such as Enter or Control+a.",
        example: r#"{"key":"Enter"}"#,
        run: &Run(press_key),
    },
    Tool {
        name: "browser_hover",
        group: CORE,
        effect: Browses,
        description: "Hover.",
        example: r#"{"ref":"e12"}"#,
        run: &Run(|stage, at: ElementOrPoint| pointer::hover(stage, &required(at.target()?)?)),
    },
    Tool {
        name: "browser_drag",
        group: CORE,
        effect: Acts,
        description: "Drag and drop.",
        example: r#"{"ref":"e12","to_ref":"e15"}"#,
        run: &Run(drag),
    },
    Tool {
        name: "browser_scroll",
        group: CORE,
        effect: Browses,
        description: "Scroll the page or the target's pane by dx, dy pixels; without them, to the target.",
        example: r#"{"dy":600}"#,
        run: &Run(scroll),
    },
    Tool {
        name: "browser_dialog",
        group: CORE,
        effect: Acts,
        description: "Answer an alert, confirm or prompt.",
        example: r#"{"accept":true}"#,
        run: &Run(|stage, args: Dialog| files::answer_dialog(stage, args.accept, args.text)),
    },
    Tool {
        name: "browser_upload",
        group: CORE,
        effect: Acts,
        description: "Give a file to a file input, upload button or open chooser.",
        example: r#"{"ref":"e12","file_path":"/uploads/report.pdf"}"#,
        run: &Run(upload),
    },
    Tool {
        name: "browser_batch",
        group: CORE,
        effect: Acts,
        description: "Run several tools in one call, stopping at the first failure.",
        example: r#"{"steps":[{"name":"browser_click","input":{"ref":"e12"}}]}"#,
        run: &Expand(batch),
    },
];

choices! {
    enum Button { Left = "left", Right = "right", Middle = "middle" }
}

arguments! {
    struct Modifiers {
        /// Bits: Alt 1, Control 2, Meta 4, Shift 8
        #[unlisted]
        modifiers: Option<Within<0, 15>>,
    }

    struct Click {
        at: ElementOrPoint,
        button: Option<Button>,
        click_count: Option<Within<1, 3>>,
        held: Modifiers,
    }

    struct Type {
        at: MostlyElement,
        text: String,
        clear: bool,
        submit: bool,
    }

    struct Entry {
        at: MostlyElement,
        value: String,
    }

    struct FillForm {
        #[required]
        fields: Vec<Nested<Entry>>,
    }

    struct Select {
        at: MostlyElement,
        #[required]
        values: Vec<String>,
    }

    struct PressKey {
        at: MostlyElement,
        key: String,
        held: Modifiers,
    }

    struct Drag {
        from: ElementOrPoint,
        to_ref: Option<String>,
        #[unlisted]
        to_selector: Option<String>,
        to_x: Option<f64>,
        to_y: Option<f64>,
    }

    struct Scroll {
        at: MostlyElement,
        dx: Option<f64>,
        dy: Option<f64>,
    }

    struct Dialog {
        #[required]
        accept: bool,
        text: Option<String>,
    }

    struct Upload {
        at: Element,
        file_path: Option<String>,
        /// Several files
        #[unlisted]
        file_paths: Vec<String>,
    }

    struct Step {
        name: String,
        input: Option<Values>,
    }

    struct Batch {
        #[required]
        steps: Vec<Nested<Step>>,
    }
}

impl Modifiers {
    fn bits(&self) -> u8 {
        self.modifiers.map_or(0, |bits| bits.0 as u8)
    }
}

fn click(stage: &mut Stage, args: Click) -> Result<()> {
    let button = match args.button {
        Some(Button::Right) => MouseButton::Right,
        Some(Button::Middle) => MouseButton::Middle,
        Some(Button::Left) | None => MouseButton::Left,
    };
    let click = gate::Click {
        button,
        count: args.click_count.map_or(1, |count| count.0 as u8),
        modifiers: args.held.bits(),
    };
    pointer::click(stage, &required(args.at.target()?)?, click)
}

fn type_text(stage: &mut Stage, args: Type) -> Result<()> {
    fields::type_text(stage, args.at.target()?.as_ref(), &args.text, args.clear, Keys::Enter)?;
    if args.submit {
        // Submitting may rightly empty the field.
        stage.call.read_backs.clear();
        keyboard::press_enter(stage)?;
    }
    Ok(())
}

fn fill_form(stage: &mut Stage, FillForm { fields }: FillForm) -> Result<()> {
    if fields.is_empty() || fields.len() > STEP_LIMIT {
        return Err(ToolError::wrong(format!("Give 1 to {STEP_LIMIT} fields.")));
    }
    let entries = fields.into_iter().map(|Nested(entry)| Ok((required(entry.at.target()?)?, entry.value)));
    fields::fill(stage, &entries.collect::<Result<Vec<_>>>()?)
}

fn press_key(stage: &mut Stage, args: PressKey) -> Result<()> {
    keyboard::press_keys(stage, args.at.target()?.as_ref(), &[Chord::parse(&args.key, args.held.bits())?], 0)
}

fn drag(stage: &mut Stage, args: Drag) -> Result<()> {
    let to = match args.to_ref.or(args.to_selector) {
        Some(written) => Some(Target::written(&written)),
        None => Coordinates { x: args.to_x, y: args.to_y }.target("to_")?,
    };
    let to =
        to.ok_or_else(|| ToolError::wrong("Say where to drop: to_ref, to_selector, or to_x and to_y."))?;
    drag::drag(stage, &required(args.from.target()?)?, &to)
}

fn scroll(stage: &mut Stage, args: Scroll) -> Result<()> {
    let (dx, dy) = (args.dx.unwrap_or(0.0), args.dy.unwrap_or(0.0));
    match args.at.target()? {
        Some(target) if dx == 0.0 && dy == 0.0 => scroll::scroll_to(stage, &target),
        None if dx == 0.0 && dy == 0.0 => Err(ToolError::wrong("Give a target, or dx or dy.")),
        target => scroll::scroll_by(stage, target.as_ref(), dx, dy),
    }
}

fn upload(stage: &mut Stage, args: Upload) -> Result<()> {
    let paths: Vec<String> = args.file_path.into_iter().chain(args.file_paths).collect();
    if paths.is_empty() {
        return Err(ToolError::wrong("file_path is missing."));
    }
    files::upload(stage, args.at.target().as_ref(), &paths)
}

fn batch(Batch { steps }: Batch) -> Result<Steps> {
    if steps.is_empty() || steps.len() > STEP_LIMIT {
        return Err(ToolError::wrong(format!("Give 1 to {STEP_LIMIT} steps.")));
    }
    let step = |Nested(step): Nested<Step>| match step.name.trim_start_matches("browser_") {
        "batch" => Err(ToolError::wrong("A batch cannot hold a batch.")),
        name => Ok((format!("browser_{name}"), step.input.unwrap_or_default().into())),
    };
    steps.into_iter().map(step).collect()
}
