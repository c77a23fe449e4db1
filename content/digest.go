package content

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"

	c "ttyrant/components"
	"ttyrant/world/assets"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Part is the gameplay data of one entry, such as a weapon.
type Part struct {
	// Digest differs between entries that could play differently. Art, sound, wording
	// and the numbering of ids do not change it, and nor does what the entry uses.
	Digest string
	// Uses names the entries that it refers to.
	Uses []string
}

// Parts holds entries by name, such as "weapon:pistol".
type Parts map[string]Part

// Parts describes every entry but art and sound. It is worked out on each call.
func (p *Pack) Parts() Parts {
	parts := Parts{}
	for table, rows := range reflect.ValueOf(p.Rules).Elem().Fields() {
		if rows.Kind() != reflect.Slice || table.Type.Elem().Kind() != reflect.Struct {
			continue
		}
		for i := 1; i < rows.Len(); i++ {
			d := digester{rules: p.Rules}
			d.value(rows.Index(i))
			parts[partName(table, rows.Index(i))] = d.part()
		}
	}
	return parts
}

func partName(table reflect.StructField, row reflect.Value) string {
	return table.Tag.Get("key") + ":" + row.FieldByName("ID").String()
}

// LevelPart describes a compiled level.
func (p *Pack) LevelPart(level *grid.Level) Part {
	// Tiles that differ only in looks are numbered apart, so each cell is described by its tile.
	tiles := make([][]byte, len(level.Tiles))
	for i, tile := range level.Tiles {
		d := digester{rules: p.Rules}
		d.value(reflect.ValueOf(tile))
		tiles[i] = fmt.Appendln(d.text)
	}
	cells := sha256.New()
	for _, cell := range level.Cells {
		cells.Write(tiles[cell])
	}
	rest := *level
	rest.Cells, rest.Tiles = nil, nil
	d := digester{rules: p.Rules, text: cells.Sum(nil)}
	d.value(reflect.ValueOf(rest))
	return d.part()
}

// DigestOfAll differs between packs that could play differently.
func (parts Parts) DigestOfAll() string { return parts.Digest(slices.Collect(maps.Keys(parts))) }

// Reach returns the given names and those of all that they use, at any depth, in order.
func (parts Parts) Reach(names []string) []string {
	reached := map[string]bool{}
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !reached[name] {
			reached[name] = true
			queue = append(queue, parts[name].Uses...)
		}
	}
	return slices.Sorted(maps.Keys(reached))
}

// Digest sums up the named parts and all that they use.
func (parts Parts) Digest(names []string) string {
	var text []byte
	for _, name := range parts.Reach(names) {
		text = fmt.Appendln(text, name, parts[name].Digest)
	}
	return shortHash(text)
}

func shortHash(text []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(text)) }

// digester writes values as text. It names each field and leaves out those that
// are zero, so a field that a later release adds changes no digest until it is used.
type digester struct {
	rules *rules.Rules
	text  []byte
	uses  []string
}

func (d *digester) part() Part { return Part{shortHash(d.text), d.uses} }

// member writes a labelled value, or nothing if the value comes to nothing.
func (d *digester) member(label string, v reflect.Value) {
	if v.IsZero() {
		return
	}
	start := len(d.text)
	d.text = append(append(d.text, label...), '{')
	empty := len(d.text)
	d.value(v)
	if len(d.text) == empty {
		d.text = d.text[:start]
	} else {
		d.text = append(d.text, '}')
	}
}

// present stands for a value of which it only matters that it is set.
const present = '*'

func (d *digester) value(v reflect.Value) {
	switch v.Type() {
	case reflect.TypeFor[c.Look](), reflect.TypeFor[c.Sound](), reflect.TypeFor[c.Color]():
		return
	case reflect.TypeFor[c.TextureID](): // that a symbol has a texture can make it a wall
		d.text = append(d.text, present)
		return
	case reflect.TypeFor[c.Word]():
		d.text = fmt.Appendf(d.text, "%q", rules.Name(d.rules, c.Word(v.Uint())))
		return
	}
	switch v.Kind() {
	case reflect.Interface:
		d.value(v.Elem())
	case reflect.Pointer:
		d.text = append(d.text, present)
		d.value(v.Elem())
	case reflect.Struct:
		for field, value := range v.Fields() {
			if !cosmetic(field) {
				d.member(field.Name, value)
			}
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice && v.Len() > 0 {
			d.text = fmt.Append(d.text, v.Len(), ":")
		}
		for i := range v.Len() {
			d.member(fmt.Sprint(i), v.Index(i))
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
		for _, key := range keys {
			d.member(fmt.Sprintf("%q", key), v.MapIndex(key))
		}
	case reflect.Uint16:
		d.numberOrID(v)
	default:
		d.text = fmt.Appendf(d.text, "%#v", v)
	}
}

func (d *digester) numberOrID(v reflect.Value) {
	table, isID := rules.TableOf(v.Type())
	if !isID {
		d.text = fmt.Append(d.text, v.Uint())
		return
	}
	if _, isAsset := reflect.TypeFor[assets.Library]().FieldByName(table.Name); isAsset {
		return
	}
	rows := reflect.ValueOf(d.rules).Elem().FieldByIndex(table.Index)
	name := partName(table, rows.Index(int(v.Uint())))
	d.text, d.uses = append(d.text, name...), append(d.uses, name)
}

func cosmetic(field reflect.StructField) bool {
	return field.Tag.Get("cosmetic") == "true" || field.Name == "ID" || field.Name == "Name" || field.Name == "About"
}
