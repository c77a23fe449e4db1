package content

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"ttyrant/content/form"
	"ttyrant/internal/command"
	"ttyrant/internal/tomltree"
)

// maxWork bounds the values in all entries once inherited ones are counted,
// since a short file can extend a long entry thousands of times.
const maxWork = 4_000_000

// decodeTables fills the Rules, and reports whether it got to the end.
func (l *loader) decodeTables() bool {
	all := reflect.ValueOf(l.pack.Rules).Elem()
	for _, field := range l.format.Fields {
		t := l.tables[field.Key]
		rows := reflect.MakeSlice(field.Type, len(t.entries)+1, len(t.entries)+1)
		all.FieldByIndex(field.Index).Set(rows)
		id, _ := t.Item.Type.FieldByName("ID")
		for _, e := range t.entries {
			l.resolve(e, nil)
			if l.work > maxWork {
				l.errors.at(e.node.KeyAt, "there is too much data once extends is followed: the limit is %d values", maxWork)
				return false
			}
			row := rows.Index(e.index)
			row.FieldByIndex(id.Index).SetString(e.id)
			before := l.errors.raised
			l.decodeTable(row, e.node, t.Item, e)
			e.faulty = l.errors.raised > before || before > 0 && anyIncomplete(e.node)
		}
	}
	return true
}

// decodeTable fills a struct. The entry is given if the table is all of one.
func (l *loader) decodeTable(v reflect.Value, n *tomltree.Node, f *form.Form, e *entry) {
	valid := !n.Incomplete
	unread := len(n.Items)
	for _, field := range f.Fields {
		member := field.Default
		if unread > 0 { // most tables give few of their keys
			if given := n.Get(field.Key); given != nil {
				member = given
				unread--
			}
		}
		switch {
		case member != nil:
			if !l.decode(field.Make(v), member, field.Form, field) {
				valid = false
			}
		case field.Required && !n.Incomplete:
			l.missing(n, field, e)
			valid = false
		}
	}
	if !valid && e == nil {
		l.invalid[n] = true
	}
	if table, ok := v.Addr().Interface().(interface{ Validate() error }); ok && valid {
		if err := table.Validate(); err != nil {
			l.errors.at(n.KeyAt, "%v", err)
		}
	}
	for _, check := range f.Checks {
		if err := check.Run(v.Addr()); err != nil && valid {
			l.errors.at(n.KeyAt, "%v", err)
		}
	}
}

// missing reports a required key that a table lacks.
func (l *loader) missing(n *tomltree.Node, field *form.Field, e *entry) {
	lack := fmt.Sprintf("the key %s, which is %s", field.Key, field.Wants())
	if e == nil {
		l.errors.at(n.KeyAt, "%.60s needs %s", n.Key, lack)
		return
	}
	// A patch with a misspelt id looks like a new entry that lacks nearly everything.
	if !l.errors.full() && len(l.errors.problems) < maxSuggestions {
		near := e.table.byID[command.Nearest(e.id, e.table.ids[:e.index-1])]
		if near != nil && near.definitions[0].source < e.definitions[0].source {
			l.errors.at(n.KeyAt, "%v is new, so it needs %s; did you mean to patch %q?", e, lack, near.id)
			l.invalid[n] = true
			return
		}
	}
	l.errors.at(n.KeyAt, "%v needs %s", e, lack)
}

// incomplete reports whether a table lost a key or a value to a reported mistake. Checks skip it, so that one mistake gives one message.
func (l *loader) incomplete(n *tomltree.Node) bool { return n != nil && (n.Incomplete || l.invalid[n]) }

// decode fills v from a tidy node, and reports whether the node itself was good.
func (l *loader) decode(v reflect.Value, n *tomltree.Node, f *form.Form, field *form.Field) bool {
	const bytesPerValue = 16
	l.work += 1 + len(n.Value)/bytesPerValue
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(f.Type))
		v = v.Elem()
	}
	good := !n.Incomplete
	switch f.Kind {
	case form.Table:
		l.decodeTable(v, n, f, nil)
		return true
	case form.List:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(f.Type, len(n.Items), len(n.Items)))
		}
		for i, item := range n.Items {
			good = l.decode(v.Index(i), item, f.Item, field) && good
		}
	case form.Map:
		v.Set(reflect.MakeMapWithSize(f.Type, len(n.Items)))
		for _, member := range n.Items {
			item := reflect.New(f.Type.Elem()).Elem()
			good = l.decode(item, member, f.Item, field) && good
			v.SetMapIndex(reflect.ValueOf(member.Key).Convert(f.Type.Key()), item)
		}
	default:
		return l.decodeValue(v, n, f, field)
	}
	return good
}

// lookUp returns the entry that a string names. If there is none it says so, and returns nil.
func (l *loader) lookUp(t *table, n *tomltree.Node) *entry {
	id := fold(n)
	e := t.byID[id]
	if e != nil || l.errors.full() {
		return e
	}
	if l.lostEntries {
		l.errors.raised++ // it may be under the header that has been reported
		return nil
	}
	hint := cmp.Or(asTable(t, n.Value), advice(l.nearest(t.Key, id, t.ids), t.ids))
	if mod := l.builtInWith(t.Key, id); mod != "" {
		hint = fmt.Sprintf("; the mod %s has one, so load that first", mod)
	}
	l.errors.at(n.At, "unknown %s %.60q%s", t.Key, n.Value, hint)
	return nil
}

// definers gives the name of a mod for a table and an id.
type definers map[[2]string]string

// definersAmong reads some mods. Of two that have an id, the later is given.
func definersAmong(mods []Mod) definers {
	found := definers{}
	for _, mod := range mods {
		other := newLoader([]Source{Open(mod.Source)})
		other.gather(0)
		for table, ids := range other.pack.defines[0] {
			for _, id := range ids {
				found[[2]string{table, id}] = mod.Name
			}
		}
	}
	return found
}

// ModWith returns a mod that has an id in one of some tables, and that table, or "".
// It prefers an installed mod to a built-in one.
func ModWith(id string, tables ...string) (mod, table string) {
	found := definersAmong(slices.Concat(builtInMods(), Installed()))
	for _, table := range tables {
		if mod := found[[2]string{table, strings.ToLower(id)}]; mod != "" {
			return mod, table
		}
	}
	return "", ""
}

func (l *loader) builtInWith(table, id string) string {
	if l.builtIns == nil {
		l.builtIns = definersAmong(builtInMods())
	}
	return l.builtIns[[2]string{table, id}]
}
