//! Calls the toolset's exports within their limits, and replaces an instance that trapped.
//! It knows nothing of threads, browsers or tools.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use wasmtime::component::{Component, HasSelf, Linker};
use wasmtime::{Store, StoreLimits, UpdateDeadline, ensure};

use crate::bindings::{Toolset, ToolsetPre, convert};
use crate::policy::store_limits;
use crate::seam::{Export, Returned};
use crate::{Error, Host, Limits, engine};

pub(crate) static COMPONENT_DIGEST: LazyLock<String> =
    LazyLock::new(|| tabwarden_audit::sha256(tabwarden_components::TOOLSET));

pub(crate) struct State {
    host: Host,
    memory: StoreLimits,
    started: Instant,
}

/// The toolset, compiled and linked.
pub(crate) type Linked = ToolsetPre<State>;

pub(crate) fn link(component: &[u8]) -> Result<Linked, Error> {
    let engine = engine::timed()?;
    let mut linker = Linker::new(&engine);
    Toolset::add_to_linker::<_, HasSelf<Host>>(&mut linker, |state: &mut State| &mut state.host)
        .and_then(|()| Component::from_binary(&engine, component))
        .and_then(|component| linker.instantiate_pre(&component))
        .and_then(ToolsetPre::new)
        .map_err(Error::component)
}

/// One instance. After a trap only [`Instance::renew`] is of use.
pub(crate) struct Instance {
    linked: Linked,
    limits: Limits,
    store: Store<State>,
    toolset: Option<Toolset>,
}

impl Instance {
    pub fn new(linked: Linked, limits: Limits, host: Host) -> Self {
        let state = State { host, memory: store_limits(limits.memory), started: Instant::now() };
        let mut store = Store::new(linked.engine(), state);
        store.limiter(|state| &mut state.memory);
        // Epochs pass while an import waits too, so a tick only prompts a look at the accounts.
        store.epoch_deadline_callback(move |store| {
            let State { host, started, .. } = store.data();
            host.time_left()?;
            let computed = started.elapsed().saturating_sub(host.waited);
            ensure!(computed <= limits.compute_time, "it computed for too long");
            Ok(UpdateDeadline::Continue(1))
        });
        Self { linked, limits, store, toolset: None }
    }

    /// Frees this instance and returns an unopened one with the same host.
    pub fn renew(self) -> Self {
        Self::new(self.linked, self.limits, self.store.into_data().host)
    }

    pub fn saved_state(&self) -> Option<String> {
        self.store.data().host.saved_state().map(Into::into)
    }

    /// Opens the session with the state that was saved last.
    pub fn open(&mut self) -> Result<(), Error> {
        let config = self.store.data().host.config().into();
        let open = Export::Open { config, saved_state: self.saved_state() };
        match self.invoke(&open, Limits::default().call_time)? {
            Returned::Done(Err(fault)) => Err(Error::Invalid(fault)),
            _ => Ok(()),
        }
    }

    /// Runs an export for `time` at most. An error is a trap.
    pub fn invoke(&mut self, export: &Export, time: Duration) -> Result<Returned, Error> {
        let state = self.store.data_mut();
        state.host.seam.enter(export);
        state.started = Instant::now();
        state.host.ceiling = state.started.checked_add(time);
        state.host.waited = Duration::ZERO;
        self.store.set_epoch_deadline(1);

        let result = self.dispatch(export).map_err(|trap| trap.root_cause().to_string());
        self.store.data_mut().host.seam.leave(result.as_ref().map_err(String::as_str));
        result.map_err(Error::Component)
    }

    fn dispatch(&mut self, export: &Export) -> wasmtime::Result<Returned> {
        let store = &mut self.store;
        let toolset = match &mut self.toolset {
            Some(toolset) => toolset,
            none => none.insert(self.linked.instantiate(&mut *store)?),
        };
        let (session, helpers) = (toolset.tabwarden_core_session(), toolset.tabwarden_core_helpers());
        Ok(match export {
            Export::Open { config, saved_state } => {
                Returned::Done(session.call_open(store, config, saved_state.as_deref())?)
            }
            Export::ListTools { format } => Returned::Text(session.call_list_tools(store, format)?),
            Export::Call { tool, arguments } => {
                Returned::Answer(convert(session.call_call(store, tool, arguments)?)?)
            }
            Export::RunTurn { blocks } => Returned::Answer(convert(session.call_run_turn(store, blocks)?)?),
            Export::Redeem { token } => Returned::Answer(convert(session.call_redeem(store, token)?)?),
            Export::Pump => Returned::Done(Ok(session.call_pump(store)?)),
            Export::PruneScreenshots { history, options } => {
                Returned::Text(helpers.call_prune_screenshots(store, history, options)?)
            }
            Export::FormatResult { format, tool, call_id, answer } => {
                Returned::Text(helpers.call_format_result(store, format, tool, call_id, &convert(answer)?)?)
            }
            Export::SelectProvider { facts } => Returned::Text(helpers.call_select_provider(store, facts)?),
        })
    }
}
