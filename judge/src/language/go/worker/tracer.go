package worker

import (
	"container/list"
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
)

// TraceStep reports a step.
func TraceStep(probe int) { _, _ = Printf("\x1e%d\n", probe) }

// TraceReturn reports the end of a call.
func TraceReturn() { _, _ = Print("\x1d\n") }

// TraceValue reports the value of a variable.
func TraceValue(probe int, value any) {
	if linked, isList := value.(*list.List); isList && linked != nil {
		items := []any{}
		for item := linked.Front(); item != nil && len(items) < maxLength; item = item.Next() {
			items = append(items, item.Value)
		}
		value = items
	} else if item, isItem := value.(*list.Element); isItem && item != nil {
		value = item.Value
	}
	if text := show(reflect.ValueOf(value), maxLength, 0); text != "?" {
		_, _ = Printf("\x1f%d %s\n", probe, text)
	}
}

func show(value reflect.Value, room, depth int) string {
	if depth > maxDepth {
		return "…"
	}
	switch value.Kind() {
	case reflect.Invalid:
		return "nil"
	case reflect.Pointer, reflect.Interface:
		return show(value.Elem(), room, depth+1)
	case reflect.String:
		return fmt.Sprintf("%.*q", maxLength, value.String())
	case reflect.Uint8, reflect.Int32:
		// A byte or a rune that is a letter or a digit is shown as one.
		code := value.Convert(reflect.TypeOf(0)).Int()
		if '0' <= code && code <= 'z' {
			return fmt.Sprintf("%q", rune(code))
		}
		return fmt.Sprint(code)
	case reflect.Slice, reflect.Array:
		return "[" + join(value.Len(), room, func(at, room int) string {
			return show(value.Index(at), room, depth+1)
		}) + "]"
	case reflect.Map:
		return showMap(value, room, depth)
	case reflect.Struct:
		return "{" + join(value.NumField(), room, func(at, room int) string {
			return value.Type().Field(at).Name + ": " + show(value.Field(at), room, depth+1)
		}) + "}"
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return "?"
	case reflect.Int, reflect.Int64:
		return fmt.Sprint(value.Int())
	}
	return fmt.Sprint(value)
}

// showMap sorts the entries, because Go gives them in another order each time.
func showMap(value reflect.Value, room, depth int) string {
	if value.Len() > maxSorted {
		return fmt.Sprintf("{… %d entries}", value.Len())
	}
	keys := value.MapKeys()
	labels := make(map[reflect.Value]string, len(keys))
	for _, key := range keys {
		labels[key] = show(key, room, depth+1)
	}
	sort.Slice(keys, func(a, b int) bool { return labels[keys[a]] < labels[keys[b]] })
	return "{" + join(len(keys), room, func(at, room int) string {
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
