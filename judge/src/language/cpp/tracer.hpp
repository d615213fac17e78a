// Prints a solution's steps and values. language/tracer.rs describes the format.

#ifdef SANITIZED
extern "C" void* __asan_region_is_poisoned(void* start, size_t bytes);
#endif

namespace tracer_ {

constexpr size_t max_length = 4000;
constexpr int max_depth = 6;
constexpr size_t max_nodes = 100;
constexpr long window = 10'001, period = 200'000;

inline long steps = 0;
inline long room_for_values = 4 << 20;

// A statement may free what a reference points to. The solution need never read that again.
inline bool is_freed([[maybe_unused]] const void* start, [[maybe_unused]] size_t bytes) {
#ifdef SANITIZED
    return __asan_region_is_poisoned(const_cast<void*>(start), bytes) != nullptr;
#else
    return false;
#endif
}

// A queue, a stack and a heap keep their items in a protected member, which only a subclass can name.
template <class Adapter>
const auto& items_of(const Adapter& adapter) {
    struct Open : Adapter {
        static const auto& items(const Adapter& own) { return own.*&Open::c; }
    };
    return Open::items(adapter);
}

template <class>
constexpr bool is_optional = false;
template <class Value>
constexpr bool is_optional<optional<Value>> = true;
template <class>
constexpr bool is_bitset = false;
template <size_t size>
constexpr bool is_bitset<bitset<size>> = true;

template <class Node>
constexpr bool is_node = requires(Node node) { int{node.val}; node.next->val; } || requires(Node node) { int{node.val}; node.left->val; node.right; };

template <class Node>
auto links(const Node* node) {
    if constexpr (requires { node->left; }) {
        return array{node->left, node->right};
    } else {
        return array{node->next};
    }
}

// A letter as the source would write it between these quotes. In a string, UTF-8 stays as it is.
inline string escaped(char letter, char quote) {
    const unsigned char code = letter;
    if (letter == quote || letter == '\\') return {'\\', letter};
    if (letter == '\n') return "\\n";
    if (letter == '\0') return "\\0";
    if ((' ' <= code && code <= '~') || (code >= 0x80 && quote == '"')) return {letter};
    return {'\\', 'x', "0123456789abcdef"[code / 16], "0123456789abcdef"[code % 16]};
}

// Enough digits to tell this number from every other. to_string would make 1e-9 look like 0.
template <class Number>
string digits_of(Number number) {
    char digits[64];
    for (int count = numeric_limits<Number>::digits10; count <= numeric_limits<Number>::max_digits10; count++) {
        snprintf(digits, sizeof digits, "%.*Lg", count, static_cast<long double>(number));
        if (static_cast<Number>(strtold(digits, nullptr)) == number) break;
    }
    const string text = digits;
    return text.find_first_not_of("-0123456789") == string::npos ? text + ".0" : text;
}

struct Printer {
    string text;
    int depth = 0;

    // Shows "?" for a value such as an iterator or a pointer, which may no longer be valid.
    template <class Value>
    void show(const Value& value) {
        if (++depth > max_depth) {
            text += "…";
        } else if (is_freed(addressof(value), 1)) {
            text += '?';
        } else if constexpr (is_same_v<Value, bool> || is_same_v<Value, vector<bool>::reference>) {
            text += value ? "true" : "false";
        } else if constexpr (is_same_v<Value, char>) {
            text += '\'' + escaped(value, '\'') + '\'';
        } else if constexpr (is_floating_point_v<Value>) {
            text += digits_of(value);
        } else if constexpr (is_arithmetic_v<Value> && requires { to_string(value); }) {
            text += to_string(value);
        } else if constexpr (is_same_v<Value, string> || is_same_v<Value, string_view>) {
            show_text(value);
        } else if constexpr (is_node<Value>) {
            show_nodes(&value);
        } else if constexpr (is_pointer_v<Value> && is_node<remove_pointer_t<Value>>) {
            value ? show_nodes(value) : void(text += "nullptr");
        } else if constexpr (requires { value.show_fields_(*this); }) {
            text += '{';
            value.show_fields_(*this);
            text += '}';
        } else if constexpr (is_optional<Value>) {
            value ? show(*value) : void(text += "nullopt");
        } else if constexpr (is_bitset<Value>) {
            show_bits(value);
        } else if constexpr (requires { typename Value::container_type; }) {
            show(items_of(value));
        } else if constexpr (is_array_v<Value> || requires { typename Value::value_type; value.begin() != value.end(); }) {
            show_items(value);
        } else if constexpr (requires { tuple_size<Value>::value; }) {
            text += '(';
            apply([this](const auto&... parts) { ((separate(), show(parts)), ...); }, value);
            text += ')';
        } else {
            text += '?';
        }
        --depth;
    }

