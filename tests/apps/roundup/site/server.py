"""Serves the tracker through WSGI, since Roundup's own server will not run as root."""

import sys
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from roundup.cgi.wsgi_handler import RequestDispatcher


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


tracker = RequestDispatcher("tracker")
make_server("127.0.0.1", int(sys.argv[1]), tracker, Server).serve_forever()
