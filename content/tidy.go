package content

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ttyrant/content/form"
	"ttyrant/internal/tomltree"
)

// tidyDefinitions waits until all ids are known, so that its hints can use them.
func (l *loader) tidyDefinitions() {
	for _, field := range l.format.Fields {
		for _, e := range l.tables[field.Key].entries {
			for i := range e.definitions {
				d := &e.definitions[i]
				l.dropHeadless(d.node, field.Item, field.Key)
				l.tidyTable(d.node, field.Item, field.Key, extendsKey, withoutKey)
				d.extends, d.without = d.node.Delete(extendsKey), d.node.Delete(withoutKey)
			}
		}
	}
}

// dropHeadless reports once, and drops, several keys that are all another table's: they have probably lost their header.
func (l *loader) dropHeadless(n *tomltree.Node, f *form.Form, name string) {
	const fewest = 3
	var strays []*tomltree.Node
	for _, member := range n.Items {
		if key := strings.ToLower(member.Key); f.Field(key) == nil && key != extendsKey && key != withoutKey {
			strays = append(strays, member)
		}
	}
	if len(strays) < fewest {
		return
	}
	for _, other := range l.format.Fields {
		isForeign := func(stray *tomltree.Node) bool { return other.Item.Field(strings.ToLower(stray.Key)) == nil }
		if slices.ContainsFunc(strays, isForeign) {
			continue
		}
		l.badHeader(strays[0].KeyAt, "%q and %d more keys belong in %s, not in %s; they need a header above them, such as [%[3]s.my_%[3]s]",
			strays[0].Key, len(strays)-1, other.Key, name)
		n.Incomplete = true
		for _, stray := range strays {
			n.Delete(stray.Key)
		}
		return
	}
}

// tidy brings a definition to the shape of its form, before inheritance copies
// its mistakes about. It returns nil, having said why, for a value of another shape.
func (l *loader) tidy(n *tomltree.Node, f *form.Form, within tomltree.Kind) *tomltree.Node {
	if f.Short != nil && n.Kind != tomltree.Table {
		value := n.Clone()
		value.Key = f.Short.Key
		n = &tomltree.Node{Key: n.Key, KeyAt: n.KeyAt, At: n.At, Items: []*tomltree.Node{value}}
	}
	if !fits(n, f) {
		l.errors.at(n.At, "%.60s needs %s, not %s%s", n.Key, f.Wants(), written(n), l.example(n, f, within))
		return nil
	}
	switch f.Kind {
	case form.Table:
		l.tidyTable(n, f, n.Key)
	case form.Map:
		for _, member := range n.Take() {
			member = l.tidy(member, f.Item, n.Kind)
			if member != nil {
				n.Set(member)
			} else {
				n.Incomplete = true
			}
		}
	case form.List:
		if f.Most > 0 && len(n.Items) > f.Most {
			l.errors.at(n.Items[f.Most].At, "%.60s holds at most %d, not %d", n.Key, f.Most, len(n.Items))
			n.Items = n.Items[:f.Most]
		}
		for _, item := range n.Take() {
			item = l.tidy(item, f.Item, n.Kind)
			if item != nil {
				n.Items = append(n.Items, item)
			} else {
				n.Incomplete = true
			}
		}
	}
	return n
}

// fits reports whether a value is of the TOML type that a form takes.
func fits(n *tomltree.Node, f *form.Form) bool {
	switch {
	case f.Kind == form.Table || f.Kind == form.Map:
		return n.Kind == tomltree.Table
	case f.Kind == form.List:
		return n.Kind == tomltree.List
	case f.Kind == form.Bool:
		return n.Kind == tomltree.Bool
	case f.Kind.IsNumber():
		return n.Kind == tomltree.Number
	}
	return n.Kind == tomltree.String
}

// tidyTable checks a table's keys, of which the extra ones are not in its form.
func (l *loader) tidyTable(n *tomltree.Node, f *form.Form, name string, extra ...string) {
	straySymbols := false
	for _, member := range n.Take() {
		key := strings.ToLower(member.Key)
		guessed := f.Field(key) == nil && !slices.Contains(extra, key)
		if guessed && f.Field("legend") != nil && utf8.RuneCountInString(key) == 1 {
			if !straySymbols {
				l.errors.at(member.KeyAt, "symbols go under [%s.%s.legend]", name, n.Key)
			}
			straySymbols, n.Incomplete = true, true
			continue
		}
		if guessed {
			// Reading on as if the guess were right finds the mistakes inside.
			key = l.unknownKey(member, f, name, extra)
			if key == "" {
				n.Incomplete = true
				continue
			}
		}
		field, old := f.Field(key), n.Get(key)
		if guessed && (old != nil || field != nil && !fits(member, field.Form)) {
			n.Incomplete = true
			continue
		}
		if old != nil && !l.guesses[old] {
			l.errors.at(member.KeyAt, "%q is already set at %s", key, where(old.KeyAt))
			continue
		}
		member.Key = key
		if field != nil {
			member = l.tidy(member, field.Form, n.Kind)
		}
		if member == nil {
			n.Incomplete = n.Incomplete || field.Required || field.Kind >= form.Table || len(extra) == 0
			continue
		}
		if guessed {
			l.guesses[member] = true
		}
		n.Set(member)
	}
}

// unknownKey reports a key that a table does not have, and returns the one that was probably meant.
func (l *loader) unknownKey(member *tomltree.Node, f *form.Form, name string, extra []string) string {
	var homes []string
	for _, field := range f.Fields {
		if inner := field.Field(strings.ToLower(member.Key)); inner != nil && inner.Kind != form.Table && fits(member, inner.Form) {
			homes = append(homes, field.Key)
		}
	}
	if len(homes) > 0 {
		l.errors.at(member.KeyAt, "unknown key %q in %s; it belongs in %s", member.Key, name, strings.Join(homes, " or "))
		return ""
	}
	keys := append(f.Keys(), extra...)
	near := l.nearest(f.Type.String(), member.Key, keys)
	l.errors.at(member.KeyAt, "unknown key %.60q in %.60s%s", member.Key, name, advice(near, keys))
	return near
}
