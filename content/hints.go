package content

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"ttyrant/content/form"
	"ttyrant/internal/tomltree"
)

// synonym returns the choice that means what word does in other games, or "".
func synonym(word string, choices []string) string {
	for _, meanings := range [...]string{
		"about: description desc", "tint: color colour", "die: death dead", "hold: auto automatic", "press: semi single",
		"release: charge", "owner: self player", "victim: target enemy", "health: hp", "magazine: clip mag",
		"cooldown: rate fire_rate delay", "summon: drop drops spawn loot", "alt: secondary alt_fire altfire", "splash: explosion blast",
		"count: pellets", "sprite: image", "file: path image", "mover: lift elevator platform crusher",
	} {
		meant, others, _ := strings.Cut(meanings, ": ")
		if slices.Contains(choices, meant) && slices.Contains(strings.Fields(others), strings.ToLower(word)) {
			return meant
		}
	}
	return ""
}

// inRadians ends a message about an angle that looks to be in degrees.
func inRadians(number float64, field *form.Field) string {
	isAngle := field.Key == "spread" || field.Key == "guard" || field.Key == "turn" && field.Min < 0 || strings.HasSuffix(field.Key, "angle")
	if radians := number * math.Pi / 180; isAngle && number > field.Max && radians <= field.Max {
		return fmt.Sprintf("; angles are in radians, and %s degrees is %s", formatNumber(number), round(radians))
	}
	return ""
}

// asTable ends a message about a file's name that stands where an id belongs.
func asTable(t *table, name string) string {
	if t.Item.Field("file") == nil || path.Ext(name) == "" {
		return ""
	}
	id := strings.TrimSuffix(path.Base(name), path.Ext(name))
	return fmt.Sprintf("; add a table [%s.%.60s] with file = %.60q, and write %.60[2]q here", t.Key, id, name)
}

// example shows how a value of the wrong shape, within a table or a list, was probably meant.
func (l *loader) example(n *tomltree.Node, f *form.Form, within tomltree.Kind) string {
	wrapped := l.wrap(n, f)
	if wrapped == "" {
		return ""
	}
	if within == tomltree.List {
		wrapped = "[" + wrapped + "]"
	}
	return fmt.Sprintf("; did you mean %.60s = %s?", n.Key, wrapped)
}

func (l *loader) wrap(n *tomltree.Node, f *form.Form) string {
	switch {
	case fits(n, f) && n.Kind == tomltree.Table:
		return "{ ... }"
	case n.Kind == tomltree.List:
		return ""
	case fits(n, f):
		return written(n)
	case f.Kind.IsNumber() && n.Kind == tomltree.String:
		number := strings.TrimRight(n.Value, "s ") // as in "0.8" or "0.8 s"
		if _, err := strconv.ParseFloat(number, 64); err == nil {
			return fmt.Sprintf("%.60s", number)
		}
	case f.Kind == form.List:
		if item := l.wrap(n, f.Item); item != "" {
			return "[" + item + "]"
		}
	}
	if f.Kind != form.Table {
		return ""
	}
	for _, field := range slices.Concat(l.fieldsThatName(n, f), f.Fields) {
		if fits(n, field.Form) {
			return "{ " + field.Key + " = " + written(n) + " }"
		}
	}
	return ""
}

// fieldsThatName lists the keys of a table for which a value is a known id, in the order of their tables.
func (l *loader) fieldsThatName(n *tomltree.Node, f *form.Form) (fields []*form.Field) {
	for _, t := range l.format.Fields {
		for _, field := range f.Fields {
			if field.Kind == form.Name && field.Table == t.Key && l.tables[t.Key].byID[fold(n)] != nil {
				fields = append(fields, field)
			}
		}
	}
	return fields
}
