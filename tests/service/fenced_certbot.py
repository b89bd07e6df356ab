"""Runs certbot, which can then reach only 127.0.0.1, and write only under the current folder."""

import os
import socket
import sys

from certbot import main
from certbot._internal import constants

FOLDER = os.getcwd() + os.sep
CHANGES = ("os.chmod", "os.chown", "os.mkdir", "os.remove", "os.rename", "os.rmdir")


def is_outside(path):
    # A number is a descriptor, which was checked when it was opened.
    return not isinstance(path, int) and not (os.path.abspath(path) + os.sep).startswith(FOLDER)


def is_forbidden(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        return arguments[1][0] != "127.0.0.1"
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        return arguments[0] != "127.0.0.1"
    if event == "open":
        return arguments[2] & (os.O_WRONLY | os.O_RDWR) and is_outside(arguments[0])
    return event in CHANGES and is_outside(arguments[0])


def fence(event, arguments):
    if is_forbidden(event, arguments):
        print("certbot left its fence:", event, arguments, file=sys.stderr, flush=True)
        os._exit(3)  # It would catch an exception.


# The machine's own cli.ini may name another server, or hooks.
constants.CLI_DEFAULTS["config_files"] = []
# This would ask the machine's DNS server.
socket.getfqdn = lambda name="": "localhost"
sys.addaudithook(fence)
sys.exit(main.main())
