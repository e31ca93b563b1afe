use std::net::TcpListener;

use super::*;

/// Pages that each try a write from somewhere that is easy to miss.
pub const WRITERS: [(&str, &str); 7] = [
    (
        "/",
        "<a href=/blocked-link style=display:block;height:50px></a><iframe src=OTHER/frame></iframe>
         <script>
           new Worker('/worker.js');
           new SharedWorker('/shared.js');
           navigator.serviceWorker.register('/service.js');
           navigator.sendBeacon('/blocked-beacon', 'a=1');
         </script>",
    ),
    ("/frame", "<script>fetch('/blocked-frame', { method: 'POST' }); new Worker('/nested.js')</script>"),
    ("/popup", "<script>fetch('/blocked-popup-' + window.mark, { method: 'POST' })</script>"),
    ("/worker.js", "fetch('/blocked-worker', { method: 'POST' })"),
    ("/nested.js", "fetch('/blocked-nested', { method: 'POST' })"),
    ("/shared.js", "fetch('/blocked-shared', { method: 'POST' })"),
    ("/service.js", "fetch('/blocked-service', { method: 'POST' })"),
];

pub fn every_writer_is_judged(session: &mut Session, site: &Site) {
    let tab = session.tab.clone();
    session
        .run(Command::Preload(Preload { world: ScriptWorld::Main, source: "mark = 'marked'".into() }))
        .unwrap();
    session.load(&site.url("/"));
    assert_eq!(session.paused("/blocked-beacon").body, b"a=1");
    for path in ["/blocked-frame", "/blocked-worker", "/blocked-nested"] {
        assert_eq!(session.paused(path).tab.as_ref(), Some(&tab), "{path}");
    }
    for path in ["/blocked-shared", "/blocked-service"] {
        assert_eq!(session.paused(path).tab, None, "{path}");
    }
    session.click((20.0, 20.0), MouseButton::Middle);
    let opened = event!(session, Event::TabOpened(info) if info.opener.as_ref() == Some(&tab) => info.tab);
    assert_eq!(session.paused("/blocked-link").tab, Some(opened));
    for features in ["", "noopener"] {
        let click = session.click((500.0, 300.0), MouseButton::Left);
        session.outcome(click).unwrap();
        session.eval(&format!("void open('/popup', '', '{features}')"));
        let popup = event!(session, Event::TabOpened(info) if info.opener.as_ref() == Some(&tab) => info.tab);
        assert_eq!(session.paused("/blocked-popup-marked").tab, Some(popup));
    }
    session.eval("fetch('/allowed', { method: 'POST' })");
    assert_eq!((site.count("blocked"), site.count("allowed")), (0, 1));
}

#[test]
fn requests_from_frames_workers_and_popups_are_judged() {
    let _turn = turn();
    for isolate_sessions in [false, true] {
        let mut session =
            Session::open(&chrome(options_with(|options| options.isolate_sessions = isolate_sessions)));
        every_writer_is_judged(&mut session, &Site::serve(&WRITERS));
    }
}

#[test]
fn a_watched_request_reports_its_fate() {
    let _turn = turn();
    let site = Site::serve(&[]);
    let mut session = Session::launch();
    session.load(&site.url("/"));
    let post = |session: &mut Session, path: &str| {
        session.eval(&format!("stop = new AbortController(); sent = fetch('{path}', {{ method: 'POST', signal: stop.signal }}); 0"));
        session.paused(path).id
    };
    let answer = |session: &mut Session, id: &str| event!(session, Event::RequestAnswered(answer) if answer.request == id => (answer.status, answer.body));

    for (path, status, body) in
        [("/sized", 200, r#"{"a":1}"#), ("/chunked", 200, r#"{"b":2}"#), ("/busy", 503, "")]
    {
        let id = post(&mut session, path);
        assert_eq!(answer(&mut session, &id), (status, body.into()));
        assert_eq!(session.eval("sent.then(response => response.text())"), body);
    }

    let first = post(&mut session, "/moved");
    assert_eq!(answer(&mut session, &first).0, 307);
    let second = session.paused("/sized");
    assert_eq!(second.redirected_from, Some(first));
    assert_eq!(answer(&mut session, &second.id).0, 200);

    let id = post(&mut session, "/endless");
    assert_eq!(
        session.eval("sent.then(response => response.body.getReader().read()).then(part => `${part.value}`)"),
        "91,49"
    );
    session.eval("stop.abort()");
    assert_eq!(answer(&mut session, &id).0, 200);

    let id = post(&mut session, "/dropped");
    event!(session, Event::RequestFailed(failure) if failure.request == id => ());
    let id = post(&mut session, "/silent");
    session.eval("stop.abort()");
    assert_eq!(
        event!(session, Event::RequestFailed(failure) if failure.request == id => failure.reason),
        "ERR_ABORTED"
    );

    let request = post(&mut session, "/held");
    let verdict =
        Verdict::Respond(CannedResponse { status: 299, headers: Vec::new(), body: b"canned".into() });
    session.run(Command::AnswerRequest(RequestAnswer { request, verdict })).unwrap();
    assert_eq!(
        session.eval("sent.then(async response => response.status + await response.text())"),
        "299canned"
    );

    session.eval("socket = new WebSocket('/socket'); socket.onopen = () => socket.send('hello')");
    assert_eq!(
        event!(session, Event::SocketMessage(message) if message.url.ends_with("/socket") => message.text),
        "hello"
    );

    assert_eq!(
        session.navigate(&site.url("/blocked")),
        Err(BrowserError::NavigationFailed("ERR_ABORTED".into()))
    );
    assert_eq!(session.eval("location.pathname + typeof socket"), "/object");
    assert_eq!(site.count("held") + site.count("blocked"), 0);
}

#[test]
fn the_proxy_refuses_and_failures_keep_their_cause() {
    let _turn = turn();
    let site = Site::serve(&[]);
    let mut session = Session::launch();
    let dead = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let failed = |cause: &str| Err(BrowserError::NavigationFailed(cause.into()));
    assert_eq!(session.navigate(&format!("http://{dead}/")), failed("ERR_CONNECTION_REFUSED"));

    let refused = format!("{REFUSED_HOST}:{}", site.port);
    assert_eq!(session.navigate(&format!("http://{refused}/secret")), failed("ERR_BLOCKED_BY_CLIENT"));
    let refusal = RefusedConnection { host: REFUSED_HOST.into(), port: site.port, decision: "{}".into() };
    assert!(session.events.contains(&Event::ConnectionRefused(refusal.clone())));

    session.load(&site.url("/"));
    session.eval(&format!("new WebSocket('ws://{refused}/secret'); 0"));
    assert_eq!(event!(session, Event::ConnectionRefused(refusal) => refusal), refusal);
    session.eval(&format!("fetch('http://{dead}/', {{ method: 'POST' }}); 0"));
    assert_eq!(event!(session, Event::RequestFailed(failure) => failure.reason), "ERR_CONNECTION_REFUSED");
    assert_eq!(site.count("secret"), 0);
}
