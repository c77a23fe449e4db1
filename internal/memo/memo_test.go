package memo

import (
	"runtime"
	"testing"
)

func TestEachKeyIsComputedOnce(t *testing.T) {
	calls := 0
	square := Of(func(n int) int {
		calls++
		return n * n
	})
	if sum := square(3) + square(4) + square(3); sum != 34 || calls != 2 {
		t.Errorf("got %d in %d calls, want 34 in 2", sum, calls)
	}
}

func TestWeakSharesAValueOnlyWhileItIsKept(t *testing.T) {
	var values Weak[string, [64]int]
	builds := 0
	get := func(key string) *[64]int {
		value, _ := values.Get(key, func() (*[64]int, error) {
			builds++
			return new([64]int), nil
		})
		return value
	}
	kept := get("kept")
	get("dropped")
	runtime.GC()
	if get("kept") != kept || get("dropped") == kept || builds != 3 {
		t.Errorf("%d values were built, want 3", builds)
	}
}
