//! Hands each paused request to the session that it belongs to, and reports the answers that it watches.
//! Invariant: a session's request leaves only on that session's word.
//!
//! Orders that Chrome produces:
//! - A watched request pauses again, under the same id, when its response or its failure is in.
//! - A redirect is such a response. The next hop then pauses under a new id.
//! - One whose body breaks off pauses a third time, as a failure, although the server has answered.
//! - A request that the page abandons may never pause again; then only `Network.loadingFailed` may tell.
//! - With `handleAuthRequests`, an HTTP challenge is an event. Cancelling it lets the 401 through.

use std::collections::BTreeMap;
use std::mem;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{
    Event, FrameId, Header, PausedRequest, RequestAnswer, RequestFailure, RequestId, Response, TabId, Verdict,
};

use crate::connection::BROWSER;
use crate::network::{Request, header_list};
use crate::replies::Reading;
use crate::router::{Job, Router, SessionId};

#[derive(Default)]
pub(crate) struct Interception {
    hops: BTreeMap<RequestId, Hop>,
    /// Requests that may be from a tab whose owner is not known yet.
    held: Vec<Paused>,
}

struct Hop {
    owner: SessionId,
    frame: FrameId,
    /// Its id in the `Network` domain.
    load: Option<String>,
    /// The page stops hearing of a beacon that is still on its way.
    is_beacon: bool,
    is_document: bool,
    stage: Stage,
}

enum Stage {
    Asked,
    Watched,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Paused {
    request_id: RequestId,
    request: Request,
    frame_id: FrameId,
    resource_type: String,
    network_id: Option<String>,
    redirected_request_id: Option<RequestId>,
    response_error_reason: Option<String>,
    response_status_code: Option<u16>,
    response_status_text: String,
    response_headers: Vec<Header>,
}

impl Router {
    pub(crate) fn on_paused(&mut self, _link: &str, paused: Paused) {
        if paused.response_status_code.is_some() || paused.response_error_reason.is_some() {
            return self.on_response(paused);
        }
        match self.request_owner(&paused.frame_id) {
            Some((owner, tab)) if self.has_session(owner) => self.ask(owner, tab, paused),
            Some(_) => self.block(&paused.request_id),
            None if self.arrivals.is_undecided() => self.interception.held.push(paused),
            None => match self.heir() {
                Some(heir) => self.ask(heir, None, paused),
                // Where no person can have a tab, this is from what a session left behind.
                None if self.settings.launched && self.settings.fixed_viewport => {
                    self.block(&paused.request_id)
                }
                None => self.proceed(&paused.request_id),
            },
        }
    }

    pub(crate) fn route_held_requests(&mut self) {
        for paused in mem::take(&mut self.interception.held) {
            self.on_paused(BROWSER, paused);
        }
    }

    /// A worker's requests carry its target's id in place of a frame's.
    fn request_owner(&self, frame: &str) -> Option<(SessionId, Option<TabId>)> {
        let worker =
            || self.frames.owner(self.targets.values().find(|target| target.id == frame)?.tab.as_ref()?);
        let in_tab = self.frames.owner(frame).or_else(worker).map(|(owner, tab)| (owner, Some(tab)));
        in_tab.or_else(|| Some((self.site_worker_owner(frame)?, None)))
    }

    fn ask(&mut self, owner: SessionId, tab: Option<TabId>, paused: Paused) {
        let Paused { request_id: id, request, frame_id: frame, .. } = paused;
        let kind = paused.resource_type.to_ascii_lowercase();
        if kind == "document" {
            self.frames.aim(&frame, &request.url);
        }
        let parts = request.post_data_entries.iter().filter_map(|part| BASE64.decode(&part.bytes).ok());
        let event = PausedRequest {
            id: id.clone(),
            frame: self.frames.owner(&frame).map(|_| frame.clone()),
            tab,
            redirected_from: paused.redirected_request_id,
            kind: kind.clone(),
            body: parts.collect::<Vec<_>>().concat(),
            method: request.method,
            url: request.url,
            headers: header_list(request.headers),
        };
        let (is_beacon, is_document) = (kind == "ping", kind == "document");
        let hop = Hop { owner, frame, load: paused.network_id, is_beacon, is_document, stage: Stage::Asked };
        self.interception.hops.insert(id, hop);
        self.emit(owner, Event::RequestPaused(event));
    }

    pub(crate) fn answer_request(&mut self, job: Job, RequestAnswer { request: id, verdict }: RequestAnswer) {
        let hops = &mut self.interception.hops;
        let asked =
            hops.get(&id).is_some_and(|hop| hop.owner == job.session && matches!(hop.stage, Stage::Asked));
        match (if asked { hops.remove(&id) } else { None }, verdict) {
            (None, _) => {}
            (Some(_), Verdict::Proceed) => self.proceed(&id),
            (Some(_), Verdict::Block) => self.block(&id),
            (Some(hop), Verdict::Watch) => {
                hops.insert(id.clone(), Hop { stage: Stage::Watched, ..hop });
                let params = json!({"requestId": id, "interceptResponse": true});
                self.call(BROWSER, "Fetch.continueRequest", params, move |router, reply| {
                    if reply.is_err() {
                        router.fail_hop(id, "ERR_ABORTED".into());
                    }
                });
            }
            (Some(_), Verdict::Respond(canned)) => {
                let params = json!({
                    "requestId": id, "responseCode": canned.status, "responseHeaders": canned.headers,
                    // Chrome has no phrase of its own for an unusual status.
                    "responsePhrase": if canned.status == 200 { "OK" } else { "Status" },
                    "body": BASE64.encode(canned.body),
                });
                self.call(BROWSER, "Fetch.fulfillRequest", params, move |router, reply| {
                    if reply.is_err() {
                        router.block(&id);
                    }
                });
            }
        }
        self.complete(job, Ok(String::new()));
    }

