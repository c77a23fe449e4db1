// Package parallel spreads independent pieces of work over the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"

	"ttyrant/internal/crash"
)

// Map returns the result of do for each item, in the items' order. A panic in do is raised again in the caller.
func Map[Item, Result any](items []Item, do func(Item) Result) []Result {
	var (
		results  = make([]Result, len(items))
		taken    atomic.Int64
		panicked atomic.Pointer[error]
		helpers  sync.WaitGroup
	)
	work := func() {
		for i := taken.Add(1) - 1; i < int64(len(items)); i = taken.Add(1) - 1 {
			results[i] = do(items[i])
		}
	}
	notePanic := crash.Handler(func(err error) { panicked.Store(&err) })
	for range min(len(items), runtime.GOMAXPROCS(0)) - 1 {
		helpers.Go(func() { notePanic.Guard(work) })
	}
	notePanic.Guard(work)
	helpers.Wait()
	if err := panicked.Load(); err != nil {
		panic(*err)
	}
	return results
}
