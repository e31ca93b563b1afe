//! An answer before it leaves. Each part is masked, so one that was not does not compile.

use serde_json::Value;
use tabwarden_primitives::answers::{Answer, Approval, Image};
use tabwarden_secrets::Masked;

#[derive(Clone, Default)]
pub struct Reply {
    pub text: Masked<String>,
    pub outcome: Masked<Value>,
    pub images: Vec<Masked<Image>>,
    /// A token, and the question for a person.
    pub approval: Option<(String, Masked<String>)>,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self {
            text: reply.text.into_inner(),
            outcome: reply.outcome.written().into_inner(),
            images: reply.images.into_iter().map(Masked::into_inner).collect(),
            approval: reply
                .approval
                .map(|(token, question)| Approval { token, question: question.into_inner() }),
        }
    }
}
