"""What a deployment has around it, each on loopback."""

import hashlib
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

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
    command = [_provider_python(), "-m", "oidc_provider_mock", "--port", 0, "--require-nonce", "true"]
    with Process([*command, "--require-registration", "true"], folder / "provider.log") as process:
        yield process.wait_for(r"http://127\.0\.0\.1:\d+(?=\D)")[0]


def _provider_python():
    version = hashlib.sha256(PINS.read_bytes() + sys.version.encode() + sys.base_prefix.encode()).hexdigest()[:12]
    home = user_cache_path("sayso", ensure_exists=True) / f"oidc-provider-{version}"
    uv, python = Path(sys.executable).with_name("uv"), home / "bin" / "python"
    with FileLock(f"{home}.lock"):
        if not (home / ".installed").exists():
            subprocess.run([uv, "venv", "--quiet", "--clear", "--python", sys.executable, home], check=True)
            subprocess.run([uv, "pip", "install", "--quiet", "--python", python, "-r", PINS], check=True)
            (home / ".installed").touch()
    return python
