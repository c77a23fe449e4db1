package rules

import (
	"reflect"
	"strings"
	"sync"

	"ttyrant/components"
)

// Find returns the ID, or the Word, that has the given name in any letter case.
func Find[ID ~uint16](r *Rules, name string) (ID, bool) {
	name = strings.ToLower(name)
	count, nameOf := r.naming(reflect.TypeFor[ID]())
	for i := range count {
		if nameOf(i) == name {
			return ID(i), i > 0
		}
	}
	return 0, false
}

// Name returns the name of an ID or a Word: "" for 0, or for one that r lacks.
func Name[ID ~uint16](r *Rules, id ID) string {
	if count, nameOf := r.naming(reflect.TypeFor[ID]()); int(id) < count {
		return nameOf(int(id))
	}
	return ""
}

// Names lists the name of each value of an ID type, or of Word, starting with
// the blank 0. It returns nil for any other type.
func (r *Rules) Names(id reflect.Type) (names []string) {
	count, nameOf := r.naming(id)
	for i := range count {
		names = append(names, nameOf(i))
	}
	return names
}

// IDs is the reverse of [Rules.Names].
func (r *Rules) IDs(id reflect.Type) map[string]int64 {
	ids := map[string]int64{}
	for i, name := range r.Names(id) {
		ids[name] = int64(i)
	}
	return ids
}

// naming returns how many values an ID type or Word has, and what names each.
func (r *Rules) naming(id reflect.Type) (count int, nameOf func(int) string) {
	if id == reflect.TypeFor[components.Word]() {
		return len(r.Words), func(i int) string { return r.Words[i] }
	}
	field, ok := TableOf(id)
	if !ok {
		return 0, nil
	}
	table := reflect.ValueOf(r).Elem().FieldByIndex(field.Index)
	name, _ := field.Type.Elem().FieldByName("ID")
	return table.Len(), func(i int) string { return table.Index(i).FieldByIndex(name.Index).String() }
}

// IsID reports whether values of type t stand for names.
func IsID(t reflect.Type) bool {
	_, ok := TableOf(t)
	return ok || t == reflect.TypeFor[components.Word]()
}

// TableOf returns the field of Rules that an ID type indexes. They are paired by
// name: a WeaponID indexes the []Weapon.
func TableOf(id reflect.Type) (reflect.StructField, bool) {
	entry, ok := strings.CutSuffix(id.Name(), "ID")
	if !ok || id.PkgPath() != reflect.TypeFor[components.Word]().PkgPath() {
		return reflect.StructField{}, false
	}
	field, ok := tablesByEntry()[entry]
	return field, ok
}

// tablesByEntry holds the lists of Rules, by the name of their entries' type.
var tablesByEntry = sync.OnceValue(func() map[string]reflect.StructField {
	tables := map[string]reflect.StructField{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Rules]()) {
		if field.Type.Kind() == reflect.Slice {
			tables[field.Type.Elem().Name()] = field
		}
	}
	return tables
})
