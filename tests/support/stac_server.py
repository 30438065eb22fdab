"""A STAC API, token service, range-serving file server and proxy, on loopback.

It runs in a process of its own, since GDAL holds Python's lock during some requests.
Given a certificate and its key as arguments, it speaks TLS.
"""

import json
import re
import ssl
import sys
import time
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock
from urllib.parse import urlsplit

PAGE = 2
STATE = {"faults": [], "log": [], "tokens": {}, "token_uses": 0}
LOCK = Lock()
ORIGIN = "https://127.0.0.1" if sys.argv[1:] else "http://127.0.0.1"


class Handler(BaseHTTPRequestHandler):
    """POST /control sets `faults` and `token_uses`; GET /control reads the log.

    A fault is {"match": regex, "status" or "stall": number, "after": n, "times": n}.
    """

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):  # the client has cancelled or timed out
            super().handle()

    def do_GET(self):
        url = urlsplit(self.path)
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        if url.path == "/control":
            STATE.update(body)
            return self.reply(STATE["log"])
        self.entry = {"path": url.path, "proxied": bool(url.netloc), "bytes": 0, "body": body}
        self.entry["login"] = self.headers.get("Proxy-Authorization")
        STATE["log"].append(self.entry)
        if fault := self.fault(url.path):
            time.sleep(fault.get("stall", 0))
            return self.reply({}, fault.get("status", 504))
        if url.path.startswith("/files/"):
            return self.file(url)
        if "/token/" in url.path:
            token = f"sig=secret{len(STATE['tokens'])}"
            # Only the first ones wear out, or a busy machine could use up every retry's token.
            STATE["tokens"][token] = STATE["token_uses"] if len(STATE["tokens"]) < 2 else 10**6
            expiry = datetime.now(timezone.utc) + timedelta(minutes=45)
            return self.reply({"token": token, "msft:expiry": expiry.isoformat()})
        root = f"{ORIGIN}:{self.server.server_port}{url.path.removesuffix('/search')}"
        return self.search(root, body) if url.path.endswith("/search") else self.landing(root)

    do_POST = do_HEAD = do_GET

    def fault(self, path):
        with LOCK:
            for fault in STATE["faults"]:
                if re.search(fault["match"], path):
                    fault["seen"] = fault.get("seen", 0) + 1
                    if 0 < fault["seen"] - fault.get("after", 0) <= fault.get("times", 1):
                        return fault
        return None

    def landing(self, root):
        classes = ("core", "item-search", "item-search#query")
        self.reply(
            {
                "type": "Catalog",
                "id": "test",
                "stac_version": "1.0.0",
                "description": "Simulated",
                "conformsTo": [f"https://api.stacspec.org/v1.0.0/{name}" for name in classes],
                "links": [
                    {
                        "rel": "search",
                        "href": f"{root}/search",
                        "type": "application/geo+json",
                        "method": "POST",
                    }
                ],
            }
        )

    def search(self, root, body):
        first, _, last = body.get("datetime", "0/9").partition("/")
        items = [
            item
            for item in json.loads(Path("items.json").read_text())["features"]
            if item["collection"] in body["collections"]
            and first <= item["properties"]["datetime"] <= last
        ]
        start = body.get("start", 0)
        for item in items:
            for asset in item["assets"].values():
                if not asset["href"].startswith("/"):
                    asset["href"] = f"{ORIGIN}:{self.server.server_port}/files/{asset['href']}"
        more = {
            "rel": "next",
            "href": f"{root}/search",
            "method": "POST",
            "body": body | {"start": start + PAGE},
        }
        links = [more] * (start + PAGE < len(items))
        self.reply(
            {"type": "FeatureCollection", "features": items[start : start + PAGE], "links": links}
        )

    def file(self, url):
        if STATE["token_uses"]:
            with LOCK:
                left = STATE["tokens"][url.query] = STATE["tokens"].get(url.query, 0) - 1
            if left < 0:
                return self.reply({}, 403)
        path = Path(url.path.removeprefix("/files/"))
        if not path.is_file():
            return self.reply({}, 404)
        content = path.read_bytes()
        if not (asked := re.match(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))):
            return self.reply(content)
        first, last = int(asked[1]), min(int(asked[2]), len(content) - 1)
        return self.reply(content[first : last + 1], 206, f"bytes {first}-{last}/{len(content)}")

    def reply(self, content, status=200, part=None):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Accept-Ranges", "bytes")
        if part:
            self.send_header("Content-Range", part)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)
            if status == 206:
                self.entry["bytes"] = len(content)


if __name__ == "__main__":
    ThreadingHTTPServer.request_queue_size = 64
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if sys.argv[1:]:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(*sys.argv[1:])
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        print(server.server_port)
        sys.stdout.flush()
        server.serve_forever()
