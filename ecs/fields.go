package ecs

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"ttyrant/internal/memo"
)

// field is one integer, bool or Entity somewhere inside a component. Snapshots
// and the hash go field by field, so neither depends on padding or byte order.
type field struct {
	// path is its full name, such as "Shot.Struck.3".
	path   string
	goType reflect.Type
	offset uintptr
	kind   reflect.Kind
}

// entityKind stands for an Entity among the kinds, as the only struct that is not taken apart.
const entityKind = reflect.Struct

// CheckComponent refuses a type that holds a pointer, slice, string, map, interface
// or float: arche hides pointers from the collector, and floats differ between processors.
func CheckComponent(component reflect.Type) error {
	if !slices.ContainsFunc(FieldTypes(component), func(t reflect.Type) bool { return !isStorable(t) }) {
		return nil
	}
	_, err := appendFields(nil, component, component.Name(), 0)
	return err
}

// FieldTypes returns the type of each integer, bool and Entity inside a component.
func FieldTypes(component reflect.Type) []reflect.Type {
	var types []reflect.Type
	includeFieldTypes(&types, component)
	return types
}

// includeFieldTypes looks at one element of an array and builds no paths, so it is far quicker than appendFields.
func includeFieldTypes(types *[]reflect.Type, t reflect.Type) {
	switch {
	case t.Kind() == reflect.Array:
		includeFieldTypes(types, t.Elem())
	case t.Kind() == reflect.Struct && !isStorable(t):
		for member := range t.Fields() {
			includeFieldTypes(types, member.Type)
		}
	default:
		include(types, t)
	}
}

func isStorable(t reflect.Type) bool {
	kind := t.Kind()
	sizedInteger := kind >= reflect.Int8 && kind <= reflect.Int64 || kind >= reflect.Uint8 && kind <= reflect.Uint64
	return sizedInteger || kind == reflect.Bool || t == reflect.TypeFor[Entity]()
}

var mustFields = memo.Of(func(component reflect.Type) []field {
	fields, err := appendFields(nil, component, component.Name(), 0)
	if err != nil {
		panic("ecs: " + err.Error())
	}
	return fields
})

func appendFields(fields []field, t reflect.Type, path string, offset uintptr) (_ []field, err error) {
	kind := t.Kind()
	switch {
	case isStorable(t):
		fields = append(fields, field{path, t, offset, kind})
	case kind == reflect.Struct:
		for i := 0; i < t.NumField() && err == nil; i++ {
			member := t.Field(i)
			fields, err = appendFields(fields, member.Type, path+"."+member.Name, offset+member.Offset)
		}
	case kind == reflect.Array:
		for i := 0; i < t.Len() && err == nil; i++ {
			fields, err = appendFields(fields, t.Elem(), path+"."+strconv.Itoa(i), offset+uintptr(i)*t.Elem().Size())
		}
	default:
		err = fmt.Errorf("%s is a %s; a component holds only sized integers, bools and entities", path, kind)
	}
	return fields, err
}
