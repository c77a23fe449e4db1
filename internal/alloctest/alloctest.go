// Package alloctest checks that code does not allocate.
//
// testing.AllocsPerRun rounds down, so it misses what allocates on most runs
// but not all, and it counts other goroutines, so it fails on a busy machine.
// This package profiles every allocation and tells by its stack whose it is.
package alloctest

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

// None calls step the given number of times. If any call allocates, it fails the
// test and says where. There is no warm-up, and other goroutines do not count.
// Nor do the packages in except, given by import path, and whatever they call.
func None(t testing.TB, times int, step func(), except ...string) {
	t.Helper()
	AtMost(t, 0, times, step, except...)
}

// AtMost is like [None], but allows all the calls together limit allocations.
func AtMost(t testing.TB, limit int64, times int, step func(), except ...string) {
	t.Helper()
	var total int64
	var places []string
	for calls, count := range measure(times, step) {
		if calls.isMeasured() && !slices.ContainsFunc(except, calls.passesThrough) {
			total += count
			places = append(places, fmt.Sprintf("%6d at %s", count, calls))
		}
	}
	if total > limit {
		slices.Sort(places)
		slices.Reverse(places)
		worst := places[:min(len(places), 10)]
		t.Errorf("%d allocations in %d runs, most of them here:\n%s", total, times, strings.Join(worst, "\n"))
	}
}

// profiling guards the profile, of which a process has one.
var profiling sync.Mutex

// measure counts allocations by stack. Tiny objects that the runtime packs into one block count as one.
func measure(times int, step func()) map[stack]int64 {
	profiling.Lock()
	defer profiling.Unlock()
	usualRate := runtime.MemProfileRate
	defer func() { runtime.MemProfileRate = usualRate }()

	before := profile()
	runtime.MemProfileRate = 1
	repeat(times, step)
	runtime.MemProfileRate = usualRate

	counts := map[stack]int64{}
	for calls, count := range profile() {
		if count > before[calls] {
			counts[calls] = count - before[calls]
		}
	}
	return counts
}

// repeat marks the stacks that are measured.
func repeat(times int, step func()) {
	for range times {
		step()
	}
}

const repeatName = "ttyrant/internal/alloctest.repeat"

// profile returns how many objects each stack has allocated since the process began.
func profile() map[stack]int64 {
	runtime.GC() // The profile is only as new as the last collection.
	var records []runtime.MemProfileRecord
	n, complete := runtime.MemProfile(nil, true)
	for !complete {
		records = make([]runtime.MemProfileRecord, 2*n)
		n, complete = runtime.MemProfile(records, true)
	}
	counts := map[stack]int64{}
	for _, record := range records[:n] {
		counts[record.Stack0] += record.AllocObjects
	}
	return counts
}

// stack is the innermost calls that led to an allocation, padded with zeros.
type stack [32]uintptr

// housekeeping is where the runtime allocates for itself, at random, on whichever goroutine is running.
var housekeeping = []string{
	"runtime.acquireSudog",
	"runtime.buildInterfaceSwitchCache",
	"runtime.buildTypeAssertCache",
	"runtime.gcStart",
}

func (s stack) isMeasured() bool {
	for _, frame := range s.frames() {
		if slices.Contains(housekeeping, frame.Function) {
			return false
		}
		if frame.Function == repeatName {
			return true
		}
	}
	// A stack too deep to show where it began may be ours.
	return s[len(s)-1] != 0
}

func (s stack) passesThrough(importPath string) bool {
	return slices.ContainsFunc(s.frames(), func(frame runtime.Frame) bool {
		return strings.HasPrefix(frame.Function, importPath+".")
	})
}

func (s stack) frames() []runtime.Frame {
	var all []runtime.Frame
	frames := runtime.CallersFrames(s[:])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		all = append(all, frame)
	}
	return all
}

// String names the calls from the allocation out to the step.
func (s stack) String() string {
	var calls []string
	for _, frame := range s.frames() {
		if frame.Function == repeatName {
			break
		}
		if !strings.HasPrefix(frame.Function, "runtime.") {
			calls = append(calls, fmt.Sprintf("%s:%d", frame.Function, frame.Line))
		}
	}
	return strings.Join(calls, "\n\t  from ")
}
