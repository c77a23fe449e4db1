package content

import (
	"math"
	"reflect"
	"slices"

	c "ttyrant/components"
	"ttyrant/world/rules"
)

// worldIDs are the types of ID that a world's state or an Intent can hold.
var worldIDs = []reflect.Type{
	reflect.TypeFor[c.WeaponID](),
	reflect.TypeFor[c.MonsterID](),
	reflect.TypeFor[c.PickupID](),
	reflect.TypeFor[c.PropID](),
	reflect.TypeFor[c.PlayerID](),
	reflect.TypeFor[c.Word](),
}

// Renumbered returns the same content, with its ids numbered as they once were.
// former lists the names of each ID type in that order. A recording needs this,
// since its Intents and hashes hold numbers, and any new entry can shift those.
func (p *Pack) Renumbered(former map[string][]string) *Pack {
	numbering := renumbering{}
	for _, id := range worldIDs {
		if places := renumber(p.Rules.Names(id), former[id.Name()]); places != nil {
			numbering[id] = places
		}
	}
	if len(numbering) == 0 {
		return p
	}
	pack, content := *p, *p.Rules
	pack.levels = new(levelCache)
	pack.Rules = &content
	tables := reflect.ValueOf(&content).Elem()
	for _, table := range tables.Fields() {
		if table.Kind() == reflect.Slice { // art and sound refer to no such id
			numbering.rewrite(table)
		}
	}
	for id, places := range numbering {
		table := reflect.ValueOf(&content.Words).Elem()
		if field, ok := rules.TableOf(id); ok {
			table = tables.FieldByIndex(field.Index)
		}
		// An entry that has since been removed leaves a blank.
		size := max(slices.Max(places)+1, len(former[id.Name()]))
		moved := reflect.MakeSlice(table.Type(), size, size)
		for from, to := range places {
			moved.Index(to).Set(table.Index(from))
		}
		table.Set(moved)
	}
	// A recording's own copy of a level may use signals that the content has lost.
	if numbering[reflect.TypeFor[c.Word]()] != nil {
		copy(content.Words[1:], former["Word"][1:])
	}
	return &pack
}

// renumber gives each name its former place, or else one after all those. It returns nil if there is nothing to do.
func renumber(names, former []string) []int {
	unchanged := len(former) <= len(names) && slices.Equal(names[:len(former)], former)
	if unchanged || len(names)+len(former) > math.MaxUint16 {
		return nil
	}
	formerPlace := map[string]int{}
	for place := 1; place < len(former); place++ {
		formerPlace[former[place]] = place
	}
	places, next := make([]int, len(names)), len(former)
	for i := 1; i < len(names); i++ {
		places[i] = formerPlace[names[i]]
		if places[i] == 0 {
			places[i] = next
			next++
		}
	}
	return places
}

// renumbering gives the new number of each value of some ID types.
type renumbering map[reflect.Type][]int

// rewrite renumbers every ID in a value. It copies whatever the value shares, before it changes that.
func (r renumbering) rewrite(v reflect.Value) {
	switch v.Kind() {
	case reflect.Uint16:
		if places := r[v.Type()]; places != nil {
			v.SetUint(uint64(places[v.Uint()]))
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			r.rewrite(field)
		}
	case reflect.Interface:
		v.Set(r.rewritten(v.Elem()))
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(r.rewritten(v.Elem()).Addr())
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		}
		for i := range v.Len() {
			r.rewrite(v.Index(i))
		}
	case reflect.Map:
		copied := reflect.MakeMap(v.Type())
		for key, value := range v.Seq2() {
			copied.SetMapIndex(key, r.rewritten(value))
		}
		v.Set(copied)
	}
}

func (r renumbering) rewritten(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	r.rewrite(copied)
	return copied
}
