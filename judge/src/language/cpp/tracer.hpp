// Prints a solution's steps and values. language/tracer.rs describes the format.

namespace tracer_ {

constexpr size_t max_length = 4000;
constexpr int max_depth = 6;

// A queue, a stack and a heap keep their items in a protected member, which only a subclass can name.
template <class Adapter>
const auto& items_of(const Adapter& adapter) {
    struct Open : Adapter {
        static const auto& items(const Adapter& own) { return own.*&Open::c; }
    };
    return Open::items(adapter);
}

struct Printer {
    string text;
    int depth = 0;

    // Shows "?" for a value such as an iterator or a pointer, which may no longer be valid.
    template <class Value>
    void show(const Value& value) {
        if (++depth > max_depth) {
            text += "…";
        } else if constexpr (is_same_v<Value, bool>) {
            text += value ? "true" : "false";
        } else if constexpr (is_same_v<Value, char>) {
            text += ' ' <= value && value <= '~' ? string{'\'', value, '\''} : to_string(int(value));
        } else if constexpr (is_arithmetic_v<Value> && requires { to_string(value); }) {
            text += to_string(value);
        } else if constexpr (is_same_v<Value, string> || is_same_v<Value, string_view>) {
            text += '"' + string(value.substr(0, max_length)) + '"';
        } else if constexpr (requires { value.show_fields_(*this); }) {
            text += '{';
            value.show_fields_(*this);
            text += '}';
        } else if constexpr (requires { typename Value::container_type; }) {
            show(items_of(value));
        } else if constexpr (is_array_v<Value> || requires { typename Value::value_type; value.begin() != value.end(); }) {
            show_items(value);
        } else if constexpr (requires { tuple_size<Value>::value; }) {
            text += '{';
            apply([this](const auto&... parts) { ((separate(), show(parts)), ...); }, value);
            text += '}';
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

    template <class Items>
    void show_items(const Items& items) {
        text += '{';
        for (const auto& item : items) {
            separate();
            if (text.size() > max_length) {
                text += "…";
                break;
            }
            show_item<Items>(item);
        }
        text += '}';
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
        if (text.back() != '{') text += ", ";
    }
};

inline void step(int probe) { printf("\x1e%d\n", probe); }

template <class Value>
void value(int probe, const Value& value) {
    Printer printer;
    printer.show(value);
    if (printer.text != "?") printf("\x1f%d %s\n", probe, printer.text.c_str());
}

// A local variable of this type reports the end of its function's call.
struct Call {
    ~Call() { printf("\x1d\n"); }
};

}  // namespace tracer_
