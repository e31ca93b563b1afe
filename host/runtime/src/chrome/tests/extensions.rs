use serde_json::{Value, json};

use super::*;

impl Session {
    fn extend(&mut self, name: &str, arguments: &Value) -> Result<Value, BrowserError> {
        self.last_ticket += 1;
        self.driver.extension(self.last_ticket, name, &arguments.to_string());
        self.outcome(self.last_ticket).map(|json| serde_json::from_str(&json).unwrap())
    }

    fn on_tab(&mut self, name: &str, mut arguments: Value) -> Value {
        arguments["tab"] = self.tab.as_str().into();
        self.extend(name, &arguments).unwrap()
    }
}

#[test]
fn extensions_change_and_read_what_they_name() {
    let _turn = turn();
    let site = Site::serve(&[(
        "/",
        "<meta name=viewport content=width=device-width><title>Home</title><button>Go</button>",
    )]);
    let mut session = Session::open(&chrome(options_with(|options| options.isolate_sessions = true)));
    session.on_tab("start-trace", json!({}));
    session.load(&site.url("/"));
    let trace = session.extend("stop-trace", &json!({})).unwrap();
    assert!(trace["traceEvents"].as_array().unwrap().iter().any(|event| event["name"] == "navigationStart"));
    assert!(matches!(session.extend("stop-trace", &json!({})), Err(BrowserError::Gone(_))));
    assert!(matches!(session.extend("teleport", &json!({})), Err(BrowserError::Unsupported(_))));

    let device =
        "`${innerWidth} ${devicePixelRatio} ${navigator.maxTouchPoints} ${navigator.userAgent == 'Phone'}`";
    session.on_tab("set-viewport", json!({"width": 375, "height": 812, "scale": 2, "mobile": true, "touch": true, "user_agent": "Phone"}));
    session.load(&site.url("/"));
    assert_eq!(session.eval(device), "375 2 1 true");
    session.on_tab("set-viewport", json!({}));
    session.load(&site.url("/"));
    assert_eq!(session.eval(device), "1280 1 0 false");
    session.on_tab("emulate-media", json!({"color_scheme": "dark"}));
    assert_eq!(session.eval("`${matchMedia('(prefers-color-scheme: dark)').matches}`"), "true");
    session.on_tab("throttle-cpu", json!({"rate": 1}));
    for (offline, result) in [(true, "failed"), (false, "ok")] {
        session.on_tab("throttle-network", json!({"offline": offline}));
        assert_eq!(session.eval("fetch('/ping').then(response => response.text(), () => 'failed')"), result);
    }

    session.on_tab("set-geolocation", json!({"latitude": 48.5, "longitude": 2}));
    let locate = "new Promise(done => navigator.geolocation.getCurrentPosition(at => done(`${at.coords.latitude}`), () => done('denied')))";
    for (permissions, result) in
        [(json!(["geolocation", "camera", "clipboard-read"]), "48.5"), (json!([]), "denied")]
    {
        session
            .extend("grant-permissions", &json!({"origin": site.url(""), "permissions": permissions}))
            .unwrap();
        session.load(&site.url("/"));
        assert_eq!(session.eval(locate), result);
    }

    let cookie = |name: &str| json!({"name": name, "value": "1", "url": site.url("/")});
    session.on_tab("set-cookies", json!({"cookies": [cookie("a"), cookie("b")]}));
    assert_eq!(session.on_tab("delete-cookies", json!({"name": "a"})), json!({"deleted": 1}));
    assert_eq!(session.on_tab("get-cookies", json!({}))["cookies"][0]["name"], "b");
    assert_eq!(session.eval("document.cookie"), "b=1");

    assert!(session.on_tab("print-pdf", json!({}))["data"].as_str().unwrap().starts_with("JVBERi"));
    let tree = session.on_tab("accessibility-tree", json!({}));
    assert!(
        tree["nodes"].as_array().unwrap().iter().any(|node| node["role"] == "button" && node["name"] == "Go")
    );
    let history = session.on_tab("history", json!({}));
    assert_eq!(history["entries"][history["index"].as_u64().unwrap() as usize]["title"], "Home");
    session.on_tab("start-screencast", json!({}));
    session.eval("document.body.animate({ opacity: [0, 1] }, { duration: 500, iterations: Infinity }); 0");
    let frame = event!(session, Event::Other(other) if other.name == "screencast-frame" => other.json);
    assert!(frame.contains(r#""data":"/9j/"#));
    session.on_tab("stop-screencast", json!({}));
}

#[test]
fn every_extension_is_specified() {
    let specification =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../wit/extensions.md")).unwrap();
    for name in tabwarden_cdp::features() {
        assert!(specification.contains(&format!("| `{name}` |")), "{name}");
    }
}
