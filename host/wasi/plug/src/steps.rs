//! Lets a task read as if it called the toolset. At each [`call`] it pauses, and the relay resumes it with the result.
//! Nothing else is awaited: all I/O blocks.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

type Task = Pin<Box<dyn Future<Output = Result<String, String>>>>;

thread_local! {
    static PAUSED: Cell<Option<Task>> = const { Cell::new(None) };
    static WANTED: Cell<String> = const { Cell::new(String::new()) };
    static RETURNED: Cell<Option<String>> = const { Cell::new(None) };
}

pub enum Progress {
    Wants(String),
    Done(Result<String, String>),
}

pub fn begin(task: impl Future<Output = Result<String, String>> + 'static) -> Progress {
    advance(Box::pin(task))
}

pub fn resume(returned: String) -> Progress {
    RETURNED.set(Some(returned));
    PAUSED.take().map_or_else(|| Progress::Done(Err("No task waits for a result.".into())), advance)
}

pub async fn call(export: String) -> String {
    WANTED.set(export);
    poll_fn(|_| RETURNED.take().map_or(Poll::Pending, Poll::Ready)).await
}

fn advance(mut task: Task) -> Progress {
    match task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Progress::Done(result),
        Poll::Pending => {
            PAUSED.set(Some(task));
            Progress::Wants(WANTED.take())
        }
    }
}
