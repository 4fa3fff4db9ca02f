"""A scripted OpenAI-compatible server on loopback."""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Listener(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def listening(respond):
    """`respond(path, body, headers)` gives a status, a reply and any headers. Gives the url."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
            headers = {name.lower(): value for name, value in self.headers.items()}
            status, reply, *more = respond(self.path.removeprefix("/v1/"), body, headers)
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            for name, value in (more[0] if more else {"Retry-After-Ms": "1"}).items():
                self.send_header(name, value)
            self.end_headers()
            with suppress(ConnectionError):  # the client has read enough
                self.wfile.write((reply if isinstance(reply, str) else json.dumps(reply)).encode())

        do_GET = do_POST

        def log_message(self, *arguments):
            pass

    with Listener(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


@contextmanager
def serving(script, context=10**9):
    """`script(the user's turn)` gives a reply, a whole choice, or an HTTP status. Prompts are cut
    at `context` characters. Gives the url, and the requests but for the probes of that limit."""
    seen = []

    def respond(path, body, headers):
        if path == "models":
            return 404, {}
        reply, messages = "", body["messages"]
        if body.get("max_tokens") != 1:
            seen.append(body | {"headers": headers})
            reply = script([each for each in messages if each["role"] == "user"][-1]["content"])
        if isinstance(reply, int):
            return reply, {"error": {"message": f"No, {headers['authorization']}"}}
        choice = reply if isinstance(reply, dict) else {"message": {"content": reply}}
        read = min(context, sum(len(each["content"]) for each in messages))
        return 200, {
            "choices": [{"finish_reason": "stop"} | choice],
            "usage": {"prompt_tokens": read},
        }

    with listening(respond) as url:
        yield url, seen
