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
	// building holds a channel for each value that is being built, which is closed when that ends.
	building map[Key]chan struct{}
}

// Get returns the value of a key, which build makes if nobody has it. Others who ask for that key wait meanwhile.
func (w *Weak[Key, Value]) Get(key Key, build func() (*Value, error)) (value *Value, err error) {
	if known := w.findOrClaim(key); known != nil {
		return known, nil
	}
	defer func() { w.release(key, value) }()
	value, err = build()
	if err != nil {
		return nil, err
	}
	return value, nil
}

// findOrClaim returns a key's value, or else nil once it is the caller's turn to build it.
func (w *Weak[Key, Value]) findOrClaim(key Key) *Value {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.building[key] != nil {
		built := w.building[key]
		w.mu.Unlock()
		<-built
		w.mu.Lock()
	}
	if value := w.values[key].Value(); value != nil {
		return value
	}
	if w.values == nil {
		w.values, w.building = map[Key]weak.Pointer[Value]{}, map[Key]chan struct{}{}
	}
	w.building[key] = make(chan struct{})
	return nil
}

func (w *Weak[Key, Value]) release(key Key, value *Value) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if value != nil {
		w.values[key] = weak.Make(value)
		runtime.AddCleanup(value, w.forget, key)
	}
	close(w.building[key])
	delete(w.building, key)
}

func (w *Weak[Key, Value]) forget(key Key) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.values[key].Value() == nil {
		delete(w.values, key)
	}
}
