package rules

import (
	"reflect"
	"slices"
)

// Mentions lists in order the IDs of one type that stand anywhere in some data, except 0.
// It goes by type, so it finds those of any new key, and of keys that systems have added.
func Mentions[ID ~uint16, Data any](data *Data) (ids []ID) {
	visit(reflect.ValueOf(data), reflect.TypeFor[ID](), func(id reflect.Value) { ids = append(ids, ID(id.Uint())) })
	slices.Sort(ids)
	return slices.Compact(ids)
}

func visit(v reflect.Value, wanted reflect.Type, found func(reflect.Value)) {
	if v.IsZero() {
		return
	}
	if v.Type() == wanted {
		found(v)
		return
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		visit(v.Elem(), wanted, found)
	case reflect.Struct:
		for i := range v.NumField() {
			visit(v.Field(i), wanted, found)
		}
	case reflect.Array, reflect.Slice:
		for i := range v.Len() {
			visit(v.Index(i), wanted, found)
		}
	case reflect.Map:
		for entry := v.MapRange(); entry.Next(); {
			visit(entry.Value(), wanted, found)
		}
	}
}