    template <class Value>
    void field(const char* name, const Value& value) {
        separate();
        text += string(name) + ": ";
        show(value);
    }

    void show_text(string_view letters) {
        const string_view shown = letters.substr(0, max_length);
        if (is_freed(shown.data(), shown.size())) return void(text += '?');
        text += '"';
        for (const char letter : shown) text += escaped(letter, '"');
        text += shown.size() < letters.size() ? "…" : "\"";
    }

    template <class Node>
    void show_nodes(const Node* root) {
        vector<const Node*> nodes{root}, seen;
        string items, nulls;
        for (size_t at = 0; at < nodes.size() && !items.ends_with("…"); at++) {
            const Node* node = nodes[at];
            if (!node) {
                nulls += ",null";
                continue;
            }
            items += exchange(nulls, "") + ',';
            if (is_freed(node, sizeof *node)) {
                items += "freed";
            } else if (ranges::count(seen, node) > 0) {
                items += "back to " + to_string(node->val);
            } else if (seen.size() == max_nodes) {
                items += "…";
            } else {
                seen.push_back(node);
                items += to_string(node->val);
                for (auto link : links(node)) nodes.push_back(link);
            }
        }
        text += (links(root).size() == 2 ? "TreeNode[" : "ListNode[") + items.substr(1) + ']';
    }

    // A bitset is shown as the set of its positions that hold 1.
    template <size_t size>
    void show_bits(const bitset<size>& bits) {
        set<size_t> ones;
        for (size_t at = 0; at < size && ones.size() < max_length; at++) {
            if (bits[at]) ones.insert(at);
        }
        show_items(ones);
    }

    template <class Items>
    void show_items(const Items& items) {
        constexpr bool has_keys = requires { typename Items::key_type; };
        text += has_keys ? '{' : '[';
        for (const auto& item : items) {
            separate();
            if (text.size() > max_length) {
                text += "…";
                break;
            }
            show_item<Items>(item);
        }
        text += has_keys ? '}' : ']';
    }

    template <class Items, class Item>
    void show_item(const Item& item) {
        if constexpr (requires { typename Items::mapped_type; }) {
            show(item.first);
            text += ": ";
            show(item.second);
        } else if constexpr (is_same_v<Items, vector<bool>>) {
            show(bool(item));
        } else {
            show(item);
        }
    }

    void separate() {
        if (string_view("{[(").find(text.back()) == string_view::npos) text += ", ";
    }
};

// While global variables are set up, printf prints nothing, and no step counts.
inline void step(int probe) {
    if (steps % period >= window || printf("\x1e%d\n", probe) > 0) steps++;
}

template <class Value>
void value(int probe, const Value& value) {
    if (steps == 0 || steps > window || room_for_values <= 0) return;
    Printer printer;
    printer.show(value);
    if (printer.text != "?") room_for_values -= printf("\x1f%d %s\n", probe, printer.text.c_str());
}

// A number is copied, because a bit field or a constant may have no address.
template <class Value>
    requires is_scalar_v<Value>
Value operand(int probe, Value own) {
    value(probe, own);
    return own;
}

template <class Value>
    requires(!is_scalar_v<decay_t<Value>>)
Value&& operand(int probe, Value&& own) {
    value(probe, own);
    return std::forward<Value>(own);
}

// A local variable of this type reports the end of its function's call.
struct Call {
    ~Call() {
        if (steps <= window) printf("\x1d\n");
    }
};

}  // namespace tracer_
