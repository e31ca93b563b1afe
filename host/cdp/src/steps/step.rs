//! One shape for all the commands that wait in a frame's queue.

use tabwarden_primitives::browser::{
    Capture, FileChoice, FrameId, Input, InputEvent, Reveal, Script, ScriptWorld, TabId,
};

pub struct Step {
    pub tab: TabId,
    /// Input and screenshots count as the top frame's.
    pub frame: FrameId,
    pub work: Work,
}

pub enum Work {
    Input(InputEvent),
    Screenshot(Capture),
    AnswerFileChooser { paths: Vec<String> },
    InContext(ScriptWorld, ContextWork),
}

/// Work that needs one of the frame's execution contexts.
pub enum ContextWork {
    Script { source: String },
    Reveal(Reveal),
    SetFiles { element: String, paths: Vec<String> },
}

impl From<Input> for Step {
    fn from(Input { tab, event }: Input) -> Self {
        Self { frame: tab.clone(), tab, work: Work::Input(event) }
    }
}

impl From<Capture> for Step {
    fn from(capture: Capture) -> Self {
        Self { tab: capture.tab.clone(), frame: capture.tab.clone(), work: Work::Screenshot(capture) }
    }
}

impl From<Script> for Step {
    fn from(Script { tab, frame, world, source }: Script) -> Self {
        Self { tab, frame, work: Work::InContext(world, ContextWork::Script { source }) }
    }
}

impl From<Reveal> for Step {
    fn from(reveal: Reveal) -> Self {
        let (tab, frame) = (reveal.tab.clone(), reveal.frame.clone());
        Self { tab, frame, work: Work::InContext(ScriptWorld::Isolated, ContextWork::Reveal(reveal)) }
    }
}

impl From<FileChoice> for Step {
    fn from(FileChoice { tab, frame, element, paths }: FileChoice) -> Self {
        let work = match element {
            Some(element) => Work::InContext(ScriptWorld::Isolated, ContextWork::SetFiles { element, paths }),
            None => Work::AnswerFileChooser { paths },
        };
        Self { tab, frame, work }
    }
}
