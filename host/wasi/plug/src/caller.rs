//! Whoever made the running call. There is one thread, so each wait for the browser must listen to them too.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasip2::io::poll::Pollable;

pub trait Caller {
    /// Deals with what has come, without blocking. Returns true once if the running call is given up.
    fn attend(&mut self) -> bool;

    /// What ends a wait, so that [`attend`](Self::attend) is called.
    fn wake_ups(&self) -> Vec<Pollable>;
}

thread_local! {
    static CALLER: RefCell<Option<Rc<RefCell<dyn Caller>>>> = const { RefCell::new(None) };
    static ANSWER_LOST: Cell<bool> = const { Cell::new(false) };
}

pub fn listen_to(caller: Rc<RefCell<dyn Caller>>) {
    CALLER.set(Some(caller));
}

pub fn attend() -> bool {
    CALLER.with_borrow(|caller| caller.as_ref().is_some_and(|caller| caller.borrow_mut().attend()))
}

pub fn wake_ups() -> Vec<Pollable> {
    CALLER.with_borrow(|caller| caller.as_ref().map(|caller| caller.borrow().wake_ups()).unwrap_or_default())
}

/// The last answer never reached the agent, so the next one must tell its writes.
pub fn lose_answer() {
    ANSWER_LOST.set(true);
}

pub fn take_lost_answer() -> bool {
    ANSWER_LOST.take()
}
