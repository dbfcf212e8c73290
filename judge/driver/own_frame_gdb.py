"""After a crash, selects the innermost frame in the file that LADDER_SOLUTION names."""

import os

import gdb


def is_own(frame: gdb.Frame) -> bool:
    table = frame.find_sal().symtab
    return table is not None and os.path.basename(table.filename) == os.environ["LADDER_SOLUTION"]


def select_own_frame(stop: gdb.StopEvent) -> None:
    frame = gdb.newest_frame() if isinstance(stop, gdb.SignalEvent) else None
    while frame is not None and not is_own(frame):
        frame = frame.older()
    if frame is not None:
        frame.select()
        gdb.execute("frame")


gdb.events.stop.connect(select_own_frame)
