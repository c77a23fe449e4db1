package memo

import (
	"runtime"
	"sync"
	"weak"
)

// Weak hands one value to all who ask for a key, for as long as any of them keeps it.
// It may be used on any goroutine. The zero Weak is ready to use.
type Weak[Key comparable, Value any] struct {
	mu     sync.Mutex
	values map[Key]weak.Pointer[Value]
}

// Get returns the value of a key, which build makes if nobody has it. Other callers wait meanwhile.
func (w *Weak[Key, Value]) Get(key Key, build func() (*Value, error)) (*Value, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if value := w.values[key].Value(); value != nil {
		return value, nil
	}
	value, err := build()
	if err != nil {
		return nil, err
	}
	if w.values == nil {
		w.values = map[Key]weak.Pointer[Value]{}
	}
	w.values[key] = weak.Make(value)
	runtime.AddCleanup(value, w.forget, key)
	return value, nil
}

func (w *Weak[Key, Value]) forget(key Key) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.values[key].Value() == nil {
		delete(w.values, key)
	}
}
