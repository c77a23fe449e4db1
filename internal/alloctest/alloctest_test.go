package alloctest_test

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"ttyrant/internal/alloctest"
)

// spy keeps the failure that a test would have had.
type spy struct {
	testing.TB
	failure string
}

func (s *spy) Errorf(format string, args ...any) { s.failure = fmt.Sprintf(format, args...) }

var kept []byte

func allocate(size, depth int) {
	if depth > 0 {
		allocate(size, depth-1)
		return
	}
	kept = make([]byte, size)
}

func TestEveryAllocationIsCountedAndPlaced(t *testing.T) {
	for name, c := range map[string]struct{ every, size, depth, want int }{
		"every run":        {every: 1, size: 16, want: 1000},
		"every second run": {every: 2, size: 64 << 10, want: 500},
		"one in a hundred": {every: 100, size: 16, want: 10},
		"the first only":   {every: 1000, size: 16, want: 1},
		"deep in a stack":  {every: 100, size: 16, depth: 200, want: 10},
	} {
		t.Run(name, func(t *testing.T) {
			test, run := &spy{TB: t}, 0
			alloctest.None(test, 1000, func() {
				if run%c.every == 0 {
					allocate(c.size, c.depth)
				}
				run++
			})
			want := fmt.Sprintf("%d allocations in 1000 runs", c.want)
			if !strings.HasPrefix(test.failure, want) || !strings.Contains(test.failure, "alloctest_test.allocate:") {
				t.Errorf("got %q, want %q and the place", test.failure, want)
			}
		})
	}
}

func TestSingleBytesAreNoticedAndNotHeldAgainstTheNextRun(t *testing.T) {
	test := &spy{TB: t}
	alloctest.None(test, 20, func() { allocate(1, 0) })
	if test.failure == "" {
		t.Error("they passed")
	}
	alloctest.None(t, 20, func() {})
}

func TestALimitIsForTheWholeRun(t *testing.T) {
	test := &spy{TB: t}
	alloctest.AtMost(t, 5, 5, func() { allocate(16, 0) })
	alloctest.AtMost(test, 5, 6, func() { allocate(16, 0) })
	if test.failure == "" {
		t.Error("six passed for five")
	}
}

func TestOnlyTheNamedPackageIsExcepted(t *testing.T) {
	test := &spy{TB: t}
	alloctest.None(test, 10, func() {
		kept = bytes.Repeat([]byte{1}, 100)
		allocate(16, 0)
	}, "bytes")
	if !strings.HasPrefix(test.failure, "10 allocations") || strings.Contains(test.failure, "bytes.Repeat") {
		t.Errorf("got %q", test.failure)
	}
}

func TestOtherGoroutinesDoNotCount(t *testing.T) {
	var latest atomic.Pointer[[1024]byte]
	var stop atomic.Bool
	defer stop.Store(true)
	go func() {
		for !stop.Load() {
			latest.Store(new([1024]byte))
			runtime.Gosched()
		}
	}()
	alloctest.None(t, 100, func() {
		seen := latest.Load()
		for latest.Load() == seen {
			runtime.Gosched()
		}
	})
}

func TestTheRuntimesCachesDoNotCount(t *testing.T) {
	// The runtime caches the answer to about one type assertion in a thousand.
	values := []testing.TB{t, &spy{}, &testing.B{}}
	run, found := 0, 0
	alloctest.None(t, 30000, func() {
		run++
		if _, ok := values[run%len(values)].(interface{ Parallel() }); ok {
			found++
		}
	})
	if found != 10000 {
		t.Errorf("%d assertions held", found)
	}
}
