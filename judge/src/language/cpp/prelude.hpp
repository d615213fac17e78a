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

// A whole request or answer, for a class. Its types depend on the method that is called.
struct Encoded {
    string_view unread;
    string written;

    template <class Value>
    Value next_value() {
        Value value;
        take(value, unread);
        return value;
    }

    template <class Value>
    static Encoded of(const Value& value) {
        Encoded encoded;
        put(value, encoded.written);
        return encoded;
    }
};

inline void take(Encoded& request, string_view& data) { request.unread = data; }

inline void put(const Encoded& answer, string& data) { data += answer.written; }

}  // namespace wire_

// Trees and linked lists, to and from the tables that runner/nodes.rs describes.
namespace nodes_ {

template <class Node>
auto links(Node* node) {
    if constexpr (requires { node->left; }) {
        return array{&node->left, &node->right};
    } else {
        return array{&node->next};
    }
}

template <class Built, class Table>
Built build(const Table& table) {
    if constexpr (is_pointer_v<Built>) {
        using Node = remove_pointer_t<Built>;
        constexpr size_t width = 1 + tuple_size_v<decltype(links(Built()))>;
        vector<void*> nodes(table.size() / width);
        // A child comes after its parent, so it is there already.
        for (size_t row = nodes.size(); row-- > 0;) {
            size_t at = row * width;
            Node* node = new Node(table[at]);
            for (auto link : links(node)) *link = table[++at] < 0 ? nullptr : static_cast<Built>(nodes[table[at]]);
            nodes[row] = node;
        }
        return nodes.empty() ? nullptr : static_cast<Built>(nodes[0]);
    } else {
        Built items;
        for (const auto& item : table) items.push_back(build<typename Built::value_type>(item));
        return items;
    }
}

// The worker has this, so that no hash map is compiled again after each edit.
struct Numbering {
    vector<void*> nodes;
    unordered_map<void*, int> rows;
    Numbering();
    ~Numbering();
    int row_of(void* node);
};

template <class Node>
vector<int> table(Node* root) {
    Numbering numbering;
    vector<int> numbers;
    numbering.row_of(root);
    for (size_t row = 0; row < numbering.nodes.size(); row++) {
        Node* node = static_cast<Node*>(numbering.nodes[row]);
        numbers.push_back(node->val);
        for (auto link : links(node)) numbers.push_back(numbering.row_of(*link));
    }
    return numbers;
}

template <class Item>
auto table(const vector<Item>& items) {
    vector<decltype(table(items[0]))> tables;
    for (const auto& item : items) tables.push_back(table(item));
    return tables;
}

}  // namespace nodes_
