"""A loopback site whose record is the judge, and the Chromium that python.test.js started."""

import json
import logging
import os
import threading
import time
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tabwarden import Policy

BROWSER = os.environ["BROWSER"]
ASKING = 'guards = "all"\nask = ["submit.payment"]'

logging.getLogger("tabwarden").addHandler(logging.NullHandler())


def posts(caption, path):
    return f"<button onclick=\"fetch('{path}', {{method: 'POST'}})\">{caption}</button>"


BUTTONS = posts("Save", "/save") + posts("Review", "/review") + posts("Pay now", "/pay")
PAGES = {
    "/": BUTTONS,
    "/polls": BUTTONS
    + "<script>const poll = () => fetch('/tick').then(() => setTimeout(poll, 200)); poll()</script>",
    "/insists": """<script>const post = () => fetch('/save', {method: 'POST', keepalive: true})
        .catch(() => { fetch('/blocked'); post(); });
      fetch('/go').then(() => { post(); post(); post(); });
      onpagehide = () => navigator.sendBeacon('/save')</script>""",
    "/fields": """<form method=post action=/save><input type=password name=word aria-label=Word></form>
      <input type=file aria-label=File onchange="this.after(`Chose ${this.files[0].size}`)">""",
    "/noise": """<body style=margin:0><canvas id=c width=1200 height=1500></canvas><script>
      const pixels = new ImageData(1200, 1500);
      pixels.data.set(pixels.data.map((_, at) => (at % 4 === 3 ? 255 : Math.random() * 256)));
      c.getContext('2d').putImageData(pixels, 0, 0)</script>""",
}


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.reads, self.writes, self.bodies = [], [], []
        self.go = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def url(self, path="/"):
        return f"http://{self.host}{path}"

    def policy(self, text="", **options):
        return Policy(f"version = 1\n{text}", allow_hosts=[self.host], **options)

    def wait_for(self, path, more=1):
        wanted = self.reads.count(path) + more
        return until(lambda: self.reads.count(path) >= wanted)

    def has_tabs(self):
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            f"{BROWSER}/json/list"
        ) as tabs:
            return any(self.host in tab["url"] for tab in json.load(tabs))

    def handle_error(self, *_):
        """A tab that closes breaks off its requests."""

    def close(self):
        self.go.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.reads.append(self.path)
        if self.path == "/go":
            self.server.go.wait()
        if self.path == "/state":
            return self.reply(200, "application/json", json.dumps({"saved": len(self.server.writes)}))
        page = PAGES.get(self.path, f"<p>Cookie: {self.headers['cookie']}</p>")
        self.reply(200, "text/html", f"<!doctype html>{page}")

    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["content-length"] or 0)).decode())
        self.server.writes.append(self.path)
        self.reply(503 if self.path == "/review" else 200, "application/json", "{}")

    def reply(self, status, kind, body):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(body)))
        self.send_header("set-cookie", "who=first")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def until(probe):
    deadline = time.monotonic() + 60
    while not probe():
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.02)
    return True


def click_block(id, ref):
    return {"type": "tool_use", "id": id, "name": "browser_click", "input": {"ref": ref}}
