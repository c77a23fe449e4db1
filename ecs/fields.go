package ecs

import (
	"fmt"
	"reflect"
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
	_, err := appendFields(nil, component, component.Name(), 0)
	return err
}

// FieldTypes returns the type of each integer, bool and Entity inside a component.
func FieldTypes(component reflect.Type) (types []reflect.Type) {
	for _, f := range mustFields(component) {
		include(&types, f.goType)
	}
	return types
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
	sizedInteger := kind >= reflect.Int8 && kind <= reflect.Int64 || kind >= reflect.Uint8 && kind <= reflect.Uint64
	switch {
	case sizedInteger, kind == reflect.Bool, t == reflect.TypeFor[Entity]():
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
