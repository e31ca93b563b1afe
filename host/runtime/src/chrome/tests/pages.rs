use base64::Engine;

use super::*;

fn key(session: &mut Session, (key, code, key_code): (&str, &str, u16), text: &str, modifiers: u8) {
    for down in [true, false] {
        let (key, code, text) = (key.into(), code.into(), text.into());
        session.input(InputEvent::Key(KeyEvent { down, key, code, key_code, text, modifiers }));
    }
}

#[test]
fn scripts_run_in_each_world_and_frame_after_the_preloads() {
    let _turn = turn();
    let site = Site::serve(&[
        (
            "/",
            "<title>One</title><script>first = String(window.runs)</script><iframe src=OTHER/inner></iframe>",
        ),
        ("/inner", "<script>first = String(window.runs)</script><iframe srcdoc=deep></iframe>"),
    ]);
    let mut session = Session::launch();
    let top = session.tab.clone();
    for world in [ScriptWorld::Main, ScriptWorld::Isolated, ScriptWorld::Main] {
        session
            .run(Command::Preload(Preload { world, source: "window.runs = (window.runs ?? 0) + 1".into() }))
            .unwrap();
    }
    assert_eq!(session.eval("`${runs} ${innerWidth}x${innerHeight} ${devicePixelRatio}`"), "1 1280x720 1");
    session.load(&site.url("/"));
    let inner =
        event!(session, Event::FrameAttached(info) if info.parent.as_ref() == Some(&top) => info.frame);
    let deep =
        event!(session, Event::FrameAttached(info) if info.parent.as_ref() == Some(&inner) => info.frame);
    assert!(
        !session
            .events
            .iter()
            .any(|event| matches!(event, Event::FrameAttached(_) | Event::FrameDetached(_)))
    );
    for frame in [&top, &inner] {
        assert_eq!(session.run(session.script(frame, ScriptWorld::Main, "first")).unwrap(), "1");
        assert_eq!(
            session.run(session.script(frame, ScriptWorld::Isolated, "runs + typeof first")).unwrap(),
            "1undefined"
        );
    }
    assert_eq!(
        session.run(session.script(&deep, ScriptWorld::Isolated, "document.body.innerText")).unwrap(),
        "deep"
    );

    assert_eq!(session.eval(r"'a\ud83c b'"), "a\u{fffd} b");
    assert_eq!(session.eval("window"), "");
    assert_eq!(session.eval("'x'.repeat(5e6)").len(), 5_000_000);
    let thrown = session.run(session.main_script("null.x"));
    assert!(matches!(thrown, Err(BrowserError::ScriptFailed(text)) if text.contains("TypeError")));

    event!(session, Event::TabChanged(info) if info.title == "One" => ());
    session.eval(r"document.title = 'Two'; console.warn('%s!', 'a\ud83c', {b: 1}); history.pushState(0, '', '/pushed')");
    event!(session, Event::TabChanged(info) if info.title == "Two" && info.url.ends_with("/pushed") => ());
    assert_eq!(
        event!(session, Event::Console(line) if line.level == "warning" => line.text),
        "a\u{fffd}! {b: 1}"
    );

    let pending = [&top, &deep].map(|frame| {
        session.submit(session.script(frame, ScriptWorld::Isolated, "window.kept = new Promise(() => {})"))
    });
    session.eval("location.href = '/next'");
    for ticket in pending {
        assert!(matches!(session.outcome(ticket), Err(BrowserError::Gone(_))));
    }
    event!(session, Event::FrameDetached(info) if info.frame == deep => ());
    event!(session, Event::Navigation(step) if step.url.ends_with("/next") && step.phase == NavigationPhase::Committed => ());
    session.eval("0");
    let back = |delta| Command::Traverse(Traversal { tab: top.clone(), delta });
    assert!(matches!(session.run(back(1)), Err(BrowserError::Gone(_))));
    session.run(back(-1)).unwrap();
    event!(session, Event::Navigation(step) if step.url.ends_with("/pushed") && step.phase == NavigationPhase::Committed => ());
}

