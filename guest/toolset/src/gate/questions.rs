//! What the policy is asked about an effect. It knows no browser.

use tabwarden_policy::{Element, Field, Question};
use tabwarden_primitives::browser::{Dialog, MouseButton};

use super::effect::Effect;
use super::page_tools;

/// `facts` are its element's, or for a dialog only those of its page. `earlier` was typed into other fields.
pub fn questions(effect: &Effect, facts: &Element, earlier: &[String]) -> Vec<Question> {
    let element = || facts.clone();
    let typing = |element, text: &str, replaces| Question::Type {
        element,
        text: text.to_owned(),
        replaces,
        earlier: earlier.to_vec(),
    };
    let key = |key: &str| Question::Key { element: element(), key: key.to_owned() };
    let (press, paste) =
        (|| Question::Click { element: element() }, || Question::Paste { element: element() });
    match effect {
        _ if effect.is_inert() => Vec::new(),
        // A middle click pastes on some systems, and a drop may be of text.
        Effect::Click { click, .. } if click.button == MouseButton::Middle => vec![press(), paste()],
        Effect::Release { is_drop: true, .. } => vec![press(), paste()],
        Effect::Click { .. }
        | Effect::Hold { .. }
        | Effect::Release { .. }
        | Effect::DropFiles { .. }
        | Effect::Files { .. } => vec![press()],
        Effect::Key { chord, .. } => match chord.printed() {
            Some(" ") => vec![key(" ")],
            Some(text) => vec![key(text), typing(element(), text, false)],
            None if chord.pastes() => vec![paste()],
            None => vec![key(&chord.key)],
        },
        // A space typed on a button presses it.
        Effect::Text { text, replaces, .. } => [typing(element(), text, *replaces)]
            .into_iter()
            .chain(text.contains(' ').then(|| key(" ")))
            .collect(),
        Effect::Paste { text, replaces, .. } => vec![typing(element(), text, *replaces)],
        Effect::Leave { .. } => vec![key("Tab")],
        Effect::Secret { name, .. } => vec![Question::Secret { element: element(), name: name.clone() }],
        Effect::SetValue { value, .. } => vec![typing(element(), value, true)],
        Effect::Choose { options, .. } => {
            let presses = options.iter().map(|(_, label)| choosing(facts, label));
            [typing(element(), &effect.entered().unwrap_or_default(), true)]
                .into_iter()
                .chain(presses)
                .collect()
        }
        Effect::Answer { dialog, accept, text } => {
            let entry = text.iter().map(|text| typing(prompt_field(facts, dialog), text, true));
            let agrees = *accept && matches!(&*dialog.kind, "confirm" | "prompt");
            entry.chain(agrees.then(|| Question::Click { element: ok_button(facts, dialog) })).collect()
        }
        Effect::PageTool { tool, input, .. } => page_tools::questions(tool, input, facts),
        Effect::Navigate { url, .. } => vec![Question::Navigate { url: url.clone() }],
        // The tool that runs a script has been judged, and each request of a revisit will be.
        _ => Vec::new(),
    }
}

/// Describes a native option as that of a custom select would be.
pub fn choosing(select: &Element, label: &str) -> Question {
    let names = vec![label.to_owned()];
    let element =
        Element { tag: "option".into(), role: "option".into(), toggles: true, names, ..in_page_of(select) };
    Question::Click { element }
}

fn prompt_field(page: &Element, dialog: &Dialog) -> Element {
    let field = Field { kind: "text".into(), labels: vec![dialog.message.clone()], ..Field::default() };
    Element { tag: "input".into(), field: Some(field), ..in_page_of(page) }
}

fn ok_button(page: &Element, dialog: &Dialog) -> Element {
    Element {
        tag: "button".into(),
        names: vec!["OK".into()],
        notice: dialog.message.clone(),
        ..in_page_of(page)
    }
}

fn in_page_of(other: &Element) -> Element {
    Element { url: other.url.clone(), top: other.top, ..Element::default() }
}
