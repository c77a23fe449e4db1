package parallel

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestResultsKeepTheirOrder(t *testing.T) {
	for _, size := range []int{0, 1, 1000} {
		var items, want []int
		for i := range size {
			items, want = append(items, i), append(want, i*i)
		}
		if got := Map(items, func(n int) int { return n * n }); !slices.Equal(got, want) {
			t.Errorf("%d items: got %v", size, got)
		}
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "unlucky") {
			t.Errorf("recovered %s", got)
		}
	}()
	Map(slices.Repeat([]int{1, 13}, 100), func(n int) int {
		if n == 13 {
			panic("unlucky")
		}
		return n
	})
}
