"""What a deployment has around it, each on loopback."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.environments import environment_of
from tests.support.processes import Process

PINS = Path(__file__).with_name("provider.txt")


@contextmanager
def http_server(answer):
    """Yields its address. `answer(request, content)` gives the status, type and content for each POST."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status, kind, content = answer(self, self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def oidc_provider(folder):
    """Yields its issuer."""
    python = environment_of("oidc-provider", PINS) / "python"
    command = [python, "-m", "oidc_provider_mock", "--port", 0, "--require-nonce", "true"]
    with Process([*command, "--require-registration", "true"], folder / "provider.log") as process:
        yield process.wait_for(r"http://127\.0\.0\.1:\d+(?=\D)")[0]
