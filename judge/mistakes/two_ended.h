// A search from both ends, with switches for the ways in which people get it wrong.
#pragma once

#include <array>
#include <deque>

#include "mistakes/graph.h"

struct TwoEnded {
    enum class Turns { Alternate, SmallerQueue, LargerQueue };
    enum class Meets { AnyReached, StillQueued, OnPop };

    size_t wordsPerTurn;  // 0 is a whole level
    Turns turns;
    Meets meets;
    bool sharesMarks = false;    // a word that the other side has reached is not entered
    bool countsTurns = false;    // rather than adding the two words' own distances
    bool finishesTurn = false;   // and takes the shortest meeting in it
    bool goesBackwards = false;  // through each word's neighbours

    int operator()(const Graph& graph) const {
        std::array<std::deque<size_t>, 2> queues{{{0}, {graph.goal}}};
        std::array<std::vector<int>, 2> lengthTo;
        lengthTo.fill(std::vector<int>(graph.words.size()));
        lengthTo[0][0] = lengthTo[1][graph.goal] = 1;
        size_t side = 1;
        for (int turn = 2; !queues[0].empty() && !queues[1].empty(); ++turn) {
            const bool secondIsSmaller = queues[1].size() < queues[0].size();
            side = turns == Turns::Alternate ? 1 - side
                                             : secondIsSmaller == (turns == Turns::SmallerQueue);
            size_t left = wordsPerTurn == 0 ? queues[side].size() : wordsPerTurn;
            int shortest = 0;
            for (; left > 0 && !queues[side].empty() && (finishesTurn || shortest == 0); --left) {
                const int length = advance(graph, queues[side], lengthTo[side], queues[1 - side],
                                           lengthTo[1 - side]);
                if (length != 0 && (shortest == 0 || length < shortest)) shortest = length;
            }
            if (shortest != 0) return countsTurns ? turn : shortest;
        }
        return 0;
    }

    // Takes one word from the queue. Returns the ladder's length if the sides meet.
    int advance(const Graph& graph, std::deque<size_t>& queue, std::vector<int>& own,
                const std::deque<size_t>& otherQueue, const std::vector<int>& other) const {
        const size_t word = queue.front();
        queue.pop_front();
        if (meets == Meets::OnPop && other[word] != 0) return own[word] + other[word] - 1;
        std::vector<size_t> neighbours = graph.neighbours[word];
        if (goesBackwards) std::reverse(neighbours.begin(), neighbours.end());
        for (const size_t next : neighbours) {
            const bool isQueued = std::count(otherQueue.begin(), otherQueue.end(), next) != 0;
            const bool isMet = meets == Meets::StillQueued
                                   ? isQueued
                                   : meets == Meets::AnyReached && other[next] != 0;
            if (isMet) return own[word] + other[next];
            if (own[next] != 0 || (sharesMarks && other[next] != 0)) continue;
            own[next] = own[word] + 1;
            queue.push_back(next);
        }
        return 0;
    }
};