    fn proceed(&mut self, id: &str) {
        self.send(BROWSER, "Fetch.continueRequest", json!({"requestId": id}));
    }

    /// `Aborted` is the one reason for which Chrome shows no error page.
    fn block(&mut self, id: &str) {
        self.send(BROWSER, "Fetch.failRequest", json!({"requestId": id, "errorReason": "Aborted"}));
    }

    pub(crate) fn block_requests_of(&mut self, session: SessionId) {
        let hops: Vec<_> = self.interception.hops.extract_if(.., |_, hop| hop.owner == session).collect();
        for (id, _) in hops.iter().filter(|(_, hop)| matches!(hop.stage, Stage::Asked)) {
            self.block(id);
        }
    }

    fn on_response(&mut self, paused: Paused) {
        let id = paused.request_id;
        let Some(hop) = self.interception.hops.remove(&id) else {
            self.drop_bodies("broke", |_, _, response| {
                response.is_some_and(|response| response.request == id)
            });
            return self.proceed(&id);
        };
        let Some(status) = paused.response_status_code.filter(|_| paused.response_error_reason.is_none())
        else {
            let error = network_error(&paused.response_error_reason.unwrap_or_default());
            let reason = self.true_cause(hop.owner, &paused.request.url, &error);
            self.proceed(&id);
            return self.emit(hop.owner, Event::RequestFailed(RequestFailure { request: id, reason }));
        };
        let response =
            Response { request: id.clone(), status, headers: paused.response_headers, body: String::new() };
        let (owner, load) = (hop.owner, hop.load.filter(|_| !hop.is_beacon));
        self.begin_answer(owner, &response);
        match (self.way_to_read(owner, &response, hop.is_document, load.is_some()), load) {
            (Reading::AtThePause, _) => {
                self.call(
                    BROWSER,
                    "Fetch.getResponseBody",
                    json!({"requestId": id}),
                    move |router, reply| {
                        router.proceed(&id);
                        router.end_with_body(owner, response, reply, "broke");
                    },
                );
            }
            (Reading::Afterwards, Some(load)) => {
                self.send(
                    BROWSER,
                    "Fetch.continueResponse",
                    draining(&response, &paused.response_status_text),
                );
                self.await_body(load, owner, hop.frame, response);
            }
            (reading, _) => {
                self.proceed(&id);
                let state = if matches!(reading, Reading::TooLarge) { "too-large" } else { "ended" };
                self.end_answer(owner, response, String::new(), state);
            }
        }
    }

    /// Nobody can answer the browser's log-in box for a write, or where there is no window.
    pub(crate) fn on_challenge(&mut self, _link: &str, paused: Paused) {
        let is_watched = self.interception.hops.contains_key(&paused.request_id);
        let is_unattended = self.settings.fixed_viewport && self.request_owner(&paused.frame_id).is_some();
        let response = if is_watched || is_unattended { "CancelAuth" } else { "Default" };
        let params = json!({"requestId": paused.request_id, "authChallengeResponse": {"response": response}});
        self.send(BROWSER, "Fetch.continueWithAuth", params);
    }

    fn fail_hop(&mut self, request: RequestId, reason: String) {
        if let Some(hop) = self.interception.hops.remove(&request) {
            self.emit(hop.owner, Event::RequestFailed(RequestFailure { request, reason }));
        }
    }

    pub(crate) fn on_abandoned(&mut self, load: &str, reason: &str) {
        self.drop_bodies(if reason.contains("ABORTED") { "abandoned" } else { "broke" }, |id, _, _| {
            id == load
        });
        let is_sent = |hop: &Hop| {
            hop.load.as_deref() == Some(load) && !hop.is_beacon && matches!(hop.stage, Stage::Watched)
        };
        let sent = self.interception.hops.iter().filter(|(_, hop)| is_sent(hop));
        for id in sent.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            self.fail_hop(id, reason.into());
        }
    }

    /// Ends the answers that a departed document will never finish reading.
    pub(crate) fn stop_awaiting_bodies(&mut self, frame: &str) {
        self.drop_bodies("abandoned", |_, own, _| own == frame);
    }
}

/// Chrome leaves a `no-store` body unread until the page asks for it, which the page may never do.
/// The HTTP cache has already seen the true header, so renaming the directive here stores nothing.
fn draining(response: &Response, phrase: &str) -> Value {
    let mut params = json!({"requestId": response.request});
    let mut headers = response.headers.clone();
    for header in headers.iter_mut().filter(|header| header.name.eq_ignore_ascii_case("cache-control")) {
        if header.value.to_ascii_lowercase().contains("no-store") {
            header.value = "no-cache".into();
        }
    }
    if headers != response.headers {
        params["responseCode"] = response.status.into();
        params["responsePhrase"] = if phrase.is_empty() { "OK" } else { phrase }.into();
        params["responseHeaders"] = json!(headers);
    }
    params
}

/// `ConnectionReset` becomes `ERR_CONNECTION_RESET`.
fn network_error(reason: &str) -> String {
    let mut error = String::from("ERR");
    for letter in reason.chars() {
        if letter.is_ascii_uppercase() {
            error.push('_');
        }
        error.push(letter.to_ascii_uppercase());
    }
    error
}