#[test]
fn reveal_hands_over_each_closed_root_listener_and_frame_once() {
    let _turn = turn();
    let page = "<div id=declared><template shadowrootmode=closed><b id=inside onclick=0>x</b></template></div>
        <iframe id=far src=OTHER/far></iframe><iframe id=near srcdoc='<i id=foreign onclick=0>'></iframe><input>
        <script>
          let node = document.body;
          for (let level = 0; level < 400; level++) node = node.appendChild(document.createElement('span'));
          for (let level = 0; level < 3; level++) {
            node.id = `deep${level}`;
            node = node.attachShadow({ mode: level == 1 ? 'open' : 'closed' }).appendChild(document.createElement('p'));
          }
          node.id = 'pressed';
          for (const type of ['pointerdown', 'click', 'keydown']) node.addEventListener(type, () => {});
          document.addEventListener('click', () => {});
        </script>";
    let site = Site::serve(&[("/", page)]);
    let mut session = Session::launch();
    session.load(&site.url("/"));
    let far = event!(session, Event::Navigation(step) if step.url.ends_with("/far") => step.frame);
    let near = event!(session, Event::FrameAttached(info) if info.frame != far => info.frame);
    let reveal = |session: &mut Session, scope: &str| {
        let tab = session.tab.clone();
        session.submit(session.script(&tab, ScriptWorld::Isolated, "finds = []"));
        let receiver =
            "(kind, node, detail) => finds.push(`${kind} ${(node.host ?? node).id} ${detail}`.trim())".into();
        let (frame, scope) = (tab.clone(), scope.into());
        let reveal = Reveal {
            tab: tab.clone(),
            frame,
            scope,
            receiver,
            closed_roots: true,
            listeners: true,
            frames: true,
        };
        let ticket = session.submit(Command::Reveal(reveal));
        let finds = session.run(session.script(&tab, ScriptWorld::Isolated, "finds.sort().join()")).unwrap();
        session.outcome(ticket).unwrap();
        finds
    };
    let listeners = "listener inside click,listener pressed click pointerdown";
    assert_eq!(reveal(&mut session, "null"), format!("frame far {far},frame near {near},{listeners}"));
    assert_eq!(reveal(&mut session, "declared"), "root declared");
    assert_eq!(reveal(&mut session, "document"), "root deep0,root deep2");
    assert_eq!(reveal(&mut session, "document"), "");
    session.eval("declared.ondblclick = () => {}");
    assert_eq!(reveal(&mut session, "document"), "listener declared dblclick");
}

#[test]
fn input_types_drags_chooses_files_and_waits_on_dialogs() {
    let _turn = turn();
    let page = "<style>body > * { position: absolute; left: 0; width: 200px; height: 40px; margin: 0 }</style>
        <input id=field style=top:0>
        <p draggable=true style=top:50px ondragstart=\"event.dataTransfer.setData('text', 'card')\">drag</p>
        <p style=top:100px ondragover=event.preventDefault() ondrop=\"console.log('dropped', event.dataTransfer.getData('text'))\"></p>
        <button style=top:150px onclick=\"answer = prompt('Name?')\"></button>
        <input id=upload type=file style=top:200px onchange=\"console.log('chose', files[0].name)\">";
    let site = Site::serve(&[("/", page)]);
    let mut session = Session::launch();
    let tab = session.tab.clone();
    session.load(&site.url("/"));

    session.click((20.0, 20.0), MouseButton::Left);
    key(&mut session, ("x", "KeyX", 88), "x", 0);
    key(&mut session, ("a", "KeyA", 65), "", 2);
    key(&mut session, ("b", "KeyB", 66), "b", 0);
    session.input(InputEvent::Text("é👩‍💻".into()));
    assert_eq!(session.eval("field.value"), "bé👩‍💻");

    let left = Some(MouseButton::Left);
    session.mouse(MouseAction::Down, (20.0, 70.0), left);
    for y in [80.0, 110.0, 120.0] {
        session.mouse(MouseAction::Move, (20.0, y), left);
    }
    session.mouse(MouseAction::Up, (20.0, 120.0), left);
    event!(session, Event::Console(line) if line.text == "dropped card" => ());

    let click = session.click((20.0, 170.0), MouseButton::Left);
    assert_eq!(
        event!(session, Event::DialogOpened(dialog) => (dialog.kind, dialog.message)),
        ("prompt".into(), "Name?".into())
    );
    session.run(Command::Connect(BrowserSource::Configured)).unwrap();
    event!(session, Event::DialogOpened(_) => ());
    session
        .run(Command::AnswerDialog(DialogAnswer { tab: tab.clone(), accept: true, text: Some("Ada".into()) }))
        .unwrap();
    session.outcome(click).unwrap();
    event!(session, Event::DialogClosed(_) => ());
    assert_eq!(session.eval("answer"), "Ada");

    session.click((20.0, 210.0), MouseButton::Left);
    event!(session, Event::FileChooserOpened(_) => ());
    for (name, element) in [("one.txt", None), ("two.txt", Some("upload".into()))] {
        let path = session.downloads.path().join(name);
        std::fs::write(&path, "text").unwrap();
        let paths = vec![path.display().to_string()];
        session
            .run(Command::SetFiles(FileChoice { tab: tab.clone(), frame: tab.clone(), element, paths }))
            .unwrap();
        event!(session, Event::Console(line) if line.text == format!("chose {name}") => ());
    }

    // A tab that is not in front can be captured too.
    session.run(Command::OpenTab).unwrap();
    let capture = Capture {
        tab,
        x: 0.0,
        y: 0.0,
        width: 400.0,
        height: 200.0,
        scale: 0.5,
        beyond_viewport: false,
        jpeg_quality: None,
    };
    let png = base64::engine::general_purpose::STANDARD
        .decode(session.run(Command::Screenshot(capture)).unwrap())
        .unwrap();
    assert_eq!(png[16..24], [0, 0, 0, 200, 0, 0, 0, 100]);
}

