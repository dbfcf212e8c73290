// How the judge and the driver talk, on a descriptor apart from the solution's own streams.
//   request: "<letters per word> <words in the list>\n", then beginWord, endWord and the list,
//            with nothing between the words
//   reply:   "<answer> <wall-clock ns> <CPU ns> <1 if it has tried to read standard input>\n",
//            with the times of the call alone; or `outOfMemoryReply`
// The driver exits when the requests end.
#pragma once

constexpr int channelDescriptor = 3;
constexpr const char* outOfMemoryReply = "out of memory\n";
