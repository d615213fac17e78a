package worker

import (
	"fmt"
	"reflect"
	"sort"
	"strings"
)

// These functions print a solution's steps and values. language/tracer.rs describes the format.

const (
	maxLength = 4000
	maxDepth  = 7
	// A larger map is not sorted, because that would make every step slow.
	maxSorted = 1000
	maxNodes  = 100
	window    = 10_001
	period    = 200_000
)

var (
	steps         int
	roomForValues = 4 << 20
	linksOfNodes  = map[string][]string{"TreeNode": {"Left", "Right"}, "ListNode": {"Next"}}
)

// TraceStep reports a step. While global variables are set up, nothing is printed and no step counts.
func TraceStep(probe int) {
	if bytesLeft > 0 {
		if steps%period < window {
			_, _ = Printf("\x1e%d\n", probe)
		}
		steps++
	}
}

// TraceReturn reports the end of a call.
func TraceReturn() {
	if steps <= window {
		_, _ = Print("\x1d\n")
	}
}

// TraceValue reports the value of a variable.
func TraceValue(probe int, value any) {
	if steps == 0 || steps > window || roomForValues <= 0 {
		return
	}
	if text := show(reflect.ValueOf(value), maxLength, 0); text != "?" {
		roomForValues -= len(text)
		_, _ = Printf("\x1f%d %s\n", probe, text)
	}
}

// TraceOperand reports a part of a condition, and gives it back.
func TraceOperand[Value any](probe int, value Value) Value {
	if steps <= window {
		TraceValue(probe, value)
	}
	return value
}

func show(value reflect.Value, room, depth int) string {
	if value.Kind() == reflect.Struct && linksOfNodes[value.Type().Name()] != nil {
		return showNodes(value, linksOfNodes[value.Type().Name()])
	}
	if depth > maxDepth {
		return "…"
	}
	switch value.Kind() {
	case reflect.Invalid:
		return "nil"
	case reflect.Pointer, reflect.Interface:
		return show(value.Elem(), room, depth+1)
	case reflect.String:
		return quoted(value.String())
	case reflect.Uint8, reflect.Int32:
		// A byte or a rune cannot be told from a number, so one that could be a letter is shown as both.
		code := value.Convert(reflect.TypeOf(0)).Int()
		if '0' <= code && code <= 'z' {
			return fmt.Sprintf("%d %q", code, rune(code))
		}
		return fmt.Sprint(code)
	case reflect.Slice, reflect.Array:
		if text, isText := asLetters(value); isText {
			return "b" + quoted(text)
		}
		return "[" + join(value.Len(), room, func(at, room int) string {
			return show(value.Index(at), room, depth+1)
		}) + "]"
	case reflect.Map:
		return showMap(value, room, depth)
	case reflect.Struct:
		return showStruct(value, room, depth)
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return "?"
	case reflect.Int, reflect.Int64:
		return fmt.Sprint(value.Int())
	}
	return fmt.Sprint(value)
}

func showNodes(root reflect.Value, links []string) string {
	nodes, seen, items := []reflect.Value{root}, map[uintptr]bool{}, []string{}
	for at := 0; at < len(nodes) && (at == 0 || items[at-1] != "…"); at++ {
		switch node := nodes[at]; {
		case !node.IsValid():
			items = append(items, "null")
		case node.CanAddr() && seen[node.UnsafeAddr()]:
			items = append(items, fmt.Sprint("back to ", node.FieldByName("Val")))
		case len(seen) == maxNodes:
			items = append(items, "…")
		default:
			if node.CanAddr() {
				seen[node.UnsafeAddr()] = true
			}
			items = append(items, fmt.Sprint(node.FieldByName("Val")))
			for _, link := range links {
				nodes = append(nodes, reflect.Indirect(node.FieldByName(link)))
			}
		}
	}
	for items[len(items)-1] == "null" {
		items = items[:len(items)-1]
	}
	return root.Type().Name() + "[" + strings.Join(items, ",") + "]"
}

func quoted(text string) string {
	if len(text) > maxLength {
		return fmt.Sprintf("%q…", text[:maxLength])
	}
	return fmt.Sprintf("%q", text)
}

// asLetters gives the text of a list of bytes, if they are all letters or digits.
func asLetters(list reflect.Value) (string, bool) {
	if list.Type().Elem().Kind() != reflect.Uint8 || list.Len() == 0 || list.Len() > maxLength {
		return "", false
	}
	letters := make([]byte, list.Len())
	for at := range letters {
		if letters[at] = byte(list.Index(at).Uint()); letters[at] < '*' || letters[at] > 'z' {
			return "", false
		}
	}
	return string(letters), true
}

// showStruct shows the library's lists and builders by their contents, and not by their fields.
func showStruct(value reflect.Value, room, depth int) string {
	switch value.Type().PkgPath() + "." + value.Type().Name() {
	case "container/list.List":
		item := value.FieldByName("root")
		return "[" + join(int(value.FieldByName("len").Int()), room, func(_, room int) string {
			item = item.FieldByName("next").Elem()
			return show(item, room, depth)
		}) + "]"
	case "container/list.Element":
		return show(value.FieldByName("Value"), room, depth)
	case "strings.Builder", "bytes.Buffer":
		return quoted(string(value.FieldByName("buf").Bytes()))
	}
	return "{" + join(value.NumField(), room, func(at, room int) string {
		return value.Type().Field(at).Name + ": " + show(value.Field(at), room, depth+1)
	}) + "}"
}

// showMap sorts the entries, because Go gives them in another order each time.
func showMap(value reflect.Value, room, depth int) string {
	if value.Len() > maxSorted {
		return fmt.Sprintf("{%d entries …}", value.Len())
	}
	keys := value.MapKeys()
	labels := make(map[reflect.Value]string, len(keys))
	for _, key := range keys {
		labels[key] = show(key, room, depth+1)
	}
	sort.Slice(keys, func(a, b int) bool { return labels[keys[a]] < labels[keys[b]] })
	return "{" + join(len(keys), room, func(at, room int) string {
		if value.Type().Elem().Size() == 0 {
			return labels[keys[at]]
		}
		return labels[keys[at]] + ": " + show(value.MapIndex(keys[at]), room, depth+1)
	}) + "}"
}

// join cuts the text when it has used up the room.
func join(count, room int, item func(at, room int) string) string {
	parts := []string{}
	for at := 0; at < count; at++ {
		if room <= 0 {
			parts = append(parts, "…")
			break
		}
		parts = append(parts, item(at, room))
		room -= len(parts[at]) + 2
	}
	return strings.Join(parts, ", ")
}
