package ecs

import (
	"reflect"
	"unsafe"
)

// This file holds all use of package unsafe.

// address is where a component lies.
type address = unsafe.Pointer

// column returns an archetype's components from its first. It relies on arche
// keeping them in one array, which TestBlocksMatchQueries checks.
func column[T any](first address, rows int) []T { return unsafe.Slice((*T)(first), rows) }

// firstRow returns where a column begins, given one of its rows.
func firstRow(at address, row, size int) address { return unsafe.Add(at, -row*size) }

func addressOf(word *uint64) address { return unsafe.Pointer(word) }

func bytesAt(at address, size int) []byte { return unsafe.Slice((*byte)(at), size) }

// settable lifts reflection's ban on setting a field that is not exported.
func settable(field reflect.Value) reflect.Value {
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}

func (f *field) entity(component address) *Entity { return (*Entity)(unsafe.Add(component, f.offset)) }

func (f *field) get(component address) int64 {
	p := unsafe.Add(component, f.offset)
	switch f.kind {
	case reflect.Bool, reflect.Uint8:
		return int64(*(*uint8)(p))
	case reflect.Int8:
		return int64(*(*int8)(p))
	case reflect.Uint16:
		return int64(*(*uint16)(p))
	case reflect.Int16:
		return int64(*(*int16)(p))
	case reflect.Uint32:
		return int64(*(*uint32)(p))
	case reflect.Int32:
		return int64(*(*int32)(p))
	}
	return *(*int64)(p)
}

func (f *field) set(component address, value int64) {
	p := unsafe.Add(component, f.offset)
	switch f.kind {
	case reflect.Bool:
		*(*bool)(p) = value != 0
	case reflect.Uint8, reflect.Int8:
		*(*int8)(p) = int8(value)
	case reflect.Uint16, reflect.Int16:
		*(*int16)(p) = int16(value)
	case reflect.Uint32, reflect.Int32:
		*(*int32)(p) = int32(value)
	default:
		*(*int64)(p) = value
	}
}
