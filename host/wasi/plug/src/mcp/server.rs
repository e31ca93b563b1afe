//! Runs the client's calls in order, and takes a rule's question to the person behind it.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};
use tabwarden_common::mcp::{APPROVAL_KEY, call_identity, is_yes};
use tabwarden_common::questions::OpenQuestions;
use tabwarden_common::run::Tools;
use tabwarden_common::{Answer, Error, Limits, System};

use super::client::Client;
use super::wire::Request;
use crate::caller;
use crate::sandbox::{Deadline, Sandbox};
use crate::session::Session;

struct Server<'a> {
    session: &'a Session,
    client: Rc<RefCell<Client>>,
    questions: OpenQuestions,
}

/// Returns once the client has left and the calls that it sent are answered.
pub async fn serve(session: &Session) -> Result<(), Error> {
    let tools = serde_json::from_str(&session.list_tools("mcp").await?)
        .map_err(|error| Error::Component(error.to_string()))?;
    let client = Rc::new(RefCell::new(Client::new(tools)));
    caller::listen_to(client.clone());
    let mut server = Server { session, client: client.clone(), questions: OpenQuestions::default() };
    while let Some(request) = session.pump_until(|| client.borrow_mut().start_call()).await {
        let (reply, has_receipt) = match server.call(&request).await {
            Ok(answer) => (request.answered(&answer), answer.outcome["receipt"].is_object()),
            Err(reply) => (reply, false),
        };
        client.borrow_mut().finish_call(&reply, has_receipt);
    }
    Ok(())
}

impl Server<'_> {
    /// The error is a reply that holds no answer.
    async fn call(&mut self, request: &Request) -> Result<Answer, Value> {
        let (params, none) = (&request.params, json!({}));
        let tool = params["name"].as_str().unwrap_or_default();
        let arguments = Some(&params["arguments"]).filter(|arguments| arguments.is_object()).unwrap_or(&none);
        let mut answer = match params["requestState"].as_str() {
            None => self.session.call(tool, &arguments.to_string()).await,
            Some(state) => {
                let refusal = self.questions.close(state, &call_identity(tool, arguments));
                let mut refusal = refusal.map_err(|fault| request.invalid(fault))?;
                match refusal.approval.take().filter(|_| is_yes(&params["inputResponses"][APPROVAL_KEY])) {
                    Some(approval) => self.session.redeem(approval, true).await,
                    None => refusal,
                }
            }
        };
        while let Some(approval) = answer.approval.clone().filter(|_| self.client.borrow().can_ask(request)) {
            if request.is_stateless() {
                let state = Sandbox.unguessable().map_err(|error| request.invalid(&error.to_string()))?;
                let reply = request.input_required(&approval.question, &state);
                self.questions.open(state, call_identity(tool, arguments), answer);
                return Err(reply);
            }
            if !self.is_approved(&approval.question).await {
                break;
            }
            answer = self.session.redeem(approval, false).await;
        }
        Ok(answer)
    }

    async fn is_approved(&self, question: &str) -> bool {
        self.client.borrow_mut().ask(question);
        let deadline = Deadline::after(Limits::default().approval_time);
        let result = self.session.pump_until(|| self.client.borrow_mut().response(deadline)).await;
        result.as_ref().is_some_and(is_yes)
    }
}
