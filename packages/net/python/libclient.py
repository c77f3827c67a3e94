"""The nine routines of a Bubble World computer, for Python 3.8 and later.

    with connect(host, port) as computer:
        computer.order_item(OBJ_ROBOT)
        while info := computer.read_game_info():
            ...

A request blocks for one round of 42 cycles, refused or not. One that fails gives False or None, and
`computer.last_failure` says why. Once the match is over for your computer they all fail at once.
It speaks version 1 of the protocol, and a computer is for one thread.
"""
import os
import socket
import struct
import time
import zlib
from typing import List, NamedTuple, Optional

# The pc that leaves a program where it is.
KEEP_PC = 0xFFFF

# What a factory makes.
OBJ_NONE = 0
OBJ_BUILD = 1
OBJ_HAMMER = 2
OBJ_STUN = 3
OBJ_LAUNCH = 4
OBJ_MISSILE = 5
OBJ_RAM = 6
OBJ_ROBOT = 7

# What a robot's arm can touch.
MAT_EMPTY = 0
MAT_BUILD_BEAM = 1
MAT_STUN_BEAM = 2
MAT_BUILDING = 3
MAT_CAMERA_RAY = 4
MAT_ACID = 5
MAT_MISSILE = 6
MAT_METAL = 7
MAT_ADAMANTITE = 8
MAT_ROBOT = 9
MAT_COMPUTER = 10
MAT_ZONE = 11

# The addresses of a robot's I/O words: the names of ioram.i, after IO_.
IO_PC = 0xFE00
IO_SPEED = 0xFE01
IO_ARM = 0xFE02
IO_CAMERA = 0xFE03
IO_TOOL = 0xFE04
IO_ACTIVE = 0xFE05
IO_ACTOUTIL = 0xFE05
IO_TURNS = 0xFE06
IO_SOS = 0xFE07
IO_ALIVE = 0xFE08
IO_VPLA = 0xFE09
IO_RACE = 0xFF00
IO_DISTANCE = 0xFF01
IO_TOUCH = 0xFF02
IO_TOUCH_RACE = 0xFF03
IO_TOUCH_ID = 0xFF04
IO_TOUCH_VPLA = 0xFF05
IO_X = 0xFF06
IO_Y = 0xFF07
IO_MISSILES = 0xFF08
IO_HEALTH = 0xFF09
IO_TOOLS = 0xFF0A

_BASE_PORT = 4242
_PROTOCOL_VERSION = 1
_WELCOME_SECONDS = 30
_MAX_TOKEN_BYTES = 255
_MAX_TEXT_BYTES = 1000
_MEMORY_WORDS = 65536
_MAX_FRAME_BYTES = 2 * _MEMORY_WORDS + 16
_NO_ROBOT = 0xFF
# After this many requests too late, MatchOver stops a loop that never looks at their results.
_MAX_LATE_REQUESTS = 1000

_HELLO, _REQUEST, _LEAVE, _NOTE, _WELCOME, _ANSWER, _GOODBYE = 1, 2, 3, 4, 0x81, 0x82, 0x83
_MALFORMED, _ORDER_ITEM, _READ_MEMORY, _WRITE_MEMORY, _GIVE, _TAKE, _READ_GAME_INFO = range(7)

# By status, from 1.
_REASONS = (
    "malformed-request", "match-over", "computer-dead", "unknown-item", "not-enough-energy",
    "too-many-orders", "no-ids-left", "no-such-robot", "out-of-range", "not-a-part",
    "too-many-transfers", "carrying-limit", "disconnected", "not-in-zone",
)
# A status after the thirteenth comes second, behind one that every client knows.
_FIRST_STATUSES = 13
_STAND_IN_STATUS = 9
_LOST = "the connection to the server was lost"
_GARBAGE = "the server sent garbage"

