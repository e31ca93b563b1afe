//! Weighs the clues of all a tab's frames against each other.

use super::clues::Clue;
use super::frame::Frame;
use super::weights::Weight;
use super::{Finding, Scene, Signs, forms, headline};
use crate::Cause;
use crate::request::purpose;
use crate::words::Wording;

const REASONS_QUOTED: usize = 4;

#[derive(Debug, Clone, Default)]
pub struct Judgement {
    pub finding: Finding,
    /// The messages that decided it.
    pub messages: Vec<String>,
    /// Their hashes, for [`Scene::decisive`].
    pub hashes: Vec<u64>,
    /// Whether the server wrote them, so that they cannot be the page's guess.
    pub is_from_server: bool,
    pub is_busy: bool,
    /// How the page begins, for an answer whose status is a refusal already.
    pub headline: Option<String>,
}

impl Judgement {
    pub fn quotation(&self) -> Option<String> {
        (!self.messages.is_empty()).then(|| self.messages.join(" "))
    }
}

/// `frames` begins with the top one.
pub fn judge(frames: &[Signs], scene: Scene) -> Judgement {
    let frames: Vec<Frame> = frames.iter().map(|signs| Frame::new(signs, scene)).collect();
    let clues: Vec<Clue> = frames.iter().flat_map(Frame::clues).collect();
    let (finding, deciding) = weigh(&frames, &clues, scene);
    let deciding: Vec<&Clue> = clues.iter().filter(|clue| deciding.contains(&clue.weight)).collect();
    let mut messages: Vec<String> = Vec::new();
    // A complaint about one field is worth more than the note that there are complaints.
    for clue in
        deciding.iter().filter(|clue| !clue.is_label).chain(deciding.iter().filter(|clue| clue.is_label))
    {
        if !messages.iter().any(|known| known.contains(&clue.text)) && (!clue.is_label || messages.is_empty())
        {
            messages.push(clue.text.clone());
        }
    }
    messages.truncate(REASONS_QUOTED);
    let is_busy = frames.iter().any(|frame| frame.signs.busy)
        || clues.iter().any(|clue| clue.weight == Weight::Progress);
    // A page shows what was typed before it is done with it.
    let is_early =
        is_busy && finding == Finding::Succeeded && deciding.iter().all(|clue| clue.weight == Weight::Echo);
    Judgement {
        finding: if is_early { Finding::Changed } else { finding },
        messages,
        hashes: deciding.iter().map(|clue| clue.hash).collect(),
        is_from_server: deciding.iter().any(|clue| clue.is_from_server),
        is_busy,
        headline: frames
            .iter()
            .find(|frame| frame.signs.is_new_document)
            .and_then(|frame| headline(frame.signs)),
    }
}

/// The finding, and the kinds of clue that explain it.
fn weigh(frames: &[Frame], clues: &[Clue], scene: Scene) -> (Finding, &'static [Weight]) {
    use Weight::{
        Echo, Error, Hint, Prose, Record, RefusingNote, RefusingWords, SuccessNote, SuccessWords, Warning,
    };
    const AGAINST: &[Weight] = &[Error, RefusingNote, RefusingWords, Hint];
    const ALL_AGAINST: &[Weight] = &[Error, RefusingNote, RefusingWords, Hint, Warning];
    let has = |weight| clues.iter().any(|clue| clue.weight == weight);
    let is_success = has(SuccessNote) || has(SuccessWords) || has(Echo);
    let disagreement = Finding::Doubtful(Cause::Disagreement);
    if let Some(finding) = frames.iter().find_map(|frame| forms::login(frame.signs, scene, has(SuccessNote)))
    {
        return (finding, ALL_AGAINST);
    }
    let top = frames.first();
    let is_error_page = top.is_some_and(|top| {
        purpose::is_error_address(&top.signs.url) && !purpose::is_error_address(&scene.past.before.url)
    });
    let is_stated = |clue: &Clue| {
        clue.weight == Error && (clue.is_label || scene.sent.words.wording(&clue.text) == Wording::Refusal)
    };
    match () {
        // A site that sends the browser on with a success note may have other news beside it.
        () if has(SuccessNote) && scene.was_redirected && !clues.iter().any(is_stated) => {
            (Finding::Succeeded, &[SuccessNote])
        }
        () if has(Error) && has(SuccessNote) => (disagreement, AGAINST),
        () if has(Error) => (Finding::Refused { firm: true }, AGAINST),
        () if has(SuccessNote) => (Finding::Succeeded, &[SuccessNote]),
        () if has(RefusingNote) && has(Echo) && !frames.iter().any(Frame::may_preview) => {
            (disagreement, AGAINST)
        }
        () if has(RefusingNote) => (Finding::Refused { firm: false }, AGAINST),
        () if has(RefusingWords) && is_success => (disagreement, AGAINST),
        () if has(RefusingWords) => (Finding::Refused { firm: false }, AGAINST),
        () if is_success => (Finding::Succeeded, &[SuccessWords, Echo]),
        () if has(Hint) || is_error_page => (Finding::Refused { firm: false }, ALL_AGAINST),
        () if has(Warning) => (disagreement, &[Warning]),
        () if frames.iter().any(Frame::only_hands_form_back) => {
            (Finding::Doubtful(Cause::FormReturned), &[Prose])
        }
        () if top.is_some_and(Frame::has_changed_user) => (Finding::Changed, &[]),
        () if has(Prose) => (Finding::Reworded, &[]),
        () if has(Record) || frames.iter().any(Frame::has_lost_content) => (Finding::Changed, &[]),
        () => (Finding::Unchanged, &[]),
    }
}
