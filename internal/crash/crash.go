// Package crash lets a panic in any goroutine give the terminal back before the
// runtime prints it. Start goroutines with [Go], or with a [Handler] if the
// process is to outlive them.
package crash

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// A panic ends the whole process, so there is one hook for the whole process.
var hook atomic.Pointer[func()]

// OnPanic sets what runs before a panic is printed. It replaces the previous hook.
func OnPanic(cleanUp func()) { hook.Store(&cleanUp) }

// Go runs f in a new goroutine, under [Guard].
func Go(f func()) { go Guard(f) }

// Guard calls f. If f panics, the hook runs and the panic goes on, with its stack intact.
func Guard(f func()) {
	returned := false
	defer func() {
		if cleanUp := hook.Load(); !returned && cleanUp != nil {
			(*cleanUp)()
		}
	}()
	f()
	returned = true
}

// Panic is a panic's value and its stack, as an error.
type Panic string

func (p Panic) Error() string { return string(p) }

// Handler is given each [Panic] of some goroutines, and the process goes on.
// With a nil Handler a panic ends the process, as under [Guard].
type Handler func(error)

// Go runs f in a new goroutine, under [Handler.Guard].
func (h Handler) Go(f func()) { go h.Guard(f) }

// Guard calls f, and hands over its panic, if it has one.
func (h Handler) Guard(f func()) {
	if h == nil {
		Guard(f)
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			h(Panic(fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())))
		}
	}()
	f()
}
