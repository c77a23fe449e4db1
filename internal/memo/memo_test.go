package memo

import "testing"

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
