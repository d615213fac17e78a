package worker

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"
	"strings"
)

// The nodes of a call's arguments, and the row of each.
var (
	given     []reflect.Value
	givenRows map[any]int
)

// For each shape that is no list and no node, the kinds of type that can hold it. LeetCode's older
// templates have uint32 in some problems about bits.
var kinds = map[string][]reflect.Kind{
	"int":    {reflect.Int, reflect.Int32, reflect.Uint32},
	"long":   {reflect.Int, reflect.Int64},
	"char":   {reflect.Uint8, reflect.Int32},
	"double": {reflect.Float64},
	"bool":   {reflect.Bool},
	"text":   {reflect.String},
}

// A tooLarge is a number in an answer that does not fit in 32 bits.
type tooLarge int64

// hasItsShapes tells whether the function's types fit the shapes of its result and its parameters.
func (own target) hasItsShapes() bool {
	function := own.function.Type()
	if function.Kind() != reflect.Func || function.NumIn() != own.first+len(own.parameters) {
		return false
	}
	for at, shape := range own.parameters {
		if !fits(strings.TrimPrefix(shape, "&"), function.In(own.first+at)) {
			return false
		}
	}
	return own.result == "void" || function.NumOut() == 1 && (own.result == "new" || fits(own.result, function.Out(0)))
}

func fits(shape string, kind reflect.Type) bool {
	switch {
	case shape[0] == '<':
		return kind.Kind() == reflect.Pointer
	case kind.Kind() == reflect.Slice:
		return (shape[0] == '[' || shape[0] == '{') && fits(item(shape), kind.Elem())
	case kind.Kind() == reflect.Map:
		return (shape[0] == '[' || shape[0] == '{') && kind.Elem().Size() == 0 && fits(item(shape), kind.Key())
	}
	for _, allowed := range kinds[shape] {
		if allowed == kind.Kind() {
			return true
		}
	}
	return false
}

func item(shape string) string { return shape[1 : len(shape)-1] }

func takeInt(data *bytes.Buffer) int { return int(int32(binary.LittleEndian.Uint32(data.Next(4)))) }

func take(shape string, value reflect.Value, data *bytes.Buffer) {
	switch kind := value.Type(); {
	case shape[0] == '<':
		takeNodes(shape, value, data)
	case shape == "long":
		value.SetInt(int64(binary.LittleEndian.Uint64(data.Next(8))))
	case shape == "double":
		value.SetFloat(math.Float64frombits(binary.LittleEndian.Uint64(data.Next(8))))
	case shape == "bool":
		value.SetBool(takeInt(data) != 0)
	case shape == "text":
		value.SetString(string(data.Next(takeInt(data))))
	case kind.Kind() == reflect.Slice:
		count := takeInt(data)
		value.Set(reflect.MakeSlice(kind, count, count))
		for at := 0; at < count; at++ {
			take(item(shape), value.Index(at), data)
		}
	case kind.Kind() == reflect.Map:
		value.Set(reflect.MakeMap(kind))
		for count := takeInt(data); count > 0; count-- {
			key := reflect.New(kind.Key()).Elem()
			take(item(shape), key, data)
			value.SetMapIndex(key, reflect.Zero(kind.Elem()))
		}
	case value.CanUint():
		value.SetUint(uint64(takeInt(data)))
	default:
		value.SetInt(int64(takeInt(data)))
	}
}

// columns gives the positions of a node's value and links among its fields.
func columns(node reflect.Type, shape string) (positions []int) {
	links := strings.Split(strings.ReplaceAll(item(shape), "[]", ""), ",")[1:]
	for _, name := range append([]string{"val"}, links...) {
		field, _ := node.FieldByName(strings.ToUpper(name[:1]) + name[1:])
		positions = append(positions, field.Index...)
	}
	return positions
}

func takeNodes(shape string, root reflect.Value, data *bytes.Buffer) {
	fields := columns(root.Type().Elem(), shape)
	// The rows say where the table ends, so its length is not needed.
	takeInt(data)
	own, first := takeInt(data), len(given)
	for count := takeInt(data); count > 0; count-- {
		node := reflect.New(root.Type().Elem())
		take("int", node.Elem().Field(fields[0]), data)
		givenRows[node.Interface()], given = len(given), append(given, node)
	}
	for _, node := range given[first:] {
		for _, field := range fields[1:] {
			link, number := node.Elem().Field(field), takeInt(data)
			if link.Kind() == reflect.Slice {
				link.Set(reflect.MakeSlice(link.Type(), number, number))
				for at := 0; at < number; at++ {
					link.Index(at).Set(given[takeInt(data)])
				}
			} else if number >= 0 {
				link.Set(given[number])
			}
		}
	}
	if own >= 0 {
		root.Set(given[own])
	}
}

func put(shape string, value reflect.Value, data *bytes.Buffer) {
	switch {
	case shape[0] == '<':
		put("[int]", reflect.ValueOf(tableOf(shape, value)), data)
	case shape == "long":
		_ = binary.Write(data, binary.LittleEndian, value.Int())
	case shape == "double":
		_ = binary.Write(data, binary.LittleEndian, math.Float64bits(value.Float()))
	case shape == "bool" && value.Bool():
		putInt(1, data)
	case shape == "bool":
		putInt(0, data)
	case shape == "text":
		putInt(int64(value.Len()), data)
		data.WriteString(value.String())
	case value.CanUint():
		putInt(int64(value.Uint()), data)
	case value.CanInt():
		putInt(value.Int(), data)
	default:
		putInt(int64(value.Len()), data)
		for at := 0; at < value.Len(); at++ {
			put(item(shape), value.Index(at), data)
		}
	}
}

func tableOf(shape string, root reflect.Value) (table []int64) {
	if root.IsNil() {
		return nil
	}
	fields := columns(root.Type().Elem(), shape)
	nodes, rows := []reflect.Value{root}, map[any]int{root.Interface(): 0, reflect.Zero(root.Type()).Interface(): -1}
	add := func(child reflect.Value) {
		if _, isKnown := rows[child.Interface()]; !isKnown {
			rows[child.Interface()], nodes = len(nodes), append(nodes, child)
		}
		table = append(table, int64(rows[child.Interface()]))
	}
	for row := 0; row < len(nodes); row++ {
		origin, isGiven := givenRows[nodes[row].Interface()]
		if !isGiven {
			origin = -1
		}
		table = append(table, int64(origin), nodes[row].Elem().Field(fields[0]).Int())
		for _, field := range fields[1:] {
			link := nodes[row].Elem().Field(field)
			if link.Kind() != reflect.Slice {
				add(link)
				continue
			}
			table = append(table, int64(link.Len()))
			for at := 0; at < link.Len(); at++ {
				add(link.Index(at))
			}
		}
	}
	return table
}

// putInt refuses a larger number, since any other number in its place may be the right answer.
func putInt(number int64, data *bytes.Buffer) {
	if number != int64(int32(number)) {
		panic(tooLarge(number))
	}
	var letters [4]byte
	binary.LittleEndian.PutUint32(letters[:], uint32(number))
	data.Write(letters[:])
}
