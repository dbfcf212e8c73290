"""After a crash, selects the innermost frame in the file that LADDER_SOLUTION names."""

import os

import lldb


class SelectOwnFrame:
    def __init__(self, _target: lldb.SBTarget, _extra: lldb.SBStructuredData, _globals: dict) -> None:
        pass

    def handle_stop(self, context: lldb.SBExecutionContext, _stream: lldb.SBStream) -> bool:
        thread = context.thread
        if thread.stop_reason in (lldb.eStopReasonBreakpoint, lldb.eStopReasonPlanComplete):
            return True
        for frame in thread:
            if frame.line_entry.file.basename == os.environ["LADDER_SOLUTION"]:
                thread.SetSelectedFrame(frame.idx)
                break
        return True
