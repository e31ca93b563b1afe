//! The handle through which an embedder reaches one session's thread. It knows no tool's name.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};

use futures_channel::oneshot;
use tabwarden_common::run::Tools;

use crate::seam::Export;
use crate::signal::Signal;
use crate::worker::{Job, Worker};
use crate::{Answer, Approval, Approver, Error, Pending};

/// One agent's tabs, refs and artifacts. Requests run one at a time, in the order in which these
/// methods were called. Dropping the session cancels them and ends it.
pub struct Session {
    pub(crate) jobs: mpsc::Sender<Job>,
    pub(crate) signal: Arc<Signal>,
    pub(crate) ended: Option<oneshot::Receiver<()>>,
    /// Keeps the browser alive.
    pub(crate) _runtime: Arc<dyn Send + Sync>,
}

impl Session {
    /// Whether the component compiled and took the configuration. Other requests need not wait for this.
    pub fn ready(&self) -> Pending<Result<(), Error>> {
        self.queue(|worker| worker.ready(), || Err(Error::Cancelled))
    }

    /// The tools as a JSON array, in the dialect `mcp`, `anthropic`, `openai`, `openai-responses` or `gemini`.
    pub fn list_tools(&self, format: &str) -> Pending<Result<String, Error>> {
        self.text(Export::ListTools { format: format.into() })
    }

    /// Runs one tool with JSON arguments. The first call that needs the browser starts it.
    pub fn call(&self, tool: &str, arguments: &str) -> Pending<Answer> {
        self.call_with(tool, arguments, None)
    }

    /// Runs one tool, with an approver for this call alone.
    #[doc(hidden)]
    pub fn call_with(&self, tool: &str, arguments: &str, approver: Option<Approver>) -> Pending<Answer> {
        self.act(Export::Call { tool: tool.into(), arguments: arguments.into() }, approver)
    }

    /// Runs a JSON array of Anthropic `tool_use` blocks, up to the first that fails or is refused.
    pub fn run_turn(&self, blocks: &str) -> Pending<Answer> {
        self.act(Export::RunTurn { blocks: blocks.into() }, None)
    }

    /// Runs what a person approved, if its facts are still the same. The answer replaces the refusal.
    /// An approval works once, and only until the next call.
    pub fn redeem(&self, approval: Approval) -> Pending<Answer> {
        self.act(Export::Redeem { token: approval.token }, None)
    }

    /// As [`redeem`](Self::redeem), but also after other calls, for the eight latest calls that asked.
    #[doc(hidden)]
    pub fn redeem_kept(&self, approval: Approval) -> Pending<Answer> {
        self.act(Export::Redeem { token: approval.kept_token() }, None)
    }

    /// Replaces old screenshots in an Anthropic, OpenAI or Gemini message history. All three are JSON.
    pub fn prune_screenshots(&self, history: &str, options: &str) -> Pending<Result<String, Error>> {
        self.text(Export::PruneScreenshots { history: history.into(), options: options.into() })
    }

    /// Shapes an answer as the JSON array of items that a provider expects in reply to a tool call.
    pub fn format_result(
        &self,
        format: &str,
        tool: &str,
        call_id: &str,
        answer: &Answer,
    ) -> Pending<Result<String, Error>> {
        let answer = answer.for_guest();
        self.text(Export::FormatResult {
            format: format.into(),
            tool: tool.into(),
            call_id: call_id.into(),
            answer,
        })
    }

    /// Picks an agent host's browser provider from JSON facts: its callable tools and the client's name.
    pub fn select_provider(&self, facts: &str) -> Pending<Result<String, Error>> {
        self.text(Export::SelectProvider { facts: facts.into() })
    }

    /// Ends the session as dropping it does, and says when its driver and files have been let go.
    pub fn close(&mut self) -> Pending<()> {
        self.signal.update(|state| state.closed = true);
        let result = self.ended.take().unwrap_or_else(|| oneshot::channel().1);
        Pending { result, cancelled: Arc::default(), signal: self.signal.clone(), lost: || () }
    }

    /// Says that the last answer never reached the agent, so that the next one tells its writes.
    #[doc(hidden)]
    pub fn answer_was_lost(&self, answer: &Answer) {
        self.signal.lose(answer);
    }

    fn text(&self, export: Export) -> Pending<Result<String, Error>> {
        self.queue(move |worker| worker.text(&export), || Err(Error::Cancelled))
    }

    fn act(&self, export: Export, approver: Option<Approver>) -> Pending<Answer> {
        let lost = || Answer::error("internal_error", "The session has ended. Start a new one.");
        self.queue_or_else(
            move |worker| worker.act(export, approver),
            lost,
            |signal, unread| signal.lose(&unread),
        )
    }

    fn queue<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker) -> T + Send + 'static,
        lost: fn() -> T,
    ) -> Pending<T> {
        self.queue_or_else(work, lost, |_, _| {})
    }

    /// `unread` gets the result if the request was dropped before it came.
    fn queue_or_else<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker) -> T + Send + 'static,
        lost: fn() -> T,
        unread: fn(&Signal, T),
    ) -> Pending<T> {
        let (reply, result) = oneshot::channel();
        let cancelled = Arc::<AtomicBool>::default();
        let signal = self.signal.clone();
        let run = move |worker: &mut Worker| {
            reply.send(work(worker)).unwrap_or_else(|result| unread(&signal, result))
        };
        let job = Job { cancelled: cancelled.clone(), run: Box::new(run) };
        self.signal.update(|_| drop(self.jobs.send(job)));
        Pending { result, cancelled, signal: self.signal.clone(), lost }
    }
}

#[doc(hidden)]
impl Tools for Session {
    async fn call(&self, tool: &str, arguments: &str) -> Answer {
        self.call(tool, arguments).await
    }

    async fn run_turn(&self, blocks: &str) -> Answer {
        self.run_turn(blocks).await
    }

    async fn redeem(&self, approval: Approval) -> Answer {
        self.redeem(approval).await
    }

    async fn list_tools(&self, format: &str) -> Result<String, Error> {
        self.list_tools(format).await
    }

    async fn prune_screenshots(&self, history: &str, options: &str) -> Result<String, Error> {
        self.prune_screenshots(history, options).await
    }

    async fn format_result(
        &self,
        format: &str,
        tool: &str,
        id: &str,
        answer: &Answer,
    ) -> Result<String, Error> {
        self.format_result(format, tool, id, answer).await
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.signal.update(|state| state.closed = true);
    }
}