_OBJECT_MAGIC = b"R42O"
_OBJECT_VERSION = 1
_OBJECT_HEADER = struct.Struct("<4sHI")
_CHECKSUM_BYTES = 4
_MAX_OBJECT_BODY_BYTES = 32 * 1024 * 1024
_CUT = "it is cut short"
_DAMAGED = "it is damaged"


class GameInfo(NamedTuple):
    """What read_game_info gives. The fields up to `sos` are those of 1998."""

    date: int  # the cycles done
    health: int  # of your computer
    energy: int
    item_built: int  # what the factory is making, or OBJ_NONE
    last_robot_id: Optional[int]  # your newest robot, alive or not
    sos: Optional[int]  # the robot whose call is the oldest
    race: int
    players: int
    cycles: int  # the cycle on which time is up
    width: int  # of the map
    height: int
    orders: List[int]  # the open orders, the nearest to delivery first
    stock: List[int]  # how many of each part, by OBJ_ number


class MatchOver(Exception):
    """Ends a loop that goes on asking after the match. A `with` block takes it for a normal end."""


def signed(word):
    """A word as a number from -32768 to 32767, as IO_X, IO_Y, IO_SPEED and angles are meant."""
    return word - 0x10000 if word >= 0x8000 else word


def _encode_text(text):
    return text.encode("utf-8", "replace")[:_MAX_TEXT_BYTES]


def _reason_of(status, later=0):
    if status > _FIRST_STATUSES:
        raise ConnectionError(_GARBAGE)
    is_later = status == _STAND_IN_STATUS and _FIRST_STATUSES < later <= len(_REASONS)
    return _REASONS[(later if is_later else status) - 1]


def _parse_game_info(data):
    head = struct.Struct("<IHHBBBBBIHHB")
    date, health, energy, built, last, sos, *match, order_count = head.unpack_from(data)
    *orders, stock_count = struct.unpack_from(f"{order_count + 1}B", data, head.size)
    stock = struct.unpack_from(f"<{stock_count}I", data, head.size + order_count + 1)
    last, sos = (None if robot == _NO_ROBOT else robot for robot in (last, sos))
    return GameInfo(date, health, energy, built, last, sos, *match, orders, list(stock))


class _Connection:
    """Frames over a socket. Whatever ends it is a ConnectionError that says why."""

    def __init__(self, stream):
        self.stream = stream

    def send(self, kind, fields):
        try:
            self.stream.sendall(struct.pack("<IB", 1 + len(fields), kind) + fields)
        except ConnectionError:
            pass  # the next read finds it, or a goodbye that explains it

    def _take(self, size, deadline):
        data = b""
        while len(data) < size:
            if deadline is not None:
                self.stream.settimeout(max(deadline - time.monotonic(), 0.001))
            try:
                part = self.stream.recv(size - len(data))
            except ConnectionError:
                part = b""
            if not part:
                raise ConnectionError(_LOST)
            data += part
        return data

    def receive(self, kind, least, deadline=None):
        """The fields of a frame of that kind, which has at least that many bytes of them."""
        size = int.from_bytes(self._take(4, deadline), "little")
        if not 1 <= size <= _MAX_FRAME_BYTES:
            raise ConnectionError(_GARBAGE)
        frame = self._take(size, deadline)
        if frame[0] == _GOODBYE:
            # It is the server's text, and is likely to be printed.
            text = frame[2:].decode("utf-8", "replace")
            raise ConnectionError("".join(c if c.isprintable() else "?" for c in text))
        if frame[0] != kind or size <= least:
            raise ConnectionError(_GARBAGE)
        return frame[1:]


