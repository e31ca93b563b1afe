//! Hands each paused request to the session that it belongs to, and carries out that session's verdict.
//! Invariant: a session's request leaves only when that session allows it.
//!
//! Orders that Chrome produces:
//! - A watched request pauses again, under the same id, when its response or its failure is in.
//! - A redirect is such a response. The next hop then pauses under a new id.
//! - One whose body breaks off pauses a third time, as a failure, although the server has answered.
//! - A request that the page abandons may never pause again; then only `Network.loadingFailed` may tell.
//! - With `handleAuthRequests`, an HTTP challenge is an event. Cancelling it lets the 401 through.

use std::collections::{BTreeMap, VecDeque};
use std::mem;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{
    Event, FrameId, Header, PausedRequest, RequestAnswer, RequestFailure, RequestId, Response, Verdict,
};

use super::documents::Documents;
use super::fetch::{self, Paused};
use super::http::header_list;
use super::replies::{PausedReply, Replies};
use super::tunnels::Tunnels;
use crate::connection::{CallResult, Connection};
use crate::frames::Frames;
use crate::ownership::{RequestOwner, request_owner};
use crate::pending::Pending;
use crate::protocol::BROWSER;
use crate::sessions::{Job, SessionId, Sessions};
use crate::settings::Settings;
use crate::targets::Targets;

#[derive(Default)]
pub struct Interception {
    settings: Settings,
    hops: BTreeMap<RequestId, Hop>,
    /// Requests that may be from a tab whose owner is not known yet.
    held: Vec<Paused>,
    watches: Pending<RequestId>,
    canned_responses: Pending<RequestId>,
    /// The answers for the latest requests that may be challenged, newest first. Each is tried once.
    logins: VecDeque<(RequestId, Login)>,
}

const LOGINS_KEPT: usize = 1_024;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    request: RequestId,
    headers: Option<Vec<Header>>,
    login: Option<Login>,
}

#[derive(Deserialize)]
struct Login {
    username: String,
    password: String,
}

/// One request of a chain of redirects.
struct Hop {
    owner: SessionId,
    frame: FrameId,
    /// Its id in the `Network` domain. A beacon gets none here, because Chrome may report its load as
    /// failed while the request is still on its way.
    load: Option<String>,
    is_document: bool,
    /// Whether it is a top frame's navigation, in a session that may ask for its file.
    may_be_kept: bool,
    stage: Stage,
    /// To send in place of its own.
    headers: Option<Vec<Header>>,
}

#[derive(PartialEq)]
enum Stage {
    AwaitingVerdict,
    Watched,
    /// Its response pauses only for `documents`, and the session hears nothing of it.
    Unwatched,
}

impl Interception {
    pub fn new(settings: &Settings) -> Self {
        Self { settings: settings.clone(), ..Self::default() }
    }

    /// With `has_undecided_tab`, a request that has no owner yet is held until `take_held`.
    pub fn on_request(
        &mut self,
        paused: Paused,
        has_undecided_tab: bool,
        targets: &Targets,
        frames: &mut Frames,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        match (request_owner(&paused.frame_id, targets, frames, sessions), sessions.default_owner()) {
            (Some(owner), _) if sessions.contains(owner.session) => self.ask(owner, paused, frames, sessions),
            (Some(_), _) => fetch::block(&paused.request_id, connection),
            (None, _) if has_undecided_tab => self.held.push(paused),
            (None, Some(session)) => self.ask(RequestOwner { session, tab: None }, paused, frames, sessions),
            // No person has a tab in a hidden browser that we launched, so a past session left this behind.
            (None, None) if self.settings.launched && self.settings.fixed_viewport => {
                fetch::block(&paused.request_id, connection);
            }
            (None, None) => fetch::proceed(&paused.request_id, connection),
        }
    }

    pub fn take_held(&mut self) -> Vec<Paused> {
        mem::take(&mut self.held)
    }

