package rules

import (
	"reflect"

	c "ttyrant/components"
	"ttyrant/internal/memo"
)

// Table names a sort of entry that a plug-in can add keys to.
type Table string

// The tables. A key of ShotTable serves in weapons and second fires too, and goes on what they fire.
const (
	MonsterTable Table = "monster"
	PlayerTable  Table = "player"
	PickupTable  Table = "pickup"
	PropTable    Table = "prop"
	WeaponTable  Table = "weapon"
	ShotTable    Table = "shot"
	TuningTable  Table = "tuning"
)

// Key is a key that a system has added to a table, and the Go type of its value.
type Key struct {
	Table Table
	Name  string
	Type  reflect.Type
}

// Extras holds an entry's values for the keys that systems have added, by the names of their types.
// The field's `extras` tag names its Table.
type Extras map[string]Pointer

// Pointer points to a value of a type that only the system which added its key knows.
type Pointer any

// Extra returns the value of type T, or nil if the data left its key out.
func Extra[T any](extras Extras) *T {
	value, _ := extras[reflect.TypeFor[T]().Name()].(*T)
	return value
}

// Check is a system's test of each entry of one Go type, such as [Monster].
type Check struct {
	Entry reflect.Type
	// Run takes a pointer to the entry.
	Run func(entry reflect.Value) error
}

// ComponentFields returns the fields of an entry's type that are components, or pointers to them.
// The caller must not change them.
func ComponentFields(entry reflect.Type) []reflect.StructField { return componentFields(entry) }

var componentFields = memo.Of(func(entry reflect.Type) (fields []reflect.StructField) {
	for _, field := range reflect.VisibleFields(entry) {
		t := field.Type
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		compound := t.Kind() == reflect.Struct || t.Kind() == reflect.Array
		if compound && t.PkgPath() == reflect.TypeFor[c.Kind]().PkgPath() {
			field.Type = t
			fields = append(fields, field)
		}
	}
	return fields
})
