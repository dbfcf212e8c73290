// Random choices that are the same with every compiler and library. The standard fixes the
// engine's output, but not that of its distributions or of std::shuffle.
// Draw once in an expression: compilers differ on the order in which they evaluate arguments.
#pragma once

#include <cstdint>
#include <random>
#include <utility>

class Random {
public:
    explicit Random(uint64_t seed) : engine_(seed) {}

    size_t below(size_t limit) { return static_cast<size_t>(engine_() % limit); }
    size_t between(size_t lowest, size_t highest) { return lowest + below(highest - lowest + 1); }
    bool oneIn(size_t times) { return below(times) == 0; }
    void skip(size_t draws) { engine_.discard(draws); }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(items.size())];
    }

    template <class Items>
    Items shuffled(Items items) {
        for (size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
        return items;
    }

private:
    std::mt19937_64 engine_;
};
