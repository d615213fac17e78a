// The headers and names that LeetCode provides to every file.

// These turn on bounds checks in libstdc++ and in each version of libc++. The newest libc++ would
// stop with no message, so it gets a handler that gives the reason.
#define _GLIBCXX_ASSERTIONS 1
[[noreturn]] void judge_stops(const char* reason);
#if __has_include(<__assertion_handler>)
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#include <__assertion_handler>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) ::judge_stops(message)
#else
#define _LIBCPP_ENABLE_ASSERTIONS 1
#endif

// The headers are listed, because some systems have no <bits/stdc++.h>, and it makes each build
// slower.
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<print>)
#include <print>
#endif

// LeetCode's standard library has these functions for every integer type.
#ifndef __GLIBCXX__
namespace std {
constexpr auto gcd_of_any(auto a, auto b) { return gcd(a, b); }
template <class Integer>
constexpr Integer __lg(Integer number) {
    return bit_width(make_unsigned_t<Integer>(number)) - 1;
}
}  // namespace std
#define __gcd gcd_of_any
#endif

// The worker's printf does nothing after the output limit, so that printing costs no time.
namespace std {
int limited_printf(const char* format, ...);
}
#define printf limited_printf

using namespace std;

// Values, to and from the bytes that runner/wire.rs describes.
namespace wire_ {

template <class Value>
concept Scalar = is_arithmetic_v<Value>;

// A boolean or a character crosses the wire as an int.
template <Scalar Value>
using OnTheWire = conditional_t<sizeof(Value) == 1, int, Value>;

template <Scalar Value>
void take(Value& value, string_view& data) {
    OnTheWire<Value> number;
    memcpy(&number, data.data(), sizeof number);
    data.remove_prefix(sizeof number);
    value = Value(number);
}

template <class Collection>
void take(Collection& items, string_view& data) {
    int length;
    take(length, data);
    if constexpr (is_same_v<Collection, string>) {
        items = data.substr(0, length);
        data.remove_prefix(length);
    } else {
        items.reserve(length);
        while (length-- > 0) {
            typename Collection::value_type item;
            take(item, data);
            items.insert(items.end(), std::move(item));
        }
    }
}

template <Scalar Value>
void put(const Value& value, string& data) {
    const OnTheWire<Value> number = value;
    data.append(reinterpret_cast<const char*>(&number), sizeof number);
}

template <class Collection>
void put(const Collection& items, string& data) {
    put(int(items.size()), data);
    if constexpr (is_same_v<Collection, string>) {
        data += items;
    } else {
        for (const typename Collection::value_type& item : items) put(item, data);
    }
}

// A whole request or answer, for a class or for an answer in two parts.
struct Encoded {
    string_view unread;
    string written;

    template <class Value>
    Value next_value() {
        Value value;
        take(value, unread);
        return value;
    }

    template <class... Values>
    static Encoded of(const Values&... values) {
        Encoded encoded;
        (put(values, encoded.written), ...);
        return encoded;
    }
};

inline void take(Encoded& request, string_view& data) { request.unread = data; }

inline void put(const Encoded& answer, string& data) { data += answer.written; }

}  // namespace wire_

// Nodes, to and from the tables that runner/nodes/ describes. `links` gives a tuple of a node's fields.
namespace nodes_ {

// The worker has this, so that no hash map is compiled again after each edit.
struct Numbering {
    vector<void*> nodes;
    unordered_map<void*, int> rows;
    Numbering();
    ~Numbering();
    // A new node gets the next row.
    int row_of(void* node);
    int known_row_of(void* node) const;
};

template <class Node>
void take_link(Node*& link, const int*& number, const Numbering& given) {
    const int row = *number++;
    link = row < 0 ? nullptr : static_cast<Node*>(given.nodes[row]);
}

template <class Node>
void take_link(vector<Node*>& list, const int*& number, const Numbering& given) {
    list.resize(*number++);
    for (Node*& link : list) take_link(link, number, given);
}

template <class Built, class Table>
Built build(const Table& table, Numbering& given, auto links) {
    Built built{};
    if constexpr (is_pointer_v<Built>) {
        const int *own = table.data(), *number = own + 2;
        const size_t first = given.nodes.size();
        for (int count = table[1]; count > 0; count--) given.row_of(new remove_pointer_t<Built>(*number++));
        for (size_t row = first; row < given.nodes.size(); row++) {
            apply([&](auto&... link) { (take_link(link, number, given), ...); }, links(static_cast<Built>(given.nodes[row])));
        }
        take_link(built, own, given);
    } else {
        for (const auto& item : table) built.push_back(build<typename Built::value_type>(item, given, links));
    }
    return built;
}

inline void put_link(void* link, vector<int>& numbers, Numbering& numbering) { numbers.push_back(numbering.row_of(link)); }

template <class Node>
void put_link(const vector<Node*>& list, vector<int>& numbers, Numbering& numbering) {
    numbers.push_back(int(list.size()));
    for (Node* link : list) put_link(link, numbers, numbering);
}

template <class Node>
vector<int> table(Node* root, const Numbering& given, auto links) {
    Numbering numbering;
    vector<int> numbers;
    numbering.row_of(root);
    for (size_t row = 0; row < numbering.nodes.size(); row++) {
        Node* node = static_cast<Node*>(numbering.nodes[row]);
        numbers.push_back(given.known_row_of(node));
        numbers.push_back(node->val);
        apply([&](auto&... link) { (put_link(link, numbers, numbering), ...); }, links(node));
    }
    return numbers;
}

template <class Item>
auto table(const vector<Item>& items, const Numbering& given, auto links) {
    vector<decltype(table(items[0], given, links))> tables;
    for (const auto& item : items) tables.push_back(table(item, given, links));
    return tables;
}

}  // namespace nodes_
