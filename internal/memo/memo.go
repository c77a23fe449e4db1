// Package memo remembers what a pure function has returned.
package memo

import "sync"

// Of returns a function that calls compute about once for each key, and may be used on any
// goroutine. It forgets nothing, so the keys must be few. Callers must not change what it returns.
func Of[Key comparable, Value any](compute func(Key) Value) func(Key) Value {
	var known sync.Map
	return func(key Key) Value {
		value, found := known.Load(key)
		if !found {
			value, _ = known.LoadOrStore(key, compute(key))
		}
		return value.(Value)
	}
}
