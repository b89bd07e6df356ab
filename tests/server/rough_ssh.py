"""Does what OpenSSH's client will not, and prints the outcome: rough_ssh.py PORT DEED"""

import socket
import sys

import paramiko

transport = paramiko.Transport(socket.create_connection(("127.0.0.1", int(sys.argv[1])), 30))
transport.start_client()


def play(packet_bytes=32768):
    transport._sanitize_packet_size = lambda size: packet_bytes
    transport.auth_none("guest")
    channel = transport.open_session()
    channel.get_pty()
    channel.invoke_shell()
    return channel


def tiny_packets():
    play(10)


def endless_tries():
    for _ in range(40):
        try:
            transport.auth_interactive("guest", lambda *_: [])
        except paramiko.BadAuthenticationType:
            pass


def recalled_lines():
    """Has a long line brought back 16,000 times, all in one packet."""
    channel = play()
    channel.sendall(b"x" * 2040 + b"\r" + b"\x10\r" * 16000)
    print("sent", flush=True)
    while channel.recv(1 << 20):
        pass


try:
    globals()[sys.argv[2]]()
    print("done")
except (paramiko.SSHException, EOFError, OSError):
    print("refused")
