package ecs

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"
)

// AddResource gives the world its one T, which systems reach through a *T. It is not saved.
func AddResource[T any](w *World, resource *T) { arche.AddResource(&w.store, resource) }

// savedResource is a resource that snapshots and the hash cover.
type savedResource struct {
	goType reflect.Type
	fields []field
	at     address
}

// AddSavedResource gives the world a zero resource that is saved and hashed. Its type has a component's limits.
func (w *World) AddSavedResource(resource reflect.Type) {
	value := reflect.New(resource)
	w.store.Resources().Add(arche.ResourceTypeID(&w.store, resource), value.Interface())
	w.saved = append(w.saved, savedResource{resource, mustFields(resource), value.UnsafePointer()})
}
