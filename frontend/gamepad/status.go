package gamepad

import (
	"fmt"
	"strings"
)

// Status says which controllers there are, and what would make more of them work.
func Status(mappings Mappings) (found, advice string) {
	controllers, advice := survey(mappings)
	if len(controllers) == 0 {
		return "none", advice
	}
	var all []string
	for _, c := range controllers {
		all = append(all, c.String())
	}
	return strings.Join(all, "; "), advice
}

// String gives the controller's name, and counts its parts.
func (c *Controller) String() string {
	var counts [len(kinds)]int
	for _, p := range c.Parts {
		counts[p.Kind]++
	}
	var has []string
	for kind, n := range counts {
		if name := PartKind(kind).String(); n == 1 {
			has = append(has, name)
		} else if n > 1 {
			has = append(has, fmt.Sprintf("%s x%d", name, n))
		}
	}
	if c.Rumbles {
		has = append(has, "rumble")
	}
	return fmt.Sprintf("%s (%s)", c.Name, strings.Join(has, ", "))
}
