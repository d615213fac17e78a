// Package worker serves a Go solution to the judge. runner/wire.rs describes the bytes.
//
// The program's arguments describe the functions, as language/job.rs says.
package worker

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
	"time"
)

type signal uint64

const (
	ready signal = iota
	refused
	answered
	crashed
	wrongType signal = 6
)

const mark = "\xFF\xFEjudge\xFD"

var (
	requests = bufio.NewReader(os.Stdin)
	replies  = os.Stdout
	// How many more bytes may be printed. After that, printing does nothing, and so costs no time.
	bytesLeft int
	// A pointer to the object that the constructor has made.
	instance reflect.Value
)

// This runs before anything in the solution, which imports this package.
func init() {
	os.Stdin, _ = os.Open(os.DevNull)
	// Filling the default stack of 1 GB would take longer than the time limit.
	debug.SetMaxStack(64 << 20)
}

// A target is a function that the judge calls, with the shapes of its result and its parameters.
type target struct {
	function   reflect.Value
	result     string
	parameters []string
	// It is 1 for a method, whose first argument is the object.
	first int
}

// Serve answers the judge's requests until the judge closes the pipe.
func Serve(functions ...any) {
	targets := make([]target, len(functions))
	for at, function := range functions {
		words := strings.Split(os.Args[1+at], " ")
		targets[at] = target{function: reflect.ValueOf(function), result: words[1], parameters: words[2:]}
		if at > 0 {
			targets[at].first = 1
		}
		if !targets[at].hasItsShapes() {
			reply(refused, nil, 0)
			return
		}
	}
	reply(ready, nil, 0)
	var header struct{ Memory, Prints, Copies, Length uint64 }
	for binary.Read(requests, binary.LittleEndian, &header) == nil {
		data := make([]byte, header.Length)
		if _, err := io.ReadFull(requests, data); err != nil {
			return
		}
		bytesLeft = int(header.Prints) + 1
		answer(targets, bytes.NewBuffer(data))
	}
}

func answer(targets []target, data *bytes.Buffer) {
	own := targets[0]
	if own.result == "new" {
		own = targets[takeInt(data)]
	}
	given, givenRows = nil, map[any]int{}
	arguments := []reflect.Value{instance}[:own.first]
	for at, shape := range own.parameters {
		argument := reflect.New(own.function.Type().In(own.first + at)).Elem()
		take(strings.TrimPrefix(shape, "&"), argument, data)
		arguments = append(arguments, argument)
	}
	defer func() {
		cause := recover()
		if number, isTooLarge := cause.(tooLarge); isTooLarge {
			reply(wrongType, []byte(fmt.Sprintf("your answer has %d, which does not fit in 32 bits", number)), 0)
		} else if cause != nil {
			reply(crashed, []byte(fmt.Sprint("panic: ", cause, place())), 0)
		}
	}()
	start := cpuTime()
	results := own.function.Call(arguments)
	spent := cpuTime() - start
	var payload bytes.Buffer
	if own.result == "new" {
		instance = pointerTo(results[0])
	} else if own.result != "void" {
		put(own.result, results[0], &payload)
	}
	for at, shape := range own.parameters {
		if shape[0] == '&' {
			put(shape[1:], arguments[own.first+at], &payload)
		}
	}
	reply(answered, payload.Bytes(), spent)
}

// pointerTo is for what a constructor returns, which may be the object or a pointer to it.
func pointerTo(object reflect.Value) reflect.Value {
	if object.Kind() == reflect.Pointer {
		return object
	}
	pointer := reflect.New(object.Type())
	pointer.Elem().Set(object)
	return pointer
}

// place finds the innermost line of the solution on the stack.
func place() string {
	for depth := 0; ; depth++ {
		_, file, line, found := runtime.Caller(depth)
		if !found {
			return ""
		} else if strings.HasSuffix(file, "judged.go") {
			return fmt.Sprintf(" at %s:%d", file, line)
		}
	}
}

func reply(what signal, payload []byte, spent time.Duration) {
	message := bytes.NewBufferString(mark)
	_ = binary.Write(message, binary.LittleEndian, []uint64{uint64(what), uint64(spent), 0, uint64(len(payload))})
	message.Write(payload)
	if _, err := message.WriteTo(replies); err != nil {
		os.Exit(0)
	}
}

func limitedPrint(text func() string) (int, error) {
	if bytesLeft <= 0 {
		return 0, nil
	}
	written, err := os.Stdout.WriteString(text())
	bytesLeft -= written
	return written, err
}

// Print replaces fmt.Print.
func Print(values ...any) (int, error) {
	return limitedPrint(func() string { return fmt.Sprint(values...) })
}

// Println replaces fmt.Println.
func Println(values ...any) (int, error) {
	return limitedPrint(func() string { return fmt.Sprintln(values...) })
}

// Printf replaces fmt.Printf.
func Printf(format string, values ...any) (int, error) {
	return limitedPrint(func() string { return fmt.Sprintf(format, values...) })
}
