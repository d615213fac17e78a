// Package worker serves a Go solution to the judge. runner/wire.rs describes the bytes.
//
// The program's arguments are the shapes of the function's answer and of its parameters.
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
)

const mark = "\xFF\xFEjudge\xFD"

var (
	requests = bufio.NewReader(os.Stdin)
	replies  = os.Stdout
	// How many more bytes may be printed. After that, printing does nothing, and so costs no time.
	bytesLeft int
)

// This runs before anything in the solution, which imports this package.
func init() {
	os.Stdin, _ = os.Open(os.DevNull)
	// Filling the default stack of 1 GB would take longer than the time limit.
	debug.SetMaxStack(64 << 20)
}

// Serve answers the judge's requests until the judge closes the pipe.
func Serve(function any) {
	if !hasShapes(reflect.TypeOf(function), os.Args[1], os.Args[2:]) {
		reply(refused, nil, 0)
		return
	}
	reply(ready, nil, 0)
	var header struct{ Memory, Prints, Copies, Length uint64 }
	for binary.Read(requests, binary.LittleEndian, &header) == nil {
		data := make([]byte, header.Length)
		if _, err := io.ReadFull(requests, data); err != nil {
			return
		}
		bytesLeft = int(header.Prints) + 1
		answer(reflect.ValueOf(function), bytes.NewBuffer(data))
	}
}

func answer(function reflect.Value, data *bytes.Buffer) {
	arguments := make([]reflect.Value, function.Type().NumIn())
	for at := range arguments {
		arguments[at] = reflect.New(function.Type().In(at)).Elem()
		take(os.Args[2+at], arguments[at], data)
	}
	defer func() {
		if cause := recover(); cause != nil {
			reply(crashed, []byte(fmt.Sprint("panic: ", cause, place())), 0)
		}
	}()
	start := cpuTime()
	results := function.Call(arguments)
	spent := cpuTime() - start
	var payload bytes.Buffer
	if shape := os.Args[1]; shape == "void" {
		put(os.Args[2], arguments[0], &payload)
	} else {
		put(shape, results[0], &payload)
	}
	reply(answered, payload.Bytes(), spent)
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
