"""Stock Voila, less a hang that a busy machine brings out. Run it as a module.

While Voila waits for a cell's reply, it sends the kernel what an `Output` widget has captured, on the same
socket. That send may swallow ZeroMQ's only signal that the reply has come.
"""

import zmq
from jupyter_client.channels import AsyncZMQSocketChannel
from voila.app import main

_send = AsyncZMQSocketChannel.send


def _send_and_look_again(channel, message):
    _send(channel, message)
    # Reading this wakes whoever waits for a message that is there.
    channel.socket.get(zmq.EVENTS)


if __name__ == "__main__":
    AsyncZMQSocketChannel.send = _send_and_look_again
    main()
