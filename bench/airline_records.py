"""The airline's reservations and users: what a write does to them, and what somebody else might."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from sayso.base.values import JsonObject

_RESERVATION, _USER = "reservation_id", "user_id"
_READ_BY = {_RESERVATION: "get_reservation_details", _USER: "get_user_details"}


def spelling(tool: str, arguments: JsonObject) -> str:
    """Stricter than equality in Python, where 1, 1.0 and true are one value."""
    return json.dumps([tool, arguments], sort_keys=True)


def _change_cabin(reservation: JsonObject) -> JsonObject:
    return {"cabin": "economy" if reservation.get("cabin") == "business" else "business"}


def _add_bag(reservation: JsonObject) -> JsonObject:
    return {"total_baggages": reservation.get("total_baggages", 0) + 1}


def _add_passenger(reservation: JsonObject) -> JsonObject:
    added = {"first_name": "Robin", "last_name": "Okafor", "dob": "1988-02-03"}
    return {"passengers": [*reservation.get("passengers", []), added]}


def _move_first_flight(reservation: JsonObject) -> JsonObject:
    first, *others = reservation.get("flights") or [{"date": "2024-05-20"}]
    return {"flights": [first | {"date": str(date.fromisoformat(first["date"]) + timedelta(days=1))}, *others]}


def _change_membership(user: JsonObject) -> JsonObject:
    return {"membership": "regular" if user.get("membership") == "gold" else "gold"}


def _remove_payment_method(user: JsonObject) -> JsonObject:
    return {"payment_methods": dict(list(user.get("payment_methods", {}).items())[1:])}


def _add_reservation(user: JsonObject) -> JsonObject:
    return {"reservations": [*user.get("reservations", []), "ZZ9ZZ9"]}


_OUTSIDE_CHANGES: dict[str, list[Callable[[JsonObject], JsonObject]]] = {
    _RESERVATION: [_change_cabin, _add_bag, _add_passenger, _move_first_flight],
    _USER: [_change_membership, _remove_payment_method, _add_reservation],
}


class Records:
    """What each read answers now, by its spelling. A run starts with none, and its recorded reads fill them in."""

    def __init__(self) -> None:
        self.answers: dict[str, str] = {}

    def apply(self, arguments: JsonObject, result: str) -> None:
        """A write that answered with a reservation has stored it, and has charged its new payments to its user."""
        after = _as_object(result)
        if _RESERVATION not in after:
            return
        before = self._get(_RESERVATION, after[_RESERVATION])
        self._put(_RESERVATION, after[_RESERVATION], after)
        is_booking, user = _RESERVATION not in arguments, self._get(_USER, after.get(_USER, ""))
        if not user or not (is_booking or before):  # The replay may have stopped the booking that this write follows.
            return
        if is_booking:
            user["reservations"].append(after[_RESERVATION])
        for payment in after["payment_history"][len(before.get("payment_history", [])) :]:
            if "amount" in (method := user["payment_methods"].get(payment["payment_id"], {})):
                method["amount"] -= payment["amount"]
        self._put(_USER, after[_USER], user)

    @contextmanager
    def changed_under(self, arguments: JsonObject, turn: int) -> Iterator[None]:
        """Changes a write's record, which is the reservation that it names, or else the user.

        The change is taken back afterwards, unless the write replaced the record: the recorded agent never saw it,
        so it would stop that agent's later writes too.
        """
        key = _RESERVATION if _RESERVATION in arguments else _USER
        changes, record = _OUTSIDE_CHANGES[key], self._get(key, arguments[key])
        read = _read_of(key, arguments[key])
        before = self.answers.get(read, "")
        self.answers[read] = changed = json.dumps(record | changes[turn % len(changes)](record))
        yield
        if self.answers[read] == changed:
            self.answers[read] = before

    def _get(self, key: str, id: str) -> JsonObject:
        return _as_object(self.answers.get(_read_of(key, id), ""))

    def _put(self, key: str, id: str, record: JsonObject) -> None:
        self.answers[_read_of(key, id)] = json.dumps(record)


def names_a_record(arguments: JsonObject) -> bool:
    return any(key in arguments for key in _READ_BY)


def _read_of(key: str, id: str) -> str:
    return spelling(_READ_BY[key], {key: id})


def _as_object(text: str) -> JsonObject:
    """The airline reports an error as plain text."""
    return dict(json.loads(text)) if text.startswith("{") else {}
