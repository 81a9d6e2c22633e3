import sys
from datetime import UTC, datetime

if sys.platform == "win32" and sys.version_info < (3, 13):
    import ctypes
    from datetime import timedelta

    def now() -> datetime:
        """Python's clock moves in steps of 16 ms there, and reads and writes are put in order by their times."""
        ticks = ctypes.c_uint64()
        ctypes.windll.kernel32.GetSystemTimePreciseAsFileTime(ctypes.byref(ticks))
        return datetime(1601, 1, 1, tzinfo=UTC) + timedelta(microseconds=ticks.value // 10)

else:

    def now() -> datetime:
        return datetime.now(UTC)
