// Searches with one mistake each, for the mistakes that no tiny puzzle tells apart.
#pragma once

#include "mistakes/graph.h"
#include "problem/result.h"

using Steps = std::function<Graph(const Puzzle&)>;  // which words it takes for neighbours
using Order = std::function<int(const Graph&)>;     // how it walks them, to its answer

// People write one mistake in many ways. Any of the orders may go with any of the steps.
struct WrongSearch {
    Mistake mistake;
    std::vector<Order> orders;
    std::vector<Steps> steps{[](const Puzzle& puzzle) { return Graph(puzzle); }};
    std::vector<Lookup> lookups = allLookups();

    // Some ways are so broken that they find no ladder this long, and then stand for no mistake.
    int mustReach = 3;
};

std::vector<Order> rightOrders();
std::vector<WrongSearch> searchesWithWrongOrder();
std::vector<WrongSearch> searchesWithWrongSteps();
