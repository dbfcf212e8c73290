// Lists as values.
#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

using Lines = std::vector<std::string>;

template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

template <class Item>
void append(std::vector<Item>& list, std::vector<Item> more) {
    std::move(more.begin(), more.end(), std::back_inserter(list));
}

template <class Item>
std::vector<Item> firstFew(std::vector<Item> list, size_t count) {
    if (list.size() > count) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(count), list.end());
    }
    return list;
}

template <class Item>
bool holds(const std::vector<Item>& list, const Item& item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

template <class Items, class Test>
size_t countOf(const Items& items, Test test) {
    return static_cast<size_t>(std::count_if(std::begin(items), std::end(items), test));
}

template <class Item, class Test>
std::vector<Item> those(const std::vector<Item>& items, Test test) {
    std::vector<Item> kept;
    std::copy_if(items.begin(), items.end(), std::back_inserter(kept), test);
    return kept;
}
