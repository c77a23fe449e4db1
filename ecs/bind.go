package ecs

import (
	"fmt"
	"reflect"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"ttyrant/internal/memo"
)

// parameter is a field through which a system reaches the world.
type parameter interface {
	declare(*Access)
	bind(*World)
}

// Helper is embedded in a struct that systems can share through a pointer.
// Each world makes one of it, and binds its fields as it does a system's.
type Helper struct{}

func (Helper) isHelper() {}

// Initializer is a system or helper that has work to do once its fields are bound.
type Initializer interface{ Init() }

// Access is all that a struct reaches, through its own fields and its helpers'.
type Access struct {
	Reads, Writes          []reflect.Type
	Sends, Receives, Peeks []reflect.Type
	Resources, Helpers     []reflect.Type
}

// include adds types to a set. Inlined, it would be copied into each of the hundreds of instances of declare.
//
//go:noinline
func include(set *[]reflect.Type, types ...reflect.Type) {
	for _, t := range types {
		if !slices.Contains(*set, t) {
			*set = append(*set, t)
		}
	}
}

// AccessOf returns what a struct type declares. The caller must not change its lists.
func AccessOf(system reflect.Type) Access { return accessOf(system) }

var accessOf = memo.Of(func(system reflect.Type) Access {
	var access Access
	access.add(system)
	return access
})

// fieldsOf spares reflection's work for the helpers, which most systems have in common.
var fieldsOf = memo.Of(func(t reflect.Type) []reflect.StructField {
	return slices.AppendSeq(make([]reflect.StructField, 0, t.NumField()), t.Fields())
})

func (a *Access) add(system reflect.Type) {
	for _, field := range fieldsOf(system) {
		switch {
		case isParameter(field.Type):
			reflect.New(field.Type).Interface().(parameter).declare(a)
		case isEmbedded(field):
			a.add(field.Type)
		case !isShared(field):
		case !isHelper(field.Type):
			include(&a.Resources, field.Type.Elem())
		case !slices.Contains(a.Helpers, field.Type.Elem()):
			include(&a.Helpers, field.Type.Elem())
			a.add(field.Type.Elem())
		}
	}
}

var isParameter = memo.Of(func(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && reflect.PointerTo(t).Implements(reflect.TypeFor[parameter]())
})

func isEmbedded(field reflect.StructField) bool {
	return field.Anonymous && field.Type.Kind() == reflect.Struct
}

func isShared(field reflect.StructField) bool {
	return field.Type.Kind() == reflect.Pointer && field.Tag.Get("ecs") != "own"
}

func isHelper(pointer reflect.Type) bool {
	return pointer.Implements(reflect.TypeFor[interface{ isHelper() }]())
}

// Bind returns a struct of type T whose fields, and those of the structs that it embeds, reach into a world.
// It panics if T has a pointer to something that is neither a helper nor one of the world's resources.
func Bind[T any](w *World) *T { return w.Bind(reflect.TypeFor[T]()).Interface().(*T) }

// Bind is the function [Bind] for a type that is known only at run time.
func (w *World) Bind(system reflect.Type) reflect.Value {
	bound := reflect.New(system)
	w.fill(bound)
	return bound
}

func (w *World) fill(system reflect.Value) {
	w.fillFields(system)
	if initializer, ok := system.Interface().(Initializer); ok {
		initializer.Init()
	}
}

func (w *World) fillFields(system reflect.Value) {
	for i, field := range fieldsOf(system.Type().Elem()) {
		value := system.Elem().Field(i)
		switch {
		case isParameter(field.Type):
			settable(value).Addr().Interface().(parameter).bind(w)
		case isEmbedded(field):
			w.fillFields(settable(value).Addr())
		case isShared(field):
			settable(value).Set(w.shared(field.Type, system.Type()))
		}
	}
}

// shared returns the resource or helper that a pointer type stands for. A helper is made on first use.
func (w *World) shared(pointer, user reflect.Type) reflect.Value {
	id := arche.ResourceTypeID(&w.store, pointer.Elem())
	if w.store.Resources().Has(id) {
		return reflect.ValueOf(w.store.Resources().Get(id))
	}
	if !isHelper(pointer) {
		panic(fmt.Sprintf("ecs: %v needs the resource %v, which the world lacks", user.Elem(), pointer.Elem()))
	}
	helper := reflect.New(pointer.Elem())
	w.store.Resources().Add(id, helper.Interface())
	w.fill(helper)
	return helper
}
