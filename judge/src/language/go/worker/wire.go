package worker

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"
	"strings"
)

// shapes describes a function's result and parameters in the judge's notation.
func shapes(function reflect.Type) string {
	if function.Kind() != reflect.Func || function.NumOut() != 1 {
		return ""
	}
	all := []string{shape(function.Out(0))}
	for at := 0; at < function.NumIn(); at++ {
		all = append(all, shape(function.In(at)))
	}
	return strings.Join(all, " ")
}

func shape(kind reflect.Type) string {
	switch kind.Kind() {
	case reflect.String:
		return "text"
	case reflect.Slice:
		return "[" + shape(kind.Elem()) + "]"
	case reflect.Map:
		if kind.Elem().Size() == 0 {
			return "[" + shape(kind.Key()) + "]"
		}
	}
	return kind.Kind().String()
}

func take(kind reflect.Type, data *bytes.Buffer) reflect.Value {
	number := int(int32(binary.LittleEndian.Uint32(data.Next(4))))
	value := reflect.New(kind).Elem()
	switch kind.Kind() {
	case reflect.Int:
		value.SetInt(int64(number))
	case reflect.String:
		value.SetString(string(data.Next(number)))
	case reflect.Slice:
		value.Set(reflect.MakeSlice(kind, number, number))
		for at := 0; at < number; at++ {
			value.Index(at).Set(take(kind.Elem(), data))
		}
	case reflect.Map:
		value.Set(reflect.MakeMap(kind))
		for at := 0; at < number; at++ {
			value.SetMapIndex(take(kind.Key(), data), reflect.Zero(kind.Elem()))
		}
	}
	return value
}

func put(value reflect.Value, data *bytes.Buffer) {
	switch value.Kind() {
	case reflect.Int:
		putInt(value.Int(), data)
	case reflect.String:
		putInt(int64(value.Len()), data)
		data.WriteString(value.String())
	default:
		putInt(int64(value.Len()), data)
		for at := 0; at < value.Len(); at++ {
			put(value.Index(at), data)
		}
	}
}

// putInt clamps, since math.MaxInt cut to 32 bits would be -1, which may be the right answer.
func putInt(number int64, data *bytes.Buffer) {
	var letters [4]byte
	clamped := math.Max(math.MinInt32, math.Min(math.MaxInt32, float64(number)))
	binary.LittleEndian.PutUint32(letters[:], uint32(int32(clamped)))
	data.Write(letters[:])
}