class Computer:
    """Your central computer, from `connect`."""

    def __init__(self, connection, race, over):
        self.race = race
        # True once the match has ended, the computer is dead or you have disconnected.
        self.over = over
        # Why the latest request failed. For a refusal it is the code, as "no-such-robot".
        self.last_failure = ""
        self._connection = connection
        self._farewell = "the match is over for this computer"
        self._late_requests = 0

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        failed = isinstance(error, Exception) and not isinstance(error, MatchOver)
        self._leave(f"{kind.__name__}: {error}" if failed else None)
        return isinstance(error, MatchOver)

    def order_item(self, item):
        """Pays for an OBJ_ item and puts it in the factory's queue."""
        return bool(self._ask(_ORDER_ITEM, "B", [item]))

    def read_robot_memory(self, robot, address, count):
        """A list of `count` physical words of a robot, sensors included, or None."""
        fits = isinstance(count, int) and count <= _MEMORY_WORDS
        return self._ask(
            _READ_MEMORY,
            "BHI",
            [robot, address, count if fits else None],
            lambda data: list(struct.unpack_from(f"<{count}H", data)),
        )

    def write_robot_memory(self, robot, address, words, pc=KEEP_PC):
        """Writes physical words, each from -32768 to 65535, then sends the program to `pc`."""
        words = [word + 0x10000 if word in range(-0x8000, 0) else word for word in words]
        count = len(words) if len(words) <= _MEMORY_WORDS else None
        values = [robot, address, count, *words, pc]
        return bool(self._ask(_WRITE_MEMORY, f"BHI{len(words)}HH", values))

    def give_to_robot(self, robot, item):
        """Has a part fitted when it is in stock and the robot is in your zone."""
        return bool(self._ask(_GIVE, "BB", [robot, item]))

    def take_from_robot(self, robot, item):
        """Has a part put back in stock when the robot is in your zone."""
        return bool(self._ask(_TAKE, "BB", [robot, item]))

    def read_game_info(self):
        """A GameInfo, or None. It takes the oldest SOS out of its queue."""
        return self._ask(_READ_GAME_INFO, "", [], _parse_game_info)

    def note(self, text, x=None, y=None):
        """Not of 1998: keeps up to 200 characters in the replay, and takes no game time.

        The place is optional, and is counted as IO_X and IO_Y are: from where your robots are born.
        """
        if (x is None) != (y is None):
            raise TypeError(f"a place needs both x and y, got x={x!r} and y={y!r}")
        place = () if x is None else (round(x), round(y))
        if any(value not in range(-0x8000, 0x8000) for value in place):
            raise ValueError(f"x and y must be from -32768 to 32767, got {place}: see signed()")
        if not self.over:
            head = struct.pack("<Bhh", bool(place), *(place or (0, 0)))
            self._connection.send(_NOTE, head + _encode_text(str(text)))

    def disconnect(self):
        """Leaves the match. Your robots play on."""
        self._leave(None)

    def _leave(self, failure):
        if not self.over:
            self._connection.send(_LEAVE, b"\0" if failure is None else b"\1" + _encode_text(failure))
        self._hang_up("not connected")

    def _hang_up(self, why):
        self._connection.stream.close()
        self.over = True
        self._farewell = why

    def _ask(self, code, layout, values, parse=lambda data: True):
        if self.over:
            self._late_requests += 1
            if self._late_requests > _MAX_LATE_REQUESTS:
                raise MatchOver(self._farewell)
            self.last_failure = self._farewell
            return None
        try:
            request = struct.pack(f"<B{layout}", code, *values)
        except struct.error:
            request = bytes([_MALFORMED])  # it costs a round and fails, as in every other client
        try:
            self._connection.send(_REQUEST, request)
            answer = self._connection.receive(_ANSWER, 2)
            self.over, status = bool(answer[0]), answer[1]
            if status == 0:
                return parse(answer[2:])
            self.last_failure = _reason_of(*answer[1:3])
        except (OSError, struct.error) as error:
            self.last_failure = str(error) if isinstance(error, OSError) else _GARBAGE
            self._hang_up(self.last_failure)
        return None


