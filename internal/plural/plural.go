// Package plural counts things in English.
package plural

import (
	"fmt"
	"strings"
)

// Count returns a number with its noun, such as "1 level" or "2 difficulties".
func Count(n int, noun string) string {
	switch {
	case n == 1 || noun == "music":
	case strings.HasSuffix(noun, "y"):
		noun = strings.TrimSuffix(noun, "y") + "ies"
	default:
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