#[test]
fn a_tab_that_hangs_or_crashes_can_be_freed_closed_or_brought_back() {
    let _turn = turn();
    let site = Site::serve(&[("/", "<body style=height:100px onclick=\"console.log('stuck'); for (;;);\">")]);
    let mut session = Session::launch();
    let tab = session.tab.clone();
    session.load(&site.url("/"));
    session.run(Command::Interrupt(tab.clone())).unwrap();
    assert_eq!(session.eval("'idle'"), "idle");
    session.click((20.0, 20.0), MouseButton::Left);
    event!(session, Event::Console(line) if line.text == "stuck" => ());
    session.run(Command::Interrupt(tab.clone())).unwrap();
    assert_eq!(session.eval("'free'"), "free");

    let pending = session.submit(session.main_script("window.kept = new Promise(() => {})"));
    session.submit(Command::Navigate(Destination { tab: tab.clone(), url: "chrome://crash".into() }));
    event!(session, Event::TabCrashed(_) => ());
    assert!(matches!(session.outcome(pending), Err(BrowserError::Gone(_))));
    assert!(matches!(session.run(session.main_script("1")), Err(BrowserError::Gone(_))));
    session.load(&site.url("/"));
    assert_eq!(session.eval("`${innerHeight}`"), "720");

    let stuck = session.submit(session.main_script("console.log('stuck'); for (;;);"));
    event!(session, Event::Console(line) if line.text == "stuck" => ());
    session.run(Command::CloseTab(tab)).unwrap();
    event!(session, Event::TabClosed(_) => ());
    assert!(matches!(session.outcome(stuck), Err(BrowserError::Gone(_))));
    session.tab = session.run(Command::OpenTab).unwrap();
    session.load(&site.url("/"));
}

#[test]
fn downloads_get_safe_names_and_never_overwrite() {
    let _turn = turn();
    let site = Site::serve(&[]);
    for isolate_sessions in [false, true] {
        let mut session =
            Session::open(&chrome(options_with(|options| options.isolate_sessions = isolate_sessions)));
        for name in ["a_b.txt", "a_b-2.txt"] {
            assert_eq!(session.navigate(&site.url("/file")).unwrap(), "download");
            let saved = event!(session, Event::Download(Download { state: DownloadState::Completed(saved), .. }) => saved);
            let path = session.downloads.path().join(name);
            assert_eq!(saved, SavedFile { path: Some(path.display().to_string()), bytes: 4.0 });
            assert_eq!(std::fs::read_to_string(path).unwrap(), "data");
        }
    }
}