    fn ask(&mut self, owner: RequestOwner, paused: Paused, frames: &mut Frames, sessions: &mut Sessions) {
        let Paused { request_id: id, request, frame_id: frame, .. } = paused;
        let kind = paused.resource_type.to_ascii_lowercase();
        let is_document = kind == "document";
        if is_document {
            frames.set_destination(&frame, &request.url);
        }
        if !matches!(&*request.method, "GET" | "HEAD") && sessions.follows_replies(owner.session) {
            sessions.emit_extension(owner.session, "request-load", &json!({"load": paused.network_id}));
        }
        if request.has_unread_part() && sessions.follows_replies(owner.session) {
            sessions.emit_extension(owner.session, "request-unread", &json!({"request": id}));
        }
        let load = paused.network_id.filter(|_| kind != "ping");
        let may_be_kept = is_document
            && !self.settings.accompanied
            && owner.tab.as_ref() == Some(&frame)
            && sessions.follows_replies(owner.session);
        let event = PausedRequest {
            id: id.clone(),
            frame: frames.tab(&frame).map(|_| frame.clone()),
            tab: owner.tab,
            redirected_from: paused.redirected_request_id,
            kind,
            body: request.body(),
            method: request.method,
            url: request.url,
            headers: header_list(request.headers),
        };
        self.hops.insert(
            id,
            Hop {
                owner: owner.session,
                frame,
                load,
                is_document,
                may_be_kept,
                stage: Stage::AwaitingVerdict,
                headers: None,
            },
        );
        sessions.emit(owner.session, Event::RequestPaused(event));
    }

    /// Does nothing unless the request awaits this session's verdict.
    pub fn amend(&mut self, session: SessionId, Amendment { request, headers, login }: Amendment) {
        let Some(hop) = self.hops.get_mut(&request).filter(|hop| hop.owner == session) else { return };
        hop.headers = headers;
        if let Some(login) = login {
            self.logins.truncate(LOGINS_KEPT - 1);
            self.logins.push_front((request, login));
        }
    }

    /// An answer to a request that is gone, answered already or another session's does nothing.
    pub fn answer(
        &mut self,
        job: Job,
        answer: RequestAnswer,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let RequestAnswer { request: id, verdict } = answer;
        if self
            .hops
            .get(&id)
            .is_some_and(|hop| hop.owner == job.session && hop.stage == Stage::AwaitingVerdict)
            && let Some(mut hop) = self.hops.remove(&id)
        {
            let mut params = json!({"requestId": id});
            if let Some(headers) = hop.headers.take() {
                params["headers"] = json!(headers);
            }
            match verdict {
                Verdict::Proceed if !hop.may_be_kept => {
                    connection.send(BROWSER, "Fetch.continueRequest", params)
                }
                Verdict::Block => fetch::block(&id, connection),
                Verdict::Proceed | Verdict::Watch => {
                    let stage =
                        if matches!(verdict, Verdict::Watch) { Stage::Watched } else { Stage::Unwatched };
                    self.hops.insert(id.clone(), Hop { stage, ..hop });
                    params["interceptResponse"] = true.into();
                    self.watches.insert(connection.call(BROWSER, "Fetch.continueRequest", params), id);
                }
                Verdict::Respond(canned) => {
                    let params = json!({
                        "requestId": id, "responseCode": canned.status, "responseHeaders": canned.headers,
                        // Chrome has no phrase of its own for an unusual status.
                        "responsePhrase": if canned.status == 200 { "OK" } else { "Status" },
                        "body": BASE64.encode(canned.body),
                    });
                    self.canned_responses
                        .insert(connection.call(BROWSER, "Fetch.fulfillRequest", params), id);
                }
            }
        }
        sessions.complete(job, Ok(String::new()));
    }

