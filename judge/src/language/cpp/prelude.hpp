// What the site gives every file without being asked.

// Bounds checks, as libstdc++ and each age of libc++ asks for them. The newest would only trap, so
// it is made to say why.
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

// These are listed, since <bits/stdc++.h> is not everywhere, and makes each build slower.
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

// The site's library has these for any integer.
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

// The worker's printf falls silent after a page, so that printing costs no time.
namespace std {
int printf_if_room(const char* format, ...);
}
#define printf printf_if_room

using namespace std;
