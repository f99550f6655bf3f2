"""Prints a port on this machine that leads to HOST and PORT. Killing it cuts the line."""

import socket
import sys
import threading


def pump(source, destination):
    while data := source.recv(65536):
        destination.sendall(data)


with socket.create_server(("127.0.0.1", 0)) as listener:
    print(listener.getsockname()[1], flush=True)
    while True:
        client, server = listener.accept()[0], socket.create_connection(tuple(sys.argv[1:]))
        for ends in ((client, server), (server, client)):
            threading.Thread(target=pump, args=ends).start()
