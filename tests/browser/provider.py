"""A stand-in for an organisation's OpenID Connect provider: one page with two links, and a signed ID token."""

import json
import time
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import RSAKey

CLIENT = "sayso"


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        # Sayso is at 127.0.0.1, so to the browser this is another site, and the rules for cookies are the real ones.
        self.url = f"http://localhost:{self.server_port}"
        self.key = RSAKey.generate_key(auto_kid=True)
        self.person, self.nonce = {}, None

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider, address = self.server, urlsplit(self.path)
        if address.path == "/authorize":
            asked = dict(parse_qsl(address.query))
            provider.nonce = asked["nonce"]
            back = escape(f"{asked['redirect_uri']}?{urlencode({'state': asked['state']})}")
            links = f'<a href="{back}&code=1">Allow</a> <a href="{back}&error=access_denied">Refuse</a>'
            self._send(f'<link rel="icon" href="data:,">{links}', "text/html")
        elif address.path == "/keys":
            self._send(json.dumps({"keys": [provider.key.as_dict(private=False)]}))
        else:
            paths = {"issuer": "", "authorization_endpoint": "/authorize", "token_endpoint": "/token"}
            self._send(
                json.dumps({name: provider.url + path for name, path in (paths | {"jwks_uri": "/keys"}).items()})
            )

    def do_POST(self):
        provider, now = self.server, int(time.time())
        self.rfile.read(int(self.headers["Content-Length"]))
        claims = {"iss": provider.url, "aud": CLIENT, "sub": "1", "iat": now, "exp": now + 600, "nonce": provider.nonce}
        signed = jwt.encode({"alg": "RS256", "kid": provider.key.kid}, claims | provider.person, provider.key)
        self._send(json.dumps({"access_token": "unused", "token_type": "Bearer", "id_token": signed}))

    def _send(self, text, kind="application/json"):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
