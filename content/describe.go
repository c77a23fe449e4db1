package content

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"ttyrant/components"
	"ttyrant/content/form"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/command"
	"ttyrant/internal/plain"
	"ttyrant/internal/tomltree"
)

// Catalog is loaded content that still knows where each value was written. All its text is safe to print.
type Catalog struct {
	*Pack
	loader *loader
}

// Description is one entry with inheritance and patches worked out.
type Description struct {
	// Table and ID make its header, as in [weapon.pistol].
	Table, ID string
	// Index is its place in its table of the rules.
	Index  int
	Values []Value
}

// Value is one setting of an entry.
type Value struct {
	// Key is dotted, as in "trigger.cooldown", and Text is in TOML.
	Key, Text string
	// Origin is "file:line", with the id that it is inherited from if any, or else "default".
	Origin string
}

// Inspect is [Compile] for those who want to ask about the content afterwards.
func Inspect(sources ...Source) (*Catalog, error) {
	l := newLoader(sources)
	pack, err := l.load()
	if err != nil {
		return nil, err
	}
	return &Catalog{pack, l}, nil
}

// IDs lists the entries of a table such as "sprite". It reports whether there is such a table.
func (c *Catalog) IDs(table string) ([]string, bool) {
	t, ok := c.loader.tables[strings.ToLower(table)]
	if !ok {
		return nil, false
	}
	return t.ids, true
}

// Blame returns a problem at the file that an entry of a table such as "sprite" names.
func (c *Catalog) Blame(table string, id int, err error) Problem {
	node := c.loader.tables[table].entries[id-1].node
	var r report
	r.at(cmp.Or(node.Get("file"), node).At, "%v", err)
	return r.problems[0]
}

// mostRelated bounds the entries that are described along with the one asked for.
const mostRelated = 12

// Describe returns the entry called "table.id" or just "id", and then the
// weapons and shots that it uses. For a bare id the first table that has it wins.
func (c *Catalog) Describe(name string) ([]Description, error) {
	first, err := c.find(strings.ToLower(name))
	if err != nil {
		return nil, err
	}
	var descriptions []Description
	d := describer{loader: c.loader, queue: []*entry{first}}
	for i := 0; i < len(d.queue) && i <= mostRelated; i++ {
		e := d.queue[i]
		d.entry, d.values = e, nil
		row := reflect.ValueOf(c.Rules).Elem().FieldByIndex(e.table.Index).Index(e.index)
		d.walk(row, e.node, e.table.Item, nil)
		descriptions = append(descriptions, Description{e.table.Key, e.id, e.index, d.values})
	}
	return descriptions, nil
}

func (c *Catalog) find(name string) (*entry, error) {
	tables, what := form.Tables().Keys(), "name"
	if table, id, dotted := strings.Cut(name, "."); dotted {
		if !slices.Contains(tables, table) {
			return nil, command.Unknown("table", table, tables)
		}
		tables, what, name = []string{table}, table, id
	}
	var ids []string
	for _, table := range tables {
		if e := c.loader.tables[table].byID[name]; e != nil {
			return e, nil
		}
		ids = append(ids, c.loader.tables[table].ids...)
	}
	if mod, table := ModWith(name, tables...); mod != "" {
		return nil, fmt.Errorf("%s %q is in a mod; add --mod %s", table, name, mod)
	}
	return nil, command.Unknown(what, name, append(ids, tables...))
}

type describer struct {
	*loader
	entry  *entry
	values []Value
	queue  []*entry
}

// walk lists the values under v. The node is nil where data left them out.
func (d *describer) walk(v reflect.Value, n *tomltree.Node, f *form.Form, path []string) {
	if n == nil && v.IsZero() {
		return
	}
	v = reflect.Indirect(v)
	before := len(d.values)
	switch {
	case f.Kind == form.Table:
		for _, field := range f.Fields {
			d.walk(field.In(v), n.Get(field.Key), field.Form, append(path, field.Key))
		}
	case f.Kind == form.Map && n != nil:
		for _, member := range n.Items {
			d.walk(v.MapIndex(reflect.ValueOf(member.Key)), member, f.Item, append(path, member.Key))
		}
	case f.Kind == form.List && f.Item.Kind == form.Table && n != nil:
		for i, item := range n.Items {
			d.walk(v.Index(i), item, f.Item, append(path, strconv.Itoa(i+1)))
		}
	default:
		if text := d.text(v, n, f); text != "" {
			d.values = append(d.values, Value{plain.Text(strings.Join(path, ".")), text, d.origin(n, path)})
		}
		return
	}
	if len(d.values) == before && n != nil && path != nil {
		empty := map[tomltree.Kind]string{tomltree.Table: "{}", tomltree.List: "[]"}[n.Kind]
		d.values = append(d.values, Value{plain.Text(strings.Join(path, ".")), empty, d.origin(n, path)})
	}
}

// text gives a value in TOML. It is empty for the shot that a weapon makes of its own keys.
func (d *describer) text(v reflect.Value, n *tomltree.Node, f *form.Form) string {
	switch {
	case f.Kind == form.List:
		var items []string
		for i := 0; n != nil && i < len(n.Items); i++ {
			items = append(items, d.text(v.Index(i), n.Items[i], f.Item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case f.Kind == form.Name && !v.IsZero():
		entries := d.tables[f.Table].entries
		var e *entry
		switch {
		case int(v.Uint()) <= len(entries):
			e = entries[v.Uint()-1]
		case n == nil:
			return ""
		default: // a weapon, named as a shot
			e = d.shots[v.Uint()].entry
		}
		if (f.Table == "shot" || f.Table == "weapon" && d.entry.table.Key == "monster") && !slices.Contains(d.queue, e) {
			d.queue = append(d.queue, e)
		}
		return strconv.Quote(e.id)
	case f.Kind == form.Text && strings.Count(v.String(), "\n") > 2: // a map
		return fmt.Sprintf("(%d lines)", strings.Count(strings.TrimSpace(v.String()), "\n")+1)
	case f.Kind == form.Text:
		return `"` + plain.Text(v.String()) + `"`
	case n != nil && n.Kind == tomltree.String:
		return `"` + plain.Text(n.Value) + `"`
	case n != nil:
		return n.Value
	}
	switch value := v.Interface().(type) {
	case fixed.Num:
		return round(value.Float())
	case interface{ Seconds() float64 }:
		return round(value.Seconds())
	case components.Color:
		return fmt.Sprintf(`"#%06x"`, uint32(value&0xffffff))
	case components.Word:
		return strconv.Quote(d.pack.Rules.Words[value])
	}
	if f.Kind == form.Choice {
		return strconv.Quote(f.Choices[v.Uint()])
	}
	return fmt.Sprint(v.Interface())
}

func (d *describer) origin(n *tomltree.Node, path []string) string {
	if n == nil {
		return "default"
	}
	line, _ := n.At.Position()
	origin := plain.Text(fmt.Sprintf("%s:%d", n.At.File.Name, line))
	for e := d.entry; e != nil; e = e.parent {
		if slices.ContainsFunc(e.definitions, func(def definition) bool { return writes(def.node, path) }) {
			if e != d.entry {
				origin += ", from " + e.id
			}
			break
		}
	}
	return origin
}

// writes reports whether a definition sets the value at a path, or a list that holds it.
func writes(n *tomltree.Node, path []string) bool {
	for _, key := range path {
		n = n.Get(key)
		if n == nil || n.Kind == tomltree.List {
			break
		}
	}
	return n != nil
}
