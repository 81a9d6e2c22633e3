import fcntl
import socket
import struct

import pytest

_SET_FLAGS, _UP = 0x8914, 1


@pytest.fixture(scope="session", autouse=True)
def only_loopback():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "The hosts must have no network. Run `make hosts`."
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, _SET_FLAGS, struct.pack("16sH22x", b"lo", _UP))