    pub fn on_result(
        &mut self,
        result: &CallResult,
        documents: &mut Documents,
        replies: &mut Replies,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        if let Some(reply) = documents.on_result(result) {
            replies.read(reply, connection, sessions);
        }
        if let Some(id) = self.watches.take(result).filter(|_| !result.is_ok())
            && let Some(hop) = self.hops.remove(&id)
            && hop.stage == Stage::Watched
        {
            report_failure(hop.owner, id, "ERR_ABORTED".into(), sessions);
        }
        if let Some(id) = self.canned_responses.take(result).filter(|_| !result.is_ok()) {
            fetch::block(&id, connection);
        }
    }

    pub fn on_response(
        &mut self,
        paused: Paused,
        documents: &mut Documents,
        replies: &mut Replies,
        tunnels: &mut Tunnels,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let id = paused.request_id;
        let Some(Hop { owner, frame, load, is_document, may_be_kept, stage, .. }) = self.hops.remove(&id)
        else {
            // The third pause: the body broke off.
            replies.on_body_broke(&id, sessions);
            return fetch::proceed(&id, connection);
        };
        let is_watched = stage == Stage::Watched;
        let Some(status) = paused.response_status_code.filter(|_| paused.response_error_reason.is_none())
        else {
            if !is_watched {
                return fetch::proceed(&id, connection);
            }
            let error = fetch::network_error(&paused.response_error_reason.unwrap_or_default());
            let reason = tunnels.true_cause(owner, &paused.request.url, &error, sessions);
            fetch::proceed(&id, connection);
            return report_failure(owner, id, reason, sessions);
        };
        let head = Response { request: id, status, headers: paused.response_headers, body: String::new() };
        let reply = PausedReply {
            owner,
            frame,
            load,
            is_document,
            is_watched,
            head,
            phrase: paused.response_status_text,
        };
        let free = if may_be_kept {
            documents.on_response(paused.request.url, reply, connection)
        } else {
            Some(reply)
        };
        if let Some(reply) = free {
            replies.read(reply, connection, sessions);
        }
    }

    /// Gives a server the session's log-in. Without one, it cancels a box that nobody could answer: one for a watched request, or in a hidden browser.
    pub fn on_challenge(
        &mut self,
        paused: Paused,
        targets: &Targets,
        frames: &Frames,
        connection: &mut Connection,
        sessions: &Sessions,
    ) {
        let is_watched = self.hops.get(&paused.request_id).is_some_and(|hop| hop.stage != Stage::Unwatched);
        let is_hidden = self.settings.fixed_viewport
            && request_owner(&paused.frame_id, targets, frames, sessions).is_some();
        let response = if is_watched || is_hidden { "CancelAuth" } else { "Default" };
        let known = self.logins.iter().position(|(request, _)| *request == paused.request_id);
        let login = known
            .filter(|_| paused.auth_challenge["source"] != "Proxy")
            .and_then(|at| self.logins.remove(at));
        let answer = match login {
            Some((_, Login { username, password })) => {
                json!({"response": "ProvideCredentials", "username": username, "password": password})
            }
            None => json!({"response": response}),
        };
        let params = json!({"requestId": paused.request_id, "authChallengeResponse": answer});
        connection.send(BROWSER, "Fetch.continueWithAuth", params);
    }

    pub(super) fn on_load_failed(&mut self, load: &str, reason: &str, sessions: &mut Sessions) {
        let failed = self.hops.extract_if(.., |_, hop| {
            hop.load.as_deref() == Some(load) && hop.stage != Stage::AwaitingVerdict
        });
        for (id, hop) in failed.filter(|(_, hop)| hop.stage == Stage::Watched) {
            report_failure(hop.owner, id, reason.into(), sessions);
        }
    }

    /// Blocks the requests that the session has not answered.
    pub fn forget_session(&mut self, session: SessionId, connection: &mut Connection) {
        for (id, hop) in self.hops.extract_if(.., |_, hop| hop.owner == session) {
            if hop.stage == Stage::AwaitingVerdict {
                fetch::block(&id, connection);
            }
        }
    }
}

fn report_failure(owner: SessionId, request: RequestId, reason: String, sessions: &mut Sessions) {
    sessions.emit(owner, Event::RequestFailed(RequestFailure { request, reason }));
}
