"""A scripted OpenAI-compatible server on loopback."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


@contextmanager
def serving(script):
    """`script(the user's turn)` gives a reply, or an HTTP status. Gives the url and requests."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            seen.append(body | {"headers": {k.lower(): v for k, v in self.headers.items()}})
            reply = script(body["messages"][-1]["content"])
            failed = isinstance(reply, int)
            choice = {"message": {"role": "assistant", "content": reply}, "finish_reason": "stop"}
            refusal = {"error": {"message": f"No, {self.headers['Authorization']}"}}
            self.send_response(reply if failed else 200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(json.dumps(refusal if failed else {"choices": [choice]}).encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", seen
        finally:
            server.shutdown()