def connect(host="127.0.0.1", port=0):
    """Takes a seat and gives its Computer, or raises a ConnectionError that says why not.

    Port n is TCP port 4242 + n. The seat's token, if any, is read from BW_TOKEN.
    """
    token = _encode_text(os.environ.get("BW_TOKEN", ""))
    if port not in range(0x10000 - _BASE_PORT):
        raise ValueError(f"the port must be from 0 to {0xFFFF - _BASE_PORT}")
    if len(token) > _MAX_TOKEN_BYTES:
        raise ValueError("BW_TOKEN is too long")
    address = f"port {port} (TCP {_BASE_PORT + port}) of {host}"
    late = f"no welcome came from {address} within {_WELCOME_SECONDS} s"
    deadline = time.monotonic() + _WELCOME_SECONDS
    try:
        stream = socket.create_connection((host, _BASE_PORT + port), _WELCOME_SECONDS)
    except socket.gaierror:
        raise ConnectionError(f"the host {host} is unknown") from None
    except socket.timeout:
        raise ConnectionError(late) from None
    except OSError:
        raise ConnectionError(f"no server listens on {address}") from None
    connection = _Connection(stream)
    try:
        stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.send(_HELLO, b"BWTP" + struct.pack("<H", _PROTOCOL_VERSION) + token)
        version, race, over = struct.unpack_from("<HBB", connection.receive(_WELCOME, 4, deadline))
        if version != _PROTOCOL_VERSION:
            raise ConnectionError(_GARBAGE)
    except OSError as error:
        stream.close()
        raise ConnectionError(late if isinstance(error, socket.timeout) else str(error)) from None
    stream.settimeout(None)  # from now on a round lasts as long as the other players think
    return Computer(connection, race, bool(over))


def _read_body(path):
    """Checks the envelope of an object file."""
    with open(path, "rb") as file:
        header = file.read(_OBJECT_HEADER.size)
        if not _OBJECT_MAGIC.startswith(header[:4]):
            raise ValueError("it is not an R42 object")
        if len(header) < _OBJECT_HEADER.size:
            raise ValueError(_CUT)
        _, version, size = _OBJECT_HEADER.unpack(header)
        if version > _OBJECT_VERSION:
            raise ValueError("its format is newer than this library")
        if version == 0 or size > _MAX_OBJECT_BODY_BYTES:
            raise ValueError(_DAMAGED)
        body, checksum = file.read(size), file.read(_CHECKSUM_BYTES + 1)
    if len(checksum) < _CHECKSUM_BYTES:
        raise ValueError(_CUT)
    if checksum != struct.pack("<I", zlib.crc32(header + body)):
        raise ValueError(_DAMAGED)
    return body


def _words_at(body, at):
    """A list of words after its count, and where it ends."""
    count = int.from_bytes(body[at : at + 4], "little")
    end = at + 4 + 2 * count
    if end > len(body):
        raise ValueError(_DAMAGED)
    return list(struct.unpack_from(f"<{count}H", body, at + 4)), end


def load_object(path, address=0):
    """The words of a .o file of AsmR42, relocated to `address`. It needs no server or game time.

    It raises an OSError for a file that cannot be read, and a ValueError for one that is unsound.
    """
    try:
        body = _read_body(path)
        words, end = _words_at(body, 0)
        offsets, _ = _words_at(body, end)
        if any(a >= b for a, b in zip(offsets, [*offsets[1:], len(words)])):
            raise ValueError(_DAMAGED)
        if not 0 <= address <= _MEMORY_WORDS - len(words):
            raise ValueError("it does not fit at that address")
    except ValueError as error:
        raise ValueError(f"cannot load {path}: {error}") from None
    for offset in offsets:
        words[offset] = (words[offset] + address) & 0xFFFF
    return words


def is_assembled_from(object_path, source_path):
    """Not of 1998: whether a .o file was made from a source as it now stands. It holds a copy."""
    with open(source_path, encoding="utf-8-sig", errors="replace") as file:
        text = file.read()
    source = (text if text.endswith("\n") else text + "\n").encode("utf-16-le")
    return struct.pack("<I", len(source) // 2) + source in _read_body(object_path)
