// How the judge and the driver talk, on a descriptor apart from the solution's own streams.
//   request: "<letters per word> <words in the list>\n", then beginWord, endWord and the list,
//            with nothing between the words
//   reply:   "<answer> <wall-clock ns> <CPU ns> <1 if it has tried to read standard input>\n",
//            with the times of the call alone; or one of the two replies below
// The driver exits when the requests end.
#pragma once

constexpr int channelDescriptor = 3;
constexpr const char* outOfMemoryReply = "out of memory\n";
constexpr const char* stackOverflowReply = "stack overflow\n";

// If this variable is set, a build with ASan aborts in the allocation that takes its heap past so
// many MB. The stack trace then shows which line holds the memory.
constexpr const char* heapLimitVariable = "LADDER_HEAP_LIMIT_MB";

// The stack of a build without sanitizers. The driver takes a fault within it for an overflow.
constexpr unsigned plainStackMb = 64;
