"""Opens the port and runs uvicorn on it."""

import errno
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from uvicorn.supervisors import Multiprocess

from campaigns.site.environment import SetupError
from campaigns.site.live.stream import MAX_STREAMS


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, backlog=2048)
    except UnicodeError:
        raise SetupError(f"Cannot listen on {host}: that is not a host name.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is already in use. Free it, or pick another with --port."
            ) from None
        raise SetupError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, workers: int) -> None:
    """Serves until Ctrl-C or SIGTERM, then returns."""
    _allow_many_connections()
    config = uvicorn.Config(
        "campaigns.site.asgi:application",
        workers=workers,
        lifespan="on",
        ws="none",
        log_config=None,
        # On a terminal, requests would scroll the address and its QR code away.
        access_log=not sys.stderr.isatty(),
        server_header=False,
        timeout_graceful_shutdown=1,
        timeout_keep_alive=30,
        timeout_worker_healthcheck=30,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()


def _allow_many_connections() -> None:
    # macOS starts a process with room for 256, and Linux for 1,024.
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * MAX_STREAMS if hard == resource.RLIM_INFINITY else min(4 * MAX_STREAMS, hard)
        if 0 < soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
